/* What the files of the pathfinder share. */
#ifndef GAME_SEARCH_PATH_PRIVATE_H
#define GAME_SEARCH_PATH_PRIVATE_H

#include "game/search/path_slices.h"

/* A cell in a queue, at half the size of a point. */
struct spot {
    uint16_t x;
    uint16_t y;
};

/* Where a search over runs came into one. Entries are numbered from 1. */
struct entry {
    uint32_t run;     /* 0 once a better entry has made this one useless */
    uint32_t sibling; /* an earlier entry of the same run */
    uint32_t behind;  /* the next in its queue */
    int32_t x;
    int32_t distance;
};

struct queue {
    uint32_t first;
    uint32_t last;
};

/*
 * A cell's score is `top` less its distance. Each search lifts `top` past all older scores, so one
 * comparison tells both "not seen yet" and "seen, but by a longer way", and nothing is cleared.
 */
struct path_finder {
    struct grid shape; /* the size of the last grid; it has no cells */
    size_t capacity;   /* of `scores`, `visited` and each stack */
    uint32_t top;
    uint32_t bottom; /* scores up to this one are from earlier searches */
    uint32_t *scores;
    struct spot *visited;
    size_t visited_count;
    /* Breadth-first search. */
    size_t expanded;
    int32_t radius;
    /* A* over cells. */
    struct spot *stacks[2];
    /* A* over runs. */
    uint32_t *passes;     /* for each zone, the `top` of the last search that was let in */
    uint32_t *latest;     /* for each run, its last entry, unless that number now means another's */
    struct queue *queues; /* a ring, by estimate; all empty between searches */
    struct entry *entries;
    size_t entry_capacity;
    size_t run_capacity; /* of `passes`, `latest` and `queues` */
};

/* Open cells side by side, with none at either end. Numbered from 1 in reading order. */
struct run {
    uint16_t y;
    uint16_t left;
    uint16_t right;       /* the last cell */
    uint16_t touching[2]; /* how many runs it touches, by DIRECTION_UP and DIRECTION_DOWN */
    uint32_t first[2];    /* the first of them */
    uint32_t zone;
};

/*
 * A part of a region that no single run cuts in two. Zones form a tree, and a shortest path stays
 * in those on the way between its ends.
 */
struct zone {
    uint32_t parent; /* 0 at a root */
    int32_t region;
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
};

/* Makes room for a grid and forgets the last search. */
void path_begin(struct path_finder *finder, const struct grid *grid);

/* Sets a path's length, keeping no steps. */
void path_resize(struct path *path, size_t length);

/* Breadth-first search, ending once it visits `goal`. */
void path_spread_to(struct path_finder *finder, const struct path_map *map, struct point from,
                    struct point goal);

/* Adds the runs of a row. Row 0 starts afresh, and the others follow in order. */
void path_add_row(struct path_regions *regions, const struct path_map *map, int32_t y);

/* The run that holds a cell, or 0. */
uint32_t path_run_of(const struct path_regions *regions, struct point cell);

/* Whether leaping pays. It does not where long runs have a great many doors each. */
bool path_should_leap(const struct path_regions *regions);

/* path_find over runs, between two cells of one region. */
int32_t path_leap(struct path_finder *finder, const struct path_regions *regions, struct point from,
                  struct point to, struct path *path);

#endif
