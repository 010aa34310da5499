/* Reactions. */
#ifndef GAME_HEXED_FIGHT_TRIGGER_H
#define GAME_HEXED_FIGHT_TRIGGER_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Does a move as a reaction to another, unless the chain has run too long. */
void hexed_react(struct turn *turn, const struct blow *blow);

#endif
