/* One enemy: its making, its bank, and what it has announced. */
#ifndef GAME_HEXED_WORLD_ENEMY_H
#define GAME_HEXED_WORLD_ENEMY_H

#include "game/hexed/world/turn.h"

/* Gives an enemy a kind, at full health for this floor. */
void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind);

/* Adds a sleeping enemy on a free cell. There must be room. */
struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at);

/* Makes an elite of one that has no mark yet. */
void hexed_enemy_promote(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t mark);

/* Adds a waking one near a cell, if there is room. `parent` may be NULL. */
void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent);

/* Takes up to `amount` out of an enemy's bank, and reports it. */
void hexed_enemy_spend(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                       const char *action);

/* What is left of a drain or delay after a body's hardness, which grows by it. */
int32_t hexed_enemy_resist(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* Takes up to `amount` out of a bank against its owner's will. Returns how much. */
int32_t hexed_enemy_drain(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                          const char *action);

/* Says the line of an enemy's phase, if it has one. */
void hexed_enemy_speak(struct turn *turn, const struct hexed_enemy *enemy);

/* Wakes a sleeper. */
void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy);

/* The AP that an enemy's announced step or action costs. */
int32_t hexed_enemy_price(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* The AP that an enemy still needs for what it has announced; 0 while it rests. */
int32_t hexed_enemy_left(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Whether the hero's hits would do nothing to an enemy just now. */
bool hexed_enemy_is_armoured(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Whether the beat is still there to be hit. */
bool hexed_enemy_can_reel(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Whether a hit now would cancel its attack. That works once on each enemy. */
bool hexed_enemy_is_on_the_beat(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* Ends an action: the dead are removed. */
void hexed_enemy_sweep(struct turn *turn);

#endif
