/* What the hero's actions cost. The rules and the itemised view share one sum. */
#ifndef GAME_HEXED_PLAY_PRICE_H
#define GAME_HEXED_PLAY_PRICE_H

#include "game/hexed/world/turn.h"

/* What a command comes to: a `move` into an enemy is a strike. */
enum hexed_verb hexed_price_verb(const struct hexed_state *state,
                                 const struct game_command *command);

/* Sets the turn's verb and price, using up any delay or hurry. A `bill` gets the price's parts. */
void hexed_price_settle(struct turn *turn, const struct game_command *command,
                        struct hexed_price *bill);

#endif
