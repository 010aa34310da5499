/* The lab's commands. */
#include "game/units/lab/life.h"

#include "game/memory.h"
#include "game/units/play/edit.h"

static const struct game_refusal closed = {"no_lab", GAME_TEXT("Open the lab first.")};
static const struct game_refusal stays_open = {"only_lab", GAME_TEXT("This level is the lab.")};
static const struct game_refusal not_in_lesson = {
    "not_in_lesson", GAME_TEXT("This lesson does not let you change that.")};
static const struct game_refusal not_solved = {"not_solved",
                                               GAME_TEXT("Not yet: some aim is still not met.")};
static const struct game_refusal on_an_end = {
    "on_an_end", GAME_TEXT("The start and the goal stay clear. Move them first.")};
static const struct game_refusal no_pane = {"no_pane", GAME_TEXT("There is no such pane.")};
static const struct game_refusal bad_number = {"bad_number",
                                               GAME_TEXT("That number is not among the choices.")};

static struct point cell_of(const struct game_command *command)
{
    return (struct point){command->arguments[0], command->arguments[1]};
}

static const struct game_refusal *check_range(int32_t number, int32_t low, int32_t high)
{
    return number >= low && number <= high ? NULL : &bad_number;
}

static const struct game_refusal *
check_pane(const struct lab *lab, const struct game_command *command, int32_t low, int32_t high)
{
    return check_range(command->arguments[0], 1, lab->setup.pane_count) != NULL
               ? &no_pane
               : check_range(command->arguments[1], low, high);
}

/* An undo can still bury an end, and then that cube may be taken away. */
static const struct game_refusal *check_cover(const struct units *units, struct point cell)
{
    const struct lab_setup *setup = &units->lab->setup;
    const bool is_end = point_equal(cell, setup->start) || point_equal(cell, setup->goal);
    return is_end && edit_check_open(units, cell) == NULL ? &on_an_end : NULL;
}

static bool paints_cubes(const struct history *history)
{
    return history->count > 0 && history->edits[history->count - 1].kind == EDIT_PLACE;
}

static const struct game_refusal *check_arguments(const struct units *units,
                                                  const struct game_command *command)
{
    const struct lab *lab = units->lab;
    switch (command->verb) {
    case UNITS_VERB_CUBE:
        return check_cover(units, cell_of(command));
    case UNITS_VERB_PAINT:
        return paints_cubes(&units->history) ? check_cover(units, cell_of(command)) : NULL;
    case UNITS_VERB_SUBMIT:
        return lab_lesson(lab) == NULL || lab_is_solved(units) ? NULL : &not_solved;
    case UNITS_VERB_LAB:
        return lab->origin != NULL ? &stays_open : NULL;
    case UNITS_VERB_START:
    case UNITS_VERB_GOAL:
        return edit_check_open(units, cell_of(command));
    case UNITS_VERB_PANES:
        return check_range(command->arguments[0], 1, LAB_PANE_LIMIT);
    case UNITS_VERB_METHOD:
        return check_pane(lab, command, 1, METHOD_COUNT);
    case UNITS_VERB_HEURISTIC:
        return check_pane(lab, command, 1, HEURISTIC_COUNT);
    case UNITS_VERB_WEIGHT:
        return check_pane(lab, command, WEIGHT_PLAIN, WEIGHT_LIMIT);
    case UNITS_VERB_STEP:
        return check_range(command->arguments[0], 1, LAB_STEP_LIMIT);
    default:
        return NULL;
    }
}

bool lab_takes(const struct units *units, const struct game_command *command)
{
    return (command->verb >= UNITS_VERB_LAB && command->verb <= UNITS_VERB_STEP) ||
           (command->verb == UNITS_VERB_SUBMIT && lab_lesson(units->lab) != NULL);
}

const struct game_refusal *lab_check(const struct units *units, const struct game_command *command)
{
    if (units->lab == NULL) {
        return lab_takes(units, command) && command->verb != UNITS_VERB_LAB ? &closed : NULL;
    }
    const int32_t pane = command->arguments[0] > 0 ? command->arguments[0] - 1 : 0;
    return lab_allows(units->lab, (enum units_verb)command->verb, pane)
               ? check_arguments(units, command)
               : &not_in_lesson;
}

/* The first unit's walk, or else from the first open cell to the last. */
static void open_on_field(struct units *units)
{
    const struct grid *field = &units->field;
    size_t first = 0;
    size_t last = grid_size(field) - 1;
    while ((field->cells[first] & UNITS_CUBE) != 0) {
        first++;
    }
    while ((field->cells[last] & UNITS_CUBE) != 0) {
        last--;
    }
    struct lab_setup setup = lab_setup_usual;
    setup.start = grid_point(field, first);
    setup.goal = grid_point(field, last);
    if (units->count > 0 && units->walkers[0].errand.kind != ERRAND_NONE &&
        edit_check_open(units, units->walkers[0].errand.target) == NULL) {
        setup.start = units->walkers[0].cell;
        setup.goal = units->walkers[0].errand.target;
    }
    lab_open(units, &setup, NULL);
}

static void toggle(struct units *units, struct game_events *events)
{
    if (units->lab == NULL) {
        open_on_field(units);
    } else {
        lab_destroy(units->lab);
        units->lab = NULL;
    }
    events_add(events, (struct game_event){units->lab != NULL ? UNITS_EVENT_LAB_OPENED
                                                              : UNITS_EVENT_LAB_CLOSED});
}

static void report(struct game_events *events, enum units_event type, int32_t pane,
                   struct sighting sighting)
{
    events_add(events, (struct game_event){(int32_t)type, pane + 1, .from = sighting.parent,
                                           .to = sighting.cell,
                                           .amount = cost_scaled(sighting.g, LAB_SCALE),
                                           .total = cost_scaled(sighting.h, LAB_SCALE)});
}

static void report_step(struct lab *lab, int32_t step, struct game_events *events)
{
    for (int32_t pane = 0; events != NULL && pane < lab->setup.pane_count; pane++) {
        struct explorer *search = lab->searches[pane];
        while (explorer_result(search).steps < step && !explorer_run(search, 1)) {
        }
        if (explorer_result(search).steps < step) {
            continue;
        }
        struct sighting opened[MOVE_LIMIT];
        const int32_t count = explorer_opened(search, step, opened);
        report(events, UNITS_EVENT_VISITED, pane, explorer_visit(search, step));
        for (int32_t i = 0; i < count; i++) {
            report(events, UNITS_EVENT_OPENED, pane, opened[i]);
        }
    }
}

static void change_setup(struct lab_setup *setup, const struct game_command *command)
{
    const int32_t first = command->arguments[0];
    const int32_t second = command->arguments[1];
    switch (command->verb) {
    case UNITS_VERB_START:
        setup->start = cell_of(command);
        break;
    case UNITS_VERB_GOAL:
        setup->goal = cell_of(command);
        break;
    case UNITS_VERB_PANES:
        setup->pane_count = first;
        break;
    case UNITS_VERB_METHOD:
        setup->tactics[first - 1].method = (enum method_id)(second - 1);
        break;
    case UNITS_VERB_HEURISTIC:
        setup->tactics[first - 1].heuristic = (enum heuristic_id)(second - 1);
        break;
    case UNITS_VERB_WEIGHT:
        setup->tactics[first - 1].weight = second;
        break;
    default:
        setup->diagonals = !setup->diagonals;
    }
}

void lab_apply(struct units *units, const struct game_command *command, struct game_events *events)
{
    if (command->verb == UNITS_VERB_LAB) {
        toggle(units, events);
    } else if (command->verb == UNITS_VERB_STEP) {
        report_step(units->lab, command->arguments[0], events);
    } else if (command->verb == UNITS_VERB_SUBMIT) {
        units->is_submitted = true;
        events_add(events, (struct game_event){UNITS_EVENT_PASSED});
    } else {
        change_setup(&units->lab->setup, command);
    }
}

void lab_list_legal(const struct units *units, struct game_commands *commands, size_t first)
{
    if (units->lab == NULL) {
        return;
    }
    const struct lab_setup *setup = &units->lab->setup;
    const int32_t pane = setup->pane_count;
    const struct tactic last = setup->tactics[pane - 1];
    const struct game_command examples[] = {
        {UNITS_VERB_START, 2, {setup->start.x + 1, setup->start.y}},
        {UNITS_VERB_GOAL, 2, {setup->goal.x, setup->goal.y - 1}},
        {UNITS_VERB_PANES, 1, {pane % LAB_PANE_LIMIT + 1}},
        {UNITS_VERB_METHOD, 2, {pane, ((int32_t)last.method + 1) % METHOD_COUNT + 1}},
        {UNITS_VERB_HEURISTIC, 2, {pane, ((int32_t)last.heuristic + 1) % HEURISTIC_COUNT + 1}},
        {UNITS_VERB_WEIGHT, 2, {pane, last.weight + WEIGHT_PLAIN}},
        {UNITS_VERB_DIAGONALS},
        {UNITS_VERB_STEP, 1, {1}},
        {UNITS_VERB_LAB},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        commands_add(commands, examples[i]);
    }
    if (lab_lesson(units->lab) != NULL) {
        commands_add(commands, (struct game_command){UNITS_VERB_SUBMIT});
    }
    size_t kept = first;
    for (size_t i = first; i < commands->count; i++) {
        if (lab_check(units, &commands->items[i]) == NULL) {
            commands->items[kept++] = commands->items[i];
        }
    }
    commands->count = kept;
}
