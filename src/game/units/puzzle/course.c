#include "game/units/puzzle/course.h"

#include "game/memory.h"

#include <string.h>

int32_t course_walk(struct course_walk *walk, const struct course *course, const struct grid *field)
{
    const struct path_map map = {field, UNITS_CUBE};
    if (walk->finder == NULL) {
        walk->finder = path_finder_create();
    }
    struct path *route = &walk->route;
    route->length = 0;
    for (int32_t i = 1; i < course->stop_count; i++) {
        const int32_t leg =
            path_find(walk->finder, &map, course->stops[i - 1], course->stops[i], &walk->leg);
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        route->steps =
            memory_reserve(route->steps, &route->capacity, route->length + walk->leg.length, 1);
        memcpy(route->steps + route->length, walk->leg.steps, walk->leg.length);
        route->length += walk->leg.length;
    }
    return (int32_t)route->length;
}

void course_walk_free(struct course_walk *walk)
{
    path_finder_destroy(walk->finder);
    path_free(&walk->leg);
    path_free(&walk->route);
}

int32_t course_measure(const struct course *course, const struct placing *placing)
{
    struct grid field = grid_copy(&course->field);
    for (int32_t i = 0; i < placing->count; i++) {
        grid_set(&field, placing->cubes[i], UNITS_CUBE);
    }
    struct course_walk walk = {0};
    const int32_t length = course_walk(&walk, course, &field);
    course_walk_free(&walk);
    grid_free(&field);
    return length;
}
