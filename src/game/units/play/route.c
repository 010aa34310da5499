#include "game/units/play/route.h"

#include "game/memory.h"
#include "game/search/spread.h"

#include <stdlib.h>

enum {
    KEPT_STEPS = 8192, /* of a longer route, the rest is found again when it is needed */
    WORK_OF_A_RUN = 4, /* what a search spends on one, in cells */
};

void route_forget(struct route *route)
{
    free(route->steps);
    *route = (struct route){0};
}

size_t route_prepare(struct units *units, struct walker *walker)
{
    struct route *route = &walker->route;
    if (route->is_known && walker->draft.kind != ERRAND_NONE &&
        point_equal(route->target, walker->draft.target) &&
        (route->taken < route->count || route->distance == 0)) {
        return 0;
    }
    route_forget(route);
    if (walker->draft.kind == ERRAND_NONE) {
        return 0;
    }
    struct plan *plan = &units->plan;
    const struct path_map map = units_map(units);
    route->is_known = true;
    route->target = walker->draft.target;
    route->distance = path_find(plan->finder, &map, walker->cell, route->target, &plan->scratch);
    route->count = plan->scratch.length < KEPT_STEPS ? plan->scratch.length : KEPT_STEPS;
    route->steps = memory_copy(plan->scratch.steps, route->count, sizeof *route->steps);
    return WORK_OF_A_RUN * path_visited_count(plan->finder) + route->count;
}

/* Whether the whole route is kept, and no cube is on it. */
static bool is_clear(const struct grid *field, const struct walker *walker)
{
    const struct route *route = &walker->route;
    const ptrdiff_t strides[DIRECTION_COUNT] = {-field->width, field->width, -1, 1};
    const uint8_t *cell = &field->cells[grid_index(field, walker->cell)];
    for (size_t i = route->taken; i < route->count; i++) {
        cell += strides[route->steps[i]];
        if ((*cell & UNITS_CUBE) != 0) {
            return false;
        }
    }
    return route->count - route->taken == (size_t)route->distance;
}

/* Whether a way by the changed cells, which the finder has spread from, could be short enough. */
static bool is_near_changes(const struct path_finder *finder, const struct walker *walker)
{
    const int32_t there = path_distance(finder, walker->cell);
    const int32_t onward = path_distance(finder, walker->route.target);
    return there != PATH_NONE && onward != PATH_NONE && there + onward <= walker->route.distance;
}

/* Spreads from the changes as far as the longest route reaches. True once it is there. */
static bool spread_from_changes(struct units *units, size_t budget)
{
    struct plan *plan = &units->plan;
    int32_t longest = 0;
    for (size_t i = 0; i < units->count; i++) {
        const int32_t distance = units->walkers[i].route.distance;
        longest = distance > longest ? distance : longest;
    }
    const struct path_map map = units_map(units);
    if (plan->radius == 0) {
        path_spread(plan->finder, &map, plan->changes, plan->change_count, 0);
    }
    for (size_t work = 0; plan->radius < longest; plan->radius++) {
        if (work > budget) {
            return false;
        }
        work += path_spread_further(plan->finder, &map);
    }
    return true;
}

bool routes_review(struct units *units, size_t budget)
{
    struct plan *plan = &units->plan;
    if (!spread_from_changes(units, budget)) {
        return false;
    }
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        /* New cubes only take rivals away from a route that they miss. An opening adds some. */
        if (is_near_changes(plan->finder, walker) &&
            (plan->has_opening || !is_clear(&units->field, walker))) {
            route_forget(&walker->route);
        }
    }
    plan->change_count = 0;
    plan->has_opening = false;
    return true;
}
