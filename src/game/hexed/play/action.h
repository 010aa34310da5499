/* The hero's commands: whether one is accepted, what it costs, and playing it. */
#ifndef GAME_HEXED_PLAY_ACTION_H
#define GAME_HEXED_PLAY_ACTION_H

#include "game/hexed/play/turn.h"

/* check.c */

/* Why a command would be refused, or NULL. */
const struct game_refusal *hexed_check(const struct hexed_state *state,
                                       const struct game_command *command);

/* Refuses a move on oneself that would be wasted, such as healing the whole, or would be fatal. */
const struct game_refusal *hexed_check_benefit(const struct hexed_state *state,
                                               const struct hexed_definition *move);

/* The cell that an `interact` means. NULL when it means one. */
const struct game_refusal *hexed_interaction(const struct hexed_state *state,
                                             const struct game_command *command,
                                             struct point *cell);

/* price.c */

/* What an accepted command costs before any delay or hurry; itemised if `price` is not NULL. */
int32_t hexed_price_plain(const struct hexed_state *state, const struct game_command *command,
                          struct hexed_price *price);

/* action.c */

/* The table's apply. */
const struct game_refusal *hexed_apply(void *state, const struct game_command *command,
                                       struct game_events *events);

/* Plays one accepted command that is not a journey, and the enemies' answer. */
void hexed_act(struct turn *turn, const struct game_command *command);

/* journey.c */

/* Why a journey cannot start, or NULL. */
const struct game_refusal *hexed_journey_check(const struct hexed_state *state,
                                               const struct game_command *journey);

/* Plays an accepted journey. */
void hexed_journey_walk(struct turn *turn, const struct game_command *journey);

#endif
