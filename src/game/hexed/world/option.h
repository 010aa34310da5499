/* The options of the pending choice: which they are, and on what terms. */
#ifndef GAME_HEXED_WORLD_OPTION_H
#define GAME_HEXED_WORLD_OPTION_H

#include "game/hexed/world/turn.h"

/* Why an option, counted from 1, cannot be taken; or NULL. */
const struct game_refusal *hexed_option_check(const struct hexed_state *state, int32_t number);

#endif
