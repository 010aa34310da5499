/*
 * One search by any row of the method table. It goes a visit at a time and forgets nothing, so it
 * can be looked at as it stood after any number of steps, in any order, while it runs.
 */
#ifndef GAME_SEARCH_METHODS_EXPLORER_H
#define GAME_SEARCH_METHODS_EXPLORER_H

#include "game/search/methods/method.h"
#include "game/search/methods/moves.h"

struct explorer;

struct expedition {
    struct terrain terrain; /* its cells must not change while the search is in use */
    struct tactic tactic;
    struct point start;
    struct point goal;
    int32_t step_limit; /* 0 for none */
};

enum outcome { OUTCOME_PENDING, OUTCOME_FOUND, OUTCOME_NO_PATH, OUTCOME_AT_LIMIT };

struct search_result {
    enum outcome outcome;
    int32_t steps;   /* each visits one cell */
    int64_t scanned; /* the cells looked at, which for jump points are many more */
    int64_t cost;    /* what the path really costs, whatever the method saw; or COST_NONE */
};

enum standing { STANDING_UNSEEN, STANDING_OPEN, STANDING_CLOSED };

/* What the search knew of a cell. */
struct sighting {
    enum standing standing;
    struct point cell;
    struct point parent; /* the way back; the cell itself at an end */
    int64_t g;
    int64_t h; /* with its weight; 0 for a method that does not guess */
    int64_t f;
};

/* Is handed the cells of a path one by one. */
struct tracer {
    void (*visit)(void *context, struct point cell);
    void *context;
};

struct explorer *explorer_create(void);

/* Takes NULL. */
void explorer_destroy(struct explorer *explorer);

/* Begins a new search, in no time, with the memory of the last. */
void explorer_begin(struct explorer *explorer, const struct expedition *expedition);

/* Takes steps until about `effort` cells were looked at: at least one. True once it has ended. */
bool explorer_run(struct explorer *explorer, int64_t effort);

/* How far it has come. */
struct search_result explorer_result(const struct explorer *explorer);

/* Hands over every cell of the path that was found, from the start to the goal. */
void explorer_trace_path(const struct explorer *explorer, struct tracer tracer);

/* In the rest, `step` is from 0 to the steps taken, and more means the latest. */

/* Whether a cell of the grid was open or closed after a step. Quicker than explorer_sight. */
enum standing explorer_standing(const struct explorer *explorer, struct point cell, int32_t step);

/* Whether it then belonged to the backward half of a search from both ends. */
bool explorer_is_from_goal(const struct explorer *explorer, struct point cell, int32_t step);

/* All that was known of it then. */
struct sighting explorer_sight(const struct explorer *explorer, struct point cell, int32_t step);

/* The cell that a step visited; unseen for step 0. */
struct sighting explorer_visit(const struct explorer *explorer, int32_t step);

/* The cells that a step opened, or found a cheaper way to. Returns how many. */
int32_t explorer_opened(const struct explorer *explorer, int32_t step,
                        struct sighting opened[MOVE_LIMIT]);

/* How many cells were open after a step. */
int32_t explorer_open_count(const struct explorer *explorer, int32_t step);

/* Hands over the way back from a cell, as it was known after a step. */
void explorer_trace_back(const struct explorer *explorer, struct point cell, int32_t step,
                         struct tracer tracer);

#endif
