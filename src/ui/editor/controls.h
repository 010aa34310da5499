/* What keys and clicks do in the editor. */
#ifndef UI_EDITOR_CONTROLS_H
#define UI_EDITOR_CONTROLS_H

#include "ui/editor/editor_private.h"

/* As a scene's `input`. */
bool editor_input(struct editor *editor, const struct intent *intent);

/* As a scene's `hint`. */
void editor_hint(struct editor *editor, struct hints *hints);

#endif
