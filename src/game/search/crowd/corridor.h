/* Passages one cell wide, in which nobody can overtake. */
#ifndef GAME_SEARCH_CROWD_CORRIDOR_H
#define GAME_SEARCH_CROWD_CORRIDOR_H

#include "game/search/crowd/district.h"
#include "game/search/crowd/pibt.h"

/* Whether the district is one line or one ring, with the goals in another order than the units. */
bool corridor_is_hopeless(const struct district *district);

/*
 * Pushing cannot get a unit past another in a dead end. It has to back out to a fork with the other
 * following, and there they change order. Returns who should follow a unit that would like to go to
 * `wanted`, or PIBT_NOBODY when it need not back out, or cannot.
 */
int32_t corridor_follower(const struct district *district, const struct pibt *pibt, int32_t unit,
                          uint32_t wanted);

#endif
