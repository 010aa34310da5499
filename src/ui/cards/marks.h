/* What is written on a card's edge before a move: its outcome, a blow to come, an intent. */
#ifndef UI_CARDS_MARKS_H
#define UI_CARDS_MARKS_H

#include "ui/cards/table.h"

/* Marks the card of a cell, which is drawn in `area`. */
void marks_draw(const struct table *table, struct canvas *canvas, struct rect area,
                struct point cell);

/* While the ability is aimed, puts a button on the player's card for each way off the board. */
void marks_draw_aims(const struct table *table, struct canvas *canvas, struct rect player);

/* Appends all that is known of the card in a cell, and what taking it would do. */
void marks_explain(const struct table *table, struct point cell, struct buffer *out);

#endif
