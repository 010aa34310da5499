/* The record of a search: explorer.c writes it, and explorer_past.c reads it. */
#ifndef GAME_SEARCH_METHODS_EXPLORER_PRIVATE_H
#define GAME_SEARCH_METHODS_EXPLORER_PRIVATE_H

#include "game/search/methods/explorer.h"

enum side { SIDE_START, SIDE_GOAL, SIDE_COUNT };
enum { LEAD_NONE = -1, STEP_NEVER = INT32_MAX };

/* One way to a cell. A cheaper way is a new lead, so that the old one can still be shown. */
struct lead {
    int64_t g;
    int16_t x;
    int16_t y;
    int32_t parent;   /* a lead; itself at an end */
    int32_t replaced; /* the dearer lead to this cell, or LEAD_NONE */
    int32_t opened;   /* steps */
    int32_t closed;
    enum side side;
};

struct queued {
    int64_t f;
    uint64_t rank; /* among equals: h in its upper half, then the lead */
};

/* A binary heap. Replaced leads stay in it until they come to the top. */
struct queue {
    struct queued *items;
    size_t count;
    size_t capacity;
};

struct step {
    int32_t lead;
    int32_t lead_count; /* these two as the step left them */
    int32_t open_count;
};

struct explorer {
    struct expedition plan;
    const struct method *method;
    const struct heuristic *heuristic;
    struct search_result result;

    struct lead *leads;
    int32_t lead_count;
    size_t lead_capacity;
    struct step *steps; /* from step 0, which only opens the ends */
    size_t step_capacity;
    /* The newest lead to each cell. Never cleared: an entry counts if its lead agrees. */
    int32_t *newest[SIDE_COUNT];
    size_t newest_capacity;
    struct queue queues[SIDE_COUNT];
    int32_t open_count;
    int32_t meeting[SIDE_COUNT]; /* the leads from each end that make the best path so far */
};

static inline struct point lead_cell(const struct lead *lead)
{
    return (struct point){lead->x, lead->y};
}

/* The newest lead to a cell from one end, or LEAD_NONE. */
static inline int32_t explorer_find(const struct explorer *explorer, enum side side,
                                    struct point cell)
{
    const int32_t index = explorer->newest[side][grid_index(&explorer->plan.terrain.grid, cell)];
    const bool counts = index < explorer->lead_count && explorer->leads[index].side == side &&
                        point_equal(lead_cell(&explorer->leads[index]), cell);
    return counts ? index : LEAD_NONE;
}

/* The h of a cell, with its weight. */
int64_t explorer_guess(const struct explorer *explorer, struct point cell);

#endif
