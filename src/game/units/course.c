/* Walking a course, and making one from a seed. */
#include "game/units/course.h"

#include "game/memory.h"

#include <string.h>

enum { PURPOSE_COURSE = 0x636F7572, PLACING_TRIES = 6 };

static void append(struct path *route, const struct path *leg)
{
    route->steps = memory_reserve(route->steps, &route->capacity, route->length + leg->length, 1);
    memcpy(route->steps + route->length, leg->steps, leg->length);
    route->length += leg->length;
}

int32_t course_walk(struct course_walk *walk, const struct course *course, const struct grid *field,
                    bool wants_route)
{
    const struct path_map map = {field, UNITS_CUBE};
    if (walk->finder == NULL) {
        walk->finder = path_finder_create();
    }
    int32_t length = 0;
    walk->route.length = 0;
    for (int32_t i = 1; i < course->stop_count; i++) {
        const int32_t leg = path_find(walk->finder, &map, course->stops[i - 1], course->stops[i],
                                      wants_route ? &walk->leg : NULL);
        walk->effort += (int64_t)path_visited_count(walk->finder) + 1;
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        length += leg;
        if (wants_route) {
            append(&walk->route, &walk->leg);
        }
    }
    return length;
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
    const int32_t length = course_walk(&walk, course, &field, false);
    course_walk_free(&walk);
    grid_free(&field);
    return length;
}

static struct point draw_free_cell(const struct grid *field, struct random *random)
{
    int32_t index = 0;
    do {
        index = random_below(random, (int32_t)grid_size(field));
    } while (field->cells[index] != 0);
    return grid_point(field, (size_t)index);
}

/* The furthest from the last stop of a few cells, so that each leg has room for a detour. */
static void add_stop(struct course *course, struct random *random)
{
    struct point stop = draw_free_cell(&course->field, random);
    for (int32_t i = 1; course->stop_count > 0 && i < PLACING_TRIES; i++) {
        const struct point last = course->stops[course->stop_count - 1];
        const struct point other = draw_free_cell(&course->field, random);
        stop = point_distance(last, other) > point_distance(last, stop) ? other : stop;
    }
    grid_set(&course->field, stop, UNITS_FIXED);
    course->stops[course->stop_count++] = stop;
}

static struct course draw_course(const struct course_recipe *recipe, struct random *random)
{
    struct course course = {grid_create(recipe->width, recipe->height)};
    while (course.stop_count <= recipe->checkpoints) {
        add_stop(&course, random);
    }
    for (size_t i = 0; i < grid_size(&course.field); i++) {
        if (random_chance(random, recipe->walls) && course.field.cells[i] == 0) {
            course.field.cells[i] = UNITS_CUBE | UNITS_FIXED;
        }
    }
    return course;
}

struct course course_generate(const struct course_recipe *recipe, int32_t cube_limit, uint32_t seed)
{
    struct random random = random_stream(seed, PURPOSE_COURSE);
    for (;;) {
        struct course course = draw_course(recipe, &random);
        course.cube_limit = cube_limit;
        const int32_t plain = course_measure(&course, &course.solution);
        if (plain != PATH_NONE) {
            course_rate(&course);
            if (course.par > plain) {
                return course;
            }
        }
        grid_free(&course.field);
    }
}
