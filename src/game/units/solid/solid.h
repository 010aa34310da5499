/* The switches for solid units and own goals, and keeping one unit to a cell through edits. */
#ifndef GAME_UNITS_SOLID_SOLID_H
#define GAME_UNITS_SOLID_SOLID_H

#include "game/units/play/state.h"

/* How many more units than now would fit, one to a cell. Negative when these do not. */
static inline int64_t solid_room(const struct units *units)
{
    return (int64_t)grid_size(&units->field) - units->cubes - (int64_t)units->count;
}

/* The `solid` command. Of those who share a cell, all but the first hop to the nearest free one. */
const struct game_refusal *solid_toggle(struct units *units, struct game_events *events);

/* The `goals` command. */
void solid_toggle_goals(struct units *units, struct game_events *events);

/* Why solid units cannot take a new cube or unit, or NULL. */
const struct game_refusal *solid_check(const struct units *units, struct edit edit);

/* After edits: gives each unit a cell of its own, or lets them pass if an undo has left too few. */
void solid_conclude(struct units *units, struct game_events *events);

/* Before the drafts become the errands: notes the marks that were dealt, and the legs. */
void solid_commit(struct units *units);

#endif
