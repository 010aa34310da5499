#include "game/units/play/route.h"

#include "game/memory.h"
#include "game/search/runs/landmarks.h"
#include "game/search/spread.h"
#include "game/units/ground.h"
#include "game/units/solid/lead.h"

#include <stdlib.h>

enum {
    KEPT_STEPS = 8192,  /* of a longer route, the rest is found again when it is needed */
    WORK_OF_A_RUN = 12, /* what a search spends on one, in cells */
    WORK_OF_LANDMARKS = 4 * LANDMARK_COUNT, /* for each cell */
};

void route_forget(struct route *route)
{
    free(route->steps);
    *route = (struct route){0};
}

/*
 * Finds a shortest way, and returns its price. Prices only add, so one that needs no more ticks
 * than steps is also the cheapest. Otherwise this begins the search for that, and sets `*goes_on`.
 */
static int32_t begin_search(struct units *units, struct point from, struct point to,
                            struct path *path, bool *goes_on)
{
    struct plan *plan = &units->plan;
    const struct path_map map = units_map(units);
    const int32_t length = path_find(plan->finder, &map, from, to, path);
    *goes_on = length > 0 && units_is_priced(units) &&
               ground_cost(&units->field, units->prices, from, path->steps, path->length) > length;
    if (*goes_on) {
        const struct priced_map priced = ground_map(&units->field, units->prices);
        priced_seek(plan->priced, &priced, from, to);
    }
    plan->sought = NULL;
    return length;
}

int32_t route_find(struct units *units, struct point from, struct point to, struct path *path)
{
    bool goes_on = false;
    const int32_t length = begin_search(units, from, to, path, &goes_on);
    if (!goes_on) {
        return length;
    }
    size_t work = 0;
    priced_advance(units->plan.priced, SIZE_MAX, &work);
    return priced_result(units->plan.priced, path);
}

static bool is_ready(const struct walker *walker)
{
    const struct route *route = &walker->route;
    return route->is_known && walker->draft.kind != ERRAND_NONE &&
           point_equal(route->target, walker->draft.target) &&
           (route->taken < route->count || route->distance == 0);
}

static void keep_route(struct walker *walker, const struct path *path, int32_t distance)
{
    const size_t count = path->length < KEPT_STEPS ? path->length : KEPT_STEPS;
    walker->route = (struct route){.is_known = true,
                                   .target = walker->draft.target,
                                   .distance = distance,
                                   .is_cut_short = count < path->length,
                                   .steps = memory_copy(path->steps, count, sizeof *path->steps),
                                   .count = count};
}

/* Whether a route is half as long again as on an open field. Landmarks help only with those. */
static bool is_winding(const struct walker *walker, int32_t length)
{
    return 2 * length > 3 * point_distance(lead_end(walker), walker->draft.target);
}

/* They are worth making once such searches since the last tick or edit have cost as much. */
static bool has_landmarks_if_they_pay(struct units *units, size_t budget)
{
    const struct path_map map = units_map(units);
    return units->plan.winding_work < (uint64_t)WORK_OF_LANDMARKS * grid_size(&units->field) ||
           landmarks_advance(units->plan.regions, &map, budget);
}

bool route_advance(struct units *units, struct walker *walker, size_t budget, size_t *work)
{
    if (is_ready(walker)) {
        return true;
    }
    route_forget(&walker->route);
    if (walker->draft.kind == ERRAND_NONE) {
        return true;
    }
    struct plan *plan = &units->plan;
    bool goes_on = plan->sought == walker;
    int32_t distance = 0;
    if (!goes_on && !has_landmarks_if_they_pay(units, budget)) {
        return false;
    }
    if (!goes_on) {
        distance =
            begin_search(units, lead_end(walker), walker->draft.target, &plan->scratch, &goes_on);
        const size_t searched = WORK_OF_A_RUN * path_visited_count(plan->finder);
        plan->winding_work += is_winding(walker, distance) ? searched : 0;
        *work += searched;
    }
    if (goes_on) {
        plan->sought = priced_advance(plan->priced, budget, work) ? NULL : walker;
        if (plan->sought != NULL) {
            return false;
        }
        distance = priced_result(plan->priced, &plan->scratch);
    }
    keep_route(walker, &plan->scratch, distance);
    *work += plan->scratch.length;
    return true;
}

void route_prepare(struct units *units, struct walker *walker)
{
    size_t work = 0;
    route_advance(units, walker, SIZE_MAX, &work);
}

/* Whether the whole route is kept, no cube is on it, and it costs what it did. */
static bool is_clear(const struct units *units, const struct walker *walker)
{
    const struct route *route = &walker->route;
    return route->is_known && !route->is_cut_short &&
           ground_cost(&units->field, units->prices, lead_end(walker), route->steps + route->taken,
                       route->count - route->taken) == route->distance;
}

/* Whether a way by the changed cells, which the finder has spread from, could be short enough. */
static bool is_near_changes(const struct path_finder *finder, const struct walker *walker)
{
    const int32_t there = path_distance(finder, lead_end(walker));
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
    for (size_t work = 0; plan->routed < units->count; plan->routed++) {
        if (work > budget) {
            return false;
        }
        struct walker *walker = &units->walkers[plan->routed];
        if (!is_near_changes(plan->finder, walker)) {
            continue;
        }
        work += walker->route.count - walker->route.taken;
        /* New cubes and mud only take rivals from a route that they miss. An opening adds some. */
        if (plan->has_opening || !is_clear(units, walker)) {
            route_forget(&walker->route);
        }
    }
    plan->routed = 0;
    plan->change_count = 0;
    plan->has_opening = false;
    return true;
}
