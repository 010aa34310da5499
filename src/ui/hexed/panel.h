/* The hero's side of the panel. */
#ifndef UI_HEXED_PANEL_H
#define UI_HEXED_PANEL_H

#include "ui/hexed/desk.h"

/* The title, the hero's figures and hexes. Takes its rows off the top of `area`. */
void desk_draw_hero(const struct desk *desk, struct canvas *canvas, struct rect *area);

/* The same figures on one row. */
void desk_draw_status(const struct desk *desk, struct canvas *canvas, struct rect row);

#endif
