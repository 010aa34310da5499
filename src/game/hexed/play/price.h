/* What the hero's actions cost. The rules and the itemised view share one sum. */
#ifndef GAME_HEXED_PLAY_PRICE_H
#define GAME_HEXED_PLAY_PRICE_H

#include "game/hexed/world/turn.h"

/* Sets the turn's price, using up any delay or hurry. Itemises it unless `bill` is NULL. */
void hexed_price_settle(struct turn *turn, const struct game_command *command,
                        struct hexed_price *bill);

#endif
