/* The pieces that give every screen one look. Texts are already translated. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "ui/draw/canvas.h"

/* What a panel takes beside its inside. */
enum { PANEL_FRAME_WIDTH = 4, PANEL_FRAME_HEIGHT = 2 };

enum button_state { BUTTON_NORMAL, BUTTON_FOCUSED, BUTTON_DISABLED };

/* The columns that a button needs: its label and four more. */
int32_t widget_button_width(const char *label);

/* A clickable `[ label ]` that fills the first row of `area`. Focused also serves for "on". */
void widget_button(struct canvas *canvas, struct rect area, const char *label,
                   enum button_state state, int32_t action, int32_t value);

/* A framed panel with a title, which may be NULL. Returns the inside, less a column each side. */
struct rect widget_panel(struct canvas *canvas, struct rect area, const char *title);

/* A panel with this much room inside, or all there is, in the middle of `area`. */
struct rect widget_dialog(struct canvas *canvas, struct rect area, const char *title, int32_t width,
                          int32_t height);

/* A title followed by a rule, on one row. */
void widget_heading(struct canvas *canvas, struct rect area, const char *title);

/* A muted name on the left of a row and its value on the right. The name gives way to the value. */
void widget_fact(struct canvas *canvas, struct rect row, const char *name, const char *value,
                 struct style style);

/* The same for a number, in bold. */
void widget_figure(struct canvas *canvas, struct rect row, const char *name, int64_t value,
                   uint32_t colour);

/* A bar on one row, filled to `value` out of `total`. */
void widget_bar(struct canvas *canvas, struct rect area, int64_t value, int64_t total,
                uint32_t colour);

/*
 * Columns of any height, one for each value, squeezed or widened to fill `area`. The value at
 * `marked` stands out; pass `count` for none.
 */
void widget_chart(struct canvas *canvas, struct rect area, const int64_t *values, size_t count,
                  size_t marked, uint32_t colour);

/*
 * Draws a scroll bar in a column cut off `*area`, which shows only some of `total` rows. A click on
 * its upper or lower half gives `action` with the value -1 or 1.
 */
void widget_scroll_bar(struct canvas *canvas, struct rect *area, int32_t top, int32_t total,
                       int32_t action);

#endif
