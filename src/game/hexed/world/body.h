/* What the hero and enemies have in common. Wherever a body is meant, a NULL enemy is the hero. */
#ifndef GAME_HEXED_WORLD_BODY_H
#define GAME_HEXED_WORLD_BODY_H

#include "game/hexed/world/turn.h"

/* The hero's health when whole. */
int32_t hexed_max_health(const struct hexed_state *state);

/* Gives health back. */
void hexed_heal(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* Changes the price of a body's next action. */
void hexed_surcharge(struct turn *turn, struct hexed_enemy *body, int32_t amount);

#endif
