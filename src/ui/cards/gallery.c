#include "ui/cards/gallery.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/face.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum {
    NAME_ROWS = 2,
    BARE_ROWS = 4,
    LEAST_LIST_ROWS = 5,
    LEAST_COLUMNS = 5,
    DIGITS = 10,
    TAB_PADDING = 2
};
enum { PROSE_WIDTH = 100, STEADY_TILES = 24, STEADY_DETAIL_ROWS = 4 };

/* Where the tiles go. A list has tiles of one row. */
struct plan {
    struct point tile;
    int32_t gap;
    int32_t columns;
    int32_t rows; /* those in sight */
};

struct tile *gallery_add(struct gallery *gallery, const struct cards_kind *kind)
{
    gallery->tiles = memory_reserve(gallery->tiles, &gallery->capacity, gallery->count + 1,
                                    sizeof *gallery->tiles);
    gallery->tiles[gallery->count] = (struct tile){kind};
    return &gallery->tiles[gallery->count++];
}

void gallery_mark_entry(struct tile *tile, const struct cards_entry *entry)
{
    tile->is_dim = !entry->is_open;
    tile->note_colour = entry->is_open ? INK(INK_YELLOW) : COLOUR_MUTED;
    if (!entry->is_open) {
        buffer_add(&tile->note, tr("locked"));
    } else if (entry->wins > 0) {
        buffer_format(&tile->note, "★%d", entry->wins);
    }
}

void gallery_clear(struct gallery *gallery)
{
    for (size_t i = 0; i < gallery->count; i++) {
        buffer_free(&gallery->tiles[i].label);
        buffer_free(&gallery->tiles[i].note);
        buffer_free(&gallery->tiles[i].detail);
    }
    gallery->count = 0;
}

void gallery_free(struct gallery *gallery)
{
    gallery_clear(gallery);
    free(gallery->tiles);
    buffer_free(&gallery->detail.text);
    *gallery = (struct gallery){0};
}

static int32_t rows_for(int32_t count, int32_t columns)
{
    return (count + columns - 1) / columns;
}

/* The largest tiles of which all fit; else the smallest, to scroll through; else a list. */
static struct plan plan_of(const struct gallery *gallery, struct point room)
{
    static const struct point sizes[] = {{22, 12}, {16, 10}, {15, 9}, {13, 7}};
    const int32_t count = gallery->is_steady ? STEADY_TILES : (int32_t)gallery->count;
    struct plan plan = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int32_t gap = i + 1 < COUNT_OF(sizes);
        const int32_t wanted = gallery->wanted_columns;
        const int32_t columns = clamp((room.x + gap) / (sizes[i].x + gap), 1, count);
        plan = (struct plan){sizes[i], gap, wanted > 0 ? least(columns, wanted) : columns,
                             room.y / sizes[i].y};
        if (rows_for(count, plan.columns) <= plan.rows && (plan.columns >= wanted || gap == 0)) {
            plan.rows = gallery->is_steady ? plan.rows : rows_for(count, plan.columns);
            return plan;
        }
    }
    const int32_t needed = rows_for((int32_t)gallery->count, plan.columns);
    if (gallery->is_counted && needed > plan.rows && plan.columns >= LEAST_COLUMNS &&
        needed * BARE_ROWS <= room.y) {
        return (struct plan){{plan.tile.x, BARE_ROWS}, 0, plan.columns, room.y / BARE_ROWS};
    }
    if (plan.columns >= LEAST_COLUMNS && plan.rows >= 2) {
        return plan;
    }
    return (struct plan){{room.x, 1}, 0, 1, least(room.y, most(count, 1))};
}

/* A word that is too long is cut, since the detail below has the whole name. */
static void draw_name(struct canvas *canvas, struct rect area, const char *name, struct style style)
{
    struct buffer line = {0};
    const char *rest = NULL;
    const size_t length = width_wrap(name, area.width, &rest);
    const bool is_split = name[length] != ' ' && name[length] != '\0';
    buffer_add_bytes(&line, name, length);
    canvas_shorten(canvas, rect_row(area, 0), ALIGN_CENTRE, is_split ? name : buffer_text(&line),
                   style);
    canvas_shorten(canvas, rect_row(area, 1), ALIGN_CENTRE, is_split ? "" : rest, style);
    buffer_free(&line);
}

static uint32_t colour_of(const struct tile *tile)
{
    return tile->is_dim ? COLOUR_MUTED : face_colour(tile->kind);
}

void gallery_draw_tile(struct canvas *canvas, struct rect area, const struct tile *tile,
                       bool is_chosen)
{
    const enum ink ink = tile->is_dim ? INK_GREY : ink_named(tile->kind->colour);
    const uint32_t ground = is_chosen ? INK_TINT(ink) : COLOUR_GROUND;
    const uint32_t colour = tile->is_dim ? INK_DIM(ink) : INK(ink);
    canvas_clear(canvas, area, ground);
    canvas_box(canvas, area,
               is_chosen                              ? BORDER_DOUBLE
               : tile->kind->role == CARDS_ROLE_RELIC ? BORDER_HEAVY
                                                      : BORDER_ROUND,
               is_chosen ? BOLD(COLOUR_STRONG) : PLAIN(colour));
    struct rect inside = rect_inset(area, 1, 1);
    draw_name(canvas, rect_cut_bottom(&inside, NAME_ROWS), buffer_text(&tile->label),
              is_chosen ? BOLD(COLOUR_STRONG) : PLAIN(colour_of(tile)));
    face_draw_picture(canvas, inside.height > 0 ? inside : rect_row(area, 0), tile->kind,
                      PLAIN(colour));
    if (tile->note.length > 0) {
        struct buffer note = {0};
        buffer_format(&note, " %s ", buffer_text(&tile->note));
        canvas_shorten(canvas, rect_inset(rect_row(area, area.height - 1), 1, 0), ALIGN_CENTRE,
                       buffer_text(&note),
                       BOLD(tile->note_colour != 0 ? tile->note_colour : COLOUR_TEXT));
        buffer_free(&note);
    }
}

static void draw_row(struct canvas *canvas, struct rect row, const struct tile *tile,
                     bool is_chosen)
{
    const struct style chosen = {COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD};
    const struct style style = is_chosen ? chosen : PLAIN(colour_of(tile));
    if (is_chosen) {
        canvas_fill(canvas, row, ' ', chosen);
        canvas_put(canvas, row.x, row.y, U'▸', chosen);
    }
    rect_cut_left(&row, 2);
    rect_cut_right(&row, 1);
    canvas_take(canvas, &row, ALIGN_LEFT, style, "%s", face_mark(canvas, tile->kind));
    canvas_take(canvas, &row, ALIGN_RIGHT,
                is_chosen ? chosen
                          : PLAIN(tile->note_colour != 0 ? tile->note_colour : COLOUR_TEXT),
                "%s", buffer_text(&tile->note));
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&tile->label), style);
}

static void draw_tiles(struct gallery *gallery, struct canvas *canvas, struct rect area,
                       const struct plan *plan)
{
    const bool is_list = plan->tile.y == 1;
    const int32_t count = (int32_t)gallery->count;
    const int32_t total = rows_for(count, plan->columns);
    const int32_t row = gallery->chosen / plan->columns;
    gallery->top = clamp(clamp(gallery->top, row - plan->rows + 1, row), 0, total - plan->rows);
    if (total > plan->rows) {
        area.width++;
        widget_scroll_bar(canvas, &area, gallery->top * plan->tile.y, total * plan->tile.y,
                          ACTION_PAGE_MENU);
    }
    const int32_t first = gallery->top * plan->columns;
    for (int32_t i = first; i < least(count, first + plan->rows * plan->columns); i++) {
        const int32_t pitch = plan->tile.x + plan->gap;
        const int32_t across =
            gallery->is_steady || total > plan->rows
                ? plan->columns
                : least(plan->columns, count - i / plan->columns * plan->columns);
        const struct rect place = {
            area.x + (area.width + plan->gap - across * pitch) / 2 + i % plan->columns * pitch,
            area.y + (i - first) / plan->columns * plan->tile.y, plan->tile.x, plan->tile.y};
        (is_list ? draw_row : gallery_draw_tile)(canvas, place, &gallery->tiles[i],
                                                 i == gallery->chosen);
        if (gallery->is_numbered && i < DIGITS && !(is_list && i == gallery->chosen)) {
            canvas_put(canvas, place.x + !is_list, place.y, (uint32_t)('0' + (i + 1) % DIGITS),
                       PLAIN(COLOUR_MUTED));
        }
        if (i == gallery->chosen) {
            canvas_point(canvas, place.x, place.y);
        }
        canvas_region(canvas, place, ACTION_TILE, i);
    }
}

static void draw_detail(struct gallery *gallery, struct canvas *canvas, struct rect area)
{
    const struct tile *tile = &gallery->tiles[gallery->chosen];
    struct rect row = rect_cut_top(&area, 1);
    if (tile->verb != NULL) {
        widget_button(canvas, rect_cut_right(&row, widget_button_width(tile->verb)), tile->verb,
                      BUTTON_NORMAL, ACTION_ACTIVATE, 0);
        rect_cut_right(&row, 1);
    }
    const struct rect title =
        canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&tile->label), BOLD(colour_of(tile)));
    rect_cut_left(&row, title.width + 1);
    canvas_fill(canvas, row, U'─', PLAIN(COLOUR_LINE));
    buffer_clear(&gallery->detail.text);
    buffer_add(&gallery->detail.text, buffer_text(&tile->detail));
    reader_draw(&gallery->detail, canvas, area);
}

static int32_t detail_rows_of(const struct gallery *gallery, int32_t width)
{
    int32_t rows = 0;
    for (size_t i = 0; i < gallery->count; i++) {
        rows = most(rows, paragraph_height(buffer_text(&gallery->tiles[i].detail), width));
    }
    return 1 + (gallery->is_steady ? most(rows, STEADY_DETAIL_ROWS) : rows);
}

struct rect gallery_draw(struct gallery *gallery, struct canvas *canvas, struct rect area,
                         int32_t heading_rows)
{
    const int32_t count = (int32_t)gallery->count;
    area = rect_inset(area, 1, 0);
    const int32_t room = area.height - heading_rows;
    int32_t detail_rows = least(detail_rows_of(gallery, least(area.width, GALLERY_LEAST_WIDTH)),
                                room - least(count, LEAST_LIST_ROWS));
    const struct plan plan = plan_of(gallery, (struct point){area.width, room - detail_rows});
    const int32_t width =
        most(plan.columns * (plan.tile.x + plan.gap) - plan.gap, GALLERY_LEAST_WIDTH);
    const int32_t tile_rows = plan.rows * plan.tile.y;
    const int32_t gap = room - detail_rows - tile_rows >= 2;
    struct rect rest = rect_centre(area, width, heading_rows + tile_rows + detail_rows + 2 * gap);
    const struct rect heading = rect_cut_top(&rest, heading_rows);
    gallery->columns = plan.columns;
    gallery->chosen = clamp(gallery->chosen, 0, count - 1);
    if (count > 0) {
        rect_cut_top(&rest, gap);
        const int32_t filled = rows_for(count, plan.columns) * plan.tile.y;
        draw_tiles(gallery, canvas, rect_cut_top(&rest, least(tile_rows, filled)), &plan);
        rect_cut_top(&rest, gap);
        draw_detail(gallery, canvas,
                    gallery->is_steady ? rect_cut_left(&rest, PROSE_WIDTH)
                                       : rect_centre(rest, PROSE_WIDTH, rest.height));
    }
    return heading;
}

/* The tile that an intent leads to. */
static int32_t target_of(const struct gallery *gallery, const struct intent *intent)
{
    const int32_t count = (int32_t)gallery->count;
    const int32_t columns = most(gallery->columns, 1);
    const int32_t rows = rows_for(count, columns);
    const int32_t chosen = gallery->chosen;
    const uint32_t key = intent->input.key;
    /* Elsewhere four of the digits are the keypad's arrows. */
    if (gallery->is_numbered && key >= '0' && key <= '9') {
        return ((int32_t)key - '1' + DIGITS) % DIGITS;
    }
    if (intent->action == ACTION_UP || intent->action == ACTION_DOWN) {
        const int32_t row = chosen / columns + (intent->action == ACTION_UP ? rows - 1 : 1);
        return row % rows * columns + chosen % columns;
    }
    if (columns > 1 && (intent->action == ACTION_LEFT || intent->action == ACTION_RIGHT)) {
        return (chosen + (intent->action == ACTION_LEFT ? count - 1 : 1)) % count;
    }
    if (key == INPUT_HOME || key == INPUT_END) {
        return key == INPUT_HOME ? 0 : count - 1;
    }
    if (intent->action == ACTION_PAGE_MENU) {
        return chosen + intent->value * most(2 * columns, LEAST_LIST_ROWS);
    }
    return intent->action == ACTION_TILE ? intent->value : chosen + intent->input.wheel * columns;
}

bool gallery_input(struct gallery *gallery, const struct intent *intent)
{
    if (gallery->count == 0 ||
        (intent->input.wheel == 0 && reader_input(&gallery->detail, intent, false))) {
        return false;
    }
    const int32_t target = clamp(target_of(gallery, intent), 0, (int32_t)gallery->count - 1);
    const bool picks = intent->action == ACTION_ACTIVATE || intent->input.key == ' ' ||
                       (intent->action == ACTION_TILE && target == gallery->chosen);
    gallery->chosen = target;
    gallery->detail.top = 0;
    return picks;
}

void gallery_hint(const struct gallery *gallery, struct hints *hints)
{
    if (gallery->count > 0 && gallery->tiles[gallery->chosen].verb != NULL) {
        hints_add(hints, ACTION_ACTIVATE, tr("choose"));
    }
    hints_add(hints, gallery->columns > 1 ? ACTION_UP : ACTION_DOWN, tr_as("menu", "move"));
}

void gallery_draw_tabs(struct canvas *canvas, struct rect *row, const char *const *names,
                       int32_t count, int32_t chosen)
{
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++) {
        width += width_of_text(names[i]) + TAB_PADDING;
    }
    const bool all_fit = width <= row->width;
    for (int32_t step = all_fit ? -chosen : -1; step < (all_fit ? count - chosen : 2); step++) {
        const int32_t i = (chosen + step + count) % count;
        const char *name = all_fit || step == 0 ? names[i] : step < 0 ? "‹" : "›";
        const struct rect tab = rect_cut_left(row, width_of_text(name) + TAB_PADDING);
        const struct style style = step == 0
                                       ? (struct style){COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD}
                                       : ON(COLOUR_TEXT, COLOUR_RAISED);
        canvas_fill(canvas, tab, ' ', style);
        canvas_label(canvas, tab, ALIGN_CENTRE, name, style);
        canvas_region(canvas, tab, ACTION_TAB, i);
    }
}

int32_t gallery_next_tab(const struct gallery *gallery, const struct intent *intent, int32_t count,
                         int32_t chosen)
{
    const bool is_list = gallery->columns <= 1 || gallery->count == 0;
    if (intent->input.key == INPUT_TAB || (is_list && intent->action == ACTION_RIGHT)) {
        return (chosen + 1) % count;
    }
    if (intent->input.key == INPUT_BACK_TAB || (is_list && intent->action == ACTION_LEFT)) {
        return (chosen + count - 1) % count;
    }
    return intent->action == ACTION_TAB ? intent->value : chosen;
}
