/* The hero's side of the panel. */
#ifndef UI_HEXED_PANEL_H
#define UI_HEXED_PANEL_H

#include "ui/hexed/desk.h"

/* The title, the hero's figures, gauges, hexes and relics. Takes its rows off the top of `area`. */
void desk_draw_hero(const struct desk *desk, struct canvas *canvas, struct rect *area);

/* Only the gauges and the floor's features, in the same way, over a narrow roster. */
void desk_draw_gauges(const struct desk *desk, struct canvas *canvas, struct rect *area,
                      int32_t roster_columns);

/* The hero's figures on one row. */
void desk_draw_status(const struct desk *desk, struct canvas *canvas, struct rect row);

#endif
