#include "ui/hexed/controls.h"

#include "text/hexed/verdict.h"
#include "text/translate.h"
#include "ui/hexed/choice.h"
#include "ui/hexed/log.h"
#include "ui/hexed/menus.h"
#include "ui/hexed/plan/ghost.h"
#include "ui/hexed/speech.h"

#include <stdlib.h>

enum { REPEAT_MS = 110 }; /* the same key sooner than this is being held */

const struct action desk_actions[] = {
    [DESK_INTERACT - ACTION_GAME] = {"interact", GAME_TEXT("Interact"), "e"},
    [DESK_WAIT - ACTION_GAME] = {"wait", GAME_TEXT("Wait"), ". space"},
    [DESK_SHOVE - ACTION_GAME] = {"shove", GAME_TEXT("Shove"), "f"},
    [DESK_STRIKE - ACTION_GAME] = {"strike", GAME_TEXT("Strike in place"), "r"},
    [DESK_ABILITY - ACTION_GAME] = {"ability", GAME_TEXT("Use your ability"), "z"},
    [DESK_INVENTORY - ACTION_GAME] = {"inventory", GAME_TEXT("Inventory"), "i"},
    [DESK_EXPLORE - ACTION_GAME] = {"explore", GAME_TEXT("Explore"), "o"},
    [DESK_DESCEND - ACTION_GAME] = {"descend", GAME_TEXT("Go to the exit"), "g >"},
    [DESK_EXAMINE - ACTION_GAME] = {"examine", GAME_TEXT("Examine"), "x"},
    [DESK_GHOST - ACTION_GAME] = {"try", GAME_TEXT("Try moves as a ghost"), "t"},
    [DESK_HERO - ACTION_GAME] = {"hero", GAME_TEXT("Hero and hexes"), "c"},
    [DESK_HISTORY - ACTION_GAME] = {"messages", GAME_TEXT("Messages"), "m"},
    [DESK_BESTIARY - ACTION_GAME] = {"bestiary", GAME_TEXT("Bestiary"), "b"},
    [DESK_TAKE_BACK - ACTION_GAME] = {"untry", GAME_TEXT("Take a try back"), "u backspace"},
    {0},
};

static bool is_held(struct desk *desk, const struct intent *intent)
{
    const int64_t now = stage_now(play_stage(desk->play));
    const bool held = intent->input.type == INPUT_KEY && intent->action == desk->last_action &&
                      now - desk->last_time < REPEAT_MS;
    desk->last_action = intent->action;
    desk->last_time = now;
    return held;
}

/* Complains with a format that names the key of an action. */
static void advise(struct desk *desk, const char *format, int32_t action)
{
    struct buffer text = {0};
    buffer_format(&text, format, stage_key(play_stage(desk->play), action));
    desk_complain(desk, buffer_text(&text));
    buffer_free(&text);
}

static bool is_candle_low(const struct hexed_view *hero)
{
    return hero->max_candle > 0 && hero->candle <= HEXED_CANDLE_LOW;
}

static bool bumps_a_neighbour(const struct desk *desk, const struct hexed_forecast *forecast)
{
    return forecast->refusal != NULL && forecast->command.verb == HEXED_MOVE &&
           (hexed_neighbours(desk->state) >> forecast->command.arguments[0] & 1U) != 0;
}

static void follow_forecast(struct desk *desk, size_t index, bool held)
{
    if (index >= desk->outlook.count) {
        return;
    }
    if (held && hexed_forecast_has_loss(&desk->outlook.items[index])) {
        desk_complain(desk, tr("Stopped: the next move would hurt."));
    } else if (bumps_a_neighbour(desk, &desk->outlook.items[index])) {
        advise(desk, tr("The way is blocked. To talk or open, interact (%s)."), DESK_INTERACT);
    } else {
        desk_order(desk, desk->outlook.items[index].command);
    }
}

static void interact(struct desk *desk)
{
    const uint32_t neighbours = hexed_neighbours(desk->state);
    const struct game_command command = {HEXED_INTERACT};
    if ((neighbours & (neighbours - 1)) != 0) {
        desk_aim(desk, command);
    } else {
        desk_order(desk, command);
    }
}

/* Players press this key without looking, so it stops for an attack and for a low candle. */
static void explore(struct desk *desk, bool held)
{
    const struct hexed_view *hero = &desk->hero;
    const bool is_late = is_candle_low(hero);
    bool is_attacked = false;
    for (size_t index = 0; index < desk->foes.count; index++) {
        is_attacked |= hexed_foe_threatens(&desk->foes.items[index], hero->hero);
    }
    if (is_attacked) {
        desk_complain(desk, tr("You are under attack: choose a move."));
    } else if (is_late && (held || !desk->explores_late)) {
        desk->explores_late = true;
        stage_warn(play_stage(desk->play));
        advise(desk, tr("Your candle is low: go to the exit (%s), or pause and repeat to explore."),
               DESK_DESCEND);
    } else {
        desk->explores_late = is_late;
        const struct game_command command = {HEXED_EXPLORE};
        enum direction way = DIRECTION_UP;
        if (desk->find_count > 0 && hexed_first_step(desk->state, &command, &way) != NULL) {
            advise(desk, tr("All is seen. Walk up to a chest or a person to interact (%s)."),
                   DESK_INTERACT);
        } else {
            desk_order(desk, command);
        }
    }
}

static void use_ability(struct desk *desk)
{
    const struct game_command command = {HEXED_ABILITY};
    if (desk->hero.active != NULL && desk->hero.active->directed && desk->hero.cooldown == 0) {
        desk_aim(desk, command);
    } else {
        desk_order(desk, command);
    }
}

static void examine(struct desk *desk, struct point cell)
{
    desk->cursor.x = clamp(cell.x, 0, desk->hero.width - 1);
    desk->cursor.y = clamp(cell.y, 0, desk->hero.height - 1);
    desk_set_mode(desk, DESK_EXAMINING);
    desk->route = hexed_trip(
        desk->state, &(struct game_command){HEXED_TRAVEL, 2, {desk->cursor.x, desk->cursor.y}});
}

/* The next enemy, thing or exit after the cursor in reading order, or else the hero. */
static struct point next_sight(const struct desk *desk)
{
    const struct grid floor = {desk->hero.width, desk->hero.height};
    const size_t start = grid_index(&floor, desk->cursor);
    for (size_t step = 1; step <= grid_size(&floor); step++) {
        const struct point at = grid_point(&floor, (start + step) % grid_size(&floor));
        const struct hexed_cell_view cell = hexed_cell(desk->state, at);
        if (hexed_foes_at(&desk->foes, at) != NULL || cell.lair ||
            (cell.object != NULL && !cell.spent) ||
            (desk->hero.exit_seen && point_equal(at, desk->hero.exit))) {
            return at;
        }
    }
    return desk->hero.hero;
}

static bool stands_at(const struct desk *desk, struct point at)
{
    const struct hexed_cell_view cell = hexed_cell(desk->state, at);
    return cell.object != NULL && cell.object->solid;
}

/* Does the obvious thing to a cell: waits on it, steps or strikes, uses it, or travels. */
static void go_to(struct desk *desk, struct point cell)
{
    enum direction way = point_direction(desk->hero.hero, cell);
    desk_set_mode(desk, DESK_PLAYING);
    if (point_equal(cell, desk->hero.hero)) {
        desk_order(desk, (struct game_command){HEXED_WAIT});
        return;
    }
    if (way == DIRECTION_COUNT) {
        const bool walked =
            desk_order(desk, (struct game_command){HEXED_TRAVEL, 2, {cell.x, cell.y}});
        way = point_direction(desk->hero.hero, cell);
        if (!walked || way == DIRECTION_COUNT || desk_is_fighting(desk) || !stands_at(desk, cell)) {
            return;
        }
    }
    const struct game_command command = {stands_at(desk, cell) ? HEXED_INTERACT : HEXED_MOVE};
    desk_order(desk, hexed_aimed(command, way));
}

/* A journey that is longer than the timeline shows its way and its price at the first click. */
static void click_goal(struct desk *desk, struct point cell)
{
    const bool is_shown = desk->route.steps > 0 && point_equal(cell, desk->cursor);
    const struct hexed_trip trip =
        hexed_trip(desk->state, &(struct game_command){HEXED_TRAVEL, 2, {cell.x, cell.y}});
    if (is_shown || trip.cost <= HEXED_AGENDA_SPAN || trip.steps < 2 || desk_is_fighting(desk) ||
        desk_is_ghost(desk)) {
        go_to(desk, cell);
        return;
    }
    struct buffer text = {0};
    buffer_format(&text, tr("That journey costs %d AP. Click again to go."), trip.cost);
    desk_set_mode(desk, DESK_PLAYING);
    desk_complain(desk, buffer_text(&text));
    desk->route = trip;
    desk->cursor = cell;
    buffer_free(&text);
}

static enum direction heading(struct point from, struct point to)
{
    if (abs(to.x - from.x) > abs(to.y - from.y)) {
        return to.x < from.x ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return to.y < from.y ? DIRECTION_UP : DIRECTION_DOWN;
}

static void click_map(struct desk *desk, const struct intent *intent)
{
    const struct point cell = intent->cell;
    const bool on_cursor = desk->mode == DESK_EXAMINING && point_equal(cell, desk->cursor);
    if ((intent->input.button == MOUSE_RIGHT || desk->mode == DESK_EXAMINING) && !on_cursor) {
        examine(desk, cell);
    } else if (desk->mode == DESK_PLAYING) {
        click_goal(desk, cell);
    } else if (desk->mode == DESK_AIMING && !point_equal(cell, desk->hero.hero)) {
        follow_forecast(desk, heading(desk->hero.hero, cell), false);
    } else {
        desk_set_mode(desk, DESK_PLAYING);
    }
}

static bool examining_input(struct desk *desk, const struct intent *intent)
{
    const enum direction way = action_direction(intent->action);
    if (way != DIRECTION_COUNT) {
        examine(desk, point_step(desk->cursor, way));
    } else if (intent->action == DESK_EXAMINE) {
        examine(desk, next_sight(desk));
    } else if (intent->action == DESK_DESCEND) {
        go_to(desk, desk->cursor);
    } else if (intent->action == ACTION_ACTIVATE) {
        desk_open_cell(desk);
    } else {
        return false;
    }
    return true;
}

/* These only show something, so they work in every mode and over a choice. */
static bool reading_input(const struct desk *desk, const struct intent *intent)
{
    if (intent->action == DESK_HERO) {
        desk_open_hero(desk->play);
    } else if (intent->action == DESK_HISTORY) {
        desk_open_history(desk->play);
    } else if (intent->action == DESK_BESTIARY) {
        desk_open_bestiary(desk->play);
    } else {
        return false;
    }
    return true;
}

static bool opening_input(struct desk *desk, const struct intent *intent)
{
    if (intent->action == ACTION_ACTIVATE) {
        desk_open_actions(desk);
    } else if (intent->action == DESK_INVENTORY) {
        desk_open_inventory(desk);
    } else if (intent->action == DESK_GHOST) {
        desk_ghost_toggle(desk);
    } else if (intent->action == DESK_TAKE_BACK) {
        advise(desk, tr("Only a ghost's moves can be taken back (%s)."), DESK_GHOST);
    } else if (intent->action == DESK_EXAMINE) {
        examine(desk, desk->foes.count > 0 ? desk->foes.items[0].at : desk->hero.hero);
    } else {
        return false;
    }
    return true;
}

static bool playing_input(struct desk *desk, const struct intent *intent, bool held)
{
    const int32_t action = intent->action;
    if (action == DESK_WAIT) {
        follow_forecast(desk, DIRECTION_COUNT, held);
    } else if (action == DESK_INTERACT) {
        interact(desk);
    } else if (action == DESK_SHOVE || action == DESK_STRIKE) {
        desk_aim(desk, (struct game_command){action == DESK_SHOVE ? HEXED_SHOVE : HEXED_STRIKE});
    } else if (action == DESK_ABILITY) {
        use_ability(desk);
    } else if (action == DESK_EXPLORE) {
        explore(desk, held);
    } else if (action == DESK_DESCEND) {
        desk_order(desk, (struct game_command){HEXED_DESCEND});
    } else {
        return opening_input(desk, intent);
    }
    return true;
}

static bool pointer_input(struct desk *desk, const struct intent *intent)
{
    if (intent->input.type != INPUT_PRESS) {
        return false;
    }
    if (intent->action == DESK_MAP) {
        click_map(desk, intent);
    } else if (intent->action == DESK_FORECAST) {
        follow_forecast(desk, (size_t)intent->value, false);
    } else if (intent->action == DESK_FOE && (size_t)intent->value < desk->foes.count) {
        examine(desk, desk->foes.items[intent->value].at);
    } else if (intent->action == DESK_FIND && intent->value < desk->find_count) {
        click_goal(desk, desk->finds[intent->value]);
    } else if (intent->action == DESK_SPEECH) {
        desk_hush(desk);
    }
    return true;
}

/* Whether a character's words are open, which Esc closes. */
static bool is_listening(const struct desk *desk)
{
    return desk->mode == DESK_PLAYING && desk->speech != NULL && desk->speech_is_fresh &&
           desk_is_spoken(desk);
}

bool desk_input(void *view, const struct intent *intent)
{
    struct desk *desk = view;
    const bool held = is_held(desk, intent);
    const enum direction way = action_direction(intent->action);
    if (reading_input(desk, intent)) {
        return true;
    }
    if (desk->choice.kind != HEXED_CHOICE_NONE) {
        return desk_choice_input(desk, intent);
    }
    if (intent->action >= ACTION_LOCAL) {
        return pointer_input(desk, intent);
    }
    if (desk->mode == DESK_EXAMINING && examining_input(desk, intent)) {
        return true;
    }
    if (way != DIRECTION_COUNT) {
        follow_forecast(desk, way, held);
        return true;
    }
    if (desk_is_ghost(desk) && desk->mode == DESK_PLAYING &&
        desk_ghost_input(desk, intent->action)) {
        return true;
    }
    if (intent->action == ACTION_BACK && is_listening(desk)) {
        desk_hush(desk);
        return true;
    }
    if (desk->mode != DESK_PLAYING && intent->action != ACTION_NONE) {
        desk_set_mode(desk, DESK_PLAYING);
        if (intent->action == ACTION_BACK) {
            return true;
        }
    }
    return playing_input(desk, intent, held);
}

static void hint_playing(const struct desk *desk, struct hints *hints)
{
    const bool fighting = desk_is_fighting(desk);
    const bool late = is_candle_low(&desk->hero);
    hints_add(hints, ACTION_ACTIVATE, tr("actions"));
    if (is_listening(desk)) {
        hints_add(hints, ACTION_BACK, tr("done"));
    }
    if (late) {
        hints_add(hints, DESK_DESCEND, tr("run for the exit!"));
    } else if (!fighting) {
        hints_add(hints, DESK_EXPLORE, tr("explore"));
    }
    if (fighting) {
        hints_add(hints, DESK_GHOST, tr("try"));
        hints_add(hints, DESK_EXAMINE, tr("examine"));
        hints_add(hints, DESK_SHOVE, tr("shove"));
    }
    if (hexed_neighbours(desk->state) != 0 || hexed_cell(desk->state, desk->hero.hero).needs_room) {
        hints_add(hints, DESK_INTERACT, tr("interact"));
    }
    if (!fighting && !late) {
        hints_add(hints, DESK_DESCEND, tr("to the exit"));
    }
    hints_add(hints, DESK_INVENTORY, tr("inventory"));
    if (!fighting) {
        hints_add(hints, DESK_EXAMINE, tr("examine"));
    }
}

void desk_hint(void *view, struct hints *hints)
{
    const struct desk *desk = view;
    if (desk->choice.kind != HEXED_CHOICE_NONE) {
        hints_add(hints, ACTION_ACTIVATE, tr("choose"));
        hints_add(hints, DESK_EXAMINE, tr("read all"));
        hints_add(hints, DESK_HERO, tr("your hero"));
        hints_add(hints, DESK_HISTORY, tr("messages"));
        if (desk_choice_can_be_left(desk)) {
            hints_add(hints, ACTION_BACK,
                      desk->choice.incoming != NULL ? tr("cancel") : tr("leave"));
        }
    } else if (desk->mode == DESK_AIMING) {
        hints_add(hints, ACTION_BACK, tr("cancel"));
        hints_add(hints, ACTION_UP, tr("which way?"));
    } else if (desk->mode == DESK_EXAMINING) {
        hints_add(hints, ACTION_BACK, tr("done"));
        hints_add(hints, DESK_EXAMINE, tr("next"));
        hints_add(hints, DESK_DESCEND, tr("go there"));
        hints_add(hints, ACTION_ACTIVATE, tr("read all"));
    } else if (desk_is_ghost(desk)) {
        hints_add(hints, ACTION_BACK, tr_as("plan", "drop"));
        hints_add(hints, ACTION_ACTIVATE, tr_as("plan", "play"));
        hints_add(hints, DESK_TAKE_BACK, tr("take back"));
        hints_add(hints, DESK_SHOVE, tr("shove"));
        hints_add(hints, DESK_EXAMINE, tr("examine"));
    } else {
        hint_playing(desk, hints);
    }
}
