/* A few moves tried as a ghost: by the real rules, on no more than the player knows. */
#ifndef TEXT_HEXED_PLAN_PLAN_H
#define TEXT_HEXED_PLAN_PLAN_H

#include "game/hexed/play/foresight.h"
#include "text/hexed/forecast.h"

enum { HEXED_PLAN_LIMIT = 3 };

/* `{0}` is no plan at all. */
struct hexed_plan {
    struct session *stages[HEXED_PLAN_LIMIT + 1]; /* before each move, and after the last */
    struct hexed_forecast moves[HEXED_PLAN_LIMIT];
    size_t count;
    enum hexed_reach
        reach; /* of the last move. Beyond the known, its stage repeats the one before */
};

/* Replaces the plan with one of no moves. */
void hexed_plan_begin(struct hexed_plan *plan, const struct session *session);

/* Releases it and leaves `{0}`. */
void hexed_plan_free(struct hexed_plan *plan);

/* The game as the ghost has it, or NULL when there is no plan. */
const struct session *hexed_plan_session(const struct hexed_plan *plan);

/* Why the ghost can make no further move, or NULL. */
const struct game_refusal *hexed_plan_end(const struct hexed_plan *plan);

/* Tries one more move. A journey stands for its first step. */
const struct game_refusal *hexed_plan_add(struct hexed_plan *plan, struct game_command command);

/* Takes the last move back, if there is one. */
void hexed_plan_take_back(struct hexed_plan *plan);

/* The AP that the moves cost, and the health. */
int32_t hexed_plan_cost(const struct hexed_plan *plan);
int32_t hexed_plan_harm(const struct hexed_plan *plan);

/* Whether the hero dies of it. */
bool hexed_plan_is_fatal(const struct hexed_plan *plan);

/*
 * Why the real game, in which the first `played` moves have been made, should not go on with the
 * next: a translated sentence, or NULL.
 */
const char *hexed_plan_objection(const struct hexed_plan *plan, size_t played,
                                 const struct session *session);

#endif
