/*
 * Routes are only a cache: route_find gives the same steps from any cell along the way. What is
 * hard is knowing, after a cube has come or gone, which of thousands are still what it would give.
 */
#ifndef GAME_UNITS_PLAY_ROUTE_H
#define GAME_UNITS_PLAY_ROUTE_H

#include "game/units/play/state.h"

/* Forgets the routes that the changed cubes may have altered. False while there is more to do. */
bool routes_review(struct units *units, size_t budget);

/* Makes sure that a walker has the route for its draft. */
void route_prepare(struct units *units, struct walker *walker);

/* The same in slices: false when `*work` has passed `budget` first, and it is to be called again.
 */
bool route_advance(struct units *units, struct walker *walker, size_t budget, size_t *work);

/* The price of the cheapest way between two cells, or PATH_NONE. Replaces `path` with its steps. */
int32_t route_find(struct units *units, struct point from, struct point to, struct path *path);

/* Releases a route and leaves it unknown. */
void route_forget(struct route *route);

#endif
