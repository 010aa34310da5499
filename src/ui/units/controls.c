#include "ui/units/controls.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/units/clock.h"
#include "ui/units/edit.h"
#include "ui/units/lab/controls.h"
#include "ui/units/recipes.h"
#include "ui/units/solid.h"
#include "ui/units/solution.h"
#include "ui/widgets/dialogs.h"

#define PLACE(action) [(action)-ACTION_GAME]

const struct action units_actions[] = {
    PLACE(UNITS_GATHER) = {"gather", GAME_TEXT("Gather on the marks"), "g"},
    PLACE(UNITS_SOLID) = {"solid", GAME_TEXT("Solid units"), "z"},
    PLACE(UNITS_OWN_GOALS) = {"own_goals", GAME_TEXT("Own goals"), "G"},
    PLACE(UNITS_NEXT_TOOL) = {"tool", GAME_TEXT("What a click places"), "tab"},
    PLACE(UNITS_PUT_CUBE) = {"cube", GAME_TEXT("Cube at the cursor"), "c"},
    PLACE(UNITS_PUT_MARK) = {"mark", GAME_TEXT("Mark at the cursor"), "m"},
    PLACE(UNITS_PUT_UNIT) = {"unit", GAME_TEXT("Unit at the cursor"), "n"},
    PLACE(UNITS_PUT_MUD) = {"mud", GAME_TEXT("Mud at the cursor"), "M"},
    PLACE(UNITS_PUT_WATER) = {"water", GAME_TEXT("Water at the cursor"), "~"},
    PLACE(UNITS_PEN) = {"pen", GAME_TEXT("Paint while moving"), "b"},
    PLACE(UNITS_UNDO) = {"undo", GAME_TEXT("Undo"), "u backspace"},
    PLACE(UNITS_CLEAR) = {"clear", GAME_TEXT("Clear the field"), "x"},
    PLACE(UNITS_PAUSE) = {"pause", GAME_TEXT("Stop or go on"), "p"},
    PLACE(UNITS_STEP) = {"step", GAME_TEXT("One step"), "."},
    PLACE(UNITS_SLOWER) = {"slower", GAME_TEXT("Slower"), "["},
    PLACE(UNITS_FASTER) = {"faster", GAME_TEXT("Faster"), "]"},
    PLACE(UNITS_PATHS) = {"paths", GAME_TEXT("Show paths"), "t"},
    PLACE(UNITS_FOLLOW) = {"follow", GAME_TEXT("Follow the next unit"), "f"},
    PLACE(UNITS_SEARCH) = {"search", GAME_TEXT("Search lab"), "v"},
    PLACE(UNITS_ZOOM_IN) = {"zoom_in", GAME_TEXT("Zoom in"), "+ ="},
    PLACE(UNITS_ZOOM_OUT) = {"zoom_out", GAME_TEXT("Zoom out"), "-"},
    PLACE(UNITS_ZOOM_FIT) = {"zoom_fit", GAME_TEXT("Fit the window"), "0"},
    PLACE(UNITS_SCROLL_UP) = {"scroll_up", GAME_TEXT("Scroll up"), "W K"},
    PLACE(UNITS_SCROLL_DOWN) = {"scroll_down", GAME_TEXT("Scroll down"), "S J"},
    PLACE(UNITS_SCROLL_LEFT) = {"scroll_left", GAME_TEXT("Scroll left"), "A H"},
    PLACE(UNITS_SCROLL_RIGHT) = {"scroll_right", GAME_TEXT("Scroll right"), "D L"},
    PLACE(UNITS_NEW_FIELD) = {"new_field", GAME_TEXT("New field"), "r"},
    PLACE(UNITS_KEEP_FIELD) = {"save_level", GAME_TEXT("Save as a level"), "e"},
    PLACE(UNITS_MORE) = {"more", GAME_TEXT("More commands"), "o"},
    PLACE(UNITS_ADVICE) = {"advice", GAME_TEXT("Puzzle: advice"), "i"},
    PLACE(UNITS_SUBMIT) = {"submit", GAME_TEXT("Give up, or finish a lesson"), "y"},
    PLACE(UNITS_STEP_BACK) = {"step_back", GAME_TEXT("Lab: a step back"), ","},
    PLACE(UNITS_REWIND) = {"first_step", GAME_TEXT("Lab: the first step"), "<"},
    PLACE(UNITS_SKIP) = {"last_step", GAME_TEXT("Lab: the last step"), ">"},
    PLACE(UNITS_DIAGONALS) = {"diagonals", GAME_TEXT("Lab: diagonals"), "/"},
    PLACE(UNITS_ACTION_END) = {0},
};

/* What "More" lists: with the panel's buttons, everything is within reach of the mouse. */
static const int32_t more_in_sandbox[] = {
    UNITS_NEW_FIELD, UNITS_KEEP_FIELD, UNITS_SEARCH,   UNITS_FOLLOW,   UNITS_OWN_GOALS,
    UNITS_PATHS,     UNITS_UNDO,       UNITS_CLEAR,    UNITS_STEP,     UNITS_SLOWER,
    UNITS_FASTER,    UNITS_ZOOM_IN,    UNITS_ZOOM_OUT, UNITS_ZOOM_FIT,
};

typedef void control(struct units_view *view, int32_t action);

static void clear(struct units_view *view, int32_t action)
{
    (void)action;
    if (units_play(view, (struct game_command){UNITS_VERB_CLEAR}) &&
        units_puzzle(units_of(view)) == NULL) {
        stage_say(play_stage(view->play), tr("Cleared. Undo brings it all back."));
    }
}

static void give_up(void *view)
{
    units_give_up(view);
}

static void ask_to_submit(struct units_view *view, int32_t action)
{
    (void)action;
    if (units_has_solution(view)) {
        view->shows_own_walk = !view->shows_own_walk;
        return;
    }
    if (session_status(play_session(view->play)).over) {
        units_play(view, (struct game_command){UNITS_VERB_SUBMIT}); /* whose refusal says why */
        return;
    }
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    struct buffer text = {0};
    buffer_format(&text,
                  tr("The walk is %d and par is %d. You will be shown the solution, and this "
                     "puzzle will no longer count as solved or set a record."),
                  puzzle->length, puzzle->par);
    dialog_confirm(play_stage(view->play), tr("Give up?"), buffer_text(&text),
                   tr("Show the solution"), give_up, view);
    buffer_free(&text);
}

/* It also ends a pause and asks for marks, or else the button would seem to do nothing. */
static void gather(struct units_view *view, int32_t action)
{
    (void)action;
    play_apply(view->play, &(struct game_command){UNITS_VERB_GATHER});
    view->paused = false;
    const struct units_summary summary = units_summarize(units_of(view));
    if (summary.gathering && summary.marks == 0) {
        stage_say(play_stage(view->play), tr("Now mark some cells to gather on."));
    }
}

static void undo(struct units_view *view, int32_t action)
{
    (void)action;
    view->pen_down = false;
    play_complain(view->play, play_undo(view->play));
}

static void put(struct units_view *view, int32_t action)
{
    units_use_tool(view, (enum units_tool)(action - UNITS_PUT_CUBE));
}

static void toggle_pen(struct units_view *view, int32_t action)
{
    (void)action;
    view->pen_down = !view->pen_down;
    if (view->pen_down) {
        units_use_tool(view, view->tool);
    }
}

static void switch_mode(struct units_view *view, int32_t action)
{
    if (action == UNITS_PAUSE) {
        view->paused = !view->paused;
    } else if (action == UNITS_PATHS) {
        view->shows_paths = !view->shows_paths;
    } else {
        view->tool = (view->tool + 1) % TOOL_COUNT;
    }
}

static void step(struct units_view *view, int32_t action)
{
    (void)action;
    units_step(view);
}

static void change_speed(struct units_view *view, int32_t action)
{
    view->speed = clamp(view->speed + (action == UNITS_FASTER ? 1 : -1), 0, UNITS_SPEEDS - 1);
}

/* After the last unit, the camera follows none. */
static void follow_next(struct units_view *view, int32_t action)
{
    (void)action;
    const struct units *units = units_of(view);
    const int32_t previous = view->chosen;
    view->chosen = 0;
    for (size_t i = 0; i < units_count(units) && view->chosen == 0; i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.id > previous) {
            view->chosen = unit.id;
            view->camera.focus = unit.cell;
        }
    }
}

static void zoom(struct units_view *view, int32_t action)
{
    const struct point nowhere = {-1, -1};
    camera_zoom(&view->camera, action == UNITS_ZOOM_IN ? 1 : -1,
                view->shows_cursor ? view->cursor : nowhere);
    view->camera.framing = action == UNITS_ZOOM_FIT ? FRAMING_WHOLE : FRAMING_CHOSEN;
}

static void scroll(struct units_view *view, int32_t action)
{
    const struct point way =
        point_step((struct point){0}, (enum direction)(action - UNITS_SCROLL_UP));
    const struct rect shown = view->camera.cells;
    camera_scroll(&view->camera, way.x * most(1, shown.width / 3),
                  way.y * most(1, shown.height / 3));
    view->chosen = 0;
    view->pen_down = false;
}

static void choose_from_more(void *context, size_t index)
{
    units_input(context, &(struct intent){.action = more_in_sandbox[index]});
}

static void list_more(struct units_view *view)
{
    struct stage *stage = play_stage(view->play);
    struct menu *menu =
        dialog_choose(stage, &(struct question){tr("More commands"), NULL, choose_from_more, view});
    for (size_t i = 0; i < COUNT_OF(more_in_sandbox); i++) {
        const int32_t action = more_in_sandbox[i];
        struct menu_entry *entry = menu_add(menu, 0, tr(units_actions[action - ACTION_GAME].label));
        buffer_add(&entry->note, stage_key(stage, action));
    }
}

static void open_dialog(struct units_view *view, int32_t action)
{
    if (action == UNITS_SEARCH) {
        lab_enter(view);
    } else if (action == UNITS_NEW_FIELD) {
        units_ask_for_field(view->play);
    } else if (action == UNITS_KEEP_FIELD) {
        units_keep_field(view->play);
    } else {
        list_more(view);
    }
}

static void advise(struct units_view *view, int32_t action)
{
    (void)action;
    const char *hint = units_puzzle(units_of(view))->hint;
    dialog_tell(play_stage(view->play), tr("Advice"),
                hint[0] != '\0' ? tr(hint)
                                : tr("Only a cube on the route can make it longer. Look for gaps "
                                     "that one cube can close."));
}

enum { IN_SANDBOX = 1, IN_PUZZLE = 2, IN_BOTH = IN_SANDBOX | IN_PUZZLE };

static const struct {
    control *perform;
    uint32_t where;
} controls[UNITS_ACTION_END - ACTION_GAME] = {
    PLACE(UNITS_GATHER) = {gather, IN_SANDBOX},
    PLACE(UNITS_SOLID) = {units_switch_solid, IN_SANDBOX},
    PLACE(UNITS_OWN_GOALS) = {units_switch_solid, IN_SANDBOX},
    PLACE(UNITS_NEXT_TOOL) = {switch_mode, IN_SANDBOX},
    PLACE(UNITS_PUT_CUBE) = {put, IN_BOTH},
    PLACE(UNITS_PUT_MARK) = {put, IN_SANDBOX},
    PLACE(UNITS_PUT_UNIT) = {put, IN_SANDBOX},
    PLACE(UNITS_PUT_MUD) = {put, IN_SANDBOX},
    PLACE(UNITS_PUT_WATER) = {put, IN_SANDBOX},
    PLACE(UNITS_PEN) = {toggle_pen, IN_BOTH},
    PLACE(UNITS_UNDO) = {undo, IN_BOTH},
    PLACE(UNITS_CLEAR) = {clear, IN_BOTH},
    PLACE(UNITS_PAUSE) = {switch_mode, IN_SANDBOX},
    PLACE(UNITS_STEP) = {step, IN_SANDBOX},
    PLACE(UNITS_SLOWER) = {change_speed, IN_SANDBOX},
    PLACE(UNITS_FASTER) = {change_speed, IN_SANDBOX},
    PLACE(UNITS_PATHS) = {switch_mode, IN_SANDBOX},
    PLACE(UNITS_FOLLOW) = {follow_next, IN_SANDBOX},
    PLACE(UNITS_SEARCH) = {open_dialog, IN_SANDBOX},
    PLACE(UNITS_ZOOM_IN) = {zoom, IN_BOTH},
    PLACE(UNITS_ZOOM_OUT) = {zoom, IN_BOTH},
    PLACE(UNITS_ZOOM_FIT) = {zoom, IN_BOTH},
    PLACE(UNITS_SCROLL_UP) = {scroll, IN_BOTH},
    PLACE(UNITS_SCROLL_DOWN) = {scroll, IN_BOTH},
    PLACE(UNITS_SCROLL_LEFT) = {scroll, IN_BOTH},
    PLACE(UNITS_SCROLL_RIGHT) = {scroll, IN_BOTH},
    PLACE(UNITS_NEW_FIELD) = {open_dialog, IN_BOTH},
    PLACE(UNITS_KEEP_FIELD) = {open_dialog, IN_SANDBOX},
    PLACE(UNITS_MORE) = {open_dialog, IN_SANDBOX},
    PLACE(UNITS_ADVICE) = {advise, IN_PUZZLE},
    PLACE(UNITS_SUBMIT) = {ask_to_submit, IN_PUZZLE},
};

void units_perform(struct units_view *view, int32_t action)
{
    const bool is_puzzle = units_puzzle(units_of(view)) != NULL;
    if ((controls[action - ACTION_GAME].where & (is_puzzle ? IN_PUZZLE : IN_SANDBOX)) != 0) {
        controls[action - ACTION_GAME].perform(view, action);
    } else if (controls[action - ACTION_GAME].perform == NULL) {
        stage_say(play_stage(view->play), tr("That is for the search lab."));
    } else {
        stage_say(play_stage(view->play),
                  is_puzzle ? tr("That is for the sandbox.") : tr("That is for puzzles."));
    }
}

bool units_input(void *self, const struct intent *intent)
{
    struct units_view *view = self;
    const int32_t action = intent->action;
    view->had_input = true;
    view->dragging = view->dragging && intent->input.type == INPUT_DRAG;
    if (lab_follow(view)) {
        return lab_input(view, intent);
    }
    if (action >= ACTION_GAME && action < UNITS_ACTION_END) {
        units_perform(view, action);
    } else if (action_direction(action) != DIRECTION_COUNT) {
        units_move_cursor(view, action_direction(action));
    } else if (action == ACTION_ACTIVATE) {
        units_use_tool(view, view->tool);
    } else if (action == UNITS_BOARD) {
        units_point(view, intent);
    } else if (action == UNITS_MINIMAP) {
        units_point_at_minimap(view, intent);
    } else if (action == UNITS_PICK_TOOL) {
        view->tool = (enum units_tool)intent->value;
    } else if (action == ACTION_BACK && view->pen_down) {
        view->pen_down = false;
    } else {
        return false;
    }
    return true;
}

void units_hint(void *self, struct hints *hints)
{
    static const char *const clicks[TOOL_COUNT] = {
        GAME_TEXT("click: cube"), GAME_TEXT("click: mark"), GAME_TEXT("click: unit"),
        GAME_TEXT("click: mud"), GAME_TEXT("click: water")};
    static const char *const presses[TOOL_COUNT] = {GAME_TEXT("cube"), GAME_TEXT("mark"),
                                                    GAME_TEXT("unit"), GAME_TEXT("mud"),
                                                    GAME_TEXT("water")};
    const struct units_view *view = self;
    const bool is_sandbox = units_puzzle(units_of(view)) == NULL;
    if (session_status(play_session(view->play)).over) {
        return;
    }
    if (play_is_replay(view->play)) {
        if (camera_is_cropped(&view->camera)) {
            hints_add(hints, ACTION_UP, tr("scroll"));
        }
    } else if (lab_of(view) != NULL) {
        lab_hint(view, hints);
    } else if (view->pen_down) {
        hints_add(hints, UNITS_PEN, tr("stop painting"));
        hints_add(hints, ACTION_UP, tr("paint"));
    } else if (view->shows_cursor) {
        hints_add(hints, ACTION_ACTIVATE, tr(presses[view->tool]));
        hints_add(hints, is_sandbox ? UNITS_PUT_MARK : UNITS_UNDO,
                  is_sandbox ? tr("mark") : tr("undo"));
        hints_add(hints, UNITS_PEN, tr("paint"));
    } else if (view->camera.reduced > 1) {
        hints_add(hints, ACTION_NONE, tr("click: zoom in"));
        hints_add(hints, ACTION_UP, tr("cursor"));
    } else {
        hints_add(hints, ACTION_NONE, tr(clicks[view->tool]));
        if (is_sandbox) {
            hints_add(hints, ACTION_NONE, tr("right click: mark"));
            hints_add(hints, ACTION_NONE, tr("drag: paint"));
        }
        hints_add(hints, ACTION_UP, tr("cursor"));
    }
}
