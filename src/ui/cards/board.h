/* The board: every card in its cell, or on its way there. */
#ifndef UI_CARDS_BOARD_H
#define UI_CARDS_BOARD_H

#include "ui/cards/table.h"

/* The size of the board when it is as large as fits. */
struct point board_size(const struct cards_view *view, struct point room);

/* Draws the board in an area of that size, with its tweens, and makes it clickable. */
void board_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Appends what the player holds, as marks and numbers. */
void board_add_gear(const struct canvas *canvas, const struct cards_view *view, struct buffer *out);

#endif
