/* What bots buy. */
#ifndef GAME_CARDS_BOTS_SHOPPER_H
#define GAME_CARDS_BOTS_SHOPPER_H

#include "game/cards/play/game.h"

/* The `choose` of a pending choice. With `buys` false it always leaves. */
struct game_command cards_shopper_choose(const struct game *game, bool buys);

#endif
