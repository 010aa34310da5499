/* The fast way of path_find, for a map with regions. */
#ifndef GAME_SEARCH_LEAP_H
#define GAME_SEARCH_LEAP_H

#include "game/search/runs.h"

/* One or more cells of one region, those of a run together. */
struct path_goals {
    const struct run_cell *places;
    size_t count;
    int32_t radius; /* how far the furthest is from the first; PATH_NONE until a search knows */
};

/* Whether leaping pays. It does not where long runs have a great many doors each. */
bool path_should_leap(const struct path_regions *regions);

/* path_find over runs, between two cells of one region. */
int32_t path_leap(struct path_finder *finder, const struct path_regions *regions, struct point from,
                  struct point to, struct path *path);

/* The distance from a cell of their region to each of the goals, or INT16_MAX if that is less. */
void path_leap_to_all(struct path_finder *finder, const struct path_regions *regions,
                      struct point from, struct path_goals *goals, int16_t *distances);

#endif
