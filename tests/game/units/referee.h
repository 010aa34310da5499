/* The rules of solid units, and whether a task can be done at all. Nothing here is the library's.
 */
#ifndef UNITS_REFEREE_H
#define UNITS_REFEREE_H

#include "game/grid.h"

enum { REFEREE_UNIT_LIMIT = 6, REFEREE_CELL_LIMIT = 16, REFEREE_NEVER = -1 };

/* Which rule is broken by units on these cells of a grid whose cubes have bit 1, or NULL. */
const char *referee_placing(const struct grid *grid, const struct point *cells, size_t count);

/* The same for a tick from a good placing. */
const char *referee_tick(const struct grid *grid, const struct point *before,
                         const struct point *after, size_t count);

/* The fewest ticks that take each unit to its goal, by trying every tick, or REFEREE_NEVER. */
int32_t referee_fewest_ticks(const struct grid *grid, const struct point *starts,
                             const struct point *goals, size_t count);

#endif
