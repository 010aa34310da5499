/* Where floors come from: drawn by hand in a level, or generated from its regions and blocks. */
#ifndef GAME_HEXED_FLOOR_FLOOR_H
#define GAME_HEXED_FLOOR_FLOOR_H

#include "game/hexed/floor/layout.h"
#include "game/hexed/floor/library.h"
#include "game/hexed/floor/luck.h"
#include "game/hexed/floor/orders.h"

/* The name and nature of a floor in a region, or with -1 in its usual one. */
struct floor_info floor_info(const struct hexed_level *level, int32_t number, int32_t region);

/*
 * Makes a floor of a run, which depends on nothing but the arguments. `side`, a multiple of
 * FLOOR_BLOCK_SIDE, is that of a generated floor.
 */
struct floor_plan floor_plan_create(const struct hexed_level *level, uint32_t seed, int32_t number,
                                    int32_t side, const struct floor_orders *orders);

/* The same with its layout, whose grid the caller frees too. A drawn floor's has no blocks. */
struct floor_plan floor_generate(const struct hexed_level *level, uint32_t seed, int32_t number,
                                 int32_t side, const struct floor_orders *orders,
                                 struct floor_layout *layout);

#endif
