/* Divides the screen between the board and the figures. */
#ifndef UI_CARDS_LAYOUT_H
#define UI_CARDS_LAYOUT_H

#include "ui/cards/table.h"

/* Draws the board with its figures: beside it where there is room, else above. */
void layout_draw(struct table *table, struct canvas *canvas, struct rect area);

#endif
