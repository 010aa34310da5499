/* Rectangles of screen cells, and the few ways in which a layout divides them. */
#ifndef UI_DRAW_RECT_H
#define UI_DRAW_RECT_H

#include "game/grid.h"

struct rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
};

/* The smaller of two numbers. */
static inline int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* The larger of two numbers. */
static inline int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* `value` kept between two bounds. `low` wins when they cross. */
static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return most(low, least(value, high));
}

/* Whether a cell is inside. */
static inline bool rect_contains(struct rect area, struct point cell)
{
    return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
           cell.y < area.y + area.height;
}

/* What two rectangles share; it may have no width or height. */
struct rect rect_overlap(struct rect a, struct rect b);

/* A rectangle less a margin on each side. */
struct rect rect_inset(struct rect area, int32_t columns, int32_t rows);

/* A rectangle of this size, or as much of it as fits, in the middle of `area`. */
struct rect rect_centre(struct rect area, int32_t width, int32_t height);

/* One row, counted from the top; it has no height when `area` lacks that row. */
struct rect rect_row(struct rect area, int32_t row);

/* Each takes a strip, or what is left, off one side of `*area` and returns it. */
struct rect rect_cut_top(struct rect *area, int32_t rows);
struct rect rect_cut_bottom(struct rect *area, int32_t rows);
struct rect rect_cut_left(struct rect *area, int32_t columns);
struct rect rect_cut_right(struct rect *area, int32_t columns);

#endif
