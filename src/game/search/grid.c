#include "game/grid.h"

#include "game/memory.h"

#include <stdlib.h>

const char *const direction_names[DIRECTION_COUNT + 1] = {"up", "down", "left", "right", NULL};

enum direction point_direction(struct point from, struct point to)
{
    enum direction direction = DIRECTION_UP;
    while (direction < DIRECTION_COUNT && !point_equal(point_step(from, direction), to)) {
        direction++;
    }
    return direction;
}

struct grid grid_create(int32_t width, int32_t height)
{
    return (struct grid){width, height, memory_allocate((size_t)width, (size_t)height)};
}

struct grid grid_copy(const struct grid *grid)
{
    return (struct grid){grid->width, grid->height, memory_copy(grid->cells, grid_size(grid), 1)};
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}
