/* What a screen may read. */
#include "game/units/play/state.h"
#include "game/units/solid/schedule.h"

const struct grid *units_field(const struct units *units)
{
    return &units->field;
}

struct units_prices units_prices(const struct units *units)
{
    return units->prices;
}

size_t units_count(const struct units *units)
{
    return units->count;
}

static void show_trip(const struct units *units, const struct crowd_unit *part,
                      struct units_unit *unit)
{
    const int64_t elapsed = schedule_elapsed(units);
    const size_t taken = trip_taken(&part->trip, elapsed);
    unit->is_stuck = part->verdict != CROWD_SOLVED;
    if (!unit->is_stuck) {
        unit->distance = elapsed < part->trip.arrival ? (int32_t)(part->trip.arrival - elapsed) : 0;
        unit->step_count = part->trip.count - taken;
        unit->steps = unit->step_count > 0 ? part->trip.steps + taken : NULL;
    }
}

static void show_own_mark(const struct units *units, const struct walker *walker,
                          struct units_unit *unit)
{
    const struct place mark = walker->footing.own_mark;
    if (units->solid.has_own_goals && unit->assigned) {
        unit->has_own_mark = true;
        unit->own_mark = unit->target;
    } else if (mark.is_set && (grid_get(&units->field, mark.cell) & UNITS_MARK) != 0) {
        unit->has_own_mark = true;
        unit->own_mark = mark.cell;
    }
}

struct units_unit units_unit(const struct units *units, size_t index)
{
    const struct walker *walker = &units->walkers[index];
    const struct route *route = &walker->route;
    struct units_unit unit = {.id = walker->id,
                              .cell = walker->cell,
                              .has_target = walker->draft.kind != ERRAND_NONE,
                              .target = walker->draft.target,
                              .assigned = walker->draft.kind == ERRAND_MARK,
                              .distance = PATH_NONE,
                              .wading = walker->wading};
    show_own_mark(units, walker, &unit);
    if (unit.assigned && units->solid.is_on) {
        const struct crowd_unit *part = schedule_part(units, index);
        if (part != NULL) {
            show_trip(units, part, &unit);
        }
    } else if (unit.has_target && route->is_known && point_equal(route->target, unit.target)) {
        const size_t first = route->taken - walker->footing.lead.count;
        unit.distance = walker->wading + route->lead_price + route->distance;
        unit.steps = route->steps + first;
        unit.step_count = route->count - first;
    }
    return unit;
}

struct units_summary units_summarize(const struct units *units)
{
    struct units_summary summary = {.tick = units->tick,
                                    .gathering = units->is_gathering,
                                    .can_undo = units->history.count > 0,
                                    .units = (int32_t)units->count,
                                    .cubes = units->cubes,
                                    .marks = units->marks,
                                    .muddy = units->muddy,
                                    .flooded = units->flooded,
                                    .solid = units->solid.is_on,
                                    .own_goals = units->solid.has_own_goals};
    for (size_t i = 0; i < units->count; i++) {
        const struct units_unit unit = units_unit(units, i);
        summary.assigned += unit.assigned;
        summary.arrived += unit.assigned && point_equal(unit.cell, unit.target) &&
                           unit.wading == 0 && unit.distance <= 0;
        if (unit.assigned && unit.distance > 0) {
            summary.total_steps += unit.distance;
            summary.last_arrival =
                unit.distance > summary.last_arrival ? unit.distance : summary.last_arrival;
        }
    }
    schedule_summarize(units, &summary);
    return summary;
}

const struct units_puzzle *units_puzzle(const struct units *units)
{
    return units->puzzle == NULL ? NULL : &units->puzzle->view;
}
