/* One round of the game: check, pay, act, enemies, report. Start reading the rules here. */
#ifndef GAME_HEXED_PLAY_ROUND_H
#define GAME_HEXED_PLAY_ROUND_H

#include "game/hexed/world/turn.h"

/* Plays a command that is not a journey. Returns why it was refused, or NULL. */
const struct game_refusal *hexed_round_play(struct turn *turn, const struct game_command *command);

/* Pays the enemies as an action of that price would, while the hero does nothing. */
void hexed_round_idle(struct turn *turn, int32_t price);

#endif
