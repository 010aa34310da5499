#include "game/units/puzzle/reveal.h"

#include "game/units/play/state.h"
#include "game/units/puzzle/puzzle.h"
#include "game/units/puzzle/solver.h"

enum { SLICE_EFFORT = 300000 };

/* If the quick search falls short, `troika check` has found par by the thorough one. */
static void begin(struct puzzle *puzzle)
{
    struct course rated = puzzle->course;
    if (rated.solution.count == 0) {
        course_rate(&rated);
    }
    puzzle->best = rated.solution;
    puzzle->is_sought = true;
    if (puzzle->best.length < puzzle->course.par) {
        puzzle->solver =
            solver_begin(&puzzle->course, SOLVER_RANDOM, COURSE_EFFORT_THOROUGH, &puzzle->best);
    }
}

bool units_seek_solution(const struct units *units)
{
    struct puzzle *puzzle = units->puzzle;
    if (!puzzle->is_sought) {
        begin(puzzle);
    } else if (puzzle->solver != NULL && !solver_go_on(puzzle->solver, SLICE_EFFORT)) {
        puzzle->best = solver_result(puzzle->solver)->best;
        solver_end(puzzle->solver);
        puzzle->solver = NULL;
    }
    return puzzle->solver != NULL;
}
