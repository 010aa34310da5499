/* The level's text beside the sheet, in a window that is wide enough for both. */
#ifndef UI_EDITOR_SOURCE_H
#define UI_EDITOR_SOURCE_H

#include "ui/editor/editor_private.h"

/* Draws the lines round the cursor's row, with those that have a finding marked. */
void editor_draw_source(const struct editor *editor, struct canvas *canvas, struct rect area);

#endif
