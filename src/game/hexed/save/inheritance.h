/*
 * What runs leave to each other: `gold`, `runs` and `wins`, `known.ID` for each enemy met and each
 * ability or tier unlocked, and `carried.ID` for those that the last run took with it.
 */
#ifndef GAME_HEXED_SAVE_INHERITANCE_H
#define GAME_HEXED_SAVE_INHERITANCE_H

#include "game/hexed/state.h"

/* Gives a new run what earlier ones left. */
void hexed_inheritance_take(struct hexed_state *state, const struct profile *inheritance);

/* Adds what a finished run leaves. */
void hexed_inheritance_leave(const void *state, struct profile *inheritance);

#endif
