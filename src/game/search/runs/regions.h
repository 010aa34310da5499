/*
 * Labelling regions a slice at a time, for a game that must not keep a key waiting.
 * Units draws targets from path_region_cell, so the order of a region's cells never changes.
 */
#ifndef GAME_SEARCH_RUNS_REGIONS_H
#define GAME_SEARCH_RUNS_REGIONS_H

#include "game/path.h"

/* path_regions_update, about `budget` cells a call, until true. Read no regions meanwhile. */
bool path_regions_advance(struct path_regions *regions, const struct path_map *map, size_t budget);

/* Gives up such a labelling, because the map has changed under it. */
void path_regions_restart(struct path_regions *regions);

/* The region with the most cells; the first, of equals. */
int32_t path_largest_region(const struct path_regions *regions);

#endif
