/* What keys and clicks do at the table. */
#ifndef UI_CARDS_CONTROLS_H
#define UI_CARDS_CONTROLS_H

#include "ui/cards/table.h"

/* The screen's `input`. */
bool controls_input(void *view, const struct intent *intent);

/* The screen's `hint`. */
void controls_hint(void *view, struct hints *hints);

#endif
