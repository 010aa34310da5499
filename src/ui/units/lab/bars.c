#include "ui/units/lab/bars.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/units/lab/controls.h"
#include "ui/units/lab/film.h"
#include "ui/units/lab/hand.h"
#include "ui/units/lab/menus.h"
#include "ui/units/lab/tile.h"

enum { RATE_WIDTH = 8, STEP_WIDTH = 13 };

struct key {
    const char *label;
    int32_t action;
    bool is_lit;
    int32_t value;
};

static struct rect cut(struct rect *row, enum align end, int32_t width)
{
    return end == ALIGN_LEFT ? rect_cut_left(row, width) : rect_cut_right(row, width);
}

/* Puts a button at one end of what is left of a row, if it fits. More lists those that do not. */
static void put(struct canvas *canvas, struct rect *row, enum align end, struct key key)
{
    const int32_t width = width_of_text(key.label) + 2;
    if (width > row->width) {
        return;
    }
    const struct rect place = cut(row, end, width);
    cut(row, end, 1);
    const struct style style = key.is_lit
                                   ? (struct style){COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD}
                                   : ON(COLOUR_TEXT, COLOUR_RAISED);
    canvas_format(canvas, place, ALIGN_LEFT, style, "[%s]", key.label);
    canvas_region(canvas, place, key.action, key.value);
}

static bool is_playing(const struct units_view *view)
{
    return !view->lab.paused && view->lab.step != LAB_AT_END;
}

static void put_steps(const struct units_view *view, struct canvas *canvas, struct rect *row)
{
    put(canvas, row, ALIGN_LEFT, (struct key){"-1", UNITS_STEP_BACK});
    put(canvas, row, ALIGN_LEFT,
        (struct key){is_playing(view) ? canvas_pick(canvas, "▮▮", "II") : " ▶", UNITS_PAUSE,
                     view->lab.is_untouched});
    put(canvas, row, ALIGN_LEFT, (struct key){"+1", UNITS_STEP});
}

static void draw_timeline(struct units_view *view, struct canvas *canvas, struct rect row)
{
    const int32_t length = film_length(view);
    const int32_t knob = length == 0 ? 0 : film_step(view) * (row.width - 1) / length;
    view->lab.timeline_width = row.width;
    canvas_board(canvas, row, (struct point){row.x, row.y}, (struct point){1, 1}, LAB_TIMELINE);
    canvas_fill(canvas, rect_cut_left(&row, knob), U'━', PLAIN(INK(INK_TEAL)));
    canvas_fill(canvas, rect_cut_left(&row, 1), U'●', BOLD(COLOUR_STRONG));
    canvas_fill(canvas, row, U'─', PLAIN(COLOUR_LINE));
}

static void draw_film(struct units_view *view, struct canvas *canvas, struct rect row)
{
    put(canvas, &row, ALIGN_LEFT, (struct key){"|◀", UNITS_REWIND});
    put_steps(view, canvas, &row);
    put(canvas, &row, ALIGN_LEFT, (struct key){"▶|", UNITS_SKIP});
    put(canvas, &row, ALIGN_RIGHT, (struct key){"+", UNITS_FASTER});
    canvas_format(canvas, rect_cut_right(&row, RATE_WIDTH), ALIGN_CENTRE, PLAIN(COLOUR_MUTED),
                  tr("%d/s"), film_rate(view));
    rect_cut_right(&row, 1);
    put(canvas, &row, ALIGN_RIGHT, (struct key){"-", UNITS_SLOWER});
    canvas_format(canvas, rect_cut_right(&row, STEP_WIDTH), ALIGN_LEFT, PLAIN(COLOUR_TEXT),
                  " %s %d", tr("step"), film_step(view));
    draw_timeline(view, canvas, row);
}

static void put_task_keys(const struct units_view *view, struct canvas *canvas, struct rect *row,
                          bool is_short)
{
    const bool is_solved = lab_is_solved(units_of(view));
    if (is_solved || !is_short) {
        put(canvas, row, ALIGN_RIGHT, (struct key){tr("Finish"), UNITS_SUBMIT, is_solved});
    }
    if (!is_solved || !is_short) {
        put(canvas, row, ALIGN_RIGHT, (struct key){tr("Advice"), UNITS_ADVICE});
    }
}

/* Until a method adds g and h, a learner has not heard of f. */
static bool has_sums(const struct lab *lab)
{
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        if (method_adds(lab_method(lab, pane))) {
            return true;
        }
    }
    return false;
}

static void put_label_key(const struct units_view *view, struct canvas *canvas, struct rect *row)
{
    const char *const signs[LABEL_COUNT] = {[LABEL_ARROW] = "←",
                                            [LABEL_G] = "g",
                                            [LABEL_H] = "h",
                                            [LABEL_F] = has_sums(lab_of(view)) ? "f" : "123"};
    struct buffer text = {0};
    buffer_format(&text, tr("Cells: %s"),
                  signs[lab_tile_label(view->lab.label, view->lab.cell_width)]);
    if (view->camera.zoom != ZOOM_HALF_BLOCKS) {
        put(canvas, row, ALIGN_RIGHT, (struct key){text.bytes, LAB_KEY_LABEL});
    }
    buffer_free(&text);
}

static void draw_tools(const struct units_view *view, struct canvas *canvas, struct rect row)
{
    const struct lab *lab = lab_of(view);
    put(canvas, &row, ALIGN_RIGHT, (struct key){tr("More"), UNITS_MORE});
    if (lab_lesson(lab) != NULL) {
        put_task_keys(view, canvas, &row, false);
        if (lab_choice(view) != NULL) {
            put(canvas, &row, ALIGN_LEFT,
                (struct key){tr(lab_choice(view)->title), LAB_KEY_METHOD, true});
        }
    }
    /* Where a lesson is about a choice, a lit Look would draw the eye away from its button. */
    const bool hides_look =
        lab_lesson(lab) != NULL && lab_choice(view) != NULL && view->lab.tool == LAB_INSPECT;
    for (enum lab_tool tool = 0; tool < LAB_TOOL_COUNT; tool++) {
        if (lab_allows(lab, lab_tools[tool].verb, 0) && !(tool == LAB_INSPECT && hides_look)) {
            put(canvas, &row, ALIGN_LEFT,
                (struct key){tr(lab_tools[tool].name), LAB_PICK_TOOL, tool == view->lab.tool,
                             (int32_t)tool});
        }
    }
    put_label_key(view, canvas, &row);
    if (lab_allows(lab, UNITS_VERB_DIAGONALS, 0)) {
        put(canvas, &row, ALIGN_RIGHT,
            (struct key){tr("Diagonals"), UNITS_DIAGONALS, lab->setup.diagonals});
    }
    if (lab_allows(lab, UNITS_VERB_PANES, 0)) {
        put(canvas, &row, ALIGN_RIGHT, (struct key){tr("Panes"), LAB_KEY_PANES});
    }
}

static void draw_short(const struct units_view *view, struct canvas *canvas, struct rect row)
{
    const bool is_lesson = lab_lesson(lab_of(view)) != NULL;
    put(canvas, &row, ALIGN_RIGHT, (struct key){"…", UNITS_MORE});
    if (is_lesson) {
        put_task_keys(view, canvas, &row, true);
    }
    put_steps(view, canvas, &row);
    if (!is_lesson || lab_choice(view) == NULL) {
        put(canvas, &row, ALIGN_LEFT,
            (struct key){tr(lab_tools[view->lab.tool].name), UNITS_NEXT_TOOL, true});
    }
    if (lab_choice(view) != NULL) {
        put(canvas, &row, ALIGN_LEFT,
            (struct key){tr(lab_choice(view)->title), LAB_KEY_METHOD, is_lesson});
    }
}

void lab_draw_bars(struct units_view *view, struct canvas *canvas, struct rect area)
{
    if (area.height == 1) {
        draw_short(view, canvas, area);
        return;
    }
    draw_film(view, canvas, rect_cut_top(&area, 1));
    draw_tools(view, canvas, rect_cut_bottom(&area, 1));
}
