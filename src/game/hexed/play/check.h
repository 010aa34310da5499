/* Whether a command can be played. Nothing here changes a state, so a refusal cannot either. */
#ifndef GAME_HEXED_PLAY_CHECK_H
#define GAME_HEXED_PLAY_CHECK_H

#include "game/hexed/world/query.h"

/* Why a command would be refused, or NULL. Of a journey, it asks only that no choice is pending. */
const struct game_refusal *hexed_check(const struct hexed_state *state,
                                       const struct game_command *command);

/* Finds the cell that an `interact` means. Returns why there is none, or NULL. */
const struct game_refusal *hexed_interaction(const struct hexed_state *state,
                                             const struct game_command *command,
                                             struct point *cell);

#endif
