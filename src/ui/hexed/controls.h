/* Keys and clicks, mode by mode. */
#ifndef UI_HEXED_CONTROLS_H
#define UI_HEXED_CONTROLS_H

#include "ui/hexed/desk.h"

/* Entry N is ACTION_GAME + N. */
extern const struct action desk_actions[];

/* Turns a key or a click into a command or a mode. False when it means nothing here. */
bool desk_input(void *view, const struct intent *intent);

/* Adds the keys that matter in this mode. */
void desk_hint(void *view, struct hints *hints);

#endif
