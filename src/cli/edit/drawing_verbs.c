#include "cli/edit/drawing_verbs.h"

#include "cli/edit/tell.h"
#include "game/format/span.h"
#include "text/translate.h"
#include "ui/draw/rect.h"
#include "ui/editor/model/paint.h"

enum { NUMBER_LIMIT = 1000000, KIND_LIMIT = 8 };

static const struct game_position nowhere;

static bool take_number(struct ini_span *rest, const char *what, int32_t low, int32_t *number,
                        struct game_error *error)
{
    struct ini_span word;
    int64_t value = *number;
    const bool ok =
        !ini_next_word(rest, &word) || ini_integer((struct ini_span){word.text, word.length}, what,
                                                   low, NUMBER_LIMIT, &value, error);
    *number = (int32_t)value;
    return ok;
}

static bool take_point(struct ini_span *rest, struct point *point, struct game_error *error)
{
    return take_number(rest, "X", 0, &point->x, error) &&
           take_number(rest, "Y", 0, &point->y, error);
}

/* The screen calls a brush by its name, so that may be what was meant. */
static int32_t distance_to(const struct brush *brush, struct ini_span word)
{
    return least(ini_distance(word, brush->id), ini_distance(word, tr(brush->name)));
}

/* With no word it is the blank. */
static bool read_load(const struct work *work, struct ini_span word, struct load *load,
                      struct game_error *error)
{
    *load = word.length > 0 ? paint_read_token(work, word.text) : (struct load){0};
    if (word.length == 0 || load->brush != NULL) {
        return true;
    }
    const struct brush *nearest = work->brushes.items;
    for (size_t i = 0; i < work->brushes.count; i++) {
        const struct brush *brush = &work->brushes.items[i];
        nearest = distance_to(brush, word) < distance_to(nearest, word) ? brush : nearest;
    }
    return game_fail(error, nowhere, "there is no such brush; the nearest is '%s%s'", nearest->id,
                     nearest->highest > 0 ? "1" : "");
}

static void tell_cell(struct edit_desk *desk, struct point cell)
{
    const struct work *work = desk->work;
    buffer_format(&desk->said, "%d %d: ", cell.x, cell.y);
    const bool is_there = grid_contains(&work->sheet.cells, cell);
    if (is_there && paint_load_at(work, cell).brush != NULL) {
        paint_add_name(paint_load_at(work, cell), &desk->said);
    } else {
        const char *token = is_there ? work->sheet.tokens[grid_get(&work->sheet.cells, cell)] : "";
        buffer_add(&desk->said, token[0] != '\0' ? token : tr("nothing"));
    }
    paint_add_pins(work, cell, &desk->said);
}

static bool draw(struct edit_desk *desk, enum tool tool, struct ini_span rest,
                 struct game_error *error)
{
    struct point from = {0, 0};
    struct load load;
    if (!paint_is_possible(desk->work, error) || !take_point(&rest, &from, error)) {
        return false;
    }
    struct point to = from;
    const bool has_two_points = tool == TOOL_LINE || tool == TOOL_RECTANGLE;
    if ((has_two_points && !take_point(&rest, &to, error)) ||
        !read_load(desk->work, span_trim(rest), &load, error) ||
        !paint_shape(desk->work, tool, from, to, load, error)) {
        return false;
    }
    tell_cell(desk, to);
    return true;
}

bool edit_paint(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    return draw(desk, TOOL_PAINT, rest, error);
}

bool edit_line(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    return draw(desk, TOOL_LINE, rest, error);
}

bool edit_rectangle(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    return draw(desk, TOOL_RECTANGLE, rest, error);
}

bool edit_fill(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    return draw(desk, TOOL_FILL, rest, error);
}

bool edit_cell(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    struct point cell = {0, 0};
    if (!paint_is_possible(desk->work, error) || !take_point(&rest, &cell, error)) {
        return false;
    }
    tell_cell(desk, cell);
    return true;
}

static bool tell_size(struct edit_desk *desk)
{
    buffer_format(&desk->said, "%d x %d", desk->work->sheet.cells.width,
                  desk->work->sheet.cells.height);
    return true;
}

bool edit_resize(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    struct point size = {0, 0};
    return take_number(&rest, "W", 0, &size.x, error) &&
           take_number(&rest, "H", 0, &size.y, error) && paint_resize(desk->work, size, error) &&
           tell_size(desk);
}

bool edit_grow(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    struct ini_span word;
    int32_t side = 0;
    int32_t count = 1;
    ini_next_word(&rest, &word);
    if (!ini_choice((struct ini_span){word.text, word.length}, "DIR", direction_names, &side,
                    error) ||
        !take_number(&rest, "N", -NUMBER_LIMIT, &count, error)) {
        return false;
    }
    struct growth growth = {0};
    growth.sides[side] = count;
    return paint_grow(desk->work, growth, error) && tell_size(desk);
}

static bool take_kind(const struct work *work, struct ini_span *rest,
                      const struct sheet_kind **kind, struct game_error *error)
{
    const struct sheet_kind *kinds = work->rules->drawing->sheets;
    const char *names[KIND_LIMIT + 1] = {0};
    for (size_t i = 0; i < KIND_LIMIT && kinds[i].kind != NULL; i++) {
        names[i] = kinds[i].kind;
    }
    struct ini_span word;
    int32_t place = 0;
    ini_next_word(rest, &word);
    const bool ok =
        ini_choice((struct ini_span){word.text, word.length}, "KIND", names, &place, error);
    *kind = &kinds[place];
    return ok;
}

bool edit_turn(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    const struct sheet_kind *kind = NULL;
    if (!take_kind(desk->work, &rest, &kind, error)) {
        return false;
    }
    const struct ini_section *section = NULL;
    for (size_t i = 0; (section = work_sheet_at(desk->work, i)) != NULL; i++) {
        if (strcmp(section->kind, kind->kind) == 0 && ini_span_is(span_trim(rest), section->name)) {
            work_turn_to(desk->work, section);
            edit_tell_sheet(desk);
            return true;
        }
    }
    return game_fail(error, nowhere, "the level has no such sheet; 'look' lists them");
}

bool edit_add(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    const struct sheet_kind *kind = NULL;
    if (!take_kind(desk->work, &rest, &kind, error) || !work_add_sheet(desk->work, kind, error)) {
        return false;
    }
    edit_tell_sheet(desk);
    return true;
}

bool edit_remove(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    (void)rest;
    if (!work_remove_sheet(desk->work, error)) {
        return false;
    }
    edit_tell_sheet(desk);
    return true;
}
