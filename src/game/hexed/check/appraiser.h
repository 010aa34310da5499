/* What Hexed can tell a designer about a level. */
#ifndef GAME_HEXED_CHECK_APPRAISER_H
#define GAME_HEXED_CHECK_APPRAISER_H

#include "game/core/check/appraiser.h"

extern const struct game_appraiser hexed_appraiser;

#endif
