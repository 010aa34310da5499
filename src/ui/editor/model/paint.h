/* Edits of a work's present sheet. */
#ifndef UI_EDITOR_MODEL_PAINT_H
#define UI_EDITOR_MODEL_PAINT_H

#include "ui/editor/model/shapes.h"
#include "ui/editor/model/work.h"

/* How many rows or columns each side gains, by enum direction; below 0, loses. */
struct growth {
    int32_t sides[DIRECTION_COUNT];
};

/* The brush with this id, in any letter case, or NULL. */
const struct brush *paint_find_brush(const struct work *work, const char *id);

/* What a word of a file stands for: a token or an id, and any number. */
struct load paint_read_token(const struct work *work, const char *token);

/* What a cell holds. */
static inline struct load paint_load_at(const struct work *work, struct point cell)
{
    return work->loads[grid_get(&work->sheet.cells, cell)];
}

/* Whether two loads are the same. */
static inline bool load_equal(struct load a, struct load b)
{
    return a.brush == b.brush && a.number == b.number;
}

/* Appends a load's translated name, with its number. It has a brush. */
void paint_add_name(struct load load, struct buffer *out);

/* Appends the names of the first pin and the first target on a cell, each after a comma. */
void paint_add_pins(const struct work *work, struct point cell, struct buffer *out);

/* Whether a load is drawn as a line, and pinned to its ends. */
static inline bool load_is_pinned(struct load load)
{
    return load.brush != NULL && load.brush->is_pinned;
}

/* Whether there is a sheet with cells. The error says why not. */
bool paint_is_possible(const struct work *work, struct game_error *error);

/*
 * Puts a load into each covered cell. What is unique moves to `last` instead, and is painted over
 * only by a cover of one cell. The blank also erases what is pinned there.
 */
bool paint_cover(struct work *work, const struct grid *cover, struct point last, struct load load,
                 struct game_error *error);

/* The same for one shape. A pinned load goes from its first point to its last. */
bool paint_shape(struct work *work, enum tool tool, struct point from, struct point to,
                 struct load load, struct game_error *error);

/* Adds or removes rows and columns. A sheet that has an edge keeps it outermost. */
bool paint_grow(struct work *work, struct growth growth, struct game_error *error);

/* The same at the right and the bottom, to reach a size. */
bool paint_resize(struct work *work, struct point size, struct game_error *error);

#endif
