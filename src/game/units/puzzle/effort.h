/*
 * What the solver is charged for measuring a walk: the cells that one particular A* visits. That
 * count decides where the solver stops, and so which puzzle and par a seed gives. It is a rule of
 * the game, and stands here so that the pathfinder is free to change. A course with
 * prices or teleports is charged all its cells for each leg.
 */
#ifndef GAME_UNITS_PUZZLE_EFFORT_H
#define GAME_UNITS_PUZZLE_EFFORT_H

#include "game/units/puzzle/course.h"

/* The length of the walk through all stops, or PATH_NONE. Adds the charge to `*effort`. */
int32_t effort_walk(const struct course *course, const struct grid *field, struct course_walk *walk,
                    int64_t *effort);

#endif
