#include "game/units/describe.h"

#include "game/units/lab/life.h"
#include "game/units/play/state.h"

static void describe_cells(const struct grid *field, uint8_t bits, struct json *json,
                           const char *key)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < grid_size(field); i++) {
        if ((field->cells[i] & bits) == bits) {
            json_point(json, NULL, grid_point(field, i));
        }
    }
    json_end_array(json);
}

static void describe_ground(const struct units *units, struct json *json)
{
    describe_cells(&units->field, UNITS_MUD, json, "mud");
    describe_cells(&units->field, UNITS_WATER, json, "water");
    json_begin_object(json, "prices");
    json_number(json, "mud", units->prices.mud);
    json_number(json, "water", units->prices.water);
    json_end_object(json);
}

static void describe_plan(const struct units *units, struct json *json)
{
    const struct units_summary summary = units_summarize(units);
    json_begin_object(json, "plan");
    json_bool(json, "solved", summary.impossible + summary.given_up == 0);
    json_number(json, "last_arrival", summary.planned.last);
    json_number(json, "last_arrival_bound", summary.bound.last);
    json_number(json, "sum", summary.planned.sum);
    json_number(json, "sum_bound", summary.bound.sum);
    json_number(json, "impossible", summary.impossible);
    json_number(json, "given_up", summary.given_up);
    json_end_object(json);
}

static void describe_unit(struct units_unit unit, struct json *json)
{
    json_begin_object(json, NULL);
    json_number(json, "id", unit.id);
    json_number(json, "x", unit.cell.x);
    json_number(json, "y", unit.cell.y);
    if (unit.has_target) {
        json_point(json, "target", unit.target);
    } else {
        json_null(json, "target");
    }
    if (unit.has_target && !unit.is_stuck) {
        json_number(json, "distance", unit.distance);
    } else {
        json_null(json, "distance");
    }
    json_bool(json, "assigned", unit.assigned);
    if (unit.wading > 0) {
        json_number(json, "wading", unit.wading);
    }
    json_end_object(json);
}

static void describe_route(const struct units_puzzle *view, const struct path *route,
                           struct json *json)
{
    json_begin_array(json, "route");
    struct point cell = view->stops[0];
    json_point(json, NULL, cell);
    for (size_t i = 0; i < route->length; i++) {
        cell = units_follow(view, cell, route->steps[i]);
        json_point(json, NULL, cell);
    }
    json_end_array(json);
}

static void describe_solution(const struct units_puzzle *view, struct json *json)
{
    const struct grid *field = &view->solution->field;
    json_begin_object(json, "solution");
    json_number(json, "length", view->solution->length);
    json_begin_array(json, "cubes");
    for (size_t i = 0; i < grid_size(field); i++) {
        if ((field->cells[i] & (UNITS_CUBE | UNITS_FIXED)) == UNITS_CUBE) {
            json_point(json, NULL, grid_point(field, i));
        }
    }
    json_end_array(json);
    describe_route(view, &view->solution->route, json);
    json_end_object(json);
}

static void describe_teleports(const struct units_puzzle *view, struct json *json)
{
    json_begin_array(json, "teleports");
    for (int32_t i = 0; i < view->teleport_count; i++) {
        json_begin_array(json, NULL);
        json_point(json, NULL, view->teleports[i][0]);
        json_point(json, NULL, view->teleports[i][1]);
        json_end_array(json);
    }
    json_end_array(json);
}

static void describe_puzzle(const struct units *units, struct json *json)
{
    const struct units_puzzle *view = &units->puzzle->view;
    json_bool(json, "won", view->length >= view->par);
    json_begin_object(json, "puzzle");
    json_number(json, "length", view->length);
    json_number(json, "par", view->par);
    json_bool(json, "proved", view->proved);
    json_number(json, "cubes_left", view->cubes_left);
    describe_cells(&units->field, UNITS_CUBE | UNITS_FIXED, json, "walls");
    json_begin_array(json, "stops");
    for (int32_t i = 0; i < view->stop_count; i++) {
        json_point(json, NULL, view->stops[i]);
    }
    json_end_array(json);
    describe_route(view, &view->route, json);
    describe_cells(&units->field, UNITS_PAVED, json, "paving");
    describe_teleports(view, json);
    if (view->solution != NULL) {
        describe_solution(view, json);
    }
    json_end_object(json);
}

void units_describe(const void *state, struct json *json)
{
    const struct units *units = state;
    json_number(json, "width", units->field.width);
    json_number(json, "height", units->field.height);
    json_number(json, "tick", units->tick);
    json_bool(json, "gather", units->is_gathering);
    describe_cells(&units->field, UNITS_CUBE, json, "cubes");
    describe_cells(&units->field, UNITS_MARK, json, "marks");
    if (units_is_priced(units)) {
        describe_ground(units, json);
    }
    json_begin_array(json, "units");
    for (size_t i = 0; i < units->count; i++) {
        describe_unit(units_unit(units, i), json);
    }
    json_end_array(json);
    json_bool(json, "solid", units->solid.is_on);
    json_text(json, "goals", units->solid.has_own_goals ? "own" : "any");
    if (units->solid.is_on && units->is_gathering) {
        describe_plan(units, json);
    }
    if (units->puzzle != NULL) {
        describe_puzzle(units, json);
    }
    lab_describe(units, json);
}

uint64_t units_digest(const void *state)
{
    const struct units *units = state;
    uint64_t hash = random_mix((uint64_t)units->tick, units->is_gathering);
    for (size_t i = 0; i < grid_size(&units->field); i++) {
        if (units->field.cells[i] != 0) {
            hash = random_mix(random_mix(hash, (int64_t)i), units->field.cells[i]);
        }
    }
    for (size_t i = 0; i < units->count; i++) {
        const struct walker *walker = &units->walkers[i];
        hash = random_mix(hash, (int64_t)grid_index(&units->field, walker->cell));
        hash = random_mix(hash, (int64_t)grid_index(&units->field, walker->errand.target));
        hash = walker->wading > 0 ? random_mix(hash, walker->wading) : hash;
    }
    if (units->solid.is_on || units->solid.has_own_goals) {
        hash = random_mix(random_mix(hash, units->solid.is_on), units->solid.has_own_goals);
    }
    if (units->puzzle != NULL) {
        hash = random_mix(random_mix(hash, units->puzzle->view.par), units->is_submitted);
    }
    if (units->lab != NULL) {
        hash = random_mix(lab_setup_mix(hash, &units->lab->setup), units->is_submitted);
    }
    return hash;
}
