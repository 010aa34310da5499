/* Puzzles made from the seed. */
#ifndef GAME_CARDS_PLAY_FRESH_H
#define GAME_CARDS_PLAY_FRESH_H

#include "game/cards/play/game.h"

/*
 * Deals and shuffles the board until exactly one way wins in par moves, and none in fewer. False
 * when it gives up, and then the last board stays.
 */
bool cards_fresh_make(struct game *game);

/* The same work in slices. */
struct fresh {
    struct game blank;
    struct game line[FRESH_PAR_LIMIT + 1]; /* the board, and each move of the way being tried */
    uint8_t tried[FRESH_PAR_LIMIT + 1];    /* directions, from each of those */
    int32_t needed[FRESH_PAR_LIMIT + 1];   /* cards that have to be taken, in each of those */
    int32_t depth;                         /* how many of them are in use; 0 between boards */
    int32_t wins;                          /* in exactly par moves; 1 at the end is success */
    int32_t budget;
};

/* Starts from a game that has no cards yet. */
void cards_fresh_begin(struct fresh *fresh, const struct game *game);

/* Plays about so many moves. False once a board is made, or it has given up. */
bool cards_fresh_go_on(struct fresh *fresh, int32_t moves);

/* The table's draw_puzzle. */
bool cards_fresh_draw(const void *level, uint32_t seed, struct buffer *out);

#endif
