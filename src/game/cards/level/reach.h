/* What can appear in a level, and what follows from that for its play. */
#ifndef GAME_CARDS_LEVEL_REACH_H
#define GAME_CARDS_LEVEL_REACH_H

#include "game/cards/level/level.h"

/* Sets `is_used` and `is_drawn` in the kinds, and the level's flags that sum them up. */
void cards_reach_mark(struct cards_level *level);

#endif
