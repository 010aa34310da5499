/*
 * What runs leave to each other:
 *
 *     gold, runs, wins
 *     known.ID      each enemy, mark and relic met, and all that has been earned
 *     carried.ID    the hero, tier and abilities that the last run took
 *     played.ID     that hero again, since `carried` can be set before a run
 *     last_run      how it ended, as an enum hexed_outcome
 *     corpse_floor  where it died, and with corpse.ID what lies there
 */
#ifndef GAME_HEXED_SAVE_INHERITANCE_H
#define GAME_HEXED_SAVE_INHERITANCE_H

#include "game/hexed/state.h"
#include "game/profile.h"

/* Gives a new run its hero, and what earlier ones left if its level has an inheritance. */
void hexed_inheritance_take(struct hexed_state *state, const struct profile *inheritance);

/* Adds what a finished run leaves. */
void hexed_inheritance_leave(const void *state, struct profile *inheritance);

#endif
