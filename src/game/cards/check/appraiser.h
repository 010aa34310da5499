/* What Cards can tell a designer about a level. */
#ifndef GAME_CARDS_CHECK_APPRAISER_H
#define GAME_CARDS_CHECK_APPRAISER_H

#include "game/core/check/appraiser.h"

extern const struct game_appraiser cards_appraiser;

/* The table's prove_level. */
bool cards_prove(const void *level, const struct ini *ini, struct game_error *error);

#endif
