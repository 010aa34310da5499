/* The sections that a level was read from. */
#ifndef GAME_CORE_LEVEL_TEXT_H
#define GAME_CORE_LEVEL_TEXT_H

#include "game/level.h"

/* All its files as one. They belong to the level. */
const struct ini *level_text(const struct level *level);

/* The topmost of them alone. */
const struct ini *level_own_text(const struct level *level);

#endif
