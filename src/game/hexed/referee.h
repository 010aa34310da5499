/* The table's referee. */
#ifndef GAME_HEXED_REFEREE_H
#define GAME_HEXED_REFEREE_H

#include "game/core/referee.h"

extern const struct game_referee hexed_referee;

#endif
