/*
 * Jump points are after Harabor and Grastien (2011). Of all the equal paths over even ground only
 * one is followed: diagonal steps first, or without diagonals, vertical ones. Such a path turns in
 * any other way only round the corner of a wall, so a scan can pass over all cells but those.
 */
#include "game/search/methods/moves.h"

static const struct point headings[MOVE_LIMIT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static int32_t count_headings(const struct terrain *terrain)
{
    return terrain->diagonals ? MOVE_LIMIT : DIRECTION_COUNT;
}

static struct point plus(struct point cell, struct point heading)
{
    return (struct point){cell.x + heading.x, cell.y + heading.y};
}

static inline bool is_open(const struct terrain *terrain, int32_t x, int32_t y)
{
    return terrain_price(terrain, (struct point){x, y}) != 0;
}

static inline bool can_step(const struct terrain *terrain, struct point from, struct point heading)
{
    const struct point to = plus(from, heading);
    return is_open(terrain, to.x, to.y) &&
           (heading.x == 0 || heading.y == 0 ||
            (is_open(terrain, to.x, from.y) && is_open(terrain, from.x, to.y)));
}

void moves_step(const struct terrain *terrain, struct point from, struct moves *moves)
{
    moves->count = 0;
    moves->scanned = count_headings(terrain);
    for (int32_t i = 0; i < count_headings(terrain); i++) {
        if (can_step(terrain, from, headings[i])) {
            moves->cells[moves->count++] = plus(from, headings[i]);
        }
    }
}

/* Whether a path on this heading may turn anywhere, and not only at corners. */
static bool comes_first(const struct terrain *terrain, struct point heading)
{
    return heading.y != 0 && (heading.x != 0 || !terrain->diagonals);
}

/* Whether a wall on one side of a straight run has just ended. */
static inline bool passes_corner(const struct terrain *terrain, struct point cell,
                                 struct point heading, struct point side)
{
    const struct point beside = plus(cell, side);
    return is_open(terrain, beside.x, beside.y) &&
           !is_open(terrain, beside.x - heading.x, beside.y - heading.y);
}

struct scan {
    const struct terrain *terrain;
    struct point goal;
    int32_t count;
};

/* Moves `*cell` along a straight run to the goal or a corner. False when a wall comes first. */
static bool find_corner(struct scan *scan, struct point *cell, struct point heading)
{
    const struct point side = {heading.y, heading.x};
    const struct point other_side = {-heading.y, -heading.x};
    while (can_step(scan->terrain, *cell, heading)) {
        *cell = plus(*cell, heading);
        scan->count++;
        if (point_equal(*cell, scan->goal) || passes_corner(scan->terrain, *cell, heading, side) ||
            passes_corner(scan->terrain, *cell, heading, other_side)) {
            return true;
        }
    }
    return false;
}

static bool sees_corner(struct scan *scan, struct point cell, struct point heading)
{
    return find_corner(scan, &cell, heading);
}

/* The same on a heading that comes first: it stops where a straight run would find something. */
static bool find_turning(struct scan *scan, struct point *cell, struct point heading)
{
    const bool is_diagonal = heading.x != 0;
    const struct point one = {is_diagonal ? heading.x : 1, 0};
    const struct point other = {is_diagonal ? 0 : -1, is_diagonal ? heading.y : 0};
    while (can_step(scan->terrain, *cell, heading)) {
        *cell = plus(*cell, heading);
        scan->count++;
        if (point_equal(*cell, scan->goal) || sees_corner(scan, *cell, one) ||
            sees_corner(scan, *cell, other)) {
            return true;
        }
    }
    return false;
}

static bool find_jump_point(struct scan *scan, struct point *cell, struct point heading)
{
    return comes_first(scan->terrain, heading) ? find_turning(scan, cell, heading)
                                               : find_corner(scan, cell, heading);
}

/* Whether a path that came to a cell on one heading may leave it on another. */
static bool may_follow(const struct terrain *terrain, struct point cell, struct point came,
                       struct point next)
{
    if (came.x * next.x < 0 || came.y * next.y < 0) {
        return false;
    }
    if (point_equal(came, next) || point_equal(came, (struct point){0, 0}) ||
        comes_first(terrain, came)) {
        return true;
    }
    const struct point side = {came.x == 0 ? next.x : 0, came.y == 0 ? next.y : 0};
    return passes_corner(terrain, cell, came, side);
}

void moves_jump(const struct terrain *terrain, struct point parent, struct point from,
                struct point goal, struct moves *moves)
{
    struct scan scan = {terrain, goal, 0};
    moves->count = 0;
    for (int32_t i = 0; i < count_headings(terrain); i++) {
        const struct point heading = headings[i];
        struct point cell = from;
        if (may_follow(terrain, from, moves_heading(parent, from), heading) &&
            find_jump_point(&scan, &cell, heading)) {
            moves->cells[moves->count++] = cell;
        }
    }
    moves->scanned = scan.count;
}
