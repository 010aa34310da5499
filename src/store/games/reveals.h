/* The puzzles whose solution a player has given up for, and which no later game can solve. */
#ifndef STORE_GAMES_REVEALS_H
#define STORE_GAMES_REVEALS_H

#include "store/games/records.h"

/* Whether another game than that of the result has shown its puzzle's solution. */
bool reveals_hold(const struct records *records, const struct result *result);

/* Notes the solution that a result has shown, if any. Returns whether that was news. */
bool reveals_add(struct records *records, const struct result *result);

#endif
