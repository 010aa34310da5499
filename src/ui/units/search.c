#include "ui/units/search.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

enum {
    METHODS = 2,
    SHOW_FRAMES = 110,   /* for the longer search */
    SLOWEST_FRAMES = 4,  /* for one cell, on a small field */
    PLOT_LIMIT = 200000, /* cells a frame; on larger fields each pixel holds many anyway */
    FIGURE_ROWS = 2,
    SAMPLE_WIDTH = 3,
    SURROUNDINGS = 16,
    LANE_BOARD = ACTION_LOCAL,
};

struct lane {
    struct path_finder *finder;
    struct path path;
    int32_t length;
    struct mosaic picture; /* as last drawn, without its pixels: for clicks */
};

struct search {
    struct units_view *view;
    size_t unit;
    struct point from;
    struct point to;
    struct lane lanes[METHODS];
    size_t searched;   /* how many lanes are ready: one a frame, so that no key waits for both */
    struct rect cells; /* all that either visits */
    size_t shown;      /* how many visits have been replayed */
    bool paused;
    bool had_input; /* since `advance` last ran */
    int64_t next_frame;
};

static void restart(struct search *search, struct point to)
{
    search->to = to;
    search->searched = 0;
    search->shown = 0;
    search->paused = false;
}

static void take_unit(struct search *search, size_t index)
{
    const struct units *units = units_of(search->view);
    search->unit = index % units_count(units);
    const struct units_unit unit = units_unit(units, search->unit);
    search->from = unit.cell;
    restart(search, unit.has_target ? unit.target : unit.cell);
}

static struct rect including(struct rect cells, struct point cell)
{
    const struct point first = {least(cells.x, cell.x), least(cells.y, cell.y)};
    return (struct rect){first.x, first.y, most(cells.x + cells.width, cell.x + 1) - first.x,
                         most(cells.y + cells.height, cell.y + 1) - first.y};
}

static void run_next_lane(struct search *search)
{
    const struct grid *field = units_field(units_of(search->view));
    const struct rect whole = {0, 0, field->width, field->height};
    struct lane *lane = &search->lanes[search->searched];
    if (search->searched == 0) {
        /* The unit's surroundings at least, so that a small field is shown whole. */
        const struct rect around = rect_inset((struct rect){search->from.x, search->from.y, 1, 1},
                                              -SURROUNDINGS, -SURROUNDINGS);
        search->cells = including(rect_overlap(around, whole), search->to);
    }
    lane->length =
        path_explore(lane->finder, &(struct path_map){field, UNITS_CUBE},
                     (enum path_method)search->searched++, search->from, search->to, &lane->path);
    const size_t count = path_visited_count(lane->finder);
    for (size_t i = 0; i < count; i += 1 + count / PLOT_LIMIT) {
        search->cells = including(search->cells, path_visited(lane->finder, i));
    }
}

static size_t longest(const struct search *search)
{
    const size_t first = path_visited_count(search->lanes[0].finder);
    const size_t second = path_visited_count(search->lanes[1].finder);
    return first > second ? first : second;
}

static size_t cells_a_frame(const struct search *search)
{
    return 1 + longest(search) / SHOW_FRAMES;
}

static int64_t advance(void *self, int64_t now)
{
    struct search *search = self;
    if (search->had_input) {
        /* More may be waiting, and may move the target again. */
        search->had_input = false;
        return now;
    }
    if (search->searched < METHODS) {
        run_next_lane(search);
        search->next_frame = now;
        return now;
    }
    if (search->paused || search->shown >= longest(search)) {
        return TIME_NEVER;
    }
    if (now >= search->next_frame) {
        const enum pace pace = stage_pace(play_stage(search->view->play));
        const int64_t frames = clamp(SHOW_FRAMES / (int32_t)longest(search), 1, SLOWEST_FRAMES);
        search->shown += pace == PACE_OFF ? longest(search) : cells_a_frame(search) << pace;
        search->next_frame = now + frames * TWEEN_FRAME_MS;
    }
    return search->next_frame;
}

static void draw_lane(struct search *search, struct lane *lane, struct canvas *canvas,
                      struct rect area)
{
    const size_t total = path_visited_count(lane->finder);
    const size_t shown = search->shown < total ? search->shown : total;
    const bool done = shown == total;
    struct rect figures = rect_cut_bottom(&area, FIGURE_ROWS);
    widget_figure(canvas, rect_cut_top(&figures, 1), tr("Visited"), (int64_t)shown, INK(INK_PINK));
    if (done && lane->length == PATH_NONE) {
        canvas_label(canvas, figures, ALIGN_LEFT, tr("No path"), PLAIN(COLOUR_BAD));
    } else if (done) {
        widget_figure(canvas, figures, tr("Path length"), lane->length, INK(INK_ORANGE));
    }

    struct mosaic *picture = &lane->picture;
    *picture = mosaic_create(units_field(units_of(search->view)), search->cells, area);
    const size_t recent = done ? 0 : 2 * cells_a_frame(search);
    for (size_t i = 0; i < shown; i += 1 + total / PLOT_LIMIT) {
        mosaic_plot(picture, path_visited(lane->finder, i),
                    i + recent >= shown ? PIXEL_FRONTIER : PIXEL_VISITED);
    }
    if (done && lane->length != PATH_NONE) {
        mosaic_plot_steps(picture, search->from, lane->path.steps, lane->path.length);
    }
    mosaic_plot(picture, search->to, PIXEL_MARK);
    mosaic_plot(picture, search->from, PIXEL_UNIT);
    mosaic_show(picture, canvas, area, LANE_BOARD);
}

/* As many entries as fit, the most needed first. */
static void draw_legend(struct canvas *canvas, struct rect row)
{
    static const struct {
        enum pixel pixel;
        const char *name;
    } entries[] = {
        {PIXEL_UNIT, GAME_TEXT("unit")},       {PIXEL_MARK, GAME_TEXT("target")},
        {PIXEL_VISITED, GAME_TEXT("visited")}, {PIXEL_TRAIL, GAME_TEXT("path")},
        {PIXEL_FRONTIER, GAME_TEXT("newest")}, {PIXEL_CUBE, GAME_TEXT("cube")},
    };
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        const char *name = tr(entries[i].name);
        if (row.width < SAMPLE_WIDTH + width_of_text(name)) {
            return;
        }
        mosaic_draw_sample(canvas, (struct point){row.x, row.y}, entries[i].pixel);
        rect_cut_left(&row, SAMPLE_WIDTH);
        rect_cut_left(&row, canvas_text(canvas, row.x, row.y, name, PLAIN(COLOUR_MUTED)) + 2);
    }
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    static const char *const titles[METHODS] = {
        [PATH_BREADTH_FIRST] = GAME_TEXT("Breadth first"),
        [PATH_A_STAR] = "A*",
    };
    struct search *search = self;
    const struct units_unit unit = units_unit(units_of(search->view), search->unit);
    canvas_format(canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, BOLD(COLOUR_STRONG),
                  tr("Unit %d: from %d,%d to %d,%d"), unit.id, search->from.x, search->from.y,
                  search->to.x, search->to.y);
    draw_legend(canvas, rect_inset(rect_cut_bottom(&area, 1), 1, 0));
    const int32_t width = area.width / METHODS;
    for (size_t i = 0; i < METHODS; i++) {
        const struct rect inside = widget_panel(canvas, rect_cut_left(&area, width), tr(titles[i]));
        if (search->searched == METHODS) {
            draw_lane(search, &search->lanes[i], canvas, inside);
        }
    }
    if (search->searched == METHODS) {
        const struct point target = mosaic_locate(&search->lanes[0].picture, search->to);
        canvas_point(canvas, target.x, target.y);
    }
}

static void aim(struct search *search, struct point to)
{
    if (grid_contains(units_field(units_of(search->view)), to)) {
        restart(search, to);
    }
}

static void show_help(struct stage *stage)
{
    static const struct {
        int32_t action;
        const char *label;
    } keys[] = {
        {UNITS_FOLLOW, GAME_TEXT("The next unit")},
        {ACTION_ACTIVATE, GAME_TEXT("Search again")},
        {UNITS_PAUSE, GAME_TEXT("Stop or go on")},
        {UNITS_STEP, GAME_TEXT("One step")},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        buffer_format(&text, "%s\t%s\n", stage_key(stage, keys[i].action), tr(keys[i].label));
    }
    buffer_format(&text, "\n%s\n\n%s", tr("A click or the direction keys move the target."),
                  tr("Both searches find a shortest path. Breadth first spreads evenly from the "
                     "unit. A* first tries the cells that look nearest to the goal, and so "
                     "usually visits fewer."));
    dialog_tell(stage, tr("Help"), buffer_text(&text));
    buffer_free(&text);
}

static bool input(void *self, const struct intent *intent)
{
    struct search *search = self;
    const bool ready = search->searched == METHODS;
    search->had_input = true;
    if (intent->action == ACTION_HELP) {
        show_help(play_stage(search->view->play));
    } else if (intent->action == UNITS_FOLLOW) {
        take_unit(search, search->unit + 1);
    } else if (intent->action == ACTION_ACTIVATE) {
        restart(search, search->to);
    } else if (intent->action == UNITS_PAUSE) {
        search->paused = !search->paused;
    } else if (intent->action == UNITS_STEP && ready) {
        search->paused = true;
        search->shown = search->shown < longest(search) ? search->shown + cells_a_frame(search) : 1;
    } else if (action_direction(intent->action) != DIRECTION_COUNT) {
        aim(search, point_step(search->to, action_direction(intent->action)));
    } else if (intent->action == LANE_BOARD && intent->input.type == INPUT_PRESS && ready) {
        aim(search, mosaic_cell(&search->lanes[0].picture, intent->cell));
    } else {
        return false;
    }
    return true;
}

static void hint(void *self, struct hints *hints)
{
    const struct search *search = self;
    hints_add(hints, ACTION_NONE, tr("click: target"));
    hints_add(hints, UNITS_FOLLOW, tr("next unit"));
    hints_add(hints, ACTION_ACTIVATE, tr("again"));
    hints_add(hints, UNITS_PAUSE, search->paused ? tr("go on") : tr("pause"));
    hints_add(hints, UNITS_STEP, tr("step"));
    hints_add(hints, ACTION_HELP, tr("help"));
}

static void destroy(void *self)
{
    struct search *search = self;
    for (size_t i = 0; i < METHODS; i++) {
        path_finder_destroy(search->lanes[i].finder);
        path_free(&search->lanes[i].path);
    }
}

static const struct scene_type search_scene = {
    .size = sizeof(struct search),
    .draw = draw,
    .input = input,
    .hint = hint,
    .advance = advance,
    .destroy = destroy,
};

/* The unit that is followed, or else the one on the screen with the longest way to go. */
static size_t most_telling_unit(const struct units_view *view)
{
    const struct units *units = units_of(view);
    size_t best = 0;
    int32_t furthest = 0;
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.id == view->chosen) {
            return i;
        }
        if (unit.distance > furthest && rect_contains(view->camera.cells, unit.cell)) {
            furthest = unit.distance;
            best = i;
        }
    }
    return best;
}

void units_open_search(struct units_view *view)
{
    struct stage *stage = play_stage(view->play);
    if (units_count(units_of(view)) == 0) {
        stage_say(stage, tr("Add a unit first."));
        return;
    }
    struct search *search = stage_push(stage, &search_scene);
    search->view = view;
    for (size_t i = 0; i < METHODS; i++) {
        search->lanes[i].finder = path_finder_create();
    }
    take_unit(search, most_telling_unit(view));
}
