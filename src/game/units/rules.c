/* The game's table, and its verbs. */
#include "game/units/check/appraiser.h"
#include "game/units/describe.h"
#include "game/units/drawing/drawing.h"
#include "game/units/lab/life.h"
#include "game/units/legal.h"
#include "game/units/level/fingerprint.h"
#include "game/units/level/import.h"
#include "game/units/level/keys.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/play/deal.h"
#include "game/units/play/edit.h"
#include "game/units/play/plan.h"
#include "game/units/play/tick.h"
#include "game/units/save.h"
#include "game/units/solid/solid.h"

static const struct game_verb verbs[] = {
    [UNITS_VERB_CUBE] = {"cube", "X Y", GAME_TEXT("Place a cube, or take one away."), "c"},
    [UNITS_VERB_MARK] = {"mark", "X Y", GAME_TEXT("Mark a cell as a place to stop, or unmark it."),
                         "m"},
    [UNITS_VERB_GATHER] = {"gather", "",
                           GAME_TEXT("Send the units to the marks, or let them wander again."),
                           "g"},
    [UNITS_VERB_TICK] = {"tick", "[N]", GAME_TEXT("Let the units take one step, or N."), "t"},
    [UNITS_VERB_PAINT] = {"paint", "X Y", GAME_TEXT("Repeat the last change of a cell on another."),
                          "p"},
    [UNITS_VERB_ADD] = {"add", "X Y", GAME_TEXT("Add a unit.")},
    [UNITS_VERB_REMOVE] = {"remove", "X Y", GAME_TEXT("Remove a unit.")},
    [UNITS_VERB_UNDO] = {"undo", "", GAME_TEXT("Take back the last change to the field."), "u"},
    [UNITS_VERB_CLEAR] = {"clear", "", GAME_TEXT("Take away all cubes, marks, mud and water.")},
    [UNITS_VERB_SUBMIT] = {"submit", "",
                           GAME_TEXT(
                               "Hand in a lesson; or give up a puzzle, and see its solution.")},
    [UNITS_VERB_MUD] = {"mud", "X Y", GAME_TEXT("Spread mud, which slows units, or take it away.")},
    [UNITS_VERB_WATER] = {"water", "X Y",
                          GAME_TEXT("Pour water, which slows units, or take it away.")},
    [UNITS_VERB_SOLID] = {"solid", "",
                          GAME_TEXT("Make the units solid, or let them pass through each other.")},
    [UNITS_VERB_GOALS] = {"goals", "",
                          GAME_TEXT("Give each unit a mark of its own, or let any mark do.")},
    [UNITS_VERB_LAB] = {"lab", "", GAME_TEXT("Open the search lab on this field, or close it.")},
    [UNITS_VERB_START] = {"start", "X Y", GAME_TEXT("Lab: move the start.")},
    [UNITS_VERB_GOAL] = {"goal", "X Y", GAME_TEXT("Lab: move the goal.")},
    [UNITS_VERB_PANES] = {"panes", "N", GAME_TEXT("Lab: compare from 1 to 4 searches.")},
    [UNITS_VERB_METHOD] = {"method", "PANE N",
                           GAME_TEXT("Lab: give a pane the Nth method that look lists.")},
    [UNITS_VERB_HEURISTIC] = {"heuristic", "PANE N",
                              GAME_TEXT("Lab: give a pane the Nth heuristic.")},
    [UNITS_VERB_WEIGHT] = {"weight", "PANE PERCENT",
                           GAME_TEXT("Lab: weigh the guess of weighted A*, from 100 to 1000.")},
    [UNITS_VERB_DIAGONALS] = {"diagonals", "",
                              GAME_TEXT("Lab: allow diagonal steps, or forbid them.")},
    [UNITS_VERB_STEP] = {"step", "N",
                         GAME_TEXT("Lab: tell what each search does at its Nth step.")},
    {0},
};

static const struct game_event_type event_types[] = {
    [UNITS_EVENT_MOVED] = {"moved", .id = "id", .from = "from", .to = "to"},
    [UNITS_EVENT_HOPPED] = {"hopped", .id = "id", .from = "from", .to = "to"},
    [UNITS_EVENT_ARRIVED] = {"arrived", .id = "id", .to = "at"},
    [UNITS_EVENT_CUBE_PLACED] = {"cube_placed", .to = "at"},
    [UNITS_EVENT_CUBE_REMOVED] = {"cube_removed", .to = "at"},
    [UNITS_EVENT_MARKED] = {"marked", .to = "at"},
    [UNITS_EVENT_UNMARKED] = {"unmarked", .to = "at"},
    [UNITS_EVENT_UNIT_ADDED] = {"spawned", .id = "id", .to = "at"},
    [UNITS_EVENT_UNIT_REMOVED] = {"removed", .id = "id", .to = "at"},
    [UNITS_EVENT_GATHERING] = {"gathering"},
    [UNITS_EVENT_WANDERING] = {"wandering"},
    [UNITS_EVENT_CLEARED] = {"cleared", .amount = "count"},
    [UNITS_EVENT_UNDONE] = {"undone", .amount = "count"},
    [UNITS_EVENT_REROUTED] = {"rerouted", .amount = "change", .total = "length"},
    [UNITS_EVENT_SOLVED] = {"solved", .total = "length"},
    [UNITS_EVENT_SUBMITTED] = {"submitted", .total = "length"},
    [UNITS_EVENT_MUD_PLACED] = {"mud_placed", .to = "at"},
    [UNITS_EVENT_MUD_REMOVED] = {"mud_removed", .to = "at"},
    [UNITS_EVENT_WATER_PLACED] = {"water_placed", .to = "at"},
    [UNITS_EVENT_WATER_REMOVED] = {"water_removed", .to = "at"},
    [UNITS_EVENT_SOLID] = {"solid"},
    [UNITS_EVENT_PASSING] = {"passing"},
    [UNITS_EVENT_OWN_GOALS] = {"own_goals"},
    [UNITS_EVENT_ANY_GOALS] = {"any_goals"},
    [UNITS_EVENT_LAB_OPENED] = {"lab_opened"},
    [UNITS_EVENT_LAB_CLOSED] = {"lab_closed"},
    [UNITS_EVENT_VISITED] = {"visited", .id = "pane", .from = "parent", .to = "at", .amount = "g",
                             .total = "h"},
    [UNITS_EVENT_OPENED] = {"opened", .id = "pane", .from = "parent", .to = "at", .amount = "g",
                            .total = "h"},
    [UNITS_EVENT_PASSED] = {"passed"},
    {0},
};

static const struct game_refusal only_sandbox = {"only_sandbox",
                                                 GAME_TEXT("A puzzle is played with cubes alone.")};
static const struct game_refusal only_puzzle = {"only_puzzle",
                                                GAME_TEXT("Only a puzzle can be handed in.")};
static const struct game_refusal bad_ticks = {
    "bad_count", GAME_TEXT("The number of ticks must be from 1 to the limit of 100000.")};
_Static_assert(UNITS_TICK_LIMIT == 100000, "the refusal above names the limit");
static const struct game_refusal no_stroke = {
    "no_stroke", GAME_TEXT("Place a cube or a mark first, and then paint on from it.")};

/* A command on its way to its handler. */
struct order {
    struct units *units;
    const struct game_command *command;
    struct point cell;
    struct game_events *events;
};

static const struct game_refusal *apply_toggle(struct order order)
{
    static const uint8_t bits[] = {[UNITS_VERB_CUBE] = UNITS_CUBE,
                                   [UNITS_VERB_MARK] = UNITS_MARK,
                                   [UNITS_VERB_MUD] = UNITS_MUD,
                                   [UNITS_VERB_WATER] = UNITS_WATER};
    const uint8_t bit = bits[order.command->verb];
    return edit_apply(order.units, edit_toggle(order.units, bit, order.cell), order.events);
}

static const struct game_refusal *apply_gather(struct order order)
{
    const bool gathers = !order.units->is_gathering;
    plan_set_gathering(order.units, gathers);
    plan_hasten(order.units);
    events_add(order.events,
               (struct game_event){gathers ? UNITS_EVENT_GATHERING : UNITS_EVENT_WANDERING});
    return NULL;
}

static const struct game_refusal *apply_solid(struct order order)
{
    return solid_toggle(order.units, order.events);
}

static const struct game_refusal *apply_goals(struct order order)
{
    solid_toggle_goals(order.units, order.events);
    return NULL;
}

static const struct game_refusal *apply_tick(struct order order)
{
    const int32_t count = order.command->count == 0 ? 1 : order.command->arguments[0];
    if (count < 1 || count > UNITS_TICK_LIMIT || order.units->tick + count > UNITS_LAST_TICK) {
        return &bad_ticks;
    }
    units_tick(order.units, count, order.events);
    return NULL;
}

static const struct game_refusal *apply_paint(struct order order)
{
    const struct history *history = &order.units->history;
    if (history->count == 0 || history->edits[history->count - 1].kind >= EDIT_ADD) {
        return &no_stroke;
    }
    const struct edit edit = {history->edits[history->count - 1].kind, order.cell, 0, true};
    return edit_apply(order.units, edit, order.events);
}

static const struct game_refusal *apply_add(struct order order)
{
    const struct edit edit = {EDIT_ADD, order.cell, order.units->last_id + 1};
    const struct game_refusal *refusal = edit_check_open(order.units, order.cell);
    return refusal != NULL ? refusal : edit_apply(order.units, edit, order.events);
}

static const struct game_refusal *apply_remove(struct order order)
{
    struct edit edit = {EDIT_REMOVE, order.cell};
    for (size_t i = 0; i < order.units->count; i++) {
        if (point_equal(order.units->walkers[i].cell, order.cell)) {
            edit.id = order.units->walkers[i].id;
        }
    }
    return edit_apply(order.units, edit, order.events);
}

static const struct game_refusal *apply_undo(struct order order)
{
    return edit_undo(order.units, order.events);
}

static const struct game_refusal *apply_clear(struct order order)
{
    return edit_clear(order.units, order.events);
}

static const struct game_refusal *apply_submit(struct order order)
{
    struct puzzle *puzzle = order.units->puzzle;
    if (puzzle == NULL) {
        return &only_puzzle;
    }
    order.units->is_submitted = true;
    puzzle_reveal(order.units);
    events_add(order.events,
               (struct game_event){UNITS_EVENT_SUBMITTED, .total = puzzle->view.length});
    return NULL;
}

static const struct {
    const struct game_refusal *(*apply)(struct order order);
    bool suits_puzzles;
} handlers[] = {
    [UNITS_VERB_CUBE] = {apply_toggle, true},    [UNITS_VERB_MARK] = {apply_toggle, false},
    [UNITS_VERB_GATHER] = {apply_gather, false}, [UNITS_VERB_TICK] = {apply_tick, false},
    [UNITS_VERB_PAINT] = {apply_paint, true},    [UNITS_VERB_ADD] = {apply_add, false},
    [UNITS_VERB_REMOVE] = {apply_remove, false}, [UNITS_VERB_UNDO] = {apply_undo, true},
    [UNITS_VERB_CLEAR] = {apply_clear, true},    [UNITS_VERB_SUBMIT] = {apply_submit, true},
    [UNITS_VERB_MUD] = {apply_toggle, false},    [UNITS_VERB_WATER] = {apply_toggle, false},
    [UNITS_VERB_SOLID] = {apply_solid, false},   [UNITS_VERB_GOALS] = {apply_goals, false},
};

static const struct game_refusal *apply(void *state, const struct game_command *command,
                                        struct game_events *events)
{
    struct order order = {state, command, .events = events};
    if (command->count == 2) {
        order.cell = (struct point){command->arguments[0], command->arguments[1]};
    }
    const bool is_for_lab = lab_takes(order.units, command);
    if (order.units->puzzle != NULL && (is_for_lab || !handlers[command->verb].suits_puzzles)) {
        return &only_sandbox;
    }
    const struct game_refusal *refusal = lab_check(order.units, command);
    if (refusal == NULL && is_for_lab) {
        lab_apply(order.units, command, events);
    } else if (refusal == NULL) {
        refusal = handlers[command->verb].apply(order);
    }
    if (refusal == NULL && command->verb != UNITS_VERB_STEP) {
        lab_refresh(order.units);
    }
    return refusal;
}

static int32_t settle(void *state)
{
    const int32_t progress = lab_advance(((struct units *)state)->lab);
    return progress < GAME_SETTLED ? progress : plan_advance(state);
}

static struct game_status status(const void *state)
{
    const struct units *units = state;
    const struct puzzle *puzzle = units->puzzle;
    if (lab_lesson(units->lab) != NULL) {
        const int32_t changes = lab_count_changes(units);
        return (struct game_status){.over = units->is_submitted,
                                    .won = units->is_submitted,
                                    .score = changes,
                                    .reached = changes};
    }
    if (puzzle == NULL) {
        return (struct game_status){0};
    }
    const bool is_won = puzzle->view.length >= puzzle->view.par;
    return (struct game_status){.over = is_won || units->is_submitted,
                                .won = is_won,
                                .score = puzzle->view.length,
                                .reached = puzzle->view.length,
                                .revealed = units->is_submitted};
}

const struct game_rules units_rules = {
    .name = "units",
    .default_level = "default",
    .daily_level = "daily",
    .sections = units_sections,
    .verbs = verbs,
    .events = event_types,
    .drawing = &units_drawing,
    .parse_level = units_level_parse,
    .free_level = units_level_free,
    .create = units_create,
    .draw_puzzle = units_draw_puzzle,
    .copy = units_copy,
    .destroy = units_destroy,
    .apply = apply,
    .list_legal = units_list_legal,
    .status = status,
    .describe = units_describe,
    .digest = units_digest,
    .save = units_save,
    .load = units_load,
    .par = units_par,
    .prove_level = units_prove,
    .appraiser = &units_appraiser,
    .import = units_import,
    .settle = settle,
    .fingerprint = units_fingerprint,
    .version = 2,
};
