#include "game/units/puzzle/course.h"

#include "game/memory.h"

#include <string.h>

static int32_t walk_leg(struct course_walk *walk, const struct course *course,
                        const struct priced_map *map, int32_t stop)
{
    const struct point from = course->stops[stop - 1];
    const struct point to = course->stops[stop];
    if (!course->is_priced) {
        return path_find(walk->finder, &(struct path_map){map->grid, UNITS_CUBE}, from, to,
                         &walk->leg);
    }
    size_t work = 0;
    priced_seek(walk->priced, map, from, to);
    priced_advance(walk->priced, SIZE_MAX, &work);
    return priced_result(walk->priced, &walk->leg);
}

int32_t course_walk(struct course_walk *walk, const struct course *course, const struct grid *field)
{
    if (walk->finder == NULL) {
        walk->finder = path_finder_create();
        walk->priced = priced_create();
    }
    struct priced_map map =
        course->is_priced ? ground_map(field, course->prices) : (struct priced_map){field};
    map.links = course->teleports;
    map.link_count = (size_t)course->teleport_count;
    struct path *route = &walk->route;
    route->length = 0;
    int32_t length = 0;
    for (int32_t stop = 1; stop < course->stop_count; stop++) {
        const int32_t leg = walk_leg(walk, course, &map, stop);
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        route->steps =
            memory_reserve(route->steps, &route->capacity, route->length + walk->leg.length, 1);
        memcpy(route->steps + route->length, walk->leg.steps, walk->leg.length);
        route->length += walk->leg.length;
        length += leg;
    }
    return length;
}

struct point *course_list_route(const struct course *course, const struct grid *field,
                                struct course_walk *walk, int32_t *count)
{
    course_walk(walk, course, field);
    struct point *cells = memory_allocate(walk->route.length, sizeof *cells);
    struct point cell = course->stops[0];
    *count = 0;
    for (size_t i = 0; i < walk->route.length; i++) {
        cell = priced_step(course->teleports, (size_t)course->teleport_count, cell,
                           walk->route.steps[i]);
        if (course_takes_cube(grid_get(field, cell))) {
            cells[(*count)++] = cell;
        }
    }
    return cells;
}

void course_walk_free(struct course_walk *walk)
{
    path_finder_destroy(walk->finder);
    priced_destroy(walk->priced);
    path_free(&walk->leg);
    path_free(&walk->route);
}

struct grid course_build(const struct course *course, const struct placing *placing)
{
    struct grid field = grid_copy(&course->field);
    for (int32_t i = 0; i < placing->count; i++) {
        field.cells[grid_index(&field, placing->cubes[i])] |= UNITS_CUBE;
    }
    return field;
}

int32_t course_measure(const struct course *course, const struct placing *placing)
{
    struct grid field = course_build(course, placing);
    struct course_walk walk = {0};
    const int32_t length = course_walk(&walk, course, &field);
    course_walk_free(&walk);
    grid_free(&field);
    return length;
}
