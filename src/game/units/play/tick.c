#include "game/units/play/tick.h"

#include "game/memory.h"
#include "game/units/play/plan.h"
#include "game/units/play/route.h"
#include "game/units/solid/jostle.h"

#include <stdlib.h>

/* One tick of one walker. False when it has nowhere to go. */
static bool walk(struct units *units, struct walker *walker)
{
    if (walker->wading > 0) {
        walker->wading--;
        return true;
    }
    if (walker->errand.kind == ERRAND_NONE || point_equal(walker->cell, walker->errand.target)) {
        return false;
    }
    struct route *route = &walker->route;
    route_prepare(units, walker);
    walker->cell = point_step(walker->cell, route->steps[route->taken++]);
    const int32_t price = units_price_at(units, walker->cell);
    walker->wading = price - 1;
    route->distance -= price;
    if (route->distance == 0 && walker->errand.kind == ERRAND_WANDER) {
        walker->errand = plan_pick_errand(units, walker);
        walker->draft = walker->errand;
    }
    return true;
}

static bool has_arrived(const struct walker *walker)
{
    return walker->errand.kind == ERRAND_MARK && point_equal(walker->cell, walker->errand.target) &&
           walker->wading == 0;
}

static void report_walk(const struct walker *walker, struct point from, bool had_arrived,
                        struct game_events *events)
{
    if (!point_equal(from, walker->cell)) {
        events_add(events, (struct game_event){UNITS_EVENT_MOVED, walker->id, .from = from,
                                               .to = walker->cell});
    }
    if (!had_arrived && has_arrived(walker)) {
        events_add(events,
                   (struct game_event){UNITS_EVENT_ARRIVED, walker->id, .to = walker->cell});
    }
}

/* Walkers ignore each other, so each can take all its ticks in one go. */
static void tick_apart(struct units *units, int64_t last, struct game_events *events)
{
    const int64_t first = units->tick + 1;
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        const struct point from = walker->cell;
        const bool had_arrived = has_arrived(walker);
        for (units->tick = first; units->tick <= last && walk(units, walker);) {
            units->tick++;
        }
        report_walk(walker, from, had_arrived, events);
    }
}

static void tick_together(struct units *units, int64_t last, struct game_events *events)
{
    struct {
        struct point cell;
        bool had_arrived;
    } *before = memory_allocate(units->count, sizeof *before);
    for (size_t i = 0; i < units->count; i++) {
        before[i].cell = units->walkers[i].cell;
        before[i].had_arrived = has_arrived(&units->walkers[i]);
    }
    while (units->tick < last && jostle(units)) {
    }
    for (size_t i = 0; i < units->count; i++) {
        report_walk(&units->walkers[i], before[i].cell, before[i].had_arrived, events);
    }
    free(before);
}

void units_tick(struct units *units, int32_t count, struct game_events *events)
{
    const int64_t last = units->tick + count;
    plan_commit_errands(units);
    if (units->solid.is_on) {
        tick_together(units, last, events);
    } else {
        tick_apart(units, last, events);
    }
    units->tick = last;
    plan_note_ticks(units);
    plan_hasten(units);
}
