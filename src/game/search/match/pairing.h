/*
 * A largest matching of rows with columns, where a bit says which pairs are allowed. The bits may
 * change between matchings, and the pairs that are still allowed are kept.
 */
#ifndef GAME_SEARCH_MATCH_PAIRING_H
#define GAME_SEARCH_MATCH_PAIRING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAIRING_WORD = 64, PAIRING_NOBODY = -1 };

struct pairing {
    int32_t rows;
    int32_t columns;
    size_t words;      /* in a row of bits */
    uint64_t *allowed; /* row by row */
    int32_t *wanted;   /* for each row, how many more columns it is to get */
    int32_t *holders;  /* for each column, its row */
    bool falls_short;  /* it is already certain that some row will go on wanting */
    /* The rest belongs to the search. */
    uint64_t *vacant;
    uint64_t *unseen; /* the columns that this pass has not come to */
    struct pairing_row *states;
    int32_t root;
    bool has_grown; /* in this pass */
};

/* Nothing is allowed, wanted or held. */
struct pairing pairing_create(int32_t rows, int32_t columns);

/* Takes `{0}`. */
void pairing_free(struct pairing *pairing);

/* A row's bits, the first column in the lowest. */
static inline uint64_t *pairing_allowed(const struct pairing *pairing, int32_t row)
{
    return pairing->allowed + (size_t)row * pairing->words;
}

/* Begins a matching, by parting the pairs that are no longer allowed. */
void pairing_begin(struct pairing *pairing);

/* Seeks one more pair, and adds to `*work`. True once there can be no more. */
bool pairing_step(struct pairing *pairing, size_t *work);

/* How many columns the rows still want. */
int32_t pairing_shortfall(const struct pairing *pairing);

#endif
