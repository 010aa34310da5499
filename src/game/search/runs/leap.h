/* The fast way of path_find, for a map with regions. */
#ifndef GAME_SEARCH_RUNS_LEAP_H
#define GAME_SEARCH_RUNS_LEAP_H

#include "game/path.h"

/* Whether leaping pays. It does not where long runs have a great many doors each. */
bool path_should_leap(const struct path_regions *regions);

/* path_find over runs, between two cells of one region. */
int32_t path_leap(struct path_finder *finder, const struct path_regions *regions, struct point from,
                  struct point to, struct path *path);

#endif
