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

/* The cells that the exhaustive search tries for one cube. */
struct fork {
    struct point *cells;
    int32_t count;
    int32_t next;
};

struct solver {
    const struct course *course;
    enum solver_way way;
    struct grid field;
    struct course_walk walk;
    int64_t effort; /* that it may spend */
    int64_t spent;
    int64_t counting; /* effort that is not charged */
    struct placing placing;
    struct solver_result result;

    struct fork forks[COURSE_CUBE_LIMIT];
    int32_t depth;
    bool is_new; /* the placing is yet to be measured */

    struct random random;
    struct placing before; /* the present move */
    bool is_placing;
    int32_t stale;
    int32_t peak;
};

struct solver *solver_begin(const struct course *course, enum solver_way way, int64_t effort,
                            const struct placing *best)
{
    struct solver *solver = memory_allocate(1, sizeof *solver);
    *solver = (struct solver){course,
                              way,
                              grid_copy(&course->field),
                              .effort = effort,
                              .result.best = *best,
                              .is_new = true,
                              .random = random_stream(0, PURPOSE_SEARCH)};
    return solver;
}

void solver_end(struct solver *solver)
{
    if (solver == NULL) {
        return;
    }
    for (int32_t i = 0; i < solver->depth; i++) {
        free(solver->forks[i].cells);
    }
    course_walk_free(&solver->walk);
    grid_free(&solver->field);
    free(solver);
}

const struct solver_result *solver_result(const struct solver *solver)
{
    return &solver->result;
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
    if (solver->placing.length > solver->result.best.length) {
        solver->result = (struct solver_result){solver->placing};
    }
    return solver->placing.count < solver->course->cube_limit &&
           solver->placing.length != PATH_NONE;
}

/* Whether the walk is as long without one of the cubes. */
static bool has_spare_cube(struct solver *solver)
{
    bool has_spare = false;
    for (int32_t i = solver->placing.count; i-- > 0 && !has_spare;) {
        uint8_t *bits = bits_at(solver, solver->placing.cubes[i]);
        *bits &= GROUND_BITS;
        has_spare = effort_walk(solver->course, &solver->field, &solver->walk, &solver->counting) ==
                    solver->placing.length;
        *bits |= UNITS_CUBE;
    }
    return has_spare;
}

static void open_fork(struct solver *solver)
{
    const bool goes_on = measure(solver);
    if (solver->way == SOLVER_COUNTING && solver->placing.length == solver->result.best.length) {
        solver->result.count += !has_spare_cube(solver);
    }
    if (goes_on) {
        struct fork *fork = &solver->forks[solver->depth++];
        fork->next = 0;
        fork->cells =
            course_list_route(solver->course, &solver->field, &solver->walk, &fork->count);
    }
}

/* A cell that was tried is fixed for its later siblings, so that no set of cubes comes up twice. */
static void follow_fork(struct solver *solver)
{
    struct fork *fork = &solver->forks[solver->depth - 1];
    if (solver->placing.count == solver->depth) {
        lift(solver, solver->depth - 1);
        *bits_at(solver, fork->cells[fork->next - 1]) |= UNITS_FIXED;
    }
    while (fork->next < fork->count) {
        const struct point cell = fork->cells[fork->next++];
        if (course_takes_cube(*bits_at(solver, cell))) {
            push(solver, cell);
            solver->is_new = true;
            return;
        }
    }
    for (int32_t i = 0; i < fork->count; i++) {
        *bits_at(solver, fork->cells[i]) &= GROUND_BITS;
    }
    free(fork->cells);
    solver->depth--;
}

static bool branch(struct solver *solver)
{
    if (solver->spent > solver->effort) {
        return false;
    }
    if (solver->is_new) {
        solver->is_new = false;
        open_fork(solver);
    } else if (solver->depth > 0) {
        follow_fork(solver);
    } else {
        solver->result.is_exhausted = true;
    }
    return !solver->result.is_exhausted;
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

static void begin_move(struct solver *solver)
{
    solver->before = solver->placing;
    int32_t lifted = random_between(&solver->random, 1, MOST_LIFTED);
    for (; lifted > 0 && solver->placing.count > 0; lifted--) {
        lift(solver, random_below(&solver->random, solver->placing.count));
    }
}

static void end_move(struct solver *solver)
{
    const int32_t slack = random_chance(&solver->random, SETBACK_CHANCE) ? 2 : 0;
    if (solver->placing.length + slack < solver->before.length) {
        restore(solver, &solver->before);
    } else if (solver->placing.length > solver->peak) {
        solver->peak = solver->placing.length;
        solver->stale = 0;
    }
    if (++solver->stale == STALE_MOVES) {
        restore(solver, &(struct placing){0});
        solver->stale = 0;
        solver->peak = 0;
    }
}

/* Moves a few cubes at a time, keeps what is no worse, and now and then what is a little worse. */
static bool climb(struct solver *solver)
{
    if (solver->is_placing) {
        solver->is_placing = place_one(solver);
    } else if (solver->spent < solver->effort) {
        begin_move(solver);
        solver->is_placing = measure(solver);
    } else {
        return false;
    }
    if (!solver->is_placing) {
        end_move(solver);
    }
    return true;
}

bool solver_go_on(struct solver *solver, int64_t effort)
{
    const int64_t start = solver->spent + solver->counting;
    bool goes_on = true;
    while (goes_on && solver->spent + solver->counting - start < effort) {
        goes_on = solver->way == SOLVER_RANDOM ? climb(solver) : branch(solver);
    }
    return goes_on;
}

static struct solver_result solve(const struct course *course, enum solver_way way, int64_t effort,
                                  const struct placing *best)
{
    struct solver *solver = solver_begin(course, way, effort, best);
    solver_go_on(solver, INT64_MAX);
    const struct solver_result result = solver->result;
    solver_end(solver);
    return result;
}

bool course_exhaust(const struct course *course, int64_t effort, struct placing *best)
{
    const struct solver_result result = solve(course, SOLVER_EXHAUSTIVE, effort, best);
    *best = result.best;
    return result.is_exhausted;
}

struct placing course_search(const struct course *course, int64_t effort)
{
    return solve(course, SOLVER_RANDOM, effort, &(struct placing){0}).best;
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
