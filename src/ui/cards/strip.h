/* The figures of a game above the board, in a narrow window. They wrap, so none is left out. */
#ifndef UI_CARDS_STRIP_H
#define UI_CARDS_STRIP_H

#include "ui/cards/table.h"

/* The rows that it takes at a width, with room for its numbers to grow. */
int32_t strip_height(const struct table *table, int32_t width);

/* Draws it in an area of at least that height. */
void strip_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Draws only the cards to come, and returns the rows taken. An ellipsis ends too long a deck. */
int32_t strip_draw_deck(const struct table *table, struct canvas *canvas, struct rect area);

#endif
