#include "ui/editor/tray.h"

#include "game/utf8.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/editor/hand.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { LAST_DIGIT = 9, DIGIT_WIDTH = 2, LEAST_SHARE = 4 };

const struct brush *tray_numbered(const struct brushes *brushes, int32_t digit)
{
    for (size_t i = 0; i < brushes->count; i++) {
        if (!brushes->items[i].is_alias && --digit == 0) {
            return &brushes->items[i];
        }
    }
    return NULL;
}

static uint32_t small_letter(uint32_t letter)
{
    const bool is_capital = (letter >= 'A' && letter <= 'Z') || (letter >= U'А' && letter <= U'Я');
    return is_capital ? letter + ('a' - 'A') : letter;
}

static bool holds(const char *text, const char *part)
{
    for (; *text != '\0'; utf8_next(&text)) {
        const char *rest = text;
        const char *wanted = part;
        bool matches = true;
        while (matches && *wanted != '\0') {
            matches =
                *rest != '\0' && small_letter(utf8_next(&rest)) == small_letter(utf8_next(&wanted));
        }
        if (matches) {
            return true;
        }
    }
    return false;
}

bool tray_offers(const struct brush *brush, const char *filter)
{
    return !brush->is_alias && (filter[0] == '\0' || holds(tr(brush->name), filter) ||
                                holds(brush->id, filter) || holds(tr(brush->group), filter));
}

void tray_draw_swatch(const struct editor *editor, struct load load, struct canvas *canvas,
                      struct rect *row)
{
    const struct rect box = rect_cut_left(row, editor->look->swatch_width);
    const struct rect clip = canvas_clip(canvas, box);
    canvas_clear(canvas, box, COLOUR_PANEL);
    editor->look->draw(canvas, box, load.brush, load.number);
    canvas_unclip(canvas, clip);
    rect_cut_left(row, 1);
}

void tray_draw_words(struct canvas *canvas, struct rect area, const char *text, struct style style)
{
    struct buffer line = {0};
    while (area.height > 1 && *text != '\0') {
        const char *start = text;
        buffer_clear(&line);
        buffer_add_bytes(&line, start, width_wrap(start, area.width, &text));
        canvas_shorten(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, buffer_text(&line), style);
    }
    canvas_shorten(canvas, area, ALIGN_LEFT, text, style);
    buffer_free(&line);
}

static void draw_row(const struct editor *editor, const struct brush *brush, bool is_chosen,
                     int32_t digit, struct canvas *canvas, struct rect row)
{
    const struct style style =
        is_chosen ? (struct style){COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD} : PLAIN(COLOUR_TEXT);
    const bool is_in_hand = hand_load(editor, &editor->hand).brush == brush;
    canvas_region(canvas, row, REGION_BRUSH, (int32_t)(brush - editor->work->brushes.items));
    const struct rect mark = rect_cut_left(&row, DIGIT_WIDTH);
    if (is_chosen || digit > 0) {
        canvas_put(canvas, mark.x, mark.y, digit > 0 ? (uint32_t)('0' + digit) : U'▸',
                   BOLD(COLOUR_ACCENT));
    }
    tray_draw_swatch(editor, (struct load){brush, is_in_hand ? editor->hand.number : brush->lowest},
                     canvas, &row);
    if (is_chosen) {
        canvas_fill(canvas, row, ' ', style);
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, tr(brush->name), style);
}

/* One pass down the list. Without a canvas it only counts. */
struct pass {
    const struct editor *editor;
    const char *filter;
    const struct brush *chosen;
    int32_t share; /* how many of a group are shown in any case */
    struct canvas *canvas;
    struct rect area;
    int32_t row;
    int32_t chosen_row;
    int32_t groups;
    int32_t offered;
};

static bool is_in_use(const struct work *work, const struct brush *brush)
{
    for (size_t token = 0; token < work->sheet.token_count; token++) {
        if (work->loads[token].brush == brush) {
            return true;
        }
    }
    return false;
}

/* The next row of the list. It has no height where that is out of sight. */
static struct rect next_row(struct pass *pass)
{
    const int32_t row = pass->row++;
    return row >= 0 ? rect_row(pass->area, row) : (struct rect){0};
}

static void pass_brush(struct pass *pass, const struct brush *brush)
{
    const bool has_digit = pass->offered <= LAST_DIGIT && pass->filter[0] == '\0';
    pass->chosen_row = brush == pass->chosen ? pass->row : pass->chosen_row;
    const struct rect row = next_row(pass);
    if (row.height > 0) {
        draw_row(pass->editor, brush, brush == pass->chosen, has_digit ? pass->offered : 0,
                 pass->canvas, row);
    }
}

/* A heading says how many of its group are left out, and leads to all of them. */
static void draw_heading(const struct pass *pass, struct rect row, const struct brush *first,
                         int32_t hidden)
{
    if (hidden > 0) {
        canvas_region(pass->canvas, row, REGION_GROUP,
                      (int32_t)(first - pass->editor->work->brushes.items));
        canvas_take(pass->canvas, &row, ALIGN_RIGHT, BOLD(COLOUR_TEXT), "+%d ›", hidden);
    }
    widget_heading(pass->canvas, row, tr(first->group));
}

/* Returns the brush after the group. */
static const struct brush *pass_group(struct pass *pass, const struct brush *first)
{
    const struct work *work = pass->editor->work;
    const struct rect heading = next_row(pass);
    const struct brush *brush = first;
    int32_t count = 0;
    int32_t hidden = 0;
    for (; brush < work->brushes.items + work->brushes.count &&
           (brush->is_alias || strcmp(brush->group, first->group) == 0);
         brush++) {
        if (!tray_offers(brush, pass->filter)) {
            continue;
        }
        pass->offered++;
        if (count++ < pass->share || pass->groups == 0 || brush == pass->chosen ||
            is_in_use(work, brush)) {
            pass_brush(pass, brush);
        } else {
            hidden++;
        }
    }
    if (heading.height > 0) {
        draw_heading(pass, heading, first, hidden);
    }
    pass->groups++;
    return brush;
}

static struct pass run_pass(struct pass pass)
{
    const struct brushes *brushes = &pass.editor->work->brushes;
    for (const struct brush *brush = brushes->items; brush < brushes->items + brushes->count;) {
        brush = tray_offers(brush, pass.filter) ? pass_group(&pass, brush) : brush + 1;
    }
    return pass;
}

void tray_draw(const struct editor *editor, struct tray *tray, const char *filter,
               const struct brush *chosen, struct canvas *canvas, struct rect area)
{
    struct pass start = {editor, filter, chosen, INT32_MAX};
    if (tray->folds) {
        start.share = most(LEAST_SHARE, 3 * area.height / 2 / most(run_pass(start).groups, 1));
    }
    const struct pass count = run_pass(start);
    if (tray->follows) {
        tray->top = clamp(tray->top, count.chosen_row - area.height + 1, count.chosen_row - 1);
    }
    tray->follows = false;
    tray->top = clamp(tray->top, 0, count.row - area.height);
    tray->area = area;
    if (count.row > area.height) {
        widget_scroll_bar(canvas, &area, tray->top, count.row, REGION_BRUSHES);
    }
    run_pass((struct pass){editor, filter, chosen, start.share, canvas, area, -tray->top});
}
