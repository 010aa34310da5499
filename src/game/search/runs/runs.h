/* A map as runs of open cells, of which there are far fewer than cells. */
#ifndef GAME_SEARCH_RUNS_RUNS_H
#define GAME_SEARCH_RUNS_RUNS_H

#include "game/search/runs/landmarks.h"

/* Open cells side by side, with none at either end. Numbered from 1 in reading order. */
struct run {
    uint16_t y;
    uint16_t left;
    uint16_t right;       /* the last cell */
    uint16_t touching[2]; /* how many runs it touches, by DIRECTION_UP and DIRECTION_DOWN */
    uint32_t first[2];    /* the first of them */
    uint32_t zone;
};

/* A cell, by its run. */
struct run_cell {
    uint32_t run;
    int32_t x;
};

/*
 * A part of a region that no single run cuts in two. Zones form a tree, and a shortest path stays
 * in those on the way between its ends.
 */
struct zone {
    uint32_t parent; /* 0 at a root */
    int32_t region;
    uint32_t hook; /* the run that it hangs from */
    bool is_lone;  /* it is a single run; then the rest describes its door to the hook */
    uint8_t way;
    uint16_t left;
    uint16_t right;
};

/* How far the labelling has come. `{0}` is its beginning. */
struct labelling {
    int32_t rows;       /* that were cut into runs */
    struct node *nodes; /* NULL until all were */
    uint32_t roots;     /* the runs tried as the first of a region */
    uint32_t current;   /* the run that the search is at, or 0 */
    uint32_t ranked;    /* the runs that it has come to */
    uint32_t filed;     /* the runs put in their zone and region */
    uint32_t zone_count;
};

struct path_regions {
    struct labelling labelling;
    struct grid shape;
    struct run *runs;
    size_t run_capacity;
    uint32_t run_count;
    uint32_t *rows;     /* for each row and the end, its first run */
    struct zone *zones; /* from 1; a parent comes before its children */
    uint32_t *members;  /* the runs, region by region */
    int32_t *tallies;   /* for each member and the end, the cells in all members before it */
    uint32_t *firsts;   /* for each region and the end, its first member */
    int32_t region_count;
    uint64_t crossings; /* the ways into a run and out again, over all runs */
    struct landmarks landmarks;
};

/* The column from `left` to `right` that is nearest to `x`. */
static inline int32_t path_nearest(int32_t x, int32_t left, int32_t right)
{
    const int32_t not_left = x < left ? left : x;
    return not_left > right ? right : not_left;
}

/* Adds the runs of a row. Row 0 starts afresh, and the others follow in order. */
void path_add_row(struct path_regions *regions, const struct path_map *map, int32_t y);

/* The run that holds a cell, or 0. */
uint32_t path_run_of(const struct path_regions *regions, struct point cell);

#endif
