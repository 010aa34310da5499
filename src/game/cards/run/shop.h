/* The shop: what it offers, and what choosing does. */
#ifndef GAME_CARDS_RUN_SHOP_H
#define GAME_CARDS_RUN_SHOP_H

#include "game/cards/play/turn.h"

/* Stocks a shop, and makes it the pending choice. */
void cards_shop_open(struct turn *turn);

/* Plays `choose number`. A refusal changes nothing. */
const struct game_refusal *cards_shop_choose(struct game *game, int32_t number,
                                             struct game_events *events);

#endif
