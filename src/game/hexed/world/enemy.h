/* One enemy: its making, its bank, and what it has announced. */
#ifndef GAME_HEXED_WORLD_ENEMY_H
#define GAME_HEXED_WORLD_ENEMY_H

#include "game/hexed/world/turn.h"

/* Gives an enemy a kind, at full health for this floor. */
void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind);

/* Adds a sleeping enemy on a free cell. There must be room. */
struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at);

/* Adds a waking one near a cell, if there is room. `parent` may be NULL. */
void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent);

/* Takes up to `amount` out of an enemy's bank, and reports it. */
void hexed_enemy_spend(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                       const char *action);

/* Wakes a sleeper. */
void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy);

/* The AP that an enemy's announced step or action costs. */
int32_t hexed_enemy_price(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* The AP that an enemy still needs for what it has announced; 0 while it rests. */
int32_t hexed_enemy_left(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Whether the hero's hits would do nothing to an enemy just now. */
bool hexed_enemy_is_armoured(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Whether a hit now would cancel its attack. That works once on each enemy. */
bool hexed_enemy_is_on_the_beat(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Ends an action: the dead are removed. */
void hexed_enemy_sweep(struct turn *turn);

#endif
