/* Cells, directions and rectangles of bytes. (0, 0) is the top left. */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct point {
    int32_t x;
    int32_t y;
};

enum direction { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_COUNT };

/* A byte for each cell, row by row. What a byte means is its owner's business. */
struct grid {
    int32_t width;
    int32_t height;
    uint8_t *cells;
};

/* "up", "down", "left", "right", then NULL. */
extern const char *const direction_names[DIRECTION_COUNT + 1];

/* The way back. */
static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)(direction ^ 1U);
}

/* The neighbouring cell. */
static inline struct point point_step(struct point from, enum direction direction)
{
    from.x += (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT);
    from.y += (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP);
    return from;
}

/* Whether two points are one cell. */
static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The Manhattan distance. */
static inline int32_t point_distance(struct point a, struct point b)
{
    const int32_t across = a.x > b.x ? a.x - b.x : b.x - a.x;
    const int32_t down = a.y > b.y ? a.y - b.y : b.y - a.y;
    return across + down;
}

/* The step from a cell to its neighbour, or DIRECTION_COUNT when they are not neighbours. */
enum direction point_direction(struct point from, struct point to);

/* A grid of zeros. */
struct grid grid_create(int32_t width, int32_t height);

/* An independent copy. */
struct grid grid_copy(const struct grid *grid);

/* Releases the cells. */
void grid_free(struct grid *grid);

/* The number of cells. */
static inline size_t grid_size(const struct grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

/* Whether a cell is on the grid. */
static inline bool grid_contains(const struct grid *grid, struct point cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

/* Where a cell of the grid is in `cells`. */
static inline size_t grid_index(const struct grid *grid, struct point cell)
{
    return (size_t)cell.y * (size_t)grid->width + (size_t)cell.x;
}

/* The cell at an index. */
static inline struct point grid_point(const struct grid *grid, size_t index)
{
    const size_t width = (size_t)grid->width;
    return (struct point){(int32_t)(index % width), (int32_t)(index / width)};
}

/* The byte of a cell of the grid. */
static inline uint8_t grid_get(const struct grid *grid, struct point cell)
{
    return grid->cells[grid_index(grid, cell)];
}

/* Changes the byte of a cell of the grid. */
static inline void grid_set(struct grid *grid, struct point cell, uint8_t value)
{
    grid->cells[grid_index(grid, cell)] = value;
}

#endif
