/* All the brushes in a dialog, narrowed down by typing. */
#ifndef UI_EDITOR_FINDER_H
#define UI_EDITOR_FINDER_H

#include "ui/editor/editor_private.h"

/* Opens it at a brush. What is picked goes into the hand. */
void brush_finder_open(struct editor *editor, const struct brush *brush);

#endif
