/* What walls keep the hero from, however the random parts of a floor fall. */
#ifndef GAME_HEXED_CHECK_WALLED_H
#define GAME_HEXED_CHECK_WALLED_H

#include "game/core/check/findings.h"
#include "game/hexed/floor/drawn.h"

/* Warns of a boss, an exit or a find. `drawn` is NULL for a block, which is entered at its edge. */
void hexed_warn_of_walls(const struct hexed_level *level, const struct sketch *sketch,
                         const struct floor_drawn *drawn, struct findings *warnings);

#endif
