/* The present sheet on the screen, with its rim, the cursor and what the verdict points at. */
#ifndef UI_EDITOR_BOARD_H
#define UI_EDITOR_BOARD_H

#include "ui/editor/editor_private.h"

/* Draws as much of it as fits. */
void editor_draw_board(struct editor *editor, struct canvas *canvas, struct rect room);

#endif
