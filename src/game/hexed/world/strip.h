/* A state as the player knows it. */
#ifndef GAME_HEXED_WORLD_STRIP_H
#define GAME_HEXED_WORLD_STRIP_H

#include "game/hexed/state.h"

/*
 * Forgets what the player does not know, for a bot or the ghost to plan on: enemies out of sight
 * and unseen objects go, unseen cells become solid, the others are as they were last seen, and
 * later loot, floors and surprises are other ones. Taking the exit of such a state counts the floor
 * as reached but generates nothing.
 */
void hexed_state_strip(struct hexed_state *state);

#endif
