#include "ui/units/lab/draw.h"

#include "text/translate.h"
#include "text/units/lab.h"
#include "text/width.h"
#include "ui/units/lab/bars.h"
#include "ui/units/lab/board.h"
#include "ui/units/lab/film.h"
#include "ui/units/lab/table.h"
#include "ui/units/lab/tile.h"

enum {
    FULL_WIDTH = 76,
    FULL_HEIGHT = 21,
    TALL_HEIGHT = 30,
    TEXT_WIDTH = 104,
    PANE_GAP = 2,
    TITLE_WIDTH = 38,
    TASK_ROW_LIMIT = 4,
    GAPS = 4,
};

/* The rows of each part, from the top. */
struct layout {
    bool is_full;  /* or else it is a small window's, with only the table and one row of buttons */
    int32_t width; /* of the parts that are text */
    int32_t task;
    int32_t aims;
    int32_t table;
    int32_t bars;

    int32_t shown; /* panes: all, or the chosen one alone */
    int32_t across;
    int32_t title; /* above and below each board */
    int32_t caption;
    struct rect room; /* for one board */
};

/* The scope, as large as fits. */
static struct camera fit(const struct units_view *view, struct rect room)
{
    struct camera camera = {.field = view->lab.scope, .framing = FRAMING_WHOLE};
    camera_frame(&camera, room);
    return camera;
}

static struct layout arrange(struct layout layout, struct rect area, int32_t shown, int32_t across)
{
    const int32_t down = divide_up(shown, across);
    layout.shown = shown;
    layout.across = across;
    layout.title = layout.is_full || shown > 1;
    layout.room = (struct rect){0, 0, (area.width + PANE_GAP) / across - PANE_GAP,
                                most(1, area.height / down - layout.title - layout.caption)};
    return layout;
}

static int32_t merit(const struct units_view *view, const struct layout *layout)
{
    const struct camera camera = fit(view, layout->room);
    return camera.zoom - camera.reduced;
}

/* The panes go whichever way makes cells largest. A small window shows one, to keep them clickable.
 */
static struct layout arrange_best(const struct units_view *view, struct layout parts,
                                  struct rect area)
{
    const int32_t count = lab_of(view)->setup.pane_count;
    parts.caption = parts.is_full;
    struct layout best = arrange(parts, area, count, count > 2 ? 2 : count);
    for (int32_t across = count; across > 0; across--) {
        parts.caption = parts.is_full && (across == count || area.height >= TALL_HEIGHT);
        const struct layout other = arrange(parts, area, count, across);
        const bool is_even = count % across == 0 || across == 2;
        best = is_even && merit(view, &other) > merit(view, &best) ? other : best;
    }
    const struct layout alone = arrange(parts, area, 1, 1);
    const bool is_blurred = fit(view, best.room).zoom == ZOOM_HALF_BLOCKS;
    return !parts.is_full && is_blurred &&
                   (count > 2 || fit(view, alone.room).zoom > ZOOM_HALF_BLOCKS)
               ? alone
               : best;
}

static int32_t rows_of_text(const struct layout *layout)
{
    return layout->task + layout->aims + layout->table + layout->bars;
}

static struct layout lay_out(const struct units_view *view, struct rect area)
{
    const struct lesson *lesson = lab_lesson(lab_of(view));
    struct layout layout = {.is_full = area.width >= FULL_WIDTH && area.height >= FULL_HEIGHT};
    layout.width = least(TEXT_WIDTH, area.width - 2 * layout.is_full);
    layout.task =
        lesson != NULL && layout.is_full ? paragraph_height(tr(lesson->task), layout.width) : 0;
    layout.task = layout.task > TASK_ROW_LIMIT ? 0 : layout.task;
    layout.aims = lab_aims_height(view, layout.width);
    layout.table = lab_of(view)->setup.pane_count + layout.is_full;
    layout.bars = 1 + layout.is_full;
    /* A tall window always has the legend and the gaps. Others have them if rows are left over. */
    rect_cut_bottom(&area, rows_of_text(&layout) + (area.height >= TALL_HEIGHT ? 1 + GAPS : 0));
    return arrange_best(view, layout, area);
}

static void aim_camera(struct units_view *view, struct rect room)
{
    struct camera *camera = &view->camera;
    const enum framing framing = camera->framing;
    if (framing == FRAMING_USUAL) {
        const struct camera fitted = fit(view, room);
        camera->zoom = fitted.zoom;
        camera->reduced = fitted.reduced;
        camera->framing = FRAMING_CHOSEN;
    }
    camera_frame(camera, room);
    camera->framing = framing;
    /* A cell one row high is stretched, where there is room, so that a number can stand clear. */
    const bool stretches =
        camera->zoom == 1 && TILE_NUMBER_WIDTH * camera->cells.width <= room.width;
    view->lab.cell_width = stretches ? TILE_NUMBER_WIDTH : camera_cell_size(camera).x;
}

/* Draws a word that opens a menu, if it fits. */
static void put_choice(struct canvas *canvas, struct rect *row, const char *text,
                       struct style style, struct region region)
{
    const bool opens = region.action != ACTION_NONE;
    const int32_t width = width_of_text(text) + 2 * opens;
    if (width <= row->width) {
        canvas_region(canvas, (struct rect){row->x, row->y, width, 1},
                      opens ? region.action : LAB_PICK_PANE, region.value);
        canvas_take(canvas, row, ALIGN_LEFT, style, opens ? "%s ▾" : "%s", text);
    }
}

static void draw_title(const struct units_view *view, int32_t pane, struct canvas *canvas,
                       struct rect row)
{
    const struct lab *lab = lab_of(view);
    const struct tactic tactic = lab->setup.tactics[pane];
    const bool has_methods =
        lab_allows(lab, UNITS_VERB_METHOD, pane) || lab_allows(lab, UNITS_VERB_WEIGHT, pane);
    put_choice(canvas, &row, lab_name(lab, pane).text,
               BOLD(pane == view->lab.pane ? COLOUR_ACCENT : COLOUR_STRONG),
               (struct region){.action = has_methods ? LAB_PICK_METHOD : ACTION_NONE, pane});
    if (method_table[tactic.method].uses_h) {
        const bool has_guesses = lab_allows(lab, UNITS_VERB_HEURISTIC, pane);
        struct buffer guess = {0};
        buffer_format(&guess, " h: %s",
                      tr(heuristic_resolve(tactic.heuristic, lab->setup.diagonals)->title));
        put_choice(canvas, &row, buffer_text(&guess), PLAIN(COLOUR_TEXT),
                   (struct region){.action = has_guesses ? LAB_PICK_HEURISTIC : ACTION_NONE, pane});
        buffer_free(&guess);
    }
    canvas_fill(canvas, row, U'─', PLAIN(COLOUR_LINE));
}

static void draw_rule(const struct method *method, struct canvas *canvas, struct rect row)
{
    const char *sum = method->weighs_h ? "f = g + wh" : "f = g + h";
    const char *alone = method->uses_g ? "g" : "h";
    struct buffer text = {0};
    buffer_format(&text,
                  method->counts_steps ? tr("takes the fewest steps first")
                                       : tr("takes the least %s first"),
                  method->uses_g && method->uses_h ? sum : alone);
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(COLOUR_MUTED));
    buffer_free(&text);
}

/* The figures of the cell under the cursor, or of the latest visit; or else the method's rule. */
static void draw_caption(const struct units_view *view, int32_t pane, struct canvas *canvas,
                         struct rect row)
{
    const struct explorer *search = lab_of(view)->searches[pane];
    const struct method *method = &method_table[lab_of(view)->setup.tactics[pane].method];
    const struct sighting seen = view->shows_cursor
                                     ? explorer_sight(search, view->cursor, view->lab.step)
                                     : explorer_visit(search, view->lab.step);
    const struct point cell = view->shows_cursor ? view->cursor : seen.cell;
    const bool is_known = seen.standing != STANDING_UNSEEN;
    struct buffer text = {0};
    if (view->shows_cursor || (is_known && film_is_slow(view) && !film_has_ended(view, pane))) {
        buffer_format(&text, view->shows_cursor ? "%d,%d: %s" : tr("visits %d,%d: %s"), cell.x,
                      cell.y, is_known ? lab_sum(method, seen).text : tr("not reached"));
    } else if (view->lab.is_untouched && pane == 0) {
        buffer_format(&text, tr("Press %s to watch the search."),
                      stage_key(play_stage(view->play), UNITS_PAUSE));
    } else {
        draw_rule(method, canvas, row);
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(INK(INK_ORANGE)));
    buffer_free(&text);
}

static int32_t pane_height(const struct units_view *view, const struct layout *layout)
{
    return layout->title + view->camera.area.height + layout->caption;
}

static void draw_panes(const struct units_view *view, const struct layout *layout,
                       struct canvas *canvas, struct rect area)
{
    const int32_t board_width =
        divide_up(view->camera.cells.width, view->camera.reduced) * view->lab.cell_width;
    const int32_t width = clamp(TITLE_WIDTH, board_width, layout->room.width);
    area = rect_centre(area, layout->across * (width + PANE_GAP) - PANE_GAP, area.height);
    for (int32_t i = 0; i < layout->shown; i++) {
        const int32_t pane = layout->shown == 1 ? view->lab.pane : i;
        struct rect place = {area.x + i % layout->across * (width + PANE_GAP),
                             area.y + i / layout->across * pane_height(view, layout), width,
                             pane_height(view, layout)};
        if (layout->title > 0) {
            draw_title(view, pane, canvas, rect_cut_top(&place, 1));
        }
        if (layout->caption > 0) {
            draw_caption(view, pane, canvas, rect_cut_bottom(&place, 1));
        }
        const struct point cursor = lab_draw_board(
            view, pane, canvas, (struct point){place.x + (width - board_width) / 2, place.y});
        if (pane == view->lab.pane) {
            canvas_point(canvas, cursor.x, cursor.y);
        }
    }
}

/* Takes rows off the top, then a blank one while there are any to spare. */
static struct rect take(struct rect *area, int32_t rows, int32_t width, int32_t *spare)
{
    const struct rect part = rect_centre(rect_cut_top(area, rows), width, rows);
    if (spare != NULL && *spare > 0) {
        rect_cut_top(area, 1);
        --*spare;
    }
    return part;
}

void lab_draw(struct units_view *view, struct canvas *canvas, struct rect area)
{
    const struct lesson *lesson = lab_lesson(lab_of(view));
    /* Here as well as on the clock, so that a drag on a large field shows no empty frames. */
    film_develop(view);
    view->lab.pane = least(view->lab.pane, lab_of(view)->setup.pane_count - 1);
    struct layout layout = lay_out(view, area);
    aim_camera(view, layout.room);
    view->lab.hides_task = lesson != NULL && layout.task == 0;
    const int32_t pane_rows = divide_up(layout.shown, layout.across) * pane_height(view, &layout);
    int32_t spare = area.height - rows_of_text(&layout) - pane_rows;
    const bool has_legend = spare > 0;
    spare -= has_legend;
    rect_cut_top(&area, most(0, spare - GAPS + 1) / 2);
    layout.bars += layout.is_full && spare >= GAPS;
    if (layout.task > 0) {
        canvas_paragraph(canvas, take(&area, layout.task, layout.width, NULL), ALIGN_LEFT,
                         tr(lesson->task), PLAIN(COLOUR_TEXT));
    }
    if (lesson != NULL) {
        lab_draw_aims(view, canvas, take(&area, layout.aims, layout.width, &spare));
    }
    draw_panes(view, &layout, canvas, take(&area, pane_rows, area.width, &spare));
    lab_draw_table(view, canvas, take(&area, layout.table, layout.width, NULL));
    if (has_legend) {
        lab_draw_legend(view, canvas, take(&area, 1, layout.width, &spare));
    }
    lab_draw_bars(view, canvas, take(&area, layout.bars, layout.width, NULL));
}
