/* A detour puzzle in play. */
#ifndef GAME_UNITS_PUZZLE_H
#define GAME_UNITS_PUZZLE_H

#include "game/units/state.h"

/* A state on the level's course, or on the one that the seed gives. */
struct units *puzzle_deal(const struct units_level *level, uint32_t seed);

/* Gives `units`, whose field is in place, a copy of a puzzle. */
void puzzle_copy(struct units *units, const struct puzzle *puzzle);

/* Takes NULL. */
void puzzle_destroy(struct puzzle *puzzle);

/* How many more cubes may be placed. */
int32_t puzzle_cubes_left(const struct units *units);

/* Whether one more cube, on a free cell, would leave no walk. */
bool puzzle_is_cut_by(const struct units *units, struct point cell);

/* Brings the view up to date with the field. False when there is no walk. */
bool puzzle_reroute(struct units *units, struct game_events *events);

/* The game's `par`. */
int64_t puzzle_par(const void *level, uint32_t seed);

#endif
