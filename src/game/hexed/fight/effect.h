/* The effects that every move is made of. */
#ifndef GAME_HEXED_FIGHT_EFFECT_H
#define GAME_HEXED_FIGHT_EFFECT_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Does one effect, other than laying terrain, to a body; or once, when it is not one for bodies. */
void hexed_affect(struct turn *turn, const struct blow *blow, struct hexed_effect effect,
                  struct hexed_enemy *body);

#endif
