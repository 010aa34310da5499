/* The [challenge] section, which a level of any game may have. No rule sees it. */
#ifndef GAME_CORE_CHALLENGE_H
#define GAME_CORE_CHALLENGE_H

#include "game/session.h"

#define CHALLENGE_KIND "challenge"
enum { CHALLENGE_NONE = -1 };

struct challenge {
    int64_t seed;  /* to play it on, or CHALLENGE_NONE */
    int64_t score; /* to beat, or CHALLENGE_NONE */
};

/* Reads the section, which may be NULL. */
bool challenge_read(const struct ini_section *section, struct challenge *challenge,
                    struct game_error *error);

/* Writes it under a header of this kind, unless it says nothing. */
void challenge_write(struct challenge challenge, const char *kind, struct buffer *out);

/* A level's own. */
struct challenge challenge_of(const struct level *level);

/* The seed that a level asks for, else `otherwise`. */
uint32_t challenge_seed(const struct level *level, uint32_t otherwise);

/* The score that this game has to beat, or CHALLENGE_NONE, as on any other seed. */
int64_t challenge_score(const struct session *session);

/* The score of a finished game as a challenge: CHALLENGE_NONE for a puzzle that was not solved. */
int64_t challenge_result(const struct session *session);

#endif
