#include "ui/units/lab/table.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/units/lab.h"
#include "text/width.h"
#include "ui/units/lab/film.h"
#include "ui/units/lab/tile.h"

enum {
    NAME_WIDTH = 15,
    COUNT_WIDTH = 9,
    COST_WIDTH = 8,
    SHORT_COST_WIDTH = 4,
    REMARK_WIDTH = 25,
    MARK_WIDTH = 2,
    SAMPLE_WIDTH = 2,
    PERCENT = 100,
};

struct columns {
    struct rect name, visited, bar, open, cost, remark;
};

static struct columns divide(struct rect row)
{
    struct columns columns;
    columns.name = rect_cut_left(&row, NAME_WIDTH);
    columns.visited = rect_cut_left(&row, COUNT_WIDTH);
    columns.remark = rect_cut_right(&row, REMARK_WIDTH);
    rect_cut_left(&columns.remark, 2);
    columns.cost = rect_cut_right(&row, COST_WIDTH);
    columns.open = rect_cut_right(&row, COUNT_WIDTH);
    rect_cut_left(&row, 1);
    columns.bar = row;
    return columns;
}

/* What a pane's path costs, once it is on show; else COST_NONE. */
static int64_t shown_cost(const struct units_view *view, int32_t pane)
{
    return film_has_ended(view, pane) ? explorer_result(lab_of(view)->searches[pane]).cost
                                      : COST_NONE;
}

/* How much dearer it is than the cheapest on show, in percent, rounded up. */
static int32_t excess_of(const struct units_view *view, int32_t pane)
{
    const int64_t cost = shown_cost(view, pane);
    int64_t best = cost;
    for (int32_t other = 0; other < lab_of(view)->setup.pane_count; other++) {
        const int64_t rival = shown_cost(view, other);
        best = rival != COST_NONE && rival < best ? rival : best;
    }
    return cost == best ? 0 : (int32_t)(((cost - best) * PERCENT + best - 1) / best);
}

static void draw_remark(const struct units_view *view, int32_t pane, struct canvas *canvas,
                        struct rect area)
{
    const enum outcome outcome = explorer_result(lab_of(view)->searches[pane]).outcome;
    const char *flaw = lab_flaw(lab_of(view), pane);
    const int32_t excess = excess_of(view, pane);
    if (film_has_ended(view, pane) && outcome != OUTCOME_FOUND) {
        canvas_label(canvas, area, ALIGN_LEFT,
                     outcome == OUTCOME_NO_PATH ? tr("No path") : tr("Stopped at the limit"),
                     PLAIN(COLOUR_BAD));
    } else if (flaw != NULL) {
        canvas_label(canvas, area, ALIGN_LEFT, tr(flaw),
                     PLAIN(excess > 0 ? COLOUR_BAD : COLOUR_WARNING));
    } else {
        canvas_label(canvas, area, ALIGN_LEFT, tr("sure to be cheapest"), PLAIN(COLOUR_MUTED));
    }
}

static void draw_name(const struct units_view *view, int32_t pane, struct canvas *canvas,
                      struct rect area)
{
    const bool is_chosen = pane == view->lab.pane && lab_of(view)->setup.pane_count > 1;
    canvas_label(canvas, rect_cut_left(&area, MARK_WIDTH), ALIGN_LEFT, is_chosen ? "▸" : "",
                 PLAIN(COLOUR_ACCENT));
    canvas_shorten(canvas, area, ALIGN_LEFT, lab_name(lab_of(view), pane).text,
                   is_chosen ? BOLD(COLOUR_STRONG) : PLAIN(COLOUR_TEXT));
}

static void draw_row(const struct units_view *view, int32_t pane, struct canvas *canvas,
                     struct rect row, bool is_full)
{
    const struct explorer *search = lab_of(view)->searches[pane];
    const int32_t visited = least(view->lab.step, explorer_result(search).steps);
    const int64_t cost = shown_cost(view, pane);
    const struct style count_style = BOLD(INK(INK_TEAL));
    const struct style cost_style = BOLD(excess_of(view, pane) > 0 ? COLOUR_BAD : INK(INK_YELLOW));
    canvas_region(canvas, row, LAB_PICK_PANE, pane);
    if (!is_full) {
        const struct lab_phrase figure = lab_cost(cost, 1);
        rect_cut_right(&row, most(0, SHORT_COST_WIDTH - width_of_text(figure.text)));
        canvas_take(canvas, &row, ALIGN_RIGHT, cost_style, tr_as("lab", "cost %s"), figure.text);
        canvas_take(canvas, &row, ALIGN_RIGHT, count_style, tr("visits %-3d"), visited);
        draw_name(view, pane, canvas, row);
        return;
    }
    const struct columns columns = divide(row);
    draw_name(view, pane, canvas, columns.name);
    canvas_format(canvas, columns.visited, ALIGN_RIGHT, count_style, "%d", visited);
    struct rect bar = columns.bar;
    bar.width = divide_up(visited * bar.width, most(1, film_length(view)));
    canvas_fill(canvas, bar, U'■', PLAIN(INK(INK_TEAL)));
    canvas_format(canvas, columns.open, ALIGN_RIGHT, PLAIN(INK(INK_GREEN)), "%d",
                  explorer_open_count(search, view->lab.step));
    canvas_shorten(canvas, columns.cost, ALIGN_RIGHT, lab_cost(cost, 2).text, cost_style);
    draw_remark(view, pane, canvas, columns.remark);
}

void lab_draw_table(const struct units_view *view, struct canvas *canvas, struct rect area)
{
    const int32_t count = lab_of(view)->setup.pane_count;
    const bool is_full = area.height > count;
    if (is_full) {
        const struct columns columns = divide(rect_cut_top(&area, 1));
        canvas_label(canvas, columns.visited, ALIGN_RIGHT, tr("Visited"), PLAIN(COLOUR_MUTED));
        canvas_label(canvas, columns.open, ALIGN_RIGHT, tr("Frontier"), PLAIN(COLOUR_MUTED));
        canvas_label(canvas, columns.cost, ALIGN_RIGHT, tr("Cost"), PLAIN(COLOUR_MUTED));
    }
    for (int32_t pane = 0; pane < count; pane++) {
        draw_row(view, pane, canvas, rect_row(area, pane), is_full);
    }
}

int32_t lab_aims_height(const struct units_view *view, int32_t width)
{
    enum { AIM_WIDTH = 38 }; /* fixed, so that the panes stay put as the figures change */
    const struct lesson *lesson = lab_lesson(lab_of(view));
    return lesson == NULL ? 0 : divide_up(lesson->aim_count, most(1, width / AIM_WIDTH));
}

void lab_draw_aims(const struct units_view *view, struct canvas *canvas, struct rect area)
{
    const struct lesson *lesson = lab_lesson(lab_of(view));
    const int32_t across = divide_up(lesson->aim_count, area.height);
    for (int32_t i = 0; i < lesson->aim_count; i++) {
        const bool is_met = lab_judge(units_of(view), &lesson->aims[i]).is_met;
        struct rect place = {area.x + i % across * area.width / across, area.y + i / across,
                             area.width / across, 1};
        canvas_take(canvas, &place, ALIGN_LEFT, BOLD(is_met ? COLOUR_GOOD : COLOUR_BAD), "%s",
                    is_met ? "✓" : "✗");
        struct lab_phrase aim = lab_aim(units_of(view), &lesson->aims[i], false);
        if (width_of_text(aim.text) > place.width) {
            aim = lab_aim(units_of(view), &lesson->aims[i], true);
        }
        canvas_shorten(canvas, place, ALIGN_LEFT, aim.text,
                       BOLD(is_met ? COLOUR_GOOD : COLOUR_STRONG));
    }
}

/* Ground is shown before and after a visit. Without tints, a visit is known by what is written. */
static void draw_sample(const struct units_view *view, struct canvas *canvas, struct rect area,
                        enum shade shade)
{
    shade_fill(canvas, area, shade);
    if (shade == SHADE_MUD || shade == SHADE_WATER) {
        shade_fill(canvas, (struct rect){area.x + 1, area.y, 1, 1}, shade_once_visited(shade));
    }
    if (shade == SHADE_VISITED && !shades_are_rich(canvas) &&
        view->camera.zoom != ZOOM_HALF_BLOCKS) {
        canvas_glyphs(canvas, area.x, area.y, "←5", shade_style(canvas, shade));
    }
}

static bool searches_from_goal(const struct lab *lab)
{
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        if (lab_method(lab, pane)->from_both_ends) {
            return true;
        }
    }
    return false;
}

void lab_draw_legend(const struct units_view *view, struct canvas *canvas, struct rect row)
{
    const struct units_prices prices = units_prices(units_of(view));
    const struct units_summary summary = units_summarize(units_of(view));
    const bool has_trail = view->shows_cursor || film_is_slow(view);
    const struct {
        enum shade shade;
        const char *format;
        int32_t price;
        bool is_needed;
    } entries[] = {
        {SHADE_FRONTIER, tr("frontier"), 0, true},
        {SHADE_VISITED, tr("visited"), 0, true},
        {SHADE_PATH, tr("path"), 0, true},
        {SHADE_MUD, tr("mud costs %d"), prices.mud, summary.muddy > 0},
        {SHADE_WATER, tr("water costs %d"), prices.water, summary.flooded > 0},
        {SHADE_VISITED_FROM_GOAL, tr("visited from G"), 0, searches_from_goal(lab_of(view))},
        {SHADE_WAY_BACK, has_trail ? tr("way back") : tr("being visited"), 0,
         view->shows_cursor || view->lab.step != LAB_AT_END},
        {SHADE_CUBE, tr("cube"), 0, summary.cubes > 0},
    };
    struct buffer name = {0};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        buffer_clear(&name);
        buffer_format(&name, entries[i].format, entries[i].price);
        if (entries[i].is_needed && SAMPLE_WIDTH + 1 + width_of_text(name.bytes) <= row.width) {
            draw_sample(view, canvas, rect_cut_left(&row, SAMPLE_WIDTH), entries[i].shade);
            rect_cut_left(
                &row, canvas_text(canvas, row.x + 1, row.y, name.bytes, PLAIN(COLOUR_MUTED)) + 3);
        }
    }
    buffer_free(&name);
}
