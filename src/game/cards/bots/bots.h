/* The bots: random, greedy, planner, and miser, a planner that never buys. */
#ifndef GAME_CARDS_BOTS_BOTS_H
#define GAME_CARDS_BOTS_BOTS_H

#include "game/rules.h"

extern const struct game_bot cards_bots[];

#endif
