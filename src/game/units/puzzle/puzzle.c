#include "game/units/puzzle/puzzle.h"

#include "game/memory.h"
#include "game/units/play/state.h"
#include "game/units/puzzle/reveal.h"
#include "game/units/puzzle/solver.h"

#include <stdlib.h>
#include <string.h>

struct puzzle *puzzle_create(struct course course, const char *hint)
{
    struct puzzle *puzzle = memory_allocate(1, sizeof *puzzle);
    puzzle->course = course;
    puzzle->view = (struct units_puzzle){.stop_count = course.stop_count,
                                         .par = course.par,
                                         .proved = course.proved,
                                         .hint = hint,
                                         .teleport_count = course.teleport_count};
    memcpy(puzzle->view.teleports, course.teleports, sizeof course.teleports);
    memcpy(puzzle->view.stops, course.stops, sizeof course.stops);
    puzzle_reroute(puzzle, &course.field, NULL);
    puzzle->view.plain_length = puzzle->view.length;
    return puzzle;
}

/* Takes the field over. */
static void show_solution(struct puzzle *puzzle, struct grid field)
{
    struct course_walk walk = {0};
    const int32_t length = course_walk(&walk, &puzzle->course, &field);
    puzzle->solution = (struct units_solution){field, length, walk.route};
    puzzle->view.solution = &puzzle->solution;
    walk.route = (struct path){0};
    course_walk_free(&walk);
}

void puzzle_reveal(struct units *units)
{
    struct puzzle *puzzle = units->puzzle;
    while (units_seek_solution(units)) {
    }
    show_solution(puzzle, puzzle->best.length > puzzle->view.length
                              ? course_build(&puzzle->course, &puzzle->best)
                              : grid_copy(&units->field));
}

struct puzzle *puzzle_copy(const struct puzzle *puzzle, const struct grid *field)
{
    struct puzzle *copy = memory_copy(puzzle, 1, sizeof *puzzle);
    copy->course.field = grid_copy(&puzzle->course.field);
    copy->walk = (struct course_walk){0};
    copy->is_sought = puzzle->is_sought && puzzle->solver == NULL;
    copy->solver = NULL;
    puzzle_reroute(copy, field, NULL);
    if (puzzle->view.solution != NULL) {
        show_solution(copy, grid_copy(&puzzle->solution.field));
    }
    return copy;
}

void puzzle_destroy(struct puzzle *puzzle)
{
    if (puzzle != NULL) {
        solver_end(puzzle->solver);
        course_walk_free(&puzzle->walk);
        grid_free(&puzzle->course.field);
        grid_free(&puzzle->solution.field);
        path_free(&puzzle->solution.route);
        free(puzzle);
    }
}

struct point units_follow(const struct units_puzzle *puzzle, struct point cell, uint8_t step)
{
    return priced_step(puzzle->teleports, (size_t)puzzle->teleport_count, cell, step);
}

static bool is_on_route(const struct units_puzzle *view, struct point cell)
{
    struct point walked = view->stops[0];
    for (size_t i = 0; i < view->route.length && !point_equal(walked, cell); i++) {
        walked = units_follow(view, walked, view->route.steps[i]);
    }
    return point_equal(walked, cell);
}

bool puzzle_is_cut_by(const struct puzzle *puzzle, const struct grid *field, struct point cell)
{
    struct course as_played = puzzle->course;
    as_played.field = *field;
    return is_on_route(&puzzle->view, cell) &&
           course_measure(&as_played, &(struct placing){{cell}, 1}) == PATH_NONE;
}

bool puzzle_reroute(struct puzzle *puzzle, const struct grid *field, struct game_events *events)
{
    struct units_puzzle *view = &puzzle->view;
    const int32_t before = view->length;
    view->length = course_walk(&puzzle->walk, &puzzle->course, field);
    view->route = puzzle->walk.route;
    view->cubes_left = puzzle->course.cube_limit;
    for (size_t i = 0; i < grid_size(field); i++) {
        view->cubes_left -= (field->cells[i] & (UNITS_CUBE | UNITS_FIXED)) == UNITS_CUBE;
    }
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
