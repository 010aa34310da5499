/* The enemies of a finished floor: who stands together, who is an elite, and what kind they are. */
#ifndef GAME_HEXED_FLOOR_SQUAD_H
#define GAME_HEXED_FLOOR_SQUAD_H

#include "game/hexed/floor/plan.h"

/* The largest squad, a boss's only if there is no other; 0 for none. */
int32_t floor_squad_largest(const struct hexed_level *level, const struct floor_plan *plan);

/* Turns all but bosses into one of the kinds among them that can move and attack. */
void floor_squad_make_alike(const struct hexed_level *level, struct random *random,
                            struct floor_plan *plan);

/* Marks the strongest mortal in each of `count` squads, the largest first. Bosses get no mark. */
void floor_squad_mark(const struct hexed_level *level, int32_t number, int32_t count,
                      struct random *random, struct floor_plan *plan);

#endif
