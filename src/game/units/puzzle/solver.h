/*
 * The longest walk that a few cubes can make. What it finds within an effort is the par of a
 * generated puzzle, so a change to its steps or its draws takes a new version of the rules.
 */
#ifndef GAME_UNITS_PUZZLE_SOLVER_H
#define GAME_UNITS_PUZZLE_SOLVER_H

#include "game/units/puzzle/course.h"

enum {
    /* Limits on what effort_walk counts. */
    COURSE_EFFORT_QUICK = 1500000,
    COURSE_EFFORT_THOROUGH = 20000000,
    COURSE_EFFORT_PROOF = 600000000,
};

/* The best placing that a random search of this effort finds. The same every time. */
struct placing course_search(const struct course *course, int64_t effort);

/* Tries every placing that could matter, improving `best`. False when the effort ran out first. */
bool course_exhaust(const struct course *course, int64_t effort, struct placing *best);

/* Sets a course's par and solution, with a proof if one is quick. */
void course_rate(struct course *course);

/* The same searches in slices. One that counts is exhaustive too. */
enum solver_way { SOLVER_RANDOM, SOLVER_EXHAUSTIVE, SOLVER_COUNTING };

struct solver;

struct solver_result {
    struct placing best;
    int64_t count; /* of the placings met that are as good, with no cube to spare */
    bool is_exhausted;
};

/* Starts to look for something better than `best`. The course must outlive it. */
struct solver *solver_begin(const struct course *course, enum solver_way way, int64_t effort,
                            const struct placing *best);

/* Spends about this much of its effort. False once it has ended. */
bool solver_go_on(struct solver *solver, int64_t effort);

/* What it has found so far. It belongs to the solver. */
const struct solver_result *solver_result(const struct solver *solver);

/* Takes NULL. */
void solver_end(struct solver *solver);

#endif
