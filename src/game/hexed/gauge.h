/* The counters of triggers, as the player is shown them. */
#ifndef GAME_HEXED_GAUGE_H
#define GAME_HEXED_GAUGE_H

#include "game/hexed/state.h"

/* Fills in an enemy's countdown, charge and gauge. */
void hexed_gauge_enemy(const struct hexed_state *state, struct hexed_enemy *enemy,
                       struct hexed_enemy_view *view);

#endif
