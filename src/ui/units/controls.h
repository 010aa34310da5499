/* What keys and buttons do. */
#ifndef UI_UNITS_CONTROLS_H
#define UI_UNITS_CONTROLS_H

#include "ui/units/view.h"

/* The `actions`, `input` and `hint` of struct game_screen. */
extern const struct action units_actions[];
bool units_input(void *self, const struct intent *intent);
void units_hint(void *self, struct hints *hints);

/* Does what one of those actions does on the field. */
void units_perform(struct units_view *view, int32_t action);

#endif
