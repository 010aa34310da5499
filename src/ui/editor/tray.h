/* The brushes as a list, beside the sheet and in the finder. */
#ifndef UI_EDITOR_TRAY_H
#define UI_EDITOR_TRAY_H

#include "ui/editor/editor_private.h"

/* The brush that a digit picks, from 1; or NULL. */
const struct brush *tray_numbered(const struct brushes *brushes, int32_t digit);

/* Whether a brush is offered, and has this text in its name or id. */
bool tray_offers(const struct brush *brush, const char *filter);

/* Draws those that are offered under the headings of their groups, with `chosen` standing out. */
void tray_draw(const struct editor *editor, struct tray *tray, const char *filter,
               const struct brush *chosen, struct canvas *canvas, struct rect area);

/* Draws a load in one row, cut off the left of `*row`. */
void tray_draw_swatch(const struct editor *editor, struct load load, struct canvas *canvas,
                      struct rect *row);

/* Wraps a text that may be too long for its area, and then ends in an ellipsis. */
void tray_draw_words(struct canvas *canvas, struct rect area, const char *text, struct style style);

#endif
