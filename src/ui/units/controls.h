/* What keys and buttons do. */
#ifndef UI_UNITS_CONTROLS_H
#define UI_UNITS_CONTROLS_H

#include "ui/units/view.h"

/* The `actions`, `input` and `hint` of struct game_screen. */
extern const struct action units_actions[];
bool units_input(void *self, const struct intent *intent);
void units_hint(void *self, struct hints *hints);

#endif
