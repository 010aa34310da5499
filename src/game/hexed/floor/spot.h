/* Finding a cell for one more object on a finished floor, which stays as whole as it was. */
#ifndef GAME_HEXED_FLOOR_SPOT_H
#define GAME_HEXED_FLOOR_SPOT_H

#include "game/hexed/floor/layout.h"

/*
 * Places an object beside the squad `guards`, or with 0 in a quiet room off the route. A drawn
 * floor's layout has no blocks. With no cell for it, it is left out.
 */
void floor_spot_place(const struct hexed_level *level, const struct floor_layout *layout,
                      int32_t object, int32_t guards, struct random *random,
                      struct floor_plan *plan);

#endif
