/* What an enemy chooses to do: the first of its actions that would work from here, else a step. */
#ifndef GAME_HEXED_PLAY_INTENT_H
#define GAME_HEXED_PLAY_INTENT_H

#include "game/hexed/world/turn.h"

/* Decides what an enemy does next: sets its intent and aim. */
void hexed_intend(struct turn *turn, struct hexed_enemy *enemy);

#endif
