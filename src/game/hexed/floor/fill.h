/* The third stage of making a floor: a block for each place in its layout. */
#ifndef GAME_HEXED_FLOOR_FILL_H
#define GAME_HEXED_FLOOR_FILL_H

#include "game/hexed/floor/layout.h"

/* False when a block marked `always` found no place, though the plan is whole even then. */
bool floor_fill(const struct hexed_level *level, struct floor_layout *layout, int32_t number,
                int32_t region, struct random *random, struct floor_plan *plan);

#endif
