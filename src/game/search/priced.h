/*
 * Cheapest ways over cells that each have a price to enter. Prices are small, so a ring of buckets
 * does for a heap, and a search goes on one bucket at a time for as long as its caller can spare.
 */
#ifndef GAME_SEARCH_PRICED_H
#define GAME_SEARCH_PRICED_H

#include "game/search/finder.h"

enum {
    PRICED_LIMIT = 126,            /* the highest price */
    PRICED_JUMP = DIRECTION_COUNT, /* in a path: the step across a link */
};

struct priced_map {
    const struct grid *grid;
    uint8_t prices[UINT8_MAX + 1]; /* by a cell's byte; 0 for one that cannot be entered */
    /* Pairs of cells that are neighbours wherever they are. No cell is in two. */
    const struct point (*links)[2];
    size_t link_count;
};

/* Whether a cell's cost is that of the way to it from the source, or from it to the source. */
enum priced_sense { PRICED_OUTWARD, PRICED_INWARD };

/* The cells that have one cost. */
struct priced_ring {
    int32_t cost;
    const struct spot *cells; /* good until the next call */
    size_t count;
};

/* Scratch memory for any grid. A search copies its map, whose cells must not change meanwhile. */
struct priced_search;

struct priced_search *priced_create(void);

/* Takes NULL. */
void priced_destroy(struct priced_search *search);

/* Begins to spread from an open cell. */
void priced_spread(struct priced_search *search, const struct priced_map *map, struct point source,
                   enum priced_sense sense);

/* Gives the next ring, from the source on. False after the last. Their order never changes. */
bool priced_next_ring(struct priced_search *search, struct priced_ring *ring);

/* Begins to look for the cheapest way between two open cells. */
void priced_seek(struct priced_search *search, const struct priced_map *map, struct point from,
                 struct point to);

/* Goes on with that until `*work`, which counts cells, passes `budget`. True once it is done. */
bool priced_advance(struct priced_search *search, size_t budget, size_t *work);

/*
 * Then the cost of the way, or PATH_NONE. Replaces `path` with its steps unless that is NULL. As
 * path_find does, it takes at every cell the first direction that will do; a link comes last.
 */
int32_t priced_result(const struct priced_search *search, struct path *path);

/* Where a step of such a path leads. A jump from a cell without a link leads nowhere else. */
struct point priced_step(const struct point (*links)[2], size_t link_count, struct point cell,
                         uint8_t step);

#endif
