/* Where a search can go from a cell: to its neighbours, or to the next jump points. */
#ifndef GAME_SEARCH_METHODS_MOVES_H
#define GAME_SEARCH_METHODS_MOVES_H

#include "game/grid.h"

enum { MOVE_LIMIT = 8 };

struct terrain {
    struct grid grid;              /* borrowed; at most 2048 a side */
    uint8_t prices[UINT8_MAX + 1]; /* of a step into a cell, by its byte; 0 for a wall */
    bool diagonals;                /* they never cut a wall's corner */
};

/* Each cell lies in a straight or diagonal line from where the moves begin. */
struct moves {
    struct point cells[MOVE_LIMIT];
    int32_t count;
    int32_t scanned; /* the cells that were looked at to find them */
};

/* The price of a cell; 0 for a wall, and off the grid. */
static inline int32_t terrain_price(const struct terrain *terrain, struct point cell)
{
    return grid_contains(&terrain->grid, cell) ? terrain->prices[grid_get(&terrain->grid, cell)]
                                               : 0;
}

/* One step from a cell towards another, as -1, 0 or 1 along each axis. */
static inline struct point moves_heading(struct point from, struct point to)
{
    return (struct point){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* The neighbours. */
void moves_step(const struct terrain *terrain, struct point from, struct moves *moves);

/* The jump points after `from`, which was reached from `parent`: itself at the start. */
void moves_jump(const struct terrain *terrain, struct point parent, struct point from,
                struct point goal, struct moves *moves);

#endif
