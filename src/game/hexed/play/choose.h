/* What each option of a choice does. */
#ifndef GAME_HEXED_PLAY_CHOOSE_H
#define GAME_HEXED_PLAY_CHOOSE_H

#include "game/hexed/world/turn.h"

/* Takes an option of the pending choice, counted from 1, that hexed_option_check accepts. */
void hexed_choose(struct turn *turn, int32_t number);

#endif
