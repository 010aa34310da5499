/* Making the seams between blocks say what the layout says: a way here, a wall there. */
#ifndef GAME_HEXED_FLOOR_JOIN_H
#define GAME_HEXED_FLOOR_JOIN_H

#include "game/hexed/floor/layout.h"

/* Opens the links of a filled floor, and walls up its rim and whatever else would be a way. */
void floor_join(const struct hexed_level *level, const struct floor_layout *layout,
                const struct floor_region *region, uint8_t (*ways)[DIRECTION_COUNT],
                struct random *random, struct floor_plan *plan);

#endif
