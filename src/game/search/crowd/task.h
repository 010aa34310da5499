/*
 * What the planners for solid units are asked, and what they answer. No two units may share a cell
 * or swap places, but one may enter a cell in the tick in which another leaves it.
 *
 * Planners work in slices: each takes its work out of `*fuel` and returns when that is spent. They
 * count their own limits in work too, so no result depends on the slicing or on the machine.
 */
#ifndef GAME_SEARCH_CROWD_TASK_H
#define GAME_SEARCH_CROWD_TASK_H

#include "game/grid.h"

enum {
    CROWD_UNIT_LIMIT = UINT16_MAX - 1,
    CROWD_PRICE_LIMIT = 127,
    CROWD_STEP_LIMIT = 1 << 24, /* in all the trips of a task together */
};

/* From best to worst. */
enum crowd_verdict {
    CROWD_SOLVED,
    CROWD_GAVE_UP,    /* a plan may exist, but not within the limits of work and memory */
    CROWD_IMPOSSIBLE, /* proved */
};

/* A unit's steps in time. `{0}` stands still. */
struct trip {
    uint8_t *steps; /* each an enum direction */
    int32_t *ticks; /* when each is taken, from 1 */
    size_t count;
    size_t capacity;
    int32_t arrival; /* the tick in which it has paid for its last cell */
};

struct crowd_unit {
    struct point start; /* an open cell, and no other unit's */
    int32_t wading;     /* ticks before it can first move */
    bool has_goal;      /* without one, it only moves out of the way */
    struct point goal;  /* within its reach, and no other unit's */
    /* The answer. */
    enum crowd_verdict verdict;
    int32_t least; /* its arrival if nobody were in the way */
    struct trip trip;
};

struct crowd_task {
    const struct grid *grid;
    uint8_t prices[UINT8_MAX + 1]; /* by a cell's byte: the ticks that it takes, or 0 for a wall */
    struct crowd_unit *units;
    size_t count;
};

/* What it takes to enter a cell: 0 for a wall, or off the grid. */
static inline int32_t crowd_price(const struct crowd_task *task, struct point cell)
{
    return grid_contains(task->grid, cell) ? task->prices[grid_get(task->grid, cell)] : 0;
}

/* Appends a step that is taken at `tick`, into a cell of that price. */
void trip_add(struct trip *trip, enum direction step, int32_t tick, int32_t price);

/* How many of the steps have been taken by the end of a tick. */
size_t trip_taken(const struct trip *trip, int64_t tick);

/* Releases the steps, and leaves it standing still. */
void trip_free(struct trip *trip);

#endif
