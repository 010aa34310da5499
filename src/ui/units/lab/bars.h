/* The lab's rows of buttons. */
#ifndef UI_UNITS_LAB_BARS_H
#define UI_UNITS_LAB_BARS_H

#include "ui/units/view.h"

/* The film's controls and the tools on a row each; or on a single row, the few that matter most. */
void lab_draw_bars(struct units_view *view, struct canvas *canvas, struct rect area);

#endif
