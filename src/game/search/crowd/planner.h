/*
 * A plan for units with goals of their own. Each district is measured, solved and shortened in
 * turn. Where that fails, its units get the verdict and stand still, and the others go ahead.
 */
#ifndef GAME_SEARCH_CROWD_PLANNER_H
#define GAME_SEARCH_CROWD_PLANNER_H

#include "game/search/crowd/task.h"

struct planner;

/* Borrows the task. */
struct planner *planner_create(struct crowd_task *task);

/* Takes NULL. */
void planner_destroy(struct planner *planner);

/* True once every unit has its answer. */
bool planner_advance(struct planner *planner, int64_t *fuel);

/* How far it has come, from 0 to `scale`. */
int32_t planner_progress(const struct planner *planner, int32_t scale);

#endif
