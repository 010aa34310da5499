/* Enemies: their making, their banks, and what they choose to do. */
#ifndef GAME_HEXED_PLAY_ENEMY_H
#define GAME_HEXED_PLAY_ENEMY_H

#include "game/hexed/play/turn.h"

/* enemy.c */

/* The AP that an enemy still needs for what it has announced; 0 while it rests. */
int32_t hexed_enemy_left(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Gives an enemy a kind, at full health for this floor. */
void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind);

/* Adds a sleeping enemy on a free cell. There must be room. */
struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at);

/* Adds a waking one near a cell, if there is room. `parent` may be NULL. */
void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent);

/* Takes up to `amount` out of an enemy's bank, in the open. */
void hexed_enemy_spend(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                       const char *action);

/* Wakes a sleeper. */
void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy);

/* The action that an enemy has announced, or NULL. */
const struct hexed_definition *hexed_enemy_action(const struct hexed_state *state,
                                                  const struct hexed_enemy *enemy);

/* Pays every enemy the hero's price and lets them act. */
void hexed_enemies_act(struct turn *turn);

/* Ends an action: the dead are removed. */
void hexed_enemies_sweep(struct turn *turn);

/* intent.c */

/* Decides what an enemy does next: sets its intent and aim. */
void hexed_intend(struct turn *turn, struct hexed_enemy *enemy);

/* After path_spread: the steps to a cell that need not itself be open, or PATH_NONE. */
int32_t hexed_steps_to(const struct hexed_state *state, struct point cell);

#endif
