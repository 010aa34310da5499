#include "ui/units/lab/hand.h"

#include "text/translate.h"
#include "ui/units/edit.h"

const struct lab_tool_entry lab_tools[LAB_TOOL_COUNT] = {
    [LAB_CUBE] = {GAME_TEXT("Cube"), UNITS_VERB_CUBE},
    [LAB_MUD] = {GAME_TEXT("Mud"), UNITS_VERB_MUD},
    [LAB_WATER] = {GAME_TEXT("Water"), UNITS_VERB_WATER},
    [LAB_START] = {"S", UNITS_VERB_START},
    [LAB_GOAL] = {"G", UNITS_VERB_GOAL},
    [LAB_INSPECT] = {GAME_TEXT("Look"), UNITS_VERB_STEP},
};

static const enum units_tool brushes[] = {
    [LAB_CUBE] = TOOL_CUBE, [LAB_MUD] = TOOL_MUD, [LAB_WATER] = TOOL_WATER};

void hand_next_tool(struct units_view *view)
{
    do {
        view->lab.tool = (view->lab.tool + 1) % LAB_TOOL_COUNT;
    } while (!lab_allows(lab_of(view), lab_tools[view->lab.tool].verb, 0));
}

/* Whether two cells are under one character, which in half blocks holds several. */
static bool look_alike(const struct camera *camera, struct point one, struct point other)
{
    const struct rect a = camera_locate(camera, one);
    const struct rect b = camera_locate(camera, other);
    return a.x == b.x && a.y == b.y;
}

/* Any tool takes hold of an end that may be moved. */
static enum lab_tool choose_stroke(const struct units_view *view, struct point cell, bool is_exact)
{
    const struct lab *lab = lab_of(view);
    for (enum lab_tool tool = LAB_GOAL; tool >= LAB_START; tool--) {
        const struct point end = tool == LAB_START ? lab->setup.start : lab->setup.goal;
        if (lab_allows(lab, lab_tools[tool].verb, 0) &&
            (is_exact ? point_equal(end, cell) : look_alike(&view->camera, end, cell))) {
            return tool;
        }
    }
    return view->lab.tool;
}

/* Where a character is many cells, any open one of them will do. An end stays out of cubes. */
static void carry_to(struct units_view *view, struct point cell, int32_t reach)
{
    const struct grid *field = units_field(units_of(view));
    struct point best = cell;
    int32_t nearest = INT32_MAX;
    for (struct point at = {0, cell.y - reach}; at.y <= cell.y + reach; at.y++) {
        for (at.x = cell.x - reach; at.x <= cell.x + reach; at.x++) {
            if (grid_contains(field, at) && (grid_get(field, at) & UNITS_CUBE) == 0 &&
                point_distance(at, cell) < nearest) {
                nearest = point_distance(at, cell);
                best = at;
            }
        }
    }
    const struct lab_setup *setup = &lab_of(view)->setup;
    const enum lab_tool end = view->lab.stroke;
    if (nearest != INT32_MAX && !point_equal(best, end == LAB_START ? setup->start : setup->goal)) {
        units_play(view, (struct game_command){(int32_t)lab_tools[end].verb, 2, {best.x, best.y}});
    }
}

static bool is_carrying(const struct units_view *view)
{
    return view->lab.stroke == LAB_START || view->lab.stroke == LAB_GOAL;
}

static bool is_on_an_end(const struct units_view *view)
{
    const struct lab_setup *setup = &lab_of(view)->setup;
    return point_equal(view->cursor, setup->start) || point_equal(view->cursor, setup->goal);
}

static enum lab_tool tool_of_key(const struct units_view *view, int32_t action)
{
    if (action == UNITS_PUT_CUBE) {
        return LAB_CUBE;
    }
    if (action == UNITS_PUT_MUD || action == UNITS_PUT_WATER) {
        return action == UNITS_PUT_MUD ? LAB_MUD : LAB_WATER;
    }
    return choose_stroke(view, view->cursor, true);
}

void hand_press_key(struct units_view *view, int32_t action)
{
    const bool was_down = view->pen_down;
    const bool was_hidden = !view->shows_cursor;
    view->pen_down = false;
    view->shows_cursor = true;
    if (was_hidden || (was_down && (action == UNITS_PEN || is_carrying(view)))) {
        return;
    }
    view->lab.stroke = tool_of_key(view, action);
    if (is_carrying(view)) {
        view->pen_down = action == UNITS_PEN || is_on_an_end(view);
        carry_to(view, view->cursor, view->camera.reduced - 1);
    } else if (view->lab.stroke != LAB_INSPECT) {
        view->pen_down = action == UNITS_PEN;
        units_use_tool(view, brushes[view->lab.stroke]);
    }
}

void hand_move(struct units_view *view, enum direction direction)
{
    const bool carries = view->pen_down && is_carrying(view);
    view->pen_down = view->pen_down && !carries;
    units_move_cursor(view, direction);
    if (carries) {
        view->pen_down = true;
        carry_to(view, view->cursor, view->camera.reduced - 1);
    }
}

void hand_hint(const struct units_view *view, struct hints *hints)
{
    const enum lab_tool stroke = choose_stroke(view, view->cursor, true);
    if (stroke < LAB_START) {
        hints_add(hints, ACTION_ACTIVATE, tr("put down"));
        hints_add(hints, UNITS_PEN, tr("paint"));
    } else if (stroke != LAB_INSPECT) {
        hints_add(hints, ACTION_ACTIVATE, is_on_an_end(view) ? tr("carry") : tr("put down"));
    }
}

static void paint(struct units_view *view, const struct intent *intent)
{
    const enum units_tool on_field = view->tool;
    view->tool = brushes[view->lab.stroke];
    units_point(view, intent);
    view->tool = on_field;
}

void hand_point(struct units_view *view, const struct intent *intent)
{
    const enum input_type type = intent->input.type;
    const int32_t pane = intent->action - LAB_BOARD;
    const struct point cell = units_cell_under(view, intent);
    if (type == INPUT_WHEEL) {
        units_point(view, intent);
        return;
    }
    if (type == INPUT_PRESS) {
        view->lab.pane = pane;
        view->lab.stroke =
            intent->input.button == MOUSE_LEFT ? choose_stroke(view, cell, false) : LAB_INSPECT;
        view->pen_down = false;
    } else if (type != INPUT_DRAG || !view->dragging || pane != view->lab.pane) {
        return;
    }
    if (view->lab.stroke < LAB_START) {
        paint(view, intent);
    } else if (rect_contains(view->camera.cells, cell)) {
        /* A second look at one cell puts the cursor away. */
        const bool is_again =
            type == INPUT_PRESS && view->shows_cursor && point_equal(cell, view->cursor);
        view->shows_cursor = !is_carrying(view) && !is_again;
        view->cursor = cell;
        view->dragging = true;
        if (is_carrying(view)) {
            carry_to(view, cell, view->camera.reduced - 1);
        }
    }
}
