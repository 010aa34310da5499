#include "ui/units/edit.h"

static const struct game_refusal *apply_at(struct units_view *view, enum units_verb verb,
                                           struct point cell)
{
    return play_apply(view->play, &(struct game_command){(int32_t)verb, 2, {cell.x, cell.y}});
}

static bool holds_a_unit(const struct units *units, struct point cell)
{
    for (size_t i = 0; i < units_count(units); i++) {
        if (point_equal(units_unit(units, i).cell, cell)) {
            return true;
        }
    }
    return false;
}

/* Places or removes a thing. Returns whether that began a stroke, which a drag can extend. */
static bool toggle_at_cursor(struct units_view *view, enum units_tool tool)
{
    static const enum units_verb verbs[TOOL_COUNT] = {[TOOL_CUBE] = UNITS_VERB_CUBE,
                                                      [TOOL_MARK] = UNITS_VERB_MARK,
                                                      [TOOL_UNIT] = UNITS_VERB_ADD,
                                                      [TOOL_MUD] = UNITS_VERB_MUD,
                                                      [TOOL_WATER] = UNITS_VERB_WATER};
    const bool removes = tool == TOOL_UNIT && holds_a_unit(units_of(view), view->cursor);
    const enum units_verb verb = removes ? UNITS_VERB_REMOVE : verbs[tool];
    const struct game_refusal *refusal = apply_at(view, verb, view->cursor);
    play_complain(view->play, refusal);
    return refusal == NULL && tool != TOOL_UNIT;
}

void units_use_tool(struct units_view *view, enum units_tool tool)
{
    view->shows_cursor = true;
    camera_reveal(&view->camera, view->cursor);
    const bool began = toggle_at_cursor(view, tool);
    view->pen_down = view->pen_down && began;
}

struct point units_cursor_in_sight(const struct units_view *view)
{
    const struct rect shown = view->camera.cells;
    return rect_contains(shown, view->cursor)
               ? view->cursor
               : (struct point){shown.x + shown.width / 2, shown.y + shown.height / 2};
}

void units_move_cursor(struct units_view *view, enum direction direction)
{
    const struct grid *field = units_field(units_of(view));
    struct point next = units_cursor_in_sight(view);
    /* A step is a whole pixel, so that it shows; but a pen leaves no gaps. */
    int32_t steps = view->pen_down ? 1 : view->camera.reduced;
    if (!point_equal(next, view->cursor)) {
        steps = 0;
    }
    for (; steps > 0 && grid_contains(field, point_step(next, direction)); steps--) {
        next = point_step(next, direction);
    }
    view->shows_cursor = true;
    view->chosen = 0;
    if (point_equal(next, view->cursor)) {
        return;
    }
    view->cursor = next;
    camera_reveal(&view->camera, next);
    if (view->pen_down) {
        apply_at(view, UNITS_VERB_PAINT, next);
    }
}

/* A fast hand skips cells, and a wall with gaps or diagonal joints would not hold anyone. */
static void paint_towards(struct units_view *view, struct point goal)
{
    const struct point start = view->cursor;
    const int32_t across = point_distance((struct point){start.x, goal.y}, goal);
    const int32_t down = point_distance((struct point){goal.x, start.y}, goal);
    for (struct point done = {0}; done.x < across || done.y < down;) {
        if ((2 * done.x + 1) * down < (2 * done.y + 1) * across) {
            done.x++;
            view->cursor.x += goal.x > start.x ? 1 : -1;
        } else {
            done.y++;
            view->cursor.y += goal.y > start.y ? 1 : -1;
        }
        apply_at(view, UNITS_VERB_PAINT, view->cursor);
    }
}

/*
 * In half blocks a character is two cells and a terminal cannot say which was meant: it is the
 * upper one, unless the cursor has been put on the lower.
 */
struct point units_cell_under(const struct units_view *view, const struct intent *intent)
{
    const struct camera *camera = &view->camera;
    if (camera->zoom != ZOOM_HALF_BLOCKS) {
        return intent->cell;
    }
    if (camera->reduced > 1) {
        const struct mosaic picture = {camera->cells, .magnified = 1, .reduced = camera->reduced};
        return mosaic_cell(&picture, intent->cell);
    }
    const struct point upper = {camera->cells.x + intent->cell.x,
                                camera->cells.y + 2 * intent->cell.y};
    const struct point lower = point_step(upper, DIRECTION_DOWN);
    return view->shows_cursor && point_equal(view->cursor, lower) ? lower : upper;
}

void units_point(struct units_view *view, const struct intent *intent)
{
    const struct point cell = units_cell_under(view, intent);
    const struct input *input = &intent->input;
    if (input->type == INPUT_WHEEL) {
        camera_zoom(&view->camera, -input->wheel, cell);
    } else if (input->type == INPUT_PRESS && view->camera.reduced > 1) {
        /* A character is many cells here, and an edit would be a guess that does not show. */
        view->cursor = cell;
        view->chosen = 0;
        view->pen_down = false;
        camera_approach(&view->camera, cell);
        stage_change(play_stage(view->play));
    } else if (input->type == INPUT_PRESS) {
        view->cursor = cell;
        view->shows_cursor = false;
        view->pen_down = false;
        view->dragging =
            toggle_at_cursor(view, input->button == MOUSE_LEFT ? view->tool : TOOL_MARK);
    } else if (input->type == INPUT_DRAG && view->dragging &&
               rect_contains(view->camera.cells, cell)) {
        paint_towards(view, cell);
    }
}

void units_point_at_minimap(struct units_view *view, const struct intent *intent)
{
    const enum input_type type = intent->input.type;
    if (type == INPUT_PRESS || (type == INPUT_DRAG && !view->dragging)) {
        view->camera.focus = mosaic_cell(&view->minimap, intent->cell);
        view->chosen = 0;
    }
}
