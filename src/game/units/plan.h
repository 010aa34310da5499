/* Working out, a slice at a time, where each walker goes next and by which way. */
#ifndef GAME_UNITS_PLAN_H
#define GAME_UNITS_PLAN_H

#include "game/units/state.h"

/* A plan with everything still to do. */
struct plan plan_create(void);

/* Releases what it holds. */
void plan_free(struct plan *plan);

/* Marks what an edit has put out of date. */
void plan_note(struct units *units, struct edit edit);

/* The same for a change too large to list. */
void plan_note_everything(struct units *units);

/* Sends the walkers to the marks, or lets them wander. */
void plan_set_gathering(struct units *units, bool is_gathering);

/* Does one slice and returns the progress: the game's `settle`. */
int32_t plan_advance(void *state);

/* Works until the plan has come to a stage. */
void plan_reach(struct units *units, enum stage stage);

/* Makes the drafts the errands. */
void plan_commit_errands(struct units *units);

/* Finishes and commits the plan now if the field is so small that nobody could notice the wait. */
void plan_hasten(struct units *units);

/* Forgets the routes that the changed cubes may have altered. False while there is more to do. */
bool routes_review(struct units *units, size_t budget);

/* Makes sure that a walker has the route for its draft. Returns the work that it took. */
size_t route_prepare(struct units *units, struct walker *walker);

/* Releases a route and leaves it unknown. */
void route_forget(struct route *route);

/* The giving out of marks for the field and walkers as they are, which must stay so meanwhile. */
struct gathering *gathering_create(const struct units *units);

/* Takes NULL. */
void gathering_destroy(struct gathering *gathering);

/* Goes on for about `budget` units of work and returns the progress, up to GAME_SETTLED. */
int32_t gathering_advance(struct gathering *gathering, size_t budget);

/* Once settled: writes the draft of every walker that got a mark. */
void gathering_hand_out(const struct gathering *gathering, struct walker *walkers);

#endif
