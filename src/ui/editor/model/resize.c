/* Adds and removes rows and columns of a sheet. */
#include "ui/editor/model/paint.h"

#include "game/core/level_text.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "ui/draw/rect.h"

#include <stdlib.h>

enum { NEW_LINE = -1 };

static const struct game_position nowhere;

/* The old row or column that each new one is, or NEW_LINE. The caller frees it. */
static int32_t *map_lines(int32_t old, int32_t at_start, int32_t at_end, bool keeps_edge)
{
    const int32_t count = old + at_start + at_end;
    int32_t *sources = memory_allocate((size_t)count, sizeof *sources);
    for (int32_t i = 0; i < count; i++) {
        const int32_t source = i - at_start;
        sources[i] = source >= keeps_edge && source < old - keeps_edge ? source : NEW_LINE;
    }
    if (keeps_edge) {
        sources[0] = 0;
        sources[count - 1] = old - 1;
    }
    return sources;
}

static struct grid grown(struct sheet *sheet, struct growth growth, struct point size)
{
    const struct grid *old = &sheet->cells;
    const bool has_edge = sheet->kind->edge != NULL && least(old->width, old->height) > 1;
    const int32_t *sides = growth.sides;
    int32_t *columns =
        map_lines(old->width, sides[DIRECTION_LEFT], sides[DIRECTION_RIGHT], has_edge);
    int32_t *rows = map_lines(old->height, sides[DIRECTION_UP], sides[DIRECTION_DOWN], has_edge);
    const int32_t edge =
        has_edge ? most(sheet_token(sheet, ini_span_of(sheet->kind->edge)), 0) : SHEET_BLANK;
    struct grid cells = grid_create(size.x, size.y);
    for (struct point at = {0, 0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++) {
            if (columns[at.x] != NEW_LINE && rows[at.y] != NEW_LINE) {
                grid_set(&cells, at, grid_get(old, (struct point){columns[at.x], rows[at.y]}));
            } else if (at.x == 0 || at.y == 0 || at.x == size.x - 1 || at.y == size.y - 1) {
                grid_set(&cells, at, (uint8_t)edge);
            }
        }
    }
    free(rows);
    free(columns);
    return cells;
}

/* Keeps a key in step with the sheet, if the level or its base has it. */
static bool set_side(struct work *work, const char *key, int32_t side, struct game_error *error)
{
    const char *main = work->rules->name;
    struct ini_pair pair;
    if (ini_find_pair(ini_find(work->document.ini, main, ""), key, &pair) == NULL &&
        ini_find_pair(ini_find(level_text(work->level), main, ""), key, &pair) == NULL) {
        return true;
    }
    struct buffer value = {0};
    buffer_format(&value, "%d", side);
    const bool ok = document_set(&work->document, main, "", key, value.bytes, error);
    buffer_free(&value);
    return ok;
}

/* A side that is outside the limits already may come nearer to them. */
static bool is_allowed(const struct sheet_kind *kind, int32_t old, int64_t side)
{
    return side >= least(kind->least, old) && side <= most(kind->most, old);
}

/* Has the pins follow their cells. Fails if one of those would go. */
static bool move_pins(struct work *work, struct point by, struct point size,
                      struct game_error *error)
{
    const struct pins *pins = &work->pins;
    struct document_number *numbers = memory_allocate(2 * pins->count, sizeof *numbers);
    bool ok = true;
    for (size_t i = 0; ok && i < pins->count; i++) {
        const struct pin *pin = &pins->items[i];
        const struct point cell = {pin->cell.x + by.x, pin->cell.y + by.y};
        numbers[2 * i] = (struct document_number){pin->x, cell.x};
        numbers[2 * i + 1] = (struct document_number){pin->y, cell.y};
        ok = rect_contains((struct rect){0, 0, size.x, size.y}, cell) ||
             !grid_contains(&work->sheet.cells, pin->cell) ||
             game_fail(error, nowhere, "[%s] needs the cell %d %d", pin->section, pin->cell.x,
                       pin->cell.y);
    }
    if (ok && pins->count > 0 && (by.x != 0 || by.y != 0)) {
        ok = document_set_numbers(&work->document, numbers, 2 * pins->count, error);
    }
    free(numbers);
    return ok;
}

bool paint_grow(struct work *work, struct growth growth, struct game_error *error)
{
    struct sheet *sheet = &work->sheet;
    if (!paint_is_possible(work, error)) {
        return false;
    }
    if (sheet_is_list(sheet)) {
        return game_fail(error, nowhere, "[%s] is a list, which grows as it is painted",
                         sheet->kind->kind);
    }
    const int32_t *sides = growth.sides;
    const int64_t width =
        (int64_t)sheet->cells.width + sides[DIRECTION_LEFT] + sides[DIRECTION_RIGHT];
    const int64_t height =
        (int64_t)sheet->cells.height + sides[DIRECTION_UP] + sides[DIRECTION_DOWN];
    if (!is_allowed(sheet->kind, sheet->cells.width, width) ||
        !is_allowed(sheet->kind, sheet->cells.height, height)) {
        return game_fail(error, nowhere, "a side is from %d to %d", sheet->kind->least,
                         sheet->kind->most);
    }
    if (width == sheet->cells.width && height == sheet->cells.height) {
        return true;
    }
    const struct point size = {(int32_t)width, (int32_t)height};
    const struct point shift = {sides[DIRECTION_LEFT], sides[DIRECTION_UP]};
    struct buffer before = work_begin_edit(work);
    struct grid cells = grown(sheet, growth, size);
    const bool ok = move_pins(work, shift, size, error) &&
                    sheet_write(sheet, &cells, shift.y, &work->document, error) &&
                    (!sheet->kind->sets_size || (set_side(work, "width", cells.width, error) &&
                                                 set_side(work, "height", cells.height, error)));
    grid_free(&cells);
    return work_end_edit(work, &before, ok, true);
}

bool paint_resize(struct work *work, struct point size, struct game_error *error)
{
    struct growth growth = {0};
    growth.sides[DIRECTION_RIGHT] = most(size.x, 0) - work->sheet.cells.width;
    growth.sides[DIRECTION_DOWN] = most(size.y, 0) - work->sheet.cells.height;
    return paint_grow(work, growth, error);
}
