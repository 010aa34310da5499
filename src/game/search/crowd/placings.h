/* The placings of a crowd that a search has met, each kept once. */
#ifndef GAME_SEARCH_CROWD_PLACINGS_H
#define GAME_SEARCH_CROWD_PLACINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct placing {
    struct placing *parent;  /* a tick earlier, on the shortest known way here */
    struct placing *sibling; /* the next in its bucket */
    uint64_t hash;
    int32_t depth;
    uint16_t *order;  /* the units by priority */
    size_t dictated;  /* how many of those have their moves dictated in the next try */
    uint8_t *choices; /* which moves: the digits of a counter */
    uint32_t cells[]; /* by unit */
};

/* `{units}` is empty and ready. */
struct placings {
    size_t units;
    size_t count;
    size_t bytes;
    struct placing **buckets;
    size_t bucket_count; /* a power of two */
};

/* The placing with these cells. A new one is zeroed but for them. */
struct placing *placings_find(struct placings *placings, const uint32_t *cells, bool *is_new);

/* Releases them all. */
void placings_free(struct placings *placings);

#endif
