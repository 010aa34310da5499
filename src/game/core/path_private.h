/* What the files of the pathfinder share. */
#ifndef GAME_CORE_PATH_PRIVATE_H
#define GAME_CORE_PATH_PRIVATE_H

#include "game/path.h"

/* A cell in a queue, at half the size of a point. */
struct spot {
    uint16_t x;
    uint16_t y;
};

/*
 * A cell's score is `top` less its distance. Each search lifts `top` past all older scores, so one
 * comparison tells both "not seen yet" and "seen, but by a longer way", and nothing is cleared.
 */
struct path_finder {
    struct grid shape; /* the size of the last grid; it has no cells */
    size_t capacity;   /* of every array */
    uint32_t *scores;
    struct spot *visited;
    struct spot *stacks[2];
    size_t visited_count;
    uint32_t top;
    uint32_t bottom;  /* scores up to this one are from earlier searches */
    uint32_t *passes; /* for each zone, the `top` of the last search that was let in */
};

/*
 * A part of a region that no single row of cells cuts in two. Zones form a tree, and a shortest
 * path stays in those on the way between its ends.
 */
struct zone {
    uint32_t parent; /* 0 at a root */
    int32_t region;
};

/* Open cells side by side, with none at either end. */
struct run {
    uint16_t y;
    uint16_t left;
    uint16_t right; /* one past the last */
};

struct path_regions {
    struct grid shape;
    uint32_t *labels; /* the zone of each cell, 0 for one that is not open */
    size_t label_capacity;
    struct zone *zones; /* from 1; a parent comes before its children */
    struct run *runs;   /* region by region */
    int32_t *tallies;   /* for each run and the end, the cells in all runs before it */
    uint32_t *firsts;   /* for each region and the end, its first run */
    int32_t region_count;
};

/* Makes room for a grid and forgets the last search. */
void path_begin(struct path_finder *finder, const struct grid *grid);

/* path_spread, ending early once it visits `goal`. */
void path_spread_until(struct path_finder *finder, const struct path_map *map,
                       const struct point *sources, size_t count, int32_t limit, struct point goal);

/* Sets a path's length, keeping no steps. */
void path_resize(struct path *path, size_t length);

#endif
