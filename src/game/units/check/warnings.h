/* What can never happen in a level of Units. */
#ifndef GAME_UNITS_CHECK_WARNINGS_H
#define GAME_UNITS_CHECK_WARNINGS_H

#include "game/core/check/appraiser.h"

/* The appraiser's warn. */
bool units_warn(const struct subject *subject, int32_t part, struct findings *warnings);

#endif
