/* The table of dense.h, and the passes over one of its rows in which nearly all its time goes. */
#ifndef GAME_SEARCH_MATCH_DENSE_ROWS_H
#define GAME_SEARCH_MATCH_DENSE_ROWS_H

#include "game/search/match/pairing.h"

enum { DENSE_ENDLESS = 1 << 30 }; /* more than any sum of costs and prices */

struct dense_row {
    const int16_t *costs;
    const int16_t *cheapest; /* in each word; most can be skipped for it */
    size_t words;            /* its length, in PAIRING_WORD */
    int16_t bound;           /* dearer prizes do not count */
};

/* Writes the least cost in each word. */
void dense_row_find_cheapest(const int16_t *costs, size_t words, int16_t *cheapest);

/* The least of cost and price together, or DENSE_ENDLESS. */
int32_t dense_row_outlay(struct dense_row row, const int32_t *prices);

/* Lowers each of `least` to `base` plus the cost. */
void dense_row_lower(struct dense_row row, int32_t base, int32_t *least);

/* Sets the bit of every prize that counts. */
void dense_row_allow_all(struct dense_row row, uint64_t *allowed);

/* Sets the bits of those whose cost and price make `outlay`. */
void dense_row_allow_best(struct dense_row row, const int32_t *prices, int32_t outlay,
                          uint64_t *allowed);

#endif
