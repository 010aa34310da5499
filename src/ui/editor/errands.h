/* What is done with the level as a whole: by a key, a button or the menu behind Esc. */
#ifndef UI_EDITOR_ERRANDS_H
#define UI_EDITOR_ERRANDS_H

#include "ui/editor/editor_private.h"

/* Does what an action or a region asks for, if it is one of those. */
void errand_run(struct editor *editor, int32_t action, int32_t value);

#endif
