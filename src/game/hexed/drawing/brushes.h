/* What a map or a block can hold, and the legend that gives each thing its character. */
#ifndef GAME_HEXED_DRAWING_BRUSHES_H
#define GAME_HEXED_DRAWING_BRUSHES_H

#include "game/core/drawing.h"

/*
 * The table's list_brushes. A brush's thing is a `struct hexed_entry`, or NULL for loot, and its
 * variant is 1 where the legend leaves the cell to chance.
 */
void hexed_list_brushes(struct sheet_view sheet, struct brushes *brushes);

/* The table's claim. */
bool hexed_claim_glyph(struct sheet_view sheet, struct document *document, struct brush *brush,
                       struct game_error *error);

#endif
