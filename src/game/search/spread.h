/*
 * Distances from a set of cells. Games take the first of equally near cells, so the order of the
 * visits is one of their rules and never changes: from each cell up, down, left, then right.
 */
#ifndef GAME_SEARCH_SPREAD_H
#define GAME_SEARCH_SPREAD_H

#include "game/path.h"

/* After path_spread: raises its limit by one step, and returns how many cells that added. */
size_t path_spread_further(struct path_finder *finder, const struct path_map *map);

#endif
