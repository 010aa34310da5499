/* The lab's screen: a lesson's task, the panes, their comparison, and the buttons. */
#ifndef UI_UNITS_LAB_DRAW_H
#define UI_UNITS_LAB_DRAW_H

#include "ui/units/view.h"

void lab_draw(struct units_view *view, struct canvas *canvas, struct rect area);

/* A lesson as it was solved, where there is room. Returns the rows for what was learnt. */
struct rect lab_draw_ending(struct units_view *view, struct canvas *canvas, struct rect area,
                            int32_t kept_rows);

#endif
