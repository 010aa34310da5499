/* The enemies' part of a round: each is paid what the hero spent, and acts while that lasts. */
#ifndef GAME_HEXED_PLAY_ENEMIES_H
#define GAME_HEXED_PLAY_ENEMIES_H

#include "game/hexed/world/turn.h"

/* Pays every enemy the hero's price and lets them act. */
void hexed_enemies_act(struct turn *turn);

#endif
