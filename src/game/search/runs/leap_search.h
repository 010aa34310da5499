/*
 * A* over runs instead of cells.
 *
 * A sideways step can always be put off until the next run makes it necessary. So from a cell of
 * one run, only the nearest cell of each touching run need be tried. Such a cell is an entry, and
 * the distance to any other cell of a run is the least over its few entries.
 */
#ifndef GAME_SEARCH_RUNS_LEAP_SEARCH_H
#define GAME_SEARCH_RUNS_LEAP_SEARCH_H

#include "game/search/finder.h"
#include "game/search/runs/runs.h"

#include <stdlib.h>

struct leap {
    struct path_finder *finder;
    const struct run *runs;
    struct point goal;
    const struct bearings *bearings; /* of each cell, or NULL */
    struct bearings goal_bearings;
    uint32_t pass; /* the least that lets it into a zone */
    uint32_t entry_count;
    uint32_t ring_mask;
    int32_t highest; /* of the estimates in the queues */
};

/* Makes room in the finder, and forgets its last search. Every zone is open. */
struct leap leap_begin(struct path_finder *finder, const struct path_regions *regions);

/* Returns the first estimate. Each later one is 2 more. */
int32_t leap_set_out(struct leap *leap, struct run_cell start, struct run_cell goal);

/*
 * Expands all entries of an estimate, even past the goal, so that every shortest path is found.
 * True if one was in `goal_run`, where the search goes no further.
 */
bool leap_drain(struct leap *leap, int32_t estimate, uint32_t goal_run);

/* Drops what is queued from an estimate on. The entries can still be read. */
void leap_end(struct leap *leap, int32_t estimate);

static inline int32_t run_nearest(const struct run *run, int32_t x)
{
    return path_nearest(x, run->left, run->right);
}

static inline uint32_t leap_latest(const struct leap *leap, uint32_t run)
{
    const uint32_t number = leap->finder->latest[run];
    return number <= leap->entry_count && leap->finder->entries[number].run == run ? number : 0;
}

/* Whether the search has found a way to a cell of a run that is this short, or shorter. */
static inline bool leap_is_within(const struct leap *leap, uint32_t run, int32_t x,
                                  int32_t distance)
{
    const struct entry *entries = leap->finder->entries;
    for (uint32_t i = leap_latest(leap, run); i != 0; i = entries[i].sibling) {
        if (entries[i].distance + abs(entries[i].x - x) <= distance) {
            return true;
        }
    }
    return false;
}

#endif
