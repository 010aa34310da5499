/* The last stage of making a floor: what its features, its region and the run add to it. */
#ifndef GAME_HEXED_FLOOR_FURNISH_H
#define GAME_HEXED_FLOOR_FURNISH_H

#include "game/hexed/floor/layout.h"
#include "game/hexed/floor/orders.h"

/* Changes no terrain. A drawn floor's layout has no blocks. */
void floor_furnish(const struct hexed_level *level, uint32_t seed, int32_t number,
                   const struct floor_orders *orders, const struct floor_layout *layout,
                   struct floor_plan *plan);

#endif
