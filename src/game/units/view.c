/* What a screen may read. */
#include "game/units/play/state.h"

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
    if (unit.has_target && route->is_known && point_equal(route->target, unit.target)) {
        unit.distance = walker->wading + route->distance;
        unit.steps = route->steps + route->taken;
        unit.step_count = route->count - route->taken;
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
                                    .flooded = units->flooded};
    for (size_t i = 0; i < units->count; i++) {
        const struct units_unit unit = units_unit(units, i);
        summary.assigned += unit.assigned;
        summary.arrived += unit.assigned && point_equal(unit.cell, unit.target) && unit.wading == 0;
        if (unit.assigned && unit.distance > 0) {
            summary.total_steps += unit.distance;
            summary.last_arrival =
                unit.distance > summary.last_arrival ? unit.distance : summary.last_arrival;
        }
    }
    return summary;
}

const struct units_puzzle *units_puzzle(const struct units *units)
{
    return units->puzzle == NULL ? NULL : &units->puzzle->view;
}
