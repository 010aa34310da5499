/* A detour puzzle in play. `field` is its course with the cubes placed so far. */
#ifndef GAME_UNITS_PUZZLE_PUZZLE_H
#define GAME_UNITS_PUZZLE_PUZZLE_H

#include "game/units/puzzle/course.h"

struct puzzle {
    struct course course; /* its own field stays as it was dealt */
    struct course_walk walk;
    struct units_puzzle view;
    struct units_solution solution; /* once it is shown */

    /* The search of reveal.h, which is never saved. */
    bool is_sought;
    struct solver *solver; /* while it goes on */
    struct placing best;
};

/* A puzzle with no cube placed. It takes the course over, and borrows the hint. */
struct puzzle *puzzle_create(struct course course, const char *hint);

/* An independent copy. */
struct puzzle *puzzle_copy(const struct puzzle *puzzle, const struct grid *field);

/* Takes NULL. */
void puzzle_destroy(struct puzzle *puzzle);

/* Whether one more cube, on a free cell, would leave no walk. */
bool puzzle_is_cut_by(const struct puzzle *puzzle, const struct grid *field, struct point cell);

/* Shows the best placing in the view. That is the player's, if the solver finds none as good. */
void puzzle_reveal(struct units *units);

/* Brings the view up to date with the field. False when there is no walk. */
bool puzzle_reroute(struct puzzle *puzzle, const struct grid *field, struct game_events *events);

#endif
