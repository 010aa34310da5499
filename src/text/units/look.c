#include "text/units/look.h"

#include "game/units.h"
#include "text/translate.h"
#include "text/units/lab.h"

enum { CELLS_WORTH_LISTING = 120 };
enum question { QUESTION_EXAMINE, QUESTION_UNIT, QUESTION_SEARCH };

const struct game_verb units_questions[] = {
    [QUESTION_EXAMINE] = {"examine", "X Y", GAME_TEXT("Tell what is in a cell."), "x"},
    [QUESTION_UNIT] = {"unit", "N", GAME_TEXT("Tell where a unit is, and its path.")},
    [QUESTION_SEARCH] = {"search", "N", GAME_TEXT("Compare searches for a unit's path.")},
    {0},
};

static void glance_at_plan(const struct units_summary *summary, struct buffer *out)
{
    if (summary->assigned > summary->impossible + summary->given_up) {
        ADD_LINE(out, tr("Last arrival: %d, at least %d. Sum of arrivals: %lld, at least %lld."),
                 summary->planned.last, summary->bound.last, (long long)summary->planned.sum,
                 (long long)summary->bound.sum);
    }
    if (summary->impossible > 0) {
        ADD_LINE(out, tr("No plan exists. Units that stand still: %d."), summary->impossible);
    }
    if (summary->given_up > 0) {
        ADD_LINE(out, tr("No plan was found, though one may exist. Units that stand still: %d."),
                 summary->given_up);
    }
}

void units_glance(const struct session *session, struct buffer *out)
{
    const struct units *units = session_state(session);
    const struct units_puzzle *puzzle = units_puzzle(units);
    if (puzzle != NULL) {
        ADD_LINE(out, tr("Walk: %d. Par: %d. Cubes left: %d."), puzzle->length, puzzle->par,
                 puzzle->cubes_left);
        return;
    }
    if (units_lab(units) != NULL) {
        lab_glance(units, out);
        return;
    }
    const struct units_summary summary = units_summarize(units);
    ADD_LINE(out, tr("Tick %lld. Units: %d. Cubes: %d. Marks: %d."), (long long)summary.tick,
             summary.units, summary.cubes, summary.marks);
    if (summary.gathering) {
        ADD_LINE(out, tr("Arrived: %d of %d. Ticks to go: %d. Without a mark: %d."),
                 summary.arrived, summary.assigned, summary.last_arrival,
                 summary.units - summary.assigned);
    }
    if (summary.has_plan) {
        glance_at_plan(&summary, out);
    }
}

/* Ends the line of a list, unless that is empty. */
static void end_list(bool is_empty, int32_t left_out, struct buffer *out)
{
    if (is_empty) {
        return;
    }
    if (left_out > 0) {
        buffer_add(out, ", ");
        buffer_format(out, tr("and %d more"), left_out);
    }
    buffer_add(out, ".\n");
}

/* A line of the cells whose bits under `mask` are `wanted`, or nothing when there are none. */
static void list_cells(const struct grid *field, uint8_t mask, uint8_t wanted, const char *title,
                       struct buffer *out)
{
    int32_t count = 0;
    for (size_t i = 0; i < grid_size(field); i++) {
        if ((field->cells[i] & mask) == wanted && count++ < CELLS_WORTH_LISTING) {
            const struct point cell = grid_point(field, i);
            buffer_format(out, "%s %d %d", count == 1 ? title : ",", cell.x, cell.y);
        }
    }
    end_list(count == 0, count - CELLS_WORTH_LISTING, out);
}

static void list_ground(const struct units *units, struct buffer *out)
{
    const struct units_summary summary = units_summarize(units);
    list_cells(units_field(units), UNITS_MUD, UNITS_MUD, tr("Mud:"), out);
    list_cells(units_field(units), UNITS_WATER, UNITS_WATER, tr("Water:"), out);
    if (summary.muddy + summary.flooded > 0) {
        ADD_LINE(out, tr("A step into mud counts as %d, and into water as %d."),
                 units_prices(units).mud, units_prices(units).water);
    }
}

/* Some steps of a way, and how much of it is `left` after them. */
static void list_steps(const uint8_t *steps, size_t count, int32_t left, struct buffer *out)
{
    static const char *const ways[UNITS_JUMP + 1] = {GAME_TEXT("up %d"), GAME_TEXT("down %d"),
                                                     GAME_TEXT("left %d"), GAME_TEXT("right %d"),
                                                     GAME_TEXT("teleport")};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && steps[end] == steps[first]) {
            end++;
        }
        buffer_format(out, "%s ", first == 0 ? tr("The way:") : ",");
        buffer_format(out, tr(ways[steps[first]]), (int)(end - first));
    }
    end_list(count == 0, left, out);
}

static int32_t ticks_beyond_steps(const struct units *units, const struct units_unit *unit)
{
    int32_t left = unit->distance - unit->wading;
    struct point cell = unit->cell;
    for (size_t i = 0; i < unit->step_count; i++) {
        cell = point_step(cell, unit->steps[i]);
        left -= units_price(units_prices(units), grid_get(units_field(units), cell));
    }
    /* What is left of a solid unit's time is spent waiting, not walking. */
    return unit->assigned && units_summarize(units).solid ? 0 : left;
}

static void tell_unit(const struct units_unit *unit, struct buffer *out)
{
    const char *format = tr("Unit %d is at %d %d, walking to %d %d.");
    if (!unit->has_target) {
        format = tr("Unit %d waits at %d %d.");
    } else if (unit->is_stuck) {
        format = tr("Unit %d is stuck at %d %d, with its mark at %d %d.");
    } else if (unit->assigned) {
        format = unit->distance == 0 ? tr("Unit %d stands on its mark at %d %d.")
                                     : tr("Unit %d is at %d %d, bound for the mark at %d %d.");
    }
    ADD_LINE(out, format, unit->id, unit->cell.x, unit->cell.y, unit->target.x, unit->target.y);
    if (unit->wading > 0) {
        ADD_LINE(out, tr("Ticks of wading left: %d."), unit->wading);
    }
}

static void look_at_puzzle(const struct units_puzzle *puzzle, struct buffer *out)
{
    buffer_format(out, tr("The walk starts at %d %d."), puzzle->stops[0].x, puzzle->stops[0].y);
    for (int32_t stop = 1; stop < puzzle->stop_count; stop++) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("Checkpoint %d is at %d %d."), stop, puzzle->stops[stop].x,
                      puzzle->stops[stop].y);
    }
    buffer_add_char(out, '\n');
    for (int32_t i = 0; i < puzzle->teleport_count; i++) {
        const struct point *ends = puzzle->teleports[i];
        ADD_LINE(out, tr("A teleport joins %d %d and %d %d."), ends[0].x, ends[0].y, ends[1].x,
                 ends[1].y);
    }
    list_steps(puzzle->route.steps, puzzle->route.length, 0, out);
    if (puzzle->hint[0] != '\0') {
        ADD_LINE(out, "%s", tr(puzzle->hint));
    }
    if (puzzle->solution != NULL) {
        units_tell_solution(puzzle->solution, out);
        list_steps(puzzle->solution->route.steps, puzzle->solution->route.length, 0, out);
    }
}

void units_tell_solution(const struct units_solution *solution, struct buffer *out)
{
    struct buffer title = {0};
    buffer_format(&title, tr("For a walk of %d, cubes go at"), solution->length);
    list_cells(&solution->field, UNITS_CUBE | UNITS_FIXED, UNITS_CUBE, buffer_text(&title), out);
    buffer_free(&title);
}

void units_look(const struct session *session, struct buffer *out)
{
    const struct units *units = session_state(session);
    const struct grid *field = units_field(units);
    ADD_LINE(out,
             tr("The field is %d by %d. A cell is its column and row, from 0 0 at the top left."),
             field->width, field->height);
    list_cells(field, UNITS_CUBE | UNITS_FIXED, UNITS_CUBE | UNITS_FIXED, tr("Walls:"), out);
    list_cells(field, UNITS_CUBE | UNITS_FIXED, UNITS_CUBE, tr("Cubes:"), out);
    list_cells(field, UNITS_MARK, UNITS_MARK, tr("Marks:"), out);
    list_cells(field, UNITS_PAVED, UNITS_PAVED, tr("Paving, which takes no cube:"), out);
    list_ground(units, out);
    if (units_summarize(units).solid) {
        ADD_LINE(out, "%s", tr("The units are solid: one to a cell."));
    }
    if (units_summarize(units).own_goals) {
        ADD_LINE(out, "%s", tr("Each unit gathers on a mark of its own."));
    }
    for (size_t i = 0; i < units_count(units) && i < UNITS_WORTH_NAMING; i++) {
        const struct units_unit unit = units_unit(units, i);
        tell_unit(&unit, out);
    }
    if (units_count(units) > UNITS_WORTH_NAMING) {
        ADD_LINE(out, tr("Units not listed: %zu."), units_count(units) - UNITS_WORTH_NAMING);
    }
    if (units_puzzle(units) != NULL) {
        look_at_puzzle(units_puzzle(units), out);
    }
    if (units_lab(units) != NULL) {
        lab_look(units, out);
    }
    units_glance(session, out);
}

static void examine_fixed(const struct units_puzzle *puzzle, struct point cell, uint8_t bits,
                          struct buffer *out)
{
    if ((bits & UNITS_TELEPORT) != 0) {
        const struct point twin = units_follow(puzzle, cell, UNITS_JUMP);
        ADD_LINE(out, tr("A teleport joins %d %d and %d %d."), cell.x, cell.y, twin.x, twin.y);
    } else if ((bits & UNITS_PAVED) != 0) {
        ADD_LINE(out, "%s", tr("Paving, which takes no cube."));
    } else {
        ADD_LINE(out, "%s", (bits & UNITS_CUBE) != 0 ? tr("A wall.") : tr("A stop on the walk."));
    }
}

static void examine(const struct units *units, struct point cell, struct buffer *out)
{
    static const char *const contents[] = {
        [0] = GAME_TEXT("Open floor."),
        [UNITS_CUBE] = GAME_TEXT("A cube."),
        [UNITS_MARK] = GAME_TEXT("A mark."),
        [UNITS_CUBE | UNITS_MARK] = GAME_TEXT("A cube, with a mark under it."),
    };
    if (!grid_contains(units_field(units), cell)) {
        ADD_LINE(out, "%s", tr("That cell is off the field."));
        return;
    }
    const uint8_t bits = grid_get(units_field(units), cell);
    if ((bits & UNITS_FIXED) != 0) {
        examine_fixed(units_puzzle(units), cell, bits, out);
        return;
    }
    const uint8_t ground = bits & (UNITS_MUD | UNITS_WATER);
    if (ground == 0 || ground != bits) {
        ADD_LINE(out, "%s", tr(contents[bits & (UNITS_CUBE | UNITS_MARK)]));
    }
    if (ground != 0) {
        ADD_LINE(out,
                 ground == UNITS_MUD ? tr("Mud: a step into it counts as %d.")
                                     : tr("Water: a step into it counts as %d."),
                 units_price(units_prices(units), bits));
    }
    if (units_lab(units) != NULL) {
        lab_examine(units_lab(units), cell, out);
    }
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (point_equal(unit.cell, cell)) {
            tell_unit(&unit, out);
        }
    }
}

static void compare_searches(const struct units *units, const struct units_unit *unit,
                             struct buffer *out)
{
    const struct path_map map = {units_field(units), UNITS_CUBE};
    const struct point target = unit->has_target ? unit->target : unit->cell;
    const struct units_summary summary = units_summarize(units);
    if (summary.muddy + summary.flooded > 0) {
        lab_compare_on_prices(units, unit->cell, target, out);
        return;
    }
    struct path_finder *finder = path_finder_create();
    path_explore(finder, &map, PATH_BREADTH_FIRST, unit->cell, target, NULL);
    const size_t by_breadth = path_visited_count(finder);
    const int32_t length = path_explore(finder, &map, PATH_A_STAR, unit->cell, target, NULL);
    ADD_LINE(out, tr("Path length: %d. Cells visited: %zu breadth first, %zu by A*."), length,
             by_breadth, path_visited_count(finder));
    path_finder_destroy(finder);
}

static void tell_about(const struct units *units, int32_t id, enum question question,
                       struct buffer *out)
{
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.id != id) {
            continue;
        }
        tell_unit(&unit, out);
        if (question == QUESTION_SEARCH) {
            compare_searches(units, &unit, out);
        } else {
            list_steps(unit.steps, unit.step_count, ticks_beyond_steps(units, &unit), out);
        }
        return;
    }
    ADD_LINE(out, "%s", tr("There is no such unit."));
}

bool units_answer(const struct session *session, const char *line, struct buffer *out)
{
    const struct units *units = session_state(session);
    struct game_command asked;
    if (command_parse(units_questions, line, &asked) != NULL) {
        return false;
    }
    if (asked.verb == QUESTION_EXAMINE) {
        examine(units, (struct point){asked.arguments[0], asked.arguments[1]}, out);
    } else {
        tell_about(units, asked.arguments[0], (enum question)asked.verb, out);
    }
    return true;
}
