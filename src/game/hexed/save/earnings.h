/* What a run has earned for later ones. */
#ifndef GAME_HEXED_SAVE_EARNINGS_H
#define GAME_HEXED_SAVE_EARNINGS_H

#include "game/hexed/state.h"

/* Whether this run has opened something that it did not start with. */
bool hexed_earnings_include(const struct hexed_state *state, int32_t place);

/* The next run's gold: by the deepest floor of any run, so a short one never costs anything. */
int32_t hexed_earnings_gold(const struct hexed_state *state);

#endif
