#include "ui/editor/hand.h"

#include <string.h>

struct load hand_load(const struct editor *editor, const struct hand *hand)
{
    if (hand->id[0] == '\0') {
        return editor->work->loads[SHEET_BLANK];
    }
    return (struct load){paint_find_brush(editor->work, hand->id), hand->number};
}

/* The lowest number of a unique brush that no cell has; `otherwise` when all are there. */
static int32_t first_missing(const struct work *work, const struct brush *brush, int32_t otherwise)
{
    for (struct load load = {brush, brush->lowest}; load.number <= brush->highest; load.number++) {
        size_t token = 0;
        while (token < work->sheet.token_count && !load_equal(work->loads[token], load)) {
            token++;
        }
        if (token == work->sheet.token_count) {
            return load.number;
        }
    }
    return otherwise;
}

void hand_take(struct editor *editor, const struct brush *brush)
{
    /* A puzzle leaves nothing to chance, so there every card has a number. */
    const int32_t usual =
        clamp(level_info(editor->work->level)->has_goal, brush->lowest, brush->highest);
    memcpy(editor->hand.id, brush->id, sizeof brush->id);
    editor->hand.number = brush->is_unique ? first_missing(editor->work, brush, usual) : usual;
    editor->tray.follows = true;
}

void hand_turn(struct editor *editor, int32_t step)
{
    const struct brushes *brushes = &editor->work->brushes;
    const int32_t count = (int32_t)brushes->count;
    int32_t place = (int32_t)(hand_load(editor, &editor->hand).brush - brushes->items);
    do {
        place = (place + step + count) % count;
    } while (brushes->items[place].is_alias);
    hand_take(editor, &brushes->items[place]);
}

void hand_pick(struct editor *editor, struct point cell)
{
    const struct load load = paint_load_at(editor->work, cell);
    if (load.brush != NULL) {
        hand_take(editor, load.brush);
        editor->hand.number = load.number;
    }
}

void hand_count(struct editor *editor, int32_t step)
{
    const struct brush *brush = hand_load(editor, &editor->hand).brush;
    editor->hand.number = clamp(editor->hand.number + step, brush->lowest, brush->highest);
}

bool hand_count_on(struct editor *editor, struct point cell, int32_t step)
{
    struct load load = paint_load_at(editor->work, cell);
    if (load.brush == NULL || load.brush->highest == 0 || load.brush->is_unique) {
        return false;
    }
    struct game_error error;
    load.number = clamp(load.number + step, load.brush->lowest, load.brush->highest);
    editor_edited(editor, paint_shape(editor->work, TOOL_PAINT, cell, cell, load, &error), &error);
    return true;
}

void stroke_begin(struct editor *editor, enum tool tool, struct hand hand, bool is_held)
{
    const struct grid *cells = &editor->work->sheet.cells;
    const struct load load = hand_load(editor, &hand);
    tool = load_is_pinned(load) ? TOOL_LINE : tool;
    editor->stroke = (struct stroke){
        .cover = grid_create(cells->width, cells->height),
        .tool = load.brush != NULL && load.brush->is_unique ? TOOL_PAINT : tool,
        .hand = hand,
        .from = editor->cursor,
        .to = editor->cursor,
        .is_held = is_held,
    };
    stroke_follow(editor);
}

void stroke_follow(struct editor *editor)
{
    struct stroke *stroke = &editor->stroke;
    if (stroke->cover.cells == NULL) {
        return;
    }
    if (stroke->tool != TOOL_PAINT) {
        memset(stroke->cover.cells, 0, grid_size(&stroke->cover));
    }
    shapes_cover(&stroke->cover, &editor->work->sheet.cells, stroke->tool,
                 stroke->tool == TOOL_PAINT ? stroke->to : stroke->from, editor->cursor);
    stroke->to = editor->cursor;
}

bool stroke_end(struct editor *editor, bool keeps)
{
    struct stroke stroke = editor->stroke;
    if (stroke.cover.cells == NULL) {
        return false;
    }
    editor->stroke = (struct stroke){0};
    if (keeps) {
        struct game_error error;
        const struct load load = hand_load(editor, &stroke.hand);
        const bool ok =
            load_is_pinned(load)
                ? paint_shape(editor->work, TOOL_LINE, stroke.from, stroke.to, load, &error)
                : paint_cover(editor->work, &stroke.cover, stroke.to, load, &error);
        editor_edited(editor, ok, &error);
        /* After checkpoint 2 comes checkpoint 3. */
        const struct brush *brush = hand_load(editor, &editor->hand).brush;
        if (brush != NULL && brush->is_unique && strcmp(brush->id, stroke.hand.id) == 0) {
            editor->hand.number = first_missing(editor->work, brush, editor->hand.number);
        }
    }
    grid_free(&stroke.cover);
    return true;
}

struct load stroke_load_at(const struct editor *editor, struct load carried, struct point cell)
{
    const struct stroke *stroke = &editor->stroke;
    const struct load old = paint_load_at(editor->work, cell);
    if (stroke->cover.cells == NULL || load_is_pinned(carried)) {
        return old;
    }
    if (carried.brush != NULL && carried.brush->is_unique) {
        const struct load left = load_equal(old, carried) ? editor->work->loads[SHEET_BLANK] : old;
        return point_equal(cell, stroke->to) ? carried : left;
    }
    const bool is_spared = old.brush != NULL && old.brush->is_unique;
    return grid_get(&stroke->cover, cell) != 0 && !is_spared ? carried : old;
}
