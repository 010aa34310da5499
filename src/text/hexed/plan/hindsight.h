/* After a death: the last move at which a better one existed. */
#ifndef TEXT_HEXED_PLAN_HINDSIGHT_H
#define TEXT_HEXED_PLAN_HINDSIGHT_H

#include "game/hexed.h"
#include "game/session.h"

enum {
    HEXED_HINDSIGHT_MOVES = 8,     /* how far back it looks */
    HEXED_HINDSIGHT_MARGIN = 6,    /* the AP by which a better way outlives the death */
    HEXED_HINDSIGHT_TRIES = 3000,  /* moves tried from each position */
    HEXED_HINDSIGHT_BUDGET = 6000, /* after so many in all it goes no further back: a key waits */
    HEXED_HINDSIGHT_DEPTH = 24,
};

struct hexed_hindsight {
    int32_t searched; /* how many moves back it looked; 0 when the moves are not known */
    int32_t tried;
    bool found; /* if so, at the earliest of the moves searched */
    struct game_command line[HEXED_HINDSIGHT_DEPTH]; /* the moves that would have done */
    int32_t length;
    struct buffer advice; /* the first of them in words; for the caller to release */
};

/*
 * Plays the game again and searches from each of its last positions, the latest first. A way counts
 * only if it works both on what the player knew and in the real game.
 */
struct hexed_hindsight hexed_hindsight(const struct session *session);

/* Appends what that found and what it searched, in two lines. */
void hexed_hindsight_tell(const struct session *session, struct buffer *out);

#endif
