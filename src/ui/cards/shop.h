/* A pending choice, in place of the board: the wares of a shop, or the card to be removed. */
#ifndef UI_CARDS_SHOP_H
#define UI_CARDS_SHOP_H

#include "ui/cards/table.h"

/* Lays the wares out anew after a command. */
void shop_refresh(struct table *table, const struct game_events *events);

/* Draws them under the player's health, coins and relics. */
void shop_draw(struct table *table, struct canvas *canvas, struct rect area);

/* Chooses and buys. False for an intent that the shop has no use for. */
bool shop_input(struct table *table, const struct intent *intent);

/* Adds its hints. */
void shop_hint(const struct table *table, struct hints *hints);

#endif
