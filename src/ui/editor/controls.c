#include "ui/editor/controls.h"

#include "ui/editor/errands.h"
#include "ui/editor/finder.h"
#include "ui/editor/hand.h"
#include "ui/editor/tray.h"

#include <string.h>

enum { WHEEL_ROWS = 3 };

static void move_to(struct editor *editor, struct point cell)
{
    const struct grid *cells = &editor->work->sheet.cells;
    editor->cursor =
        (struct point){clamp(cell.x, 0, cells->width - 1), clamp(cell.y, 0, cells->height - 1)};
    editor->rim = DIRECTION_COUNT;
    stroke_follow(editor);
}

/* A step off the sheet leads onto its rim, where rows and columns come and go. */
static void step(struct editor *editor, enum direction direction)
{
    const struct sheet *sheet = &editor->work->sheet;
    const struct point next = point_step(editor->cursor, direction);
    editor->follows = true;
    if (editor->rim == direction_opposite(direction)) {
        editor->rim = DIRECTION_COUNT;
    } else if (grid_contains(&sheet->cells, next)) {
        move_to(editor, next);
    } else if (!editor_is_stroking(editor) && !sheet_is_list(sheet)) {
        editor->rim = direction;
    }
}

static bool jump(struct editor *editor, uint32_t key)
{
    const int32_t across = (key == INPUT_END) - (key == INPUT_HOME);
    const int32_t down = (key == INPUT_PAGE_DOWN) - (key == INPUT_PAGE_UP);
    if (across != 0 || down != 0) {
        move_to(editor, (struct point){editor->cursor.x + across * editor->shown.width,
                                       editor->cursor.y + down * editor->shown.height});
        editor->follows = true;
    }
    return across != 0 || down != 0;
}

static void scroll(struct editor *editor, enum direction side, struct point cells)
{
    const struct point way = point_step((struct point){0}, side);
    editor->shown.x += way.x * most(cells.x, 1);
    editor->shown.y += way.y * most(cells.y, 1);
}

/* The old cells stay where they are on the screen, and the side that has moved stays in sight. */
static void follow_growth(struct editor *editor, struct growth growth)
{
    const struct point start = {growth.sides[DIRECTION_LEFT], growth.sides[DIRECTION_UP]};
    const struct point end = {growth.sides[DIRECTION_RIGHT], growth.sides[DIRECTION_DOWN]};
    struct placement *placement = &editor->placement;
    placement->size.x += start.x + end.x;
    placement->size.y += start.y + end.y;
    placement->corner.x -= start.x * placement->pitch.x;
    placement->corner.y -= start.y * placement->pitch.y;
    editor->shown.x += end.x;
    editor->shown.y += end.y;
    const bool is_on_rim = editor->rim != DIRECTION_COUNT && growth.sides[editor->rim] != 0;
    editor->cursor.x += is_on_rim ? end.x : start.x;
    editor->cursor.y += is_on_rim ? end.y : start.y;
    editor->follows = is_on_rim;
}

static void grow(struct editor *editor, enum direction side, int32_t count)
{
    struct game_error error;
    struct growth growth = {0};
    growth.sides[side] = count;
    const bool ok = paint_grow(editor->work, growth, &error);
    if (ok) {
        follow_growth(editor, growth);
    }
    editor_edited(editor, ok, &error);
}

static bool needs_two_points(enum tool tool)
{
    return tool == TOOL_LINE || tool == TOOL_RECTANGLE;
}

static void apply(struct editor *editor, bool erases)
{
    if (editor->rim != DIRECTION_COUNT) {
        grow(editor, editor->rim, erases ? -1 : 1);
    } else if (!stroke_end(editor, true)) {
        stroke_begin(editor, editor->tool, erases ? (struct hand){0} : editor->hand, false);
        if (!needs_two_points(editor->stroke.tool)) {
            stroke_end(editor, true);
        }
    }
}

/* What there is only one of is dragged, whatever is in hand. */
static void press(struct editor *editor, const struct intent *intent)
{
    move_to(editor, intent->cell);
    if (stroke_end(editor, true)) {
        return;
    }
    struct hand hand = editor->hand;
    const struct load under = paint_load_at(editor->work, editor->cursor);
    if (intent->input.button == MOUSE_RIGHT) {
        hand = (struct hand){0};
    } else if (under.brush != NULL && under.brush->is_unique && editor->tool == TOOL_PAINT) {
        memcpy(hand.id, under.brush->id, sizeof hand.id);
        hand.number = under.number;
    }
    stroke_begin(editor, editor->tool, hand, true);
    if (editor->stroke.tool == TOOL_FILL) {
        stroke_end(editor, true);
    }
}

/* A line or rectangle that was not dragged waits for a second click. */
static void drag(struct editor *editor, const struct intent *intent)
{
    struct stroke *stroke = &editor->stroke;
    if (!stroke->is_held) {
        return;
    }
    if (intent->action == REGION_BOARD) {
        move_to(editor, intent->cell);
    }
    if (intent->input.type == INPUT_RELEASE) {
        stroke->is_held = false;
        if (!needs_two_points(stroke->tool) || !point_equal(stroke->from, stroke->to)) {
            stroke_end(editor, true);
        }
    }
}

static void turn_wheel(struct editor *editor, const struct intent *intent)
{
    const int32_t turn = intent->input.wheel;
    if (rect_contains(editor->tray.area, intent->input.at)) {
        editor->tray.top += turn * WHEEL_ROWS;
    } else if (intent->action != REGION_BOARD || editor_is_stroking(editor) ||
               !hand_count_on(editor, intent->cell, -turn)) {
        scroll(editor, turn < 0 ? DIRECTION_UP : DIRECTION_DOWN, (struct point){0, WHEEL_ROWS});
    }
}

/* What moves the cursor or uses the tool, and so goes on with a stroke. */
static bool draw_by(struct editor *editor, const struct intent *intent)
{
    const int32_t action = intent->action;
    if (!input_is_deliberate(&intent->input)) {
        drag(editor, intent);
    } else if (intent->input.type == INPUT_WHEEL) {
        turn_wheel(editor, intent);
    } else if (action == REGION_BOARD) {
        press(editor, intent);
    } else if (action == REGION_SCROLL) {
        scroll(editor, (enum direction)intent->value,
               (struct point){editor->shown.width / 2, editor->shown.height / 2});
    } else if (action_direction(action) != DIRECTION_COUNT) {
        step(editor, action_direction(action));
    } else if (action == EDIT_APPLY || action == ACTION_ACTIVATE || action == EDIT_ERASE) {
        apply(editor, action == EDIT_ERASE);
    } else {
        return jump(editor, intent->input.key);
    }
    return true;
}

static void count(struct editor *editor, int32_t by)
{
    if (editor->rim != DIRECTION_COUNT) {
        grow(editor, editor->rim, by);
    } else if (!hand_count_on(editor, editor->cursor, by)) {
        hand_count(editor, by);
    }
}

static bool equip_by(struct editor *editor, int32_t action, int32_t value)
{
    if (action >= EDIT_PAINT && action <= EDIT_FILL) {
        editor->tool = (enum tool)(action - EDIT_PAINT);
    } else if (action == REGION_TOOL) {
        editor->tool = (editor->tool + 1) % TOOL_COUNT;
    } else if (action == EDIT_PICK) {
        hand_pick(editor, editor->cursor);
    } else if (action == EDIT_PREVIOUS || action == EDIT_NEXT) {
        hand_turn(editor, action == EDIT_NEXT ? 1 : -1);
    } else if (action == REGION_BRUSH) {
        hand_take(editor, &editor->work->brushes.items[value]);
    } else if (action == REGION_BRUSHES) {
        editor->tray.top += value * (editor->tray.area.height - 1);
    } else if (action == EDIT_FIND) {
        brush_finder_open(editor, hand_load(editor, &editor->hand).brush);
    } else if (action == REGION_GROUP) {
        brush_finder_open(editor, &editor->work->brushes.items[value]);
    } else if (action == EDIT_LESS || action == EDIT_MORE) {
        count(editor, action == EDIT_MORE ? 1 : -1);
    } else if (action == REGION_NUMBER) {
        hand_count(editor, value);
    } else if (action == REGION_GROW || action == REGION_SHRINK) {
        grow(editor, (enum direction)value, action == REGION_GROW ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

/* Digits pick the first nine brushes, unless the player has bound them to something of ours. */
static bool pick_by_digit(struct editor *editor, const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    if (key < '1' || key > '9' || intent->action >= ACTION_GAME) {
        return false;
    }
    const struct brush *brush = tray_numbered(&editor->work->brushes, (int32_t)(key - '0'));
    if (brush != NULL) {
        hand_take(editor, brush);
    }
    return true;
}

bool editor_input(struct editor *editor, const struct intent *intent)
{
    /* A terminal may never tell of a release. */
    if (editor->stroke.is_held && input_is_deliberate(&intent->input)) {
        stroke_end(editor, true);
    }
    const bool has_cells = editor_has_cells(editor);
    if (has_cells && (pick_by_digit(editor, intent) || draw_by(editor, intent))) {
        return true;
    }
    const bool cancels = intent->action == ACTION_BACK || intent->action == EDIT_UNDO;
    if ((stroke_end(editor, false) && cancels) ||
        (has_cells && equip_by(editor, intent->action, intent->value))) {
        return true;
    }
    errand_run(editor, intent->action, intent->value);
    return true;
}
