#include "game/core/sight.h"

/* Columns across for each row outwards, as an exact fraction with `rows` above 0. */
struct slope {
    int32_t columns;
    int32_t rows;
};

/* A quarter of the circle. */
struct quadrant {
    const struct sight *sight;
    struct point eye;
    struct point outwards;
    int32_t radius;
};

static int32_t divide_down(int32_t dividend, int32_t divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* The edge of a cell that faces the start of its row. */
static struct slope slope_before(int32_t row, int32_t column)
{
    return (struct slope){2 * column - 1, 2 * row};
}

static void scan(const struct quadrant *quadrant, int32_t row, struct slope start, struct slope end)
{
    const struct sight *sight = quadrant->sight;
    const struct point out = quadrant->outwards;
    const int32_t room = quadrant->radius * (quadrant->radius + 1) - row * row;
    if (room < 0) {
        return;
    }
    const int32_t first = divide_down(2 * row * start.columns + start.rows, 2 * start.rows);
    const int32_t last = -divide_down(end.rows - 2 * row * end.columns, 2 * end.rows);
    bool in_gap = false;
    for (int32_t column = first; column <= last; column++) {
        const struct point cell = {quadrant->eye.x + row * out.x + column * out.y,
                                   quadrant->eye.y + row * out.y + column * out.x};
        const bool inside = grid_contains(sight->map, cell);
        const bool opaque = !inside || (grid_get(sight->map, cell) & sight->opaque) != 0;
        const bool centred =
            column * start.rows >= row * start.columns && column * end.rows <= row * end.columns;
        if (inside && (opaque || centred) && column * column <= room) {
            sight->lit->cells[grid_index(sight->lit, cell)] |= sight->light;
        }
        if (opaque && in_gap) {
            scan(quadrant, row + 1, start, slope_before(row, column));
        } else if (!opaque && !in_gap && column > first) {
            start = slope_before(row, column);
        }
        in_gap = !opaque;
    }
    if (in_gap) {
        scan(quadrant, row + 1, start, end);
    }
}

void sight_cast(const struct sight *sight, struct point eye, int32_t radius)
{
    sight->lit->cells[grid_index(sight->lit, eye)] |= sight->light;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct quadrant quadrant = {sight, eye, point_step((struct point){0}, direction),
                                          radius};
        scan(&quadrant, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}
