/* The planner tries every way of making the next few moves, on the game as a player sees it. */
#ifndef GAME_CARDS_BOTS_PLANNER_H
#define GAME_CARDS_BOTS_PLANNER_H

#include "game/cards/play/game.h"

enum { BOT_MOVE_LIMIT = 5000 };

/* Its command in a game still in play: a move to DIRECTION_COUNT when a puzzle is beyond saving. */
struct game_command cards_plan(const struct game *game);

/* The table's par. */
int64_t cards_par(const void *level, uint32_t seed);

#endif
