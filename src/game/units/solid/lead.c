#include "game/units/solid/lead.h"

#include "game/memory.h"
#include "game/units/ground.h"
#include "game/units/play/route.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_STEPS = 12 };

struct point lead_end(const struct walker *walker)
{
    struct point cell = walker->cell;
    for (size_t i = 0; i < walker->footing.lead.count; i++) {
        cell = point_step(cell, walker->footing.lead.steps[i]);
    }
    return cell;
}

/* A step back cancels the one before. */
static void append(struct lead *lead, enum direction step)
{
    if (lead->count > 0 && lead->steps[lead->count - 1] == direction_opposite(step)) {
        lead->count--;
    } else {
        lead->steps[lead->count++] = (uint8_t)step;
    }
}

void lead_fill(struct units *units, struct walker *walker)
{
    struct route *route = &walker->route;
    route_prepare(units, walker);
    while (walker->footing.lead.count < USUAL_STEPS && route->distance > 0) {
        append(&walker->footing.lead, route->steps[route->taken++]);
        route->distance -= units_is_priced(units) ? units_price_at(units, lead_end(walker)) : 1;
        route_prepare(units, walker);
    }
}

/* How many steps could be taken one cell to the side, on no worse ground, before it turns there. */
static size_t steps_alongside(const struct units *units, const struct walker *walker,
                              enum direction side)
{
    const struct lead *lead = &walker->footing.lead;
    const struct path_map map = units_map(units);
    struct point cell = walker->cell;
    size_t count = 0;
    for (; count < lead->count && lead->steps[count] != side; count++) {
        cell = point_step(cell, lead->steps[count]);
        const struct point beside = point_step(cell, side);
        if (!path_is_open(&map, beside) ||
            units_price_at(units, beside) > units_price_at(units, cell)) {
            break;
        }
    }
    return count;
}

bool lead_allows(const struct units *units, const struct walker *walker, enum direction step)
{
    const struct lead *lead = &walker->footing.lead;
    const size_t turn = steps_alongside(units, walker, step);
    return turn < lead->count && lead->steps[turn] == step;
}

/* It keeps to its new lane as long as it can. Then a turn is saved, or a step back is owed. */
bool lead_bend(const struct units *units, struct walker *walker, enum direction step)
{
    const struct lead old = walker->footing.lead;
    const size_t turn = steps_alongside(units, walker, step);
    const bool is_progress = turn < old.count && old.steps[turn] == step;
    if (!is_progress && old.count == LEAD_LIMIT) {
        lead_drop(walker);
        return false;
    }
    struct lead *lead = &walker->footing.lead;
    lead->count = turn;
    if (!is_progress) {
        append(lead, direction_opposite(step));
    }
    for (size_t i = turn + is_progress; i < old.count; i++) {
        append(lead, old.steps[i]);
    }
    return is_progress;
}

static int32_t cost_of(const struct units *units, const struct walker *walker)
{
    const struct lead *lead = &walker->footing.lead;
    return ground_cost(&units->field, units->prices, walker->cell, lead->steps, lead->count);
}

void lead_show(const struct units *units, struct walker *walker)
{
    const struct lead *lead = &walker->footing.lead;
    struct route *route = &walker->route;
    route->lead_price = 0;
    if (lead->count == 0 || !route->is_known) {
        return;
    }
    if (route->taken < lead->count) {
        const size_t left = route->count - route->taken;
        uint8_t *steps = memory_allocate(LEAD_LIMIT + left, sizeof *steps);
        memcpy(steps + LEAD_LIMIT, route->steps + route->taken, left);
        free(route->steps);
        route->steps = steps;
        route->taken = LEAD_LIMIT;
        route->count = LEAD_LIMIT + left;
    }
    memcpy(route->steps + route->taken - lead->count, lead->steps, lead->count);
    route->lead_price = units_is_priced(units) ? cost_of(units, walker) : (int32_t)lead->count;
}

bool lead_is_clear(const struct units *units, const struct walker *walker)
{
    return cost_of(units, walker) != PATH_NONE;
}

void lead_drop(struct walker *walker)
{
    if (walker->footing.lead.count > 0) {
        walker->footing.lead.count = 0;
        route_forget(&walker->route);
    }
}
