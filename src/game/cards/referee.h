/* The table's referee. */
#ifndef GAME_CARDS_REFEREE_H
#define GAME_CARDS_REFEREE_H

#include "game/core/referee.h"

extern const struct game_referee cards_referee;

#endif
