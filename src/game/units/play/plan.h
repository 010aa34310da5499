/* Working out, a slice at a time, where each walker goes next and by which way. */
#ifndef GAME_UNITS_PLAY_PLAN_H
#define GAME_UNITS_PLAY_PLAN_H

#include "game/units/play/state.h"

/* A plan with everything still to do. */
struct plan plan_create(void);

/* Releases what it holds. */
void plan_free(struct plan *plan);

/* Marks what an edit has put out of date. */
void plan_note(struct units *units, struct edit edit);

/* The same for ticks, after which some walkers need new routes. */
void plan_note_ticks(struct units *units);

/* Sends the walkers to the marks, or lets them wander. */
void plan_set_gathering(struct units *units, bool is_gathering);

/* A walk to any other cell that a walker can reach, once the plan is past STAGE_REGIONS. */
struct errand plan_pick_errand(const struct units *units, const struct walker *walker);

/* Does one slice and returns the progress: the game's `settle`. */
int32_t plan_advance(void *state);

/* Works until the plan has come to a stage. */
void plan_reach(struct units *units, enum stage stage);

/* Makes the drafts the errands. */
void plan_commit_errands(struct units *units);

/* Finishes and commits the plan now if the field is so small that nobody could notice the wait. */
void plan_hasten(struct units *units);

#endif
