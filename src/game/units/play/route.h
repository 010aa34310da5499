/*
 * Routes are only a cache: path_find gives the same steps from any cell along the way. What is hard
 * is knowing, after a cube has come or gone, which of thousands are still what it would give.
 */
#ifndef GAME_UNITS_PLAY_ROUTE_H
#define GAME_UNITS_PLAY_ROUTE_H

#include "game/units/play/state.h"

/* Forgets the routes that the changed cubes may have altered. False while there is more to do. */
bool routes_review(struct units *units, size_t budget);

/* Makes sure that a walker has the route for its draft. Returns the work that it took. */
size_t route_prepare(struct units *units, struct walker *walker);

/* Releases a route and leaves it unknown. */
void route_forget(struct route *route);

#endif
