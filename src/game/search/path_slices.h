/* The long jobs of game/path.h a slice at a time, for a game that must not keep a key waiting. */
#ifndef GAME_SEARCH_PATH_SLICES_H
#define GAME_SEARCH_PATH_SLICES_H

#include "game/path.h"

/* After path_spread: raises its limit by one step, and returns how many cells that added. */
size_t path_spread_further(struct path_finder *finder, const struct path_map *map);

/* path_regions_update, about `budget` cells a call, until true. Read no regions meanwhile. */
bool path_regions_advance(struct path_regions *regions, const struct path_map *map, size_t budget);

/* Gives up such a labelling, because the map has changed under it. */
void path_regions_restart(struct path_regions *regions);

#endif
