/* Travel, explore and descend: steps over known ground, until something needs the player. */
#ifndef GAME_HEXED_PLAY_JOURNEY_H
#define GAME_HEXED_PLAY_JOURNEY_H

#include "game/hexed/world/turn.h"

/* What a journey would do first, harmful or not: a step or a wait. NULL when there is a way. */
const struct game_refusal *hexed_journey_first_action(const struct hexed_state *state,
                                                      const struct game_command *journey,
                                                      struct game_command *action);

/* Why a journey cannot start, or NULL. */
const struct game_refusal *hexed_journey_check(const struct hexed_state *state,
                                               const struct game_command *journey);

/* Plays an accepted journey. */
void hexed_journey_walk(struct turn *turn, const struct game_command *journey);

#endif
