#include "ui/units/panel.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/draw/banner.h"
#include "ui/units/legend.h"
#include "ui/units/solid.h"
#include "ui/units/solution.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    ROOMY_WIDTH = 26,
    ROOMY_HEIGHT = 20,
    NOTICEABLE_MS = 120,    /* shorter work would only make the progress bar flicker */
    ROWS_BELOW_LENGTH = 12, /* that a puzzle's figures, buttons and legend take */
    SMALL_BUTTON = 5,
};

/* Draws rows from the top of what is left. */
struct panel {
    const struct units_view *view;
    struct canvas *canvas;
    struct rect left;
    bool roomy;
    bool spaced; /* there are rows to spare for gaps */
};

static struct rect take_row(struct panel *panel)
{
    return rect_cut_top(&panel->left, 1);
}

static void gap(struct panel *panel)
{
    rect_cut_top(&panel->left, panel->spaced);
}

static void figure(struct panel *panel, const char *name, int64_t value, uint32_t colour)
{
    widget_figure(panel->canvas, take_row(panel), name, value, colour);
}

static enum button_state lit_if(bool on)
{
    return on ? BUTTON_FOCUSED : BUTTON_NORMAL;
}

/* A button, with its key at its right end where that fits. */
static void button(struct panel *panel, struct rect row, const char *label, enum button_state state,
                   int32_t action)
{
    widget_button(panel->canvas, row, label, state, action, 0);
    const char *key = stage_key(play_stage(panel->view->play), action);
    const struct rect inside = rect_inset(row, 1, 0);
    if ((inside.width - width_of_text(label)) / 2 > width_of_text(key)) {
        canvas_label(panel->canvas, inside, ALIGN_RIGHT, key,
                     PLAIN(state == BUTTON_NORMAL ? COLOUR_ACCENT : COLOUR_KEEP));
    }
}

/* Returns the left half of a new row, and leaves the right half in `right`. */
static struct rect split_row(struct panel *panel, struct rect *right)
{
    *right = take_row(panel);
    const struct rect left = rect_cut_left(right, (right->width - 1) / 2);
    rect_cut_left(right, right->width - left.width);
    return left;
}

/* A row of buttons for the tools from `first` up to `end`. Ground says what it costs. */
static void draw_tool_row(struct panel *panel, enum units_tool first, enum units_tool end)
{
    static const char *const names[TOOL_COUNT] = {GAME_TEXT("Cube"), GAME_TEXT("Mark"),
                                                  GAME_TEXT("Unit"), GAME_TEXT("Mud"),
                                                  GAME_TEXT("Water")};
    const struct units_prices prices = units_prices(units_of(panel->view));
    struct rect row = take_row(panel);
    struct buffer label = {0};
    for (enum units_tool tool = first; tool < end; tool++) {
        buffer_clear(&label);
        buffer_add(&label, tr(names[tool]));
        if (tool == TOOL_MUD || tool == TOOL_WATER) {
            buffer_format(&label, " ×%d", tool == TOOL_MUD ? prices.mud : prices.water);
        }
        const int32_t share = (row.width + 1) / (int32_t)(end - tool) - 1;
        const int32_t width = most(share, widget_button_width(buffer_text(&label)));
        widget_button(panel->canvas, rect_cut_left(&row, width), buffer_text(&label),
                      lit_if(panel->view->tool == tool), UNITS_PICK_TOOL, (int32_t)tool);
        rect_cut_left(&row, 1);
    }
    buffer_free(&label);
}

static void draw_tools(struct panel *panel)
{
    static const char *const modes[TOOL_COUNT] = {
        GAME_TEXT("Click: cube"), GAME_TEXT("Click: mark"), GAME_TEXT("Click: unit"),
        GAME_TEXT("Click: mud"), GAME_TEXT("Click: water")};
    const struct units_view *view = panel->view;
    if (!panel->roomy) {
        button(panel, take_row(panel), tr(modes[view->tool]), BUTTON_NORMAL, UNITS_NEXT_TOOL);
        return;
    }
    const struct rect row = take_row(panel);
    canvas_label(panel->canvas, row, ALIGN_LEFT, tr("A click places"), PLAIN(COLOUR_MUTED));
    canvas_label(panel->canvas, row, ALIGN_RIGHT,
                 stage_key(play_stage(view->play), UNITS_NEXT_TOOL), PLAIN(COLOUR_MUTED));
    draw_tool_row(panel, TOOL_CUBE, TOOL_MUD);
    draw_tool_row(panel, TOOL_MUD, TOOL_COUNT);
}

/* A name, then a gauge between a minus and a plus. */
static void draw_dial(struct panel *panel, const char *name, int32_t value, int32_t total,
                      int32_t less, int32_t more)
{
    struct rect row = take_row(panel);
    widget_button(panel->canvas, rect_cut_right(&row, SMALL_BUTTON), "+", BUTTON_NORMAL, more, 0);
    const struct rect gauge = rect_inset(rect_cut_right(&row, UNITS_SPEEDS + 2), 1, 0);
    widget_bar(panel->canvas, gauge, least(value, total), total, COLOUR_ACCENT);
    widget_button(panel->canvas, rect_cut_right(&row, SMALL_BUTTON), "-", BUTTON_NORMAL, less, 0);
    canvas_label(panel->canvas, row, ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
}

/* A narrow panel has no room for the name. */
static void draw_zoom(struct panel *panel)
{
    draw_dial(panel, panel->roomy ? tr("Zoom") : "", panel->view->camera.zoom + 1, UNITS_SPEEDS,
              UNITS_ZOOM_OUT, UNITS_ZOOM_IN);
}

static void draw_commands(struct panel *panel, const struct units_summary *summary)
{
    const struct units_view *view = panel->view;
    if (!panel->roomy) {
        button(panel, take_row(panel), tr("Pause"), lit_if(view->paused), UNITS_PAUSE);
        button(panel, take_row(panel), tr("More"), BUTTON_NORMAL, UNITS_MORE);
        return;
    }
    struct rect right;
    button(panel, split_row(panel, &right), tr("Pause"), lit_if(view->paused), UNITS_PAUSE);
    button(panel, right, tr("Step"), BUTTON_NORMAL, UNITS_STEP);
    button(panel, split_row(panel, &right), tr("Paths"), lit_if(view->shows_paths), UNITS_PATHS);
    button(panel, right, tr("Search"), BUTTON_NORMAL, UNITS_SEARCH);
    button(panel, split_row(panel, &right), tr_as("short", "Undo"),
           summary->can_undo ? BUTTON_NORMAL : BUTTON_DISABLED, UNITS_UNDO);
    button(panel, right, tr("More"), BUTTON_NORMAL, UNITS_MORE);
    gap(panel);
    draw_dial(panel, tr("Speed"), view->speed + 1, UNITS_SPEEDS, UNITS_SLOWER, UNITS_FASTER);
    draw_zoom(panel);
}

/* Always two rows, so that nothing below them jumps. */
static void draw_gathering(struct panel *panel, const struct units_summary *summary)
{
    const struct units_view *view = panel->view;
    if (stage_now(play_stage(view->play)) - NOTICEABLE_MS >= view->busy_since) {
        canvas_label(panel->canvas, take_row(panel), ALIGN_LEFT, tr("Finding paths"),
                     PLAIN(COLOUR_ACCENT));
        widget_bar(panel->canvas, take_row(panel), view->progress, GAME_SETTLED, COLOUR_ACCENT);
    } else if (summary->gathering) {
        const int32_t unplaced = summary->units - summary->assigned;
        figure(panel, tr("Arrived"), summary->arrived,
               summary->arrived == summary->assigned ? COLOUR_GOOD : COLOUR_STRONG);
        if (summary->impossible > 0) {
            figure(panel, tr("Impossible"), summary->impossible, COLOUR_WARNING);
        } else if (summary->given_up > 0) {
            figure(panel, tr("Gave up on"), summary->given_up, COLOUR_WARNING);
        } else {
            figure(panel, tr("No mark"), unplaced, unplaced > 0 ? COLOUR_WARNING : COLOUR_STRONG);
        }
    } else {
        figure(panel, tr("Cubes"), summary->cubes, COLOUR_STRONG);
        take_row(panel);
    }
}

static void draw_switches(struct panel *panel, const struct units_summary *summary)
{
    if (!panel->roomy) {
        button(panel, take_row(panel), tr("Solid"), lit_if(summary->solid), UNITS_SOLID);
        return;
    }
    struct rect right;
    button(panel, split_row(panel, &right), tr("Solid"), lit_if(summary->solid), UNITS_SOLID);
    button(panel, right, tr("Own goals"), lit_if(summary->own_goals), UNITS_OWN_GOALS);
}

static void draw_buttons(struct panel *panel, const struct units_summary *summary)
{
    button(panel, take_row(panel), summary->gathering ? tr("Gather: on") : tr("Gather: off"),
           lit_if(summary->gathering), UNITS_GATHER);
    draw_switches(panel, summary);
    gap(panel);
    draw_tools(panel);
    gap(panel);
    draw_commands(panel, summary);
}

static void draw_sandbox(struct panel *panel)
{
    const struct units_summary summary = units_summarize(units_of(panel->view));
    if (play_is_replay(panel->view->play)) {
        draw_zoom(panel);
    } else {
        draw_buttons(panel, &summary);
    }
    gap(panel);
    if (summary.has_plan) {
        units_draw_arrivals(&summary, panel->canvas, rect_cut_top(&panel->left, 2));
    } else {
        figure(panel, tr_as("count", "Units"), summary.units, COLOUR_STRONG);
        figure(panel, tr("Marks"), summary.marks, COLOUR_STRONG);
    }
    draw_gathering(panel, &summary);
}

static void draw_length(struct panel *panel, const struct units_puzzle *puzzle)
{
    const uint32_t colour = puzzle->length >= puzzle->par ? COLOUR_GOOD : INK(INK_YELLOW);
    char digits[16];
    snprintf(digits, sizeof digits, "%" PRId32, puzzle->length);
    const struct point size = banner_size(panel->canvas, digits, 1);
    const bool crowds_legend =
        units_has_legend(units_of(panel->view)) && panel->left.height - size.y < ROWS_BELOW_LENGTH;
    if (panel->spaced && panel->roomy && !crowds_legend && size.x <= panel->left.width / 2) {
        struct rect rows = rect_cut_top(&panel->left, size.y);
        canvas_label(panel->canvas, rect_row(rows, size.y / 2), ALIGN_LEFT, tr("Walk"),
                     PLAIN(COLOUR_MUTED));
        banner_draw(panel->canvas, rect_cut_right(&rows, size.x), digits, 1, colour);
    } else {
        figure(panel, tr("Walk"), puzzle->length, colour);
    }
    widget_bar(panel->canvas, take_row(panel),
               least(puzzle->length, puzzle->par) - puzzle->plain_length,
               most(1, puzzle->par - puzzle->plain_length), colour);
    figure(panel, puzzle->proved ? tr("Best possible") : tr("Par"), puzzle->par, COLOUR_STRONG);
}

/* After a puzzle was handed in: says whose walk is on the field, and switches to the other. */
static void draw_walk_switch(struct panel *panel)
{
    const bool is_own = panel->view->shows_own_walk;
    figure(panel, is_own ? tr("Your walk") : tr("Best walk"), units_shown_walk(panel->view).length,
           is_own ? INK(INK_YELLOW) : COLOUR_GOOD);
    button(panel, take_row(panel), is_own ? tr("Show best") : tr("Show mine"), BUTTON_NORMAL,
           UNITS_SUBMIT);
}

static void draw_puzzle(struct panel *panel, const struct units_puzzle *puzzle)
{
    const bool can_undo = units_summarize(units_of(panel->view)).can_undo;
    const char *task = panel->roomy ? tr("Place cubes to make the walk as long as you can.")
                                    : tr("Make the walk long.");
    rect_cut_top(&panel->left, canvas_paragraph(panel->canvas, panel->left, ALIGN_LEFT, task,
                                                PLAIN(COLOUR_TEXT)));
    gap(panel);
    draw_length(panel, puzzle);
    gap(panel);
    figure(panel, tr("Cubes left"), puzzle->cubes_left,
           puzzle->cubes_left > 0 ? INK(INK_BLUE) : COLOUR_WARNING);
    gap(panel);
    if (puzzle->solution != NULL) {
        draw_walk_switch(panel);
    }
    if (session_status(play_session(panel->view->play)).over) {
        return;
    }
    if (!play_is_replay(panel->view->play)) {
        button(panel, take_row(panel), tr("Undo"), can_undo ? BUTTON_NORMAL : BUTTON_DISABLED,
               UNITS_UNDO);
        button(panel, take_row(panel), tr("Clear"), BUTTON_NORMAL, UNITS_CLEAR);
        button(panel, take_row(panel), tr("Advice"), BUTTON_NORMAL, UNITS_ADVICE);
        button(panel, take_row(panel), tr("Give up"), BUTTON_NORMAL, UNITS_SUBMIT);
        gap(panel);
    }
    units_draw_legend(units_of(panel->view), panel->canvas, panel->left);
}

void units_draw_strip(const struct units_view *view, struct canvas *canvas, struct rect area)
{
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    if (puzzle->solution != NULL) {
        draw_walk_switch(&(struct panel){view, canvas, area});
        return;
    }
    struct rect row = rect_cut_top(&area, 1);
    if (units_has_legend(units_of(view))) {
        units_draw_legend(units_of(view), canvas, row);
    } else {
        canvas_label(canvas, row, ALIGN_CENTRE, tr("Make the walk long."), PLAIN(COLOUR_TEXT));
    }
    row = rect_cut_top(&area, 1);
    canvas_take(canvas, &row, ALIGN_RIGHT,
                BOLD(puzzle->cubes_left > 0 ? INK(INK_BLUE) : COLOUR_WARNING), "%s %d",
                tr("Cubes left"), puzzle->cubes_left);
    canvas_format(canvas, row, ALIGN_LEFT,
                  BOLD(puzzle->length >= puzzle->par ? COLOUR_GOOD : INK(INK_YELLOW)),
                  tr("Walk %d, par %d"), puzzle->length, puzzle->par);
    if (session_status(play_session(view->play)).over || play_is_replay(view->play)) {
        return;
    }
    const bool can_undo = units_summarize(units_of(view)).can_undo;
    const struct {
        const char *label;
        int32_t action;
    } buttons[] = {{tr_as("short", "Undo"), UNITS_UNDO},
                   {tr("Clear"), UNITS_CLEAR},
                   {tr("Advice"), UNITS_ADVICE},
                   {tr("Give up"), UNITS_SUBMIT}};
    int32_t spare = area.width + 1;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        spare -= width_of_text(buttons[i].label);
    }
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const int32_t share = spare / (int32_t)(COUNT_OF(buttons) - i);
        const bool is_off = buttons[i].action == UNITS_UNDO && !can_undo;
        widget_button(canvas, rect_cut_left(&area, width_of_text(buttons[i].label) + share - 1),
                      buttons[i].label, is_off ? BUTTON_DISABLED : BUTTON_NORMAL, buttons[i].action,
                      0);
        rect_cut_left(&area, 1);
        spare -= share;
    }
}

struct rect units_draw_panel(const struct units_view *view, struct canvas *canvas, struct rect area)
{
    const int32_t minimap_rows = camera_is_cropped(&view->camera) ? area.width / 3 : 0;
    struct panel panel = {
        .view = view,
        .canvas = canvas,
        .left = area,
        .roomy = area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT - 2,
    };
    panel.spaced =
        area.height - minimap_rows >= (panel.roomy ? ROOMY_HEIGHT : STAGE_LEAST_HEIGHT) - 3;
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    if (puzzle != NULL) {
        panel.spaced = panel.spaced && (panel.roomy || !units_has_legend(units_of(view)));
        draw_puzzle(&panel, puzzle);
    } else {
        draw_sandbox(&panel);
    }
    gap(&panel);
    return panel.left;
}
