/* Distances to many cells by one search over runs, which is quick where path_should_leap. */
#ifndef GAME_SEARCH_RUNS_LEAP_ALL_H
#define GAME_SEARCH_RUNS_LEAP_ALL_H

#include "game/search/runs/runs.h"

/* One or more cells of one region, those of a run together. */
struct path_goals {
    const struct run_cell *places;
    size_t count;
    int32_t radius; /* how far the furthest is from the first; PATH_NONE until a search knows */
};

/* The distance from a cell of their region to each of the goals, or INT16_MAX if that is less. */
void path_leap_to_all(struct path_finder *finder, const struct path_regions *regions,
                      struct point from, struct path_goals *goals, int16_t *distances);

#endif
