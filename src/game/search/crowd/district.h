/*
 * One connected part of the ground with the units in it, which can be planned for on its own. Its
 * cells are numbered from 1, so that tables hold no walls; 0 stands for any wall.
 */
#ifndef GAME_SEARCH_CROWD_DISTRICT_H
#define GAME_SEARCH_CROWD_DISTRICT_H

#include "game/search/crowd/task.h"

struct junction {
    uint32_t next[DIRECTION_COUNT];
};

struct resident {
    struct crowd_unit *unit;
    uint32_t start;
    uint32_t goal;      /* 0 for none */
    uint8_t *distances; /* to the goal from each cell, in ticks modulo 256; NULL without a goal */
};

struct district {
    size_t size; /* the cells, and 0 */
    struct junction *cells;
    uint8_t *prices;
    bool is_priced; /* some cell takes more than a tick */
    struct resident *residents;
    size_t count;
};

/*
 * How many ticks a step loses against the best one: 0 when it is on a shortest way. Neighbours'
 * distances differ by less than a byte holds, which is why a byte a cell is enough.
 */
static inline uint32_t district_loss(const struct district *district, const uint8_t *distances,
                                     uint32_t from, uint32_t to)
{
    return (uint8_t)(district->prices[to] + distances[to] - distances[from]);
}

/* How many neighbours a cell has. */
static inline int32_t district_degree(const struct district *district, uint32_t cell)
{
    const uint32_t *next = district->cells[cell].next;
    return (next[0] != 0) + (next[1] != 0) + (next[2] != 0) + (next[3] != 0);
}

/* Finds the districts in which somebody has a goal, one after another. */
struct surveyor {
    const struct crowd_task *task;
    uint32_t *numbers;    /* for each cell of the grid, its number in its district, or 0 */
    uint16_t *occupants;  /* the same, a unit plus 1 */
    size_t looked_at;     /* how many units have had their turn to begin a district */
    struct point *found;  /* by number */
    size_t linked;        /* the first cell whose neighbours are not known */
    size_t capacities[3]; /* of `found`, and of the district's cells and prices */
    struct district district;
};

/* Borrows the task. */
struct surveyor surveyor_create(const struct crowd_task *task);

/* Releases it and its district. */
void surveyor_free(struct surveyor *surveyor);

/* Drops the district and begins the next. False when there is none. */
bool surveyor_begin(struct surveyor *surveyor);

/* True once the district is whole, but for the distances. */
bool surveyor_advance(struct surveyor *surveyor, int64_t *fuel);

#endif
