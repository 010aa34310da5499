/* A level's code holds its own file, less the comments, and perhaps a challenge. */
#ifndef STORE_LEVELS_SHARE_H
#define STORE_LEVELS_SHARE_H

#include "game/core/challenge.h"
#include "store/levels/levels.h"

/* Appends a level's code. A puzzle that the challenge's seed would make goes in as it is made. */
bool share_level(struct level *level, struct challenge challenge, struct buffer *code,
                 struct game_error *error);

/* Appends the code of a game: its level, its seed and, once it is over, its score. */
bool share_game(const struct session *session, struct buffer *code, struct game_error *error);

/* Whether a name from the command line is a code, and not that of a file. */
bool share_is_code(const char *name);

/*
 * Fills the empty `bytes` with a file, or with the level of a code, which may itself be in a file.
 * `source` then borrows them and `name`.
 */
bool share_read(const char *name, struct buffer *bytes, struct game_source *source, bool *is_code,
                struct game_error *error);

/* The level of a code, or NULL. `games` are those that it may be for, and end with NULL. */
struct level *share_open(const struct game_rules *const *games, const char *code,
                         struct game_error *error);

#endif
