/* What Units can tell a designer about a level. */
#ifndef GAME_UNITS_CHECK_APPRAISER_H
#define GAME_UNITS_CHECK_APPRAISER_H

#include "game/core/check/appraiser.h"

extern const struct game_appraiser units_appraiser;

/* The table's prove_level. */
bool units_prove(const void *level, const struct ini *ini, struct game_error *error);

#endif
