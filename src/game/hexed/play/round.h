/* One round of the game: check, pay, act, enemies, report. Start reading the rules here. */
#ifndef GAME_HEXED_PLAY_ROUND_H
#define GAME_HEXED_PLAY_ROUND_H

#include "game/hexed/world/turn.h"

/* Plays a command that is not a journey. Returns why it was refused, or NULL. */
const struct game_refusal *hexed_round_play(struct turn *turn, const struct game_command *command);

#endif
