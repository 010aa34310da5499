#include "game/units/puzzle.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

static struct course course_for(const struct units_level *level, uint32_t seed)
{
    if (level->course.field.cells == NULL) {
        return course_generate(&level->recipe, level->course.cube_limit, seed);
    }
    struct course course = level->course;
    course.field = grid_copy(&course.field);
    return course;
}

struct units *puzzle_deal(const struct units_level *level, uint32_t seed)
{
    const struct course course = course_for(level, seed);
    struct units *units = units_allocate(grid_copy(&course.field), seed);
    struct puzzle *puzzle = memory_allocate(1, sizeof *puzzle);
    units->puzzle = puzzle;
    puzzle->course = course;
    puzzle->walls = units->cubes;
    puzzle->view = (struct units_puzzle){.stop_count = course.stop_count,
                                         .par = course.par,
                                         .proved = course.proved,
                                         .hint = level->hint};
    memcpy(puzzle->view.stops, course.stops, sizeof course.stops);
    puzzle_reroute(units, NULL);
    puzzle->view.plain_length = puzzle->view.length;
    return units;
}

void puzzle_copy(struct units *units, const struct puzzle *puzzle)
{
    units->puzzle = memory_copy(puzzle, 1, sizeof *puzzle);
    units->puzzle->course.field = grid_copy(&puzzle->course.field);
    units->puzzle->walk = (struct course_walk){0};
    puzzle_reroute(units, NULL);
}

void puzzle_destroy(struct puzzle *puzzle)
{
    if (puzzle != NULL) {
        course_walk_free(&puzzle->walk);
        grid_free(&puzzle->course.field);
        free(puzzle);
    }
}

int32_t puzzle_cubes_left(const struct units *units)
{
    return units->puzzle->course.cube_limit + units->puzzle->walls - units->cubes;
}

static bool is_on_route(const struct units_puzzle *view, struct point cell)
{
    struct point walked = view->stops[0];
    for (size_t i = 0; i < view->route.length && !point_equal(walked, cell); i++) {
        walked = point_step(walked, view->route.steps[i]);
    }
    return point_equal(walked, cell);
}

bool puzzle_is_cut_by(const struct units *units, struct point cell)
{
    struct course as_played = units->puzzle->course;
    as_played.field = units->field;
    return is_on_route(&units->puzzle->view, cell) &&
           course_measure(&as_played, &(struct placing){{cell}, 1}) == PATH_NONE;
}

bool puzzle_reroute(struct units *units, struct game_events *events)
{
    struct puzzle *puzzle = units->puzzle;
    struct units_puzzle *view = &puzzle->view;
    const int32_t before = view->length;
    view->length = course_walk(&puzzle->walk, &puzzle->course, &units->field, true);
    view->route = puzzle->walk.route;
    view->cubes_left = puzzle_cubes_left(units);
    if (view->length != before) {
        events_add(events,
                   (struct game_event){UNITS_EVENT_REROUTED, .amount = view->length - before,
                                       .total = view->length});
    }
    if (view->length >= view->par) {
        events_add(events, (struct game_event){UNITS_EVENT_SOLVED, .total = view->length});
    }
    return view->length != PATH_NONE;
}

int64_t puzzle_par(const void *level, uint32_t seed)
{
    const struct units_level *own = level;
    if (!own->is_puzzle) {
        return 0;
    }
    struct course course = course_for(own, seed);
    grid_free(&course.field);
    return course.par;
}
