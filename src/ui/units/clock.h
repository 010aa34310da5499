/* Ticks at a steady rate, and the rules' pending work between them. */
#ifndef UI_UNITS_CLOCK_H
#define UI_UNITS_CLOCK_H

#include "ui/units/view.h"

/* The `advance` and `animate` of struct game_screen. */
int64_t units_advance(void *self, int64_t now);
void units_animate(void *self, const struct game_events *events, struct timeline *timeline);

/* Pauses, and plays one tick as soon as the plan is ready. */
void units_step(struct units_view *view);

/* Hands a puzzle in. Where its solution has to be found first, the clock goes on with that. */
void units_give_up(struct units_view *view);

#endif
