/* The lines above and below a pane's board. */
#ifndef UI_UNITS_LAB_CAPTIONS_H
#define UI_UNITS_LAB_CAPTIONS_H

#include "ui/units/view.h"

/* Its method and heuristic, which a click changes. */
void lab_draw_title(const struct units_view *view, int32_t pane, struct canvas *canvas,
                    struct rect row);

/* The figures of the cell under the cursor, or of the latest visit; or else the method's rule. */
void lab_draw_caption(const struct units_view *view, int32_t pane, struct canvas *canvas,
                      struct rect row);

#endif
