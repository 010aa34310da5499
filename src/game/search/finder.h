/* The finder's memory, which all searches share, and reading what the last one left in it. */
#ifndef GAME_SEARCH_FINDER_H
#define GAME_SEARCH_FINDER_H

#include "game/path.h"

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
    uint32_t *tails;      /* room for the zones of two */
    struct entry *entries;
    size_t entry_capacity;
    size_t run_capacity; /* of `passes`, `latest`, `queues` and each tail */
};

/* Makes room for a grid and forgets the last search. */
void path_begin(struct path_finder *finder, const struct grid *grid);

/* Sets a path's length, keeping no steps. */
void path_resize(struct path *path, size_t length);

#endif
