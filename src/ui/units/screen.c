#include "ui/units/screen.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/units/words.h"
#include "ui/units/browse.h"
#include "ui/units/clock.h"
#include "ui/units/controls.h"
#include "ui/units/edit.h"
#include "ui/units/editing.h"
#include "ui/units/field.h"
#include "ui/units/lab/controls.h"
#include "ui/units/lab/draw.h"
#include "ui/units/lab/menus.h"
#include "ui/units/overview.h"
#include "ui/units/panel.h"
#include "ui/units/preview.h"
#include "ui/units/recipes.h"
#include "ui/units/solution.h"
#include "ui/units/sprites.h"

#include <stdlib.h>

enum {
    USUAL_SPEED = 1,
    FEW_UNITS = 12, /* with more, all their paths at once would hide the field */
    WIDE_WINDOW = 72,
    WIDE_PANEL = 27,
    NARROW_PANEL = 17,
    PANEL_ROWS = 18,
    MINIMAP_LEAST_ROWS = 3,
};

static void *create(struct play *play)
{
    struct units_view *view = memory_allocate(1, sizeof *view);
    view->play = play;
    const struct units *units = units_of(view);
    const struct grid *field = units_field(units);
    view->camera.field = (struct point){field->width, field->height};
    view->camera.reduced = 1;
    view->cursor = (struct point){field->width / 2, field->height / 2};
    view->camera.focus = units_count(units) > 0 ? units_unit(units, 0).cell : view->cursor;
    if (units_puzzle(units) != NULL) {
        view->cursor = units_puzzle(units)->stops[0];
    }
    view->shows_paths = units_count(units) <= FEW_UNITS;
    view->speed = USUAL_SPEED;
    view->next_tick = TIME_NEVER;
    view->busy_since = TIME_NEVER;
    lab_follow(view);
    return view;
}

static void destroy(void *self)
{
    struct units_view *view = self;
    timeline_free(&view->glides);
    free(view);
}

/* In a narrow window a puzzle's panel gives way to a strip, rather than hide part of the course. */
static bool needs_strip(const struct units_view *view, struct rect area)
{
    struct rect beside_panel = area;
    rect_cut_right(&beside_panel, 1 + NARROW_PANEL);
    rect_cut_bottom(&area, UNITS_STRIP_ROWS);
    return units_puzzle(units_of(view)) != NULL && area.width < WIDE_WINDOW &&
           !camera_fits(&view->camera, beside_panel) && camera_fits(&view->camera, area);
}

/* Places the field and returns the place of the panel: side by side, in the middle of `area`. */
static struct rect lay_out(struct camera *camera, struct rect area)
{
    const bool wide = area.width >= WIDE_WINDOW;
    const int32_t gap = wide ? 2 : 1;
    const int32_t panel_width = wide ? WIDE_PANEL : NARROW_PANEL;
    rect_cut_right(&area, wide);
    struct rect room = area;
    rect_cut_right(&room, gap + panel_width);
    camera_frame(camera, room);

    const struct rect both = rect_centre(
        area, camera->area.width + gap + panel_width,
        camera_is_cropped(camera) ? area.height : most(camera->area.height, PANEL_ROWS));
    camera->area.x = both.x;
    return (struct rect){both.x + both.width - panel_width, both.y, panel_width, both.height};
}

static void draw_field(const struct units_view *view, struct canvas *canvas, struct rect area)
{
    const struct rect frame = rect_inset(view->camera.area, -1, -1);
    if (frame.y >= area.y && frame.y + frame.height <= area.y + area.height && frame.x >= area.x) {
        canvas_box(canvas, frame, BORDER_ROUND, PLAIN(COLOUR_LINE));
    }
    if (view->camera.zoom == ZOOM_HALF_BLOCKS) {
        units_draw_half_blocks(view, canvas);
    } else {
        units_draw_cells(view, canvas);
    }
}

static void draw_with_panel(struct units_view *view, struct canvas *canvas, struct rect area)
{
    const struct rect panel = lay_out(&view->camera, area);
    draw_field(view, canvas, area);
    const struct rect rest = units_draw_panel(view, canvas, panel);
    if (camera_is_cropped(&view->camera) && rest.height >= MINIMAP_LEAST_ROWS) {
        units_draw_minimap(view, canvas, rest);
    }
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    struct units_view *view = self;
    if (lab_follow(view)) {
        lab_draw(view, canvas, area);
        return;
    }
    if (needs_strip(view, area)) {
        units_draw_strip(view, canvas, rect_cut_bottom(&area, UNITS_STRIP_ROWS));
        camera_frame(&view->camera, area);
        draw_field(view, canvas, area);
    } else {
        draw_with_panel(view, canvas, area);
    }
    /* Last, because a lit button points at itself. */
    const struct point cursor =
        sprite_centre(camera_locate(&view->camera, units_cursor_in_sight(view)));
    canvas_point(canvas, cursor.x, cursor.y);
}

static int64_t advance(void *view, int64_t now)
{
    return lab_follow(view) ? lab_tick(view, now) : units_advance(view, now);
}

static bool has_ending(void *view)
{
    return lab_of(view) != NULL || units_has_solution(view);
}

static struct rect draw_ending(void *view, struct canvas *canvas, struct rect area,
                               int32_t kept_rows)
{
    return lab_of(view) != NULL ? lab_draw_ending(view, canvas, area, kept_rows)
                                : units_draw_solution(view, canvas, area, kept_rows);
}

static bool is_lesson(const struct play *play)
{
    return units_words.is_lesson(play_session(play));
}

static void open_lab(struct play *play)
{
    play_start_level(play, "lab");
}

static bool is_sandbox(const struct play *play)
{
    return play_session(play) != NULL && units_puzzle(session_state(play_session(play))) == NULL;
}

static void explain(const struct play *play, struct buffer *out)
{
    if (play_view(play) != NULL && lab_of(play_view(play)) != NULL) {
        lab_explain(out);
        return;
    }
    if (play_session(play) != NULL && !is_sandbox(play)) {
        buffer_add(out, tr("The walker visits the numbered cells in order, along the line. Grey or "
                           "hatched walls stay; the other blocks are your cubes."));
        buffer_add_char(out, ' ');
        buffer_add(out, tr("Commas are mud and waves are water: a step into them counts as "
                           "several. Slanted lines are paving, which takes no cube. Teleports with "
                           "one letter are a step apart."));
        return;
    }
    buffer_add(out, tr("Blocks are cubes, and cells in brackets are marks. Bright dots show a "
                       "unit's path to its target. ×2 is two units in one cell."));
    if (is_sandbox(play) && units_summarize(session_state(play_session(play))).solid) {
        buffer_add_char(out, ' ');
        buffer_add(out, tr("A number in a mark is the unit that it belongs to. After ≥ stands what "
                           "passing units would need."));
    }
    buffer_add_char(out, ' ');
    buffer_add(out, tr("Commas are mud and waves are water: units wade through them only when that "
                       "is quicker than going round."));
}

const struct game_screen units_screen = {
    .words = &units_words,
    .ink = INK_BLUE,
    .actions = units_actions,
    .mouse_help =
        GAME_TEXT("A left click places or removes a cube, a right click a mark. Drag to "
                  "paint or erase. The wheel zooms, and a click on the minimap goes there."),
    .preview = {units_draw_preview, UNITS_PREVIEW_FRAMES},
    .start_label = GAME_TEXT("Random field"),
    .entries =
        (const struct screen_entry[]){
            {GAME_TEXT("New field"), IN_MENU | IN_PAUSE, units_ask_for_field},
            {GAME_TEXT("Search lab"), IN_MENU | IN_PAUSE, open_lab},
            {GAME_TEXT("Search lab"), AFTER_LAST_LEVEL, open_lab, is_lesson},
            {GAME_TEXT("Save as a level"), IN_PAUSE, units_keep_field, is_sandbox},
            {0},
        },
    .deals_at_once = true,
    .editor = &units_editor_look,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .input = units_input,
    .browse = units_browse,
    .animate = units_animate,
    .advance = advance,
    .hint = units_hint,
    .explain = explain,
    .has_ending = has_ending,
    .draw_ending = draw_ending,
};
