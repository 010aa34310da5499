/* The figures beside or above the board. */
#ifndef UI_CARDS_PANEL_H
#define UI_CARDS_PANEL_H

#include "ui/cards/table.h"

/* Draws the figures in a column. */
void panel_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Draws the essential ones in two rows. */
void panel_draw_strip(const struct table *table, struct canvas *canvas, struct rect area);

#endif
