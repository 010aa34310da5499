/* The cells that a tool covers, as ones in a grid of zeros. */
#ifndef UI_EDITOR_MODEL_SHAPES_H
#define UI_EDITOR_MODEL_SHAPES_H

#include "game/grid.h"

enum tool { TOOL_PAINT, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_COUNT };

/*
 * Adds a shape to `cover`, which has the size of `cells`. Both points are on it. Paint is a line
 * too, a rectangle is hollow, and a fill spreads from `to` over like cells, never diagonally.
 */
void shapes_cover(struct grid *cover, const struct grid *cells, enum tool tool, struct point from,
                  struct point to);

#endif
