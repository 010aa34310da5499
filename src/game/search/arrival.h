/* The earliest time at which each cell of a grid can be reached, when steps differ in length. */
#ifndef GAME_SEARCH_ARRIVAL_H
#define GAME_SEARCH_ARRIVAL_H

#include "game/path.h"

/*
 * When somebody who is beside `cell` at `now` can be on it, or PATH_NONE for never. The answer is
 * after `now`, and may include a wait, but setting out later must never mean arriving sooner.
 */
typedef int32_t arrival_rule(const void *context, struct point cell, int32_t now);

struct arrival_search;

/* Starts at `source` at time 0, on a grid the size of `shape`. */
struct arrival_search *arrival_create(const struct grid *shape, struct point source,
                                      arrival_rule *rule, const void *context);

/* Releases a search. */
void arrival_destroy(struct arrival_search *search);

/*
 * Gives the next cell in order of time, from the source on; false after the last. Equal steps give
 * the order of path_spread.
 */
bool arrival_next(struct arrival_search *search, struct point *cell);

/* When a cell is reached. PATH_NONE until arrival_next has given a neighbour of it. */
int32_t arrival_time(const struct arrival_search *search, struct point cell);

/*
 * Replaces `path` with the quickest steps from the source to `goal`, once arrival_next has given a
 * neighbour of that. The rule need not allow the last step.
 */
void arrival_trace(const struct arrival_search *search, struct point goal, struct path *path);

#endif
