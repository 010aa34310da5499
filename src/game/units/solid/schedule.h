/*
 * Every step that gathering solid walkers will take. It is a part of the plan, and a function of
 * the walkers' legs: a save holds only those and the tick, and loading works it out again.
 */
#ifndef GAME_UNITS_SOLID_SCHEDULE_H
#define GAME_UNITS_SOLID_SCHEDULE_H

#include "game/search/crowd/task.h"
#include "game/units/play/state.h"

/* Whether the walkers go by one. */
static inline bool schedule_is_needed(const struct units *units)
{
    return units->solid.is_on && units->is_gathering;
}

/* Takes NULL. */
void schedule_destroy(struct schedule *schedule);

/* Does about `budget` units of work on it and returns the progress, up to GAME_SETTLED. */
int32_t schedule_advance(struct units *units, size_t budget);

/* Whether the walkers are where it says. Only a save that was tampered with has them elsewhere. */
bool schedule_is_kept(const struct units *units);

/* Before the drafts become the errands: notes the legs that a new one was made from. */
void schedule_commit(struct units *units);

/* A walker's part while it has to keep to that, else NULL. So too until the schedule is ready. */
const struct crowd_unit *schedule_part(const struct units *units, size_t index);

/* How many of its ticks have been played. */
int64_t schedule_elapsed(const struct units *units);

/* Whether it still needs a cell in the next tick or later, so that wanderers must keep off. */
bool schedule_holds(const struct units *units, size_t cell);

/* Fills in its figures, once it is ready. */
void schedule_summarize(const struct units *units, struct units_summary *summary);

#endif
