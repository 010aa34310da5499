/* Lairs: the cells where the player last saw an enemy that stays put, such as a sleeper. */
#ifndef GAME_HEXED_WORLD_LAIR_H
#define GAME_HEXED_WORLD_LAIR_H

#include "game/hexed/world/query.h"

/* Whether the player takes a cell to be a lair, by what is in sight or else from memory. */
bool hexed_lair_is_at(const struct hexed_state *state, struct point cell);

/* Commits what is in sight to memory. */
void hexed_lair_remember(struct hexed_state *state);

#endif
