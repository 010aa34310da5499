/* The search that `submit` needs in a level that gives a par and no solution. */
#ifndef GAME_UNITS_PUZZLE_REVEAL_H
#define GAME_UNITS_PUZZLE_REVEAL_H

#include "game/units.h"

/*
 * Does a frame's worth of it, and returns whether more is left. Like `settle` it changes no
 * outcome, but is no part of that, since few games are given up. The game is a puzzle.
 */
bool units_seek_solution(const struct units *units);

#endif
