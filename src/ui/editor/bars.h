/* The rows round the sheet: what is edited, the tools, the hand and the verdict. */
#ifndef UI_EDITOR_BARS_H
#define UI_EDITOR_BARS_H

#include "ui/editor/editor_private.h"

enum { BARS_WIDE = 72 }; /* from here there is room for every button, and for the list of brushes */

/* The level's name, and the buttons that do something with all of it. */
void bars_draw_header(const struct editor *editor, struct canvas *canvas, struct rect row);

/* The tools, undo and redo, the sheet's name and the cursor's place. */
void bars_draw_tools(const struct editor *editor, struct canvas *canvas, struct rect row);

/* The tool and the brush in one row, for a narrow window. */
void bars_draw_hand(const struct editor *editor, struct canvas *canvas, struct rect row);

/* The list of brushes, over the number and the description of the one in hand. */
void bars_draw_brushes(struct editor *editor, struct canvas *canvas, struct rect area);

/* The verdict, and under it a solution's moves if it leaves a row free. */
void bars_draw_verdict(const struct editor *editor, struct canvas *canvas, struct rect area);

/* Draws a key and its label as a button at one end of `*row`, which loses it; if it fits. */
void bars_draw_button(const struct editor *editor, struct canvas *canvas, struct rect *row,
                      enum align end, int32_t action, const char *label, bool is_on);

#endif
