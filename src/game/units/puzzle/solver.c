/* Both searches rest on one fact: a walk can only grow if a cube lands on it. */
#include "game/units/puzzle/solver.h"

#include "game/memory.h"
#include "game/units/puzzle/effort.h"

#include <stdlib.h>

enum {
    PURPOSE_SEARCH = 0x736F6C76,
    MOST_LIFTED = 3,      /* cubes that one move of the random search takes back */
    TRIES_FOR_A_WALL = 4, /* draws for a cell beside a cube, where it is likelier to matter */
    TRIES_FOR_A_CUBE = 4, /* draws for a cell that does not cut the walk off */
    STALE_MOVES = 400,    /* without a gain, before the search starts from nothing */
    SETBACK_CHANCE = 12 * CHANCE_PERCENT,
    QUICK_PROOF_CUBES = 5,
};

struct solver {
    const struct course *course;
    struct grid field;
    struct course_walk walk;
    int64_t effort; /* that it may spend */
    int64_t spent;
    struct placing placing;
    struct placing best;
    struct random random;
};

static struct solver solver_begin(const struct course *course, int64_t effort)
{
    return (struct solver){course, grid_copy(&course->field), .effort = effort,
                           .random = random_stream(0, PURPOSE_SEARCH)};
}

static void solver_end(struct solver *solver)
{
    course_walk_free(&solver->walk);
    grid_free(&solver->field);
}

static uint8_t *bits_at(struct solver *solver, struct point cell)
{
    return &solver->field.cells[grid_index(&solver->field, cell)];
}

static void push(struct solver *solver, struct point cell)
{
    *bits_at(solver, cell) |= UNITS_CUBE;
    solver->placing.cubes[solver->placing.count++] = cell;
}

static void lift(struct solver *solver, int32_t index)
{
    struct placing *placing = &solver->placing;
    *bits_at(solver, placing->cubes[index]) &= GROUND_BITS;
    placing->cubes[index] = placing->cubes[--placing->count];
}

/* Measures the present placing. True when there is a route, and a cube left to put on it. */
static bool measure(struct solver *solver)
{
    solver->placing.length =
        effort_walk(solver->course, &solver->field, &solver->walk, &solver->spent);
    if (solver->placing.length > solver->best.length) {
        solver->best = solver->placing;
    }
    return solver->placing.count < solver->course->cube_limit &&
           solver->placing.length != PATH_NONE;
}

/* A cell that was tried is fixed for its later siblings, so that no set of cubes comes up twice. */
static void branch(struct solver *solver)
{
    if (solver->spent > solver->effort || !measure(solver)) {
        return;
    }
    int32_t count = 0;
    struct point *cells = course_list_route(solver->course, &solver->field, &solver->walk, &count);
    for (int32_t i = 0; i < count; i++) {
        if (course_takes_cube(*bits_at(solver, cells[i]))) {
            push(solver, cells[i]);
            branch(solver);
            lift(solver, solver->placing.count - 1);
            *bits_at(solver, cells[i]) |= UNITS_FIXED;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        *bits_at(solver, cells[i]) &= GROUND_BITS;
    }
    free(cells);
}

bool course_exhaust(const struct course *course, int64_t effort, struct placing *best)
{
    struct solver solver = solver_begin(course, effort);
    solver.best = *best;
    branch(&solver);
    *best = solver.best;
    solver_end(&solver);
    return solver.spent <= effort;
}

/* Whether a cube here would join two obstacles that are apart beside it: a wall in the making. */
static bool is_link(const struct grid *field, struct point cell)
{
    static const struct point ring[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                        {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};
    const struct path_map map = {field, UNITS_CUBE};
    int32_t edges = 0;
    bool was_open = path_is_open(&map, point_step(cell, DIRECTION_LEFT));
    for (size_t i = 0; i < COUNT_OF(ring); i++) {
        const bool is_open =
            path_is_open(&map, (struct point){cell.x + ring[i].x, cell.y + ring[i].y});
        edges += is_open != was_open;
        was_open = is_open;
    }
    return edges > 2;
}

static struct point draw_cell(struct solver *solver, const struct point *cells, int32_t count)
{
    struct point cell = cells[random_below(&solver->random, count)];
    for (int32_t i = 1; i < TRIES_FOR_A_WALL && !is_link(&solver->field, cell); i++) {
        cell = cells[random_below(&solver->random, count)];
    }
    return cell;
}

/* Puts a cube on the route without cutting it, if a few tries find a place. True to go on. */
static bool place_one(struct solver *solver)
{
    const int32_t length = solver->placing.length;
    int32_t count = 0;
    struct point *cells = course_list_route(solver->course, &solver->field, &solver->walk, &count);
    bool goes_on = false;
    for (int32_t i = 0; count > 0 && i < TRIES_FOR_A_CUBE; i++) {
        push(solver, draw_cell(solver, cells, count));
        goes_on = measure(solver);
        if (solver->placing.length != PATH_NONE) {
            break;
        }
        lift(solver, solver->placing.count - 1);
        solver->placing.length = length;
    }
    free(cells);
    return goes_on;
}

static void restore(struct solver *solver, const struct placing *placing)
{
    while (solver->placing.count > 0) {
        lift(solver, 0);
    }
    for (int32_t i = 0; i < placing->count; i++) {
        push(solver, placing->cubes[i]);
    }
    solver->placing.length = placing->length;
}

/* Moves a few cubes at a time, keeps what is no worse, and now and then what is a little worse. */
static void climb(struct solver *solver)
{
    restore(solver, &(struct placing){0});
    int32_t peak = 0;
    for (int32_t stale = 0; stale < STALE_MOVES && solver->spent < solver->effort; stale++) {
        const struct placing before = solver->placing;
        int32_t lifted = random_between(&solver->random, 1, MOST_LIFTED);
        for (; lifted > 0 && solver->placing.count > 0; lifted--) {
            lift(solver, random_below(&solver->random, solver->placing.count));
        }
        for (bool goes_on = measure(solver); goes_on;) {
            goes_on = place_one(solver);
        }
        const int32_t slack = random_chance(&solver->random, SETBACK_CHANCE) ? 2 : 0;
        if (solver->placing.length + slack < before.length) {
            restore(solver, &before);
        } else if (solver->placing.length > peak) {
            peak = solver->placing.length;
            stale = 0;
        }
    }
}

struct placing course_search(const struct course *course, int64_t effort)
{
    struct solver solver = solver_begin(course, effort);
    while (solver.spent < effort) {
        climb(&solver);
    }
    solver_end(&solver);
    return solver.best;
}

void course_rate(struct course *course)
{
    struct placing best = {0};
    course->proved = course->cube_limit <= QUICK_PROOF_CUBES &&
                     course_exhaust(course, COURSE_EFFORT_QUICK, &best);
    const struct placing found = course->proved ? best : course_search(course, COURSE_EFFORT_QUICK);
    course->solution = found.length > best.length ? found : best;
    course->par = course->solution.length;
}
