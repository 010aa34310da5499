#include "ui/units/lab/controls.h"

#include "text/translate.h"
#include "ui/units/controls.h"
#include "ui/units/lab/film.h"
#include "ui/units/lab/hand.h"
#include "ui/units/lab/menus.h"
#include "ui/units/lab/tile.h"

#include <stdlib.h>

enum { LEAST_SCOPE = 24 }; /* a field no larger is shown whole */

/* On a large field it shows the ends and as much again around them. */
static void welcome(struct units_view *view)
{
    const struct lab *lab = lab_of(view);
    const struct point start = lab->setup.start;
    const struct point goal = lab->setup.goal;
    const int32_t side = most(LEAST_SCOPE, 2 * most(abs(start.x - goal.x), abs(start.y - goal.y)));
    const struct point field = view->camera.field;
    view->lab = (struct lab_view){.is_open = true,
                                  .tool = LAB_TOOL_COUNT - 1,
                                  .pane = lab->setup.pane_count - 1,
                                  .scope = {least(side, field.x), least(side, field.y)},
                                  .field_camera = view->camera};
    view->camera.framing = FRAMING_USUAL;
    view->camera.focus = (struct point){(start.x + goal.x) / 2, (start.y + goal.y) / 2};
    view->cursor = lab_allows(lab, UNITS_VERB_GOAL, 0) ? goal : view->camera.focus;
    view->shows_cursor = false;
    view->pen_down = false;
    timeline_finish(&view->glides);
    hand_next_tool(view);
    film_suit(view, view->lab.scope.x * view->lab.scope.y);
    film_restart(view);
    if (play_is_replay(view->play)) {
        view->lab.step = LAB_AT_END;
    } else if (lab_lesson(lab) != NULL && view->lab.step == 0) {
        film_hold(view);
    }
}

bool lab_follow(struct units_view *view)
{
    if (lab_of(view) != NULL && !view->lab.is_open) {
        welcome(view);
    } else if (lab_of(view) == NULL && view->lab.is_open) {
        view->lab.is_open = false;
        view->camera = view->lab.field_camera;
        view->pen_down = false;
    }
    return view->lab.is_open;
}

static bool find_telling_unit(const struct units_view *view, struct units_unit *best)
{
    const struct units *units = units_of(view);
    *best = (struct units_unit){0};
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.id == view->chosen && unit.has_target) {
            *best = unit;
            break;
        }
        if (unit.distance > best->distance && rect_contains(view->camera.cells, unit.cell)) {
            *best = unit;
        }
    }
    return best->has_target;
}

void lab_enter(struct units_view *view)
{
    struct units_unit unit;
    const bool has_unit = find_telling_unit(view, &unit);
    if (!units_play(view, (struct game_command){UNITS_VERB_LAB})) {
        return;
    }
    if (has_unit) {
        units_play(view, (struct game_command){UNITS_VERB_START, 2, {unit.cell.x, unit.cell.y}});
        units_play(view, (struct game_command){UNITS_VERB_GOAL, 2, {unit.target.x, unit.target.y}});
    }
    lab_follow(view);
    stage_change(play_stage(view->play));
}

typedef void control(struct units_view *view, int32_t action);

static void leave(struct units_view *view, int32_t action)
{
    (void)action;
    if (units_play(view, (struct game_command){UNITS_VERB_LAB})) {
        lab_follow(view);
        stage_change(play_stage(view->play));
    }
}

static void cycle_panes(struct units_view *view, int32_t action)
{
    (void)action;
    const int32_t count = lab_of(view)->setup.pane_count % LAB_PANE_LIMIT + 1;
    if (units_play(view, (struct game_command){UNITS_VERB_PANES, 1, {count}})) {
        view->lab.pane = count - 1;
    }
}

static void toggle_diagonals(struct units_view *view, int32_t action)
{
    (void)action;
    units_play(view, (struct game_command){UNITS_VERB_DIAGONALS});
}

static void change_view(struct units_view *view, int32_t action)
{
    struct lab_view *own = &view->lab;
    if (action == UNITS_NEXT_TOOL) {
        hand_next_tool(view);
    } else if (action == LAB_KEY_NEXT_PANE) {
        own->pane = (own->pane + 1) % lab_of(view)->setup.pane_count;
    } else {
        own->label = lab_tile_label(own->label, own->cell_width) % (LABEL_COUNT - 1) + 1;
    }
}

/* The middle of a large map may well be rock, so without a cursor this closes in on the start. */
static void zoom_in(struct units_view *view, int32_t action)
{
    const bool is_first = view->camera.framing != FRAMING_CHOSEN;
    units_perform(view, action);
    if (is_first && !view->shows_cursor) {
        view->camera.focus = lab_of(view)->setup.start;
    }
}

static void submit(struct units_view *view, int32_t action)
{
    (void)action;
    if (units_play(view, (struct game_command){UNITS_VERB_SUBMIT})) {
        view->lab.step = LAB_AT_END;
        view->lab.is_untouched = false;
        view->shows_cursor = false;
    }
}

#define PLACE(action) [(action)-ACTION_GAME]

static control *const controls[UNITS_ACTION_END - ACTION_GAME] = {
    PLACE(UNITS_PAUSE) = film_control,
    PLACE(UNITS_STEP) = film_control,
    PLACE(UNITS_STEP_BACK) = film_control,
    PLACE(UNITS_REWIND) = film_control,
    PLACE(UNITS_SKIP) = film_control,
    PLACE(UNITS_SLOWER) = film_control,
    PLACE(UNITS_FASTER) = film_control,
    PLACE(LAB_KEY_METHOD) = lab_open_menu,
    PLACE(LAB_KEY_HEURISTIC) = lab_open_menu,
    PLACE(UNITS_MORE) = lab_open_menu,
    PLACE(UNITS_ADVICE) = lab_open_menu,
    PLACE(LAB_KEY_PANES) = cycle_panes,
    PLACE(UNITS_DIAGONALS) = toggle_diagonals,
    PLACE(UNITS_NEXT_TOOL) = change_view,
    PLACE(LAB_KEY_NEXT_PANE) = change_view,
    PLACE(LAB_KEY_LABEL) = change_view,
    PLACE(UNITS_PUT_CUBE) = hand_press_key,
    PLACE(UNITS_PUT_MUD) = hand_press_key,
    PLACE(UNITS_PUT_WATER) = hand_press_key,
    PLACE(UNITS_PEN) = hand_press_key,
    PLACE(UNITS_UNDO) = units_perform,
    PLACE(UNITS_CLEAR) = units_perform,
    PLACE(UNITS_ZOOM_IN) = zoom_in,
    PLACE(UNITS_ZOOM_OUT) = units_perform,
    PLACE(UNITS_ZOOM_FIT) = units_perform,
    PLACE(UNITS_SCROLL_UP) = units_perform,
    PLACE(UNITS_SCROLL_DOWN) = units_perform,
    PLACE(UNITS_SCROLL_LEFT) = units_perform,
    PLACE(UNITS_SCROLL_RIGHT) = units_perform,
    PLACE(UNITS_NEW_FIELD) = units_perform,
    PLACE(UNITS_KEEP_FIELD) = units_perform,
    PLACE(UNITS_SEARCH) = leave,
    PLACE(UNITS_SUBMIT) = submit,
};

static void scrub(struct units_view *view, const struct intent *intent)
{
    const enum input_type type = intent->input.type;
    if (type == INPUT_WHEEL) {
        film_seek(view, film_step(view) + intent->input.wheel);
    } else if (type == INPUT_PRESS || (type == INPUT_DRAG && !view->dragging)) {
        film_seek(view, intent->cell.x * film_length(view) / most(1, view->lab.timeline_width - 1));
    }
}

static bool click(struct units_view *view, const struct intent *intent)
{
    const int32_t action = intent->action;
    if (action >= LAB_BOARD && action < LAB_TIMELINE) {
        hand_point(view, intent);
    } else if (action == LAB_TIMELINE) {
        scrub(view, intent);
    } else if (action == LAB_PICK_TOOL) {
        view->lab.tool = (enum lab_tool)intent->value;
    } else if (action == LAB_PICK_PANE) {
        view->lab.pane = intent->value;
    } else if (action == LAB_PICK_METHOD || action == LAB_PICK_HEURISTIC) {
        view->lab.pane = intent->value;
        lab_open_menu(view, action == LAB_PICK_METHOD ? LAB_KEY_METHOD : LAB_KEY_HEURISTIC);
    } else {
        return false;
    }
    return true;
}

bool lab_input(struct units_view *view, const struct intent *intent)
{
    const int32_t action = intent->action;
    if (action >= ACTION_GAME && action < UNITS_ACTION_END) {
        if (controls[action - ACTION_GAME] == NULL) {
            stage_say(play_stage(view->play), tr("That is for the sandbox."));
        } else {
            controls[action - ACTION_GAME](view, action);
        }
    } else if (action_direction(action) != DIRECTION_COUNT) {
        hand_move(view, action_direction(action));
    } else if (action == ACTION_ACTIVATE && !session_status(play_session(view->play)).over) {
        hand_press_key(view, action);
    } else if (action == ACTION_HELP) {
        lab_open_menu(view, action);
    } else if (action == ACTION_BACK && view->pen_down) {
        view->pen_down = false;
    } else if (action == ACTION_BACK && lab_of(view)->origin == NULL) {
        leave(view, action);
    } else {
        return click(view, intent);
    }
    return true;
}

int64_t lab_tick(struct units_view *view, int64_t now)
{
    /* Only the first frame shows whether the task fits. */
    if (view->lab.cell_width == 0) {
        return now + TWEEN_FRAME_MS;
    }
    if (view->lab.hides_task && !view->lab.has_told_task && !play_is_replay(view->play)) {
        lab_open_menu(view, UNITS_ADVICE);
    }
    return film_advance(view, now);
}

void lab_hint(const struct units_view *view, struct hints *hints)
{
    const struct lab *lab = lab_of(view);
    if (lab->origin == NULL) {
        hints_add(hints, ACTION_BACK, tr("back"));
    }
    if (view->pen_down) {
        const bool carries = view->lab.stroke >= LAB_START;
        hints_add(hints, carries ? ACTION_ACTIVATE : UNITS_PEN,
                  carries ? tr("put down") : tr("stop painting"));
        hints_add(hints, ACTION_UP, carries ? tr("carry") : tr("paint"));
        return;
    }
    if (lab_lesson(lab) != NULL && lab_is_solved(units_of(view))) {
        hints_add(hints, UNITS_SUBMIT, tr("finish"));
    } else if (lab_choice(view) != NULL) {
        hints_add(hints, LAB_KEY_METHOD, tr(lab_choice(view)->hint));
    }
    if (view->shows_cursor) {
        hand_hint(view, hints);
    } else if (lab_lesson(lab) != NULL && view->lab.tool < LAB_START) {
        hints_add(hints, ACTION_NONE, tr("drag: paint"));
    }
    hints_add(hints, UNITS_PAUSE,
              view->lab.paused || view->lab.step == LAB_AT_END ? tr_as("lab", "play")
                                                               : tr("pause"));
    hints_add(hints, UNITS_STEP, tr("step"));
    hints_add(hints, UNITS_STEP_BACK, tr("step back"));
    hints_add(hints, ACTION_UP, tr("cursor"));
}
