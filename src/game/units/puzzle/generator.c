#include "game/units/puzzle/generator.h"

#include "game/units/puzzle/solver.h"

enum { PURPOSE_COURSE = 0x636F7572, PLACING_TRIES = 6 };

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
    struct course course = {grid_create(recipe->width, recipe->height), .is_generated = true};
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
