/* The stages of dense.h that find the least total. Each function is one step of its stage. */
#ifndef GAME_SEARCH_MATCH_DENSE_PRICES_H
#define GAME_SEARCH_MATCH_DENSE_PRICES_H

#include "game/search/match/dense_state.h"

void dense_guess_prices(struct dense *dense);
void dense_find_outlays(struct dense *dense);
void dense_allow_best(struct dense *dense);
void dense_pair_best(struct dense *dense);
void dense_raise_prices(struct dense *dense);

#endif
