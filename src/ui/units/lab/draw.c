#include "ui/units/lab/draw.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/units/lab/bars.h"
#include "ui/units/lab/board.h"
#include "ui/units/lab/captions.h"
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
    LEAST_PANE_ROWS = 6,
    GAPS = 4,
};

/* The rows of each part, from the top. */
struct layout {
    bool is_full;  /* or else it is a small window's, with only the table and one row of buttons */
    int32_t width; /* of the parts that are text */
    int32_t task;
    int32_t aims;
    int32_t table;
    int32_t bars; /* none for somebody who only watches */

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

/* The panes go whichever way makes cells largest. A small window may show one alone. */
static struct layout arrange_best(const struct units_view *view, struct layout parts,
                                  struct rect area)
{
    const int32_t count = lab_of(view)->setup.pane_count;
    const bool has_captions = parts.caption > 0;
    struct layout best = arrange(parts, area, count, count > 2 ? 2 : count);
    for (int32_t across = count; across > 0; across--) {
        parts.caption = has_captions && (across == count || area.height >= TALL_HEIGHT);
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
    layout.caption = layout.is_full;
    layout.bars = play_is_replay(view->play) ? 0 : 1 + layout.is_full;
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
            lab_draw_title(view, pane, canvas, rect_cut_top(&place, 1));
        }
        if (layout->caption > 0) {
            lab_draw_caption(view, pane, canvas, rect_cut_bottom(&place, 1));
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
    layout.bars += layout.bars > 1 && spare >= GAPS; /* a blank row between the two */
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
    if (layout.bars > 0) {
        lab_draw_bars(view, canvas, take(&area, layout.bars, layout.width, NULL));
    }
}

struct rect lab_draw_ending(struct units_view *view, struct canvas *canvas, struct rect area,
                            int32_t kept_rows)
{
    const int32_t count = lab_of(view)->setup.pane_count;
    struct layout layout = {.is_full = true, .table = 1 + count};
    struct rect room = area;
    rect_cut_bottom(&room, kept_rows + layout.table);
    if (area.width < FULL_WIDTH || room.height < LEAST_PANE_ROWS) {
        return rect_centre(area, area.width, least(area.height, kept_rows));
    }
    layout = arrange_best(view, layout, room);
    aim_camera(view, layout.room);
    const int32_t pane_rows = divide_up(count, layout.across) * pane_height(view, &layout);
    int32_t spare = room.height - pane_rows;
    rect_cut_top(&area, most(0, spare - 2) / 2);
    draw_panes(view, &layout, canvas,
               take(&area, pane_rows, area.width, spare > 1 ? &spare : NULL));
    lab_draw_table(view, canvas,
                   take(&area, layout.table, least(TEXT_WIDTH, area.width - 2), &spare));
    return rect_cut_top(&area, kept_rows);
}
