/* What can never happen in a level of Cards. */
#ifndef GAME_CARDS_CHECK_WARNINGS_H
#define GAME_CARDS_CHECK_WARNINGS_H

#include "game/core/check/appraiser.h"

/* The appraiser's warn. */
bool cards_warn(const struct subject *subject, int32_t part, struct findings *warnings);

#endif
