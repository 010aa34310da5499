#include "game/search/runs/leap_all.h"

#include "game/search/runs/leap_search.h"

static inline int32_t distance_to(const struct leap *leap, struct run_cell place)
{
    const struct entry *entries = leap->finder->entries;
    int32_t least = INT32_MAX;
    for (uint32_t i = leap_latest(leap, place.run); i != 0; i = entries[i].sibling) {
        const int32_t distance = entries[i].distance + abs(entries[i].x - place.x);
        least = distance < least ? distance : least;
    }
    return least;
}

/* Searches on past the goal, until the estimate is more than `slack` over the distance to it. */
static void search_around(struct leap *leap, struct run_cell start, struct run_cell goal,
                          int32_t slack)
{
    int32_t estimate = leap_set_out(leap, start, goal);
    while (estimate <= leap->highest && estimate - slack <= distance_to(leap, goal)) {
        leap_drain(leap, estimate, 0);
        estimate += 2;
    }
    leap_end(leap, estimate);
}

static int32_t find_radius(struct path_finder *finder, const struct path_regions *regions,
                           const struct path_goals *goals)
{
    struct leap leap = leap_begin(finder, regions);
    search_around(&leap, goals->places[0], goals->places[0], INT32_MAX);
    int32_t radius = 0;
    for (size_t i = 0; i < goals->count; i++) {
        const int32_t distance = distance_to(&leap, goals->places[i]);
        radius = distance > radius ? distance : radius;
    }
    return radius;
}

/* Writes the distances to the first places, as far as they share a run. Returns how many. */
static size_t note_run(const struct leap *leap, const struct run_cell *places, size_t most,
                       int16_t *distances)
{
    const struct entry entry = leap->finder->entries[leap_latest(leap, places->run)];
    const bool is_simple = entry.sibling == 0 && entry.distance < INT16_MAX - PATH_SIDE_LIMIT;
    size_t i = 0;
    for (; is_simple && i < most && places[i].run == entry.run; i++) {
        distances[i] = (int16_t)(entry.distance + abs(entry.x - places[i].x));
    }
    for (; i < most && places[i].run == entry.run; i++) {
        const int32_t distance = distance_to(leap, places[i]);
        distances[i] = (int16_t)(distance < INT16_MAX ? distance : INT16_MAX);
    }
    return i;
}

void path_leap_to_all(struct path_finder *finder, const struct path_regions *regions,
                      struct point from, struct path_goals *goals, int16_t *distances)
{
    if (goals->radius == PATH_NONE) {
        goals->radius = find_radius(finder, regions, goals);
    }
    /* By way of the first goal, no other adds more than the radius to a path or to its estimate. */
    struct leap leap = leap_begin(finder, regions);
    search_around(&leap, (struct run_cell){path_run_of(regions, from), from.x}, goals->places[0],
                  2 * goals->radius);
    for (size_t i = 0; i < goals->count;) {
        i += note_run(&leap, goals->places + i, goals->count - i, distances + i);
    }
}
