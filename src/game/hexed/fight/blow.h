/* A move from start to end: who is in its way is settled first, then its effects come in order. */
#ifndef GAME_HEXED_FIGHT_BLOW_H
#define GAME_HEXED_FIGHT_BLOW_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Starts a command on a state. `events` may be NULL. */
struct turn hexed_turn(struct hexed_state *state, struct game_events *events);

/* Does a move. Returns whether the hero was in its way. */
bool hexed_perform(struct turn *turn, const struct blow *blow);

#endif
