/* Hexed's bots, which know only what a player sees. */
#ifndef GAME_HEXED_BOTS_BOTS_H
#define GAME_HEXED_BOTS_BOTS_H

#include "game/rules.h"

/* `runner`, `brawler`, `planner`, `walker` and `novice`, then `{0}`. */
extern const struct game_bot hexed_bots[];

#endif
