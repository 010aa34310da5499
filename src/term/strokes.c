#include "term/strokes.h"

#include <string.h>

/* In bytes, with 256 colours. */
enum {
    PEN_COST = 2,
    COLOUR_COST = 9,
    ATTRIBUTE_COST = 3,
    UP_COST = 3,
    SHORT_MOVE_COST = 5,
    MOVE_COST = 8,
};

/* A refresh sends nothing, but takes time. A frame that changes few rows never needs many. */
enum { REFRESH_COST = 4, FEW_ROWS = 6 };

static struct stroke stroke_of(const struct canvas *canvas, const struct cell *cell,
                               struct point at)
{
    const struct pen pen = theme_pen(canvas->theme, canvas->depth, cell->style);
    return (struct stroke){at, 1, pen, cell->character == ' ' && !pen_shows_on_blanks(pen)};
}

static int32_t pen_cost(const struct stroke *from, const struct stroke *to)
{
    int32_t cost = from->pen.background != to->pen.background ? COLOUR_COST : 0;
    if (!to->is_blank) {
        cost += from->pen.foreground != to->pen.foreground ? COLOUR_COST : 0;
        cost += from->pen.attributes != to->pen.attributes ? ATTRIBUTE_COST : 0;
    }
    return cost > 0 ? cost + PEN_COST : 0;
}

/* Curses may write the cells of a short gap again, without counting the cost of their colours. */
bool stroke_follows(const struct stroke *first, const struct stroke *second)
{
    const int32_t gap = second->at.x - first->at.x - first->length;
    return second->at.y > first->at.y ||
           (second->at.y == first->at.y && (gap == 0 || gap > SHORT_MOVE_COST));
}

/* Curses names a row, a column or both, and goes a short way left by backspaces. */
static inline int32_t cost_between(const struct strokes *strokes, const struct stroke *from,
                                   const struct stroke *to)
{
    const int32_t back = from->at.x + from->length - to->at.x;
    const int32_t across = back >= 0 ? least(back, SHORT_MOVE_COST) : SHORT_MOVE_COST;
    const int32_t down = to->at.y == from->at.y - 1 ? UP_COST : SHORT_MOVE_COST;
    const int32_t move = least(across + (to->at.y == from->at.y ? 0 : down), MOVE_COST);
    return pen_cost(from, to) + move + (stroke_follows(from, to) ? 0 : strokes->refresh_cost);
}

/* Puts a stroke where it adds least. The last place wins a tie, which keeps the reading order. */
static bool insert(struct strokes *strokes, const struct stroke *stroke)
{
    struct stroke *items = strokes->items;
    if (strokes->count == STROKE_LIMIT) {
        return false;
    }
    size_t best = 0;
    int32_t lowest = INT32_MAX;
    for (size_t place = 1; place <= strokes->count; place++) {
        int32_t cost = cost_between(strokes, &items[place - 1], stroke);
        if (place < strokes->count) {
            cost += cost_between(strokes, stroke, &items[place]) - items[place].cost;
        }
        if (cost <= lowest) {
            lowest = cost;
            best = place;
        }
    }
    memmove(&items[best + 1], &items[best], (strokes->count++ - best) * sizeof *items);
    items[best] = *stroke;
    for (size_t place = best; place > 0 && place <= best + 1 && place < strokes->count; place++) {
        items[place].cost = cost_between(strokes, &items[place - 1], &items[place]);
    }
    return true;
}

/* Lengthens a stroke to take in the next cell, if one pen draws both. */
static bool extend(struct stroke *stroke, const struct stroke *cell)
{
    if (stroke->is_blank ? stroke->pen.background != cell->pen.background
                         : pen_cost(stroke, cell) > 0) {
        return false;
    }
    if (stroke->is_blank && !cell->is_blank) {
        stroke->pen = cell->pen;
        stroke->is_blank = false;
    }
    stroke->length = cell->at.x - stroke->at.x + 1;
    return true;
}

/* The same across the cells between them, where that is shorter than a move. */
static bool reach(struct stroke *stroke, const struct canvas *canvas, const struct stroke *cell)
{
    struct stroke longer = *stroke;
    struct point at = {stroke->at.x + stroke->length, stroke->at.y};
    if (stroke->length == 0 || cell->at.x - at.x >= SHORT_MOVE_COST) {
        return false;
    }
    for (; at.x < cell->at.x; at.x++) {
        const struct cell *passed = canvas_cell(canvas, at.x, at.y);
        const struct stroke between = stroke_of(canvas, passed, at);
        if (passed->character == CELL_COVERED || !extend(&longer, &between)) {
            return false;
        }
    }
    if (!extend(&longer, cell)) {
        return false;
    }
    *stroke = longer;
    return true;
}

static bool is_same_but_for_light(uint32_t before, uint32_t after)
{
    return before == after || (colour_is_fixed(before) && colour_is_fixed(after));
}

static bool is_wanted(const struct cell *before, const struct cell *after,
                      enum stroke_choice choice)
{
    if (choice == STROKES_ALL) {
        return memcmp(before, after, sizeof *before) != 0;
    }
    return before->character != after->character ||
           before->style.attributes != after->style.attributes ||
           !is_same_but_for_light(before->style.foreground, after->style.foreground) ||
           !is_same_but_for_light(before->style.background, after->style.background);
}

static bool plan_row(struct strokes *strokes, const struct cell *shown, const struct canvas *canvas,
                     int32_t y, enum stroke_choice choice)
{
    const struct cell *cells = canvas_cell(canvas, 0, y);
    struct stroke open = {0};
    for (int32_t x = 0; x < canvas->width; x++) {
        if (!is_wanted(&shown[x], &cells[x], choice)) {
            continue;
        }
        if (shown[x].character == CELL_COVERED || cells[x].character == CELL_COVERED) {
            return false;
        }
        const struct stroke next = stroke_of(canvas, &cells[x], (struct point){x, y});
        const struct stroke old = stroke_of(canvas, &shown[x], next.at);
        const bool looks_alike = shown[x].character == cells[x].character &&
                                 old.is_blank == next.is_blank && pen_cost(&old, &next) == 0;
        if (looks_alike || reach(&open, canvas, &next)) {
            continue;
        }
        if (open.length > 0 && !insert(strokes, &open)) {
            return false;
        }
        open = next;
    }
    return open.length == 0 || insert(strokes, &open);
}

static bool has_changed(const struct cell *shown, const struct canvas *canvas, int32_t y)
{
    const size_t width = (size_t)canvas->width;
    return memcmp(shown + (size_t)y * width, canvas_cell(canvas, 0, y), width * sizeof *shown) != 0;
}

bool strokes_plan(struct strokes *strokes, const struct cell *shown, const struct canvas *canvas,
                  enum stroke_choice choice)
{
    int32_t rows = 0;
    for (int32_t y = 0; y < canvas->height && rows <= FEW_ROWS; y++) {
        rows += has_changed(shown, canvas, y);
    }
    strokes->refresh_cost = rows > FEW_ROWS ? REFRESH_COST : 0;
    strokes->count = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        if (has_changed(shown, canvas, y) &&
            !plan_row(strokes, shown + (size_t)y * (size_t)canvas->width, canvas, y, choice)) {
            return false;
        }
    }
    return true;
}
