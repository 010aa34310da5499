/* The best solution of a puzzle that was handed in. */
#ifndef UI_UNITS_SOLUTION_H
#define UI_UNITS_SOLUTION_H

#include "ui/units/view.h"

/* The cubes and the walk that a puzzle's field shows: the player's, or the best. */
struct units_solution units_shown_walk(const struct units_view *view);

/* A puzzle's ending: the best walk, beside the player's where both fit. */
bool units_has_solution(const struct units_view *view);
struct rect units_draw_solution(const struct units_view *view, struct canvas *canvas,
                                struct rect area, int32_t kept_rows);

#endif
