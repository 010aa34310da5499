/* What solid units and marks of their own add to the screen. */
#ifndef UI_UNITS_SOLID_H
#define UI_UNITS_SOLID_H

#include "ui/units/view.h"

/* UNITS_SOLID or UNITS_OWN_GOALS. */
void units_switch_solid(struct units_view *view, int32_t action);

/* A mark with the colour and number of its unit. */
void units_draw_own_mark(struct canvas *canvas, struct rect box, int32_t id);

/* The same for each owned mark in sight. */
void units_draw_own_marks(const struct units_view *view, struct canvas *canvas);

/* Two rows: the plan's arrivals beside their bounds, or that there is no plan. */
void units_draw_arrivals(const struct units_summary *summary, struct canvas *canvas,
                         struct rect rows);

#endif
