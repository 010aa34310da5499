/* The figures of a game, in a column beside the board. */
#ifndef UI_CARDS_PANEL_H
#define UI_CARDS_PANEL_H

#include "ui/cards/table.h"

/* Draws the figures, and notes on the cards in the rows that are left. */
void panel_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Lights up a figure until the next move, if the last one brought this news. It blinks at first. */
void panel_flash(const struct table *table, struct canvas *canvas, struct rect area,
                 enum news news);

#endif
