/*
 * One tick for a whole crowd, by priority inheritance with backtracking (PIBT; Okumura and others,
 * 2022). A unit takes the best cell that nobody has claimed. Whoever stands there must move next,
 * out of turn, and if that cannot be done the first unit tries its next choice.
 */
#ifndef GAME_SEARCH_CROWD_PIBT_H
#define GAME_SEARCH_CROWD_PIBT_H

#include "game/grid.h"

#define PIBT_UNDECIDED UINT32_MAX
enum { PIBT_NOBODY = -1, PIBT_CHOICES = DIRECTION_COUNT + 1 };

/* Where a unit would go, the lowest cost first. Its own cell must be among them. */
struct wishes {
    uint32_t cells[PIBT_CHOICES];
    uint32_t costs[PIBT_CHOICES];
    size_t count;
    int32_t follower; /* who is drawn after it if it gets its first wish, or PIBT_NOBODY */
};

struct pibt {
    size_t count;
    uint32_t *now;       /* each unit's cell */
    uint32_t *next;      /* the same after the tick, or PIBT_UNDECIDED */
    uint16_t *occupants; /* for each cell, a unit plus 1 */
    uint16_t *claimants; /* the same after the tick */
    /* Adds to a unit's wishes. `pusher` has claimed its cell, or is PIBT_NOBODY. */
    void (*wish)(void *context, int32_t unit, int32_t pusher, struct wishes *wishes);
    void *context;
};

/* For cells that are numbered below `cells`, in any way. The caller sets `wish` and `context`. */
struct pibt pibt_create(size_t cells, size_t units);

/* Takes `{0}`. */
void pibt_free(struct pibt *pibt);

/* Begins a tick with the units on the cells of `now`. */
void pibt_begin(struct pibt *pibt);

/* Decides a unit's move for it, before any other. False if that collides with an earlier one. */
bool pibt_force(struct pibt *pibt, int32_t unit, uint32_t cell);

/* Decides a unit's move, unless that is done. False if forced moves leave it nowhere to be. */
bool pibt_move(struct pibt *pibt, int32_t unit);

/* Ends the tick. `next` can still be read. */
void pibt_end(struct pibt *pibt);

/* Who stands on a cell, or PIBT_NOBODY. */
static inline int32_t pibt_occupant(const struct pibt *pibt, uint32_t cell)
{
    return pibt->occupants[cell] - 1;
}

/* Puts a cell in its place, after those that cost the same. */
static inline void wishes_add(struct wishes *wishes, uint32_t cell, uint32_t cost)
{
    size_t place = wishes->count++;
    for (; place > 0 && wishes->costs[place - 1] > cost; place--) {
        wishes->cells[place] = wishes->cells[place - 1];
        wishes->costs[place] = wishes->costs[place - 1];
    }
    wishes->cells[place] = cell;
    wishes->costs[place] = cost;
}

#endif
