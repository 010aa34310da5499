#include "game/units/priced_model.h"

#include "support/test.h"

struct model_ground model_ground_of(const struct units *units)
{
    return (struct model_ground){units_field(units), units_prices(units), units_puzzle(units)};
}

int32_t model_price(const struct model_ground *ground, struct point cell)
{
    const uint8_t bits = grid_get(ground->field, cell);
    return 1 + (ground->prices.mud - 1) * ((bits & UNITS_MUD) != 0) +
           (ground->prices.water - 1) * ((bits & UNITS_WATER) != 0);
}

static struct point follow(const struct model_ground *ground, struct point cell, int32_t step)
{
    if (step < DIRECTION_COUNT) {
        return point_step(cell, (enum direction)step);
    }
    for (int32_t i = 0; ground->puzzle != NULL && i < 2 * ground->puzzle->teleport_count; i++) {
        if (point_equal(ground->puzzle->teleports[i / 2][i % 2], cell)) {
            return ground->puzzle->teleports[i / 2][1 - i % 2];
        }
    }
    return (struct point){-1, -1};
}

static bool is_open(const struct grid *field, struct point cell)
{
    return grid_contains(field, cell) && (grid_get(field, cell) & UNITS_CUBE) == 0;
}

int32_t model_cost(const struct model_ground *ground, struct point from, struct point to)
{
    const struct grid *field = ground->field;
    struct {
        struct point cell;
        int32_t cost;
    } open[(UNITS_JUMP + 1) * MODEL_CELL_LIMIT];
    bool is_closed[MODEL_CELL_LIMIT] = {false};
    assert_true(grid_size(field) <= MODEL_CELL_LIMIT);
    open[0].cell = from;
    open[0].cost = 0;
    for (size_t count = 1; count > 0;) {
        size_t best = 0;
        for (size_t i = 1; i < count; i++) {
            best = open[i].cost < open[best].cost ? i : best;
        }
        const struct point cell = open[best].cell;
        const int32_t cost = open[best].cost;
        open[best] = open[--count];
        if (point_equal(cell, to)) {
            return cost;
        }
        for (int32_t step = 0; !is_closed[grid_index(field, cell)] && step <= UNITS_JUMP; step++) {
            const struct point next = follow(ground, cell, step);
            if (is_open(field, next) && !is_closed[grid_index(field, next)]) {
                open[count].cell = next;
                open[count++].cost = cost + model_price(ground, next);
            }
        }
        is_closed[grid_index(field, cell)] = true;
    }
    return PATH_NONE;
}

int32_t model_walk(const struct model_ground *ground)
{
    const struct units_puzzle *puzzle = ground->puzzle;
    int32_t length = 0;
    for (int32_t i = 1; i < puzzle->stop_count; i++) {
        const int32_t leg = model_cost(ground, puzzle->stops[i - 1], puzzle->stops[i]);
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        length += leg;
    }
    return length;
}

void model_check_route(const struct model_ground *ground, const struct path *route, int32_t length)
{
    const struct units_puzzle *puzzle = ground->puzzle;
    struct point cell = puzzle->stops[0];
    int32_t stop = 1;
    int32_t paid = 0;
    for (size_t i = 0; i < route->length; i++) {
        cell = follow(ground, cell, route->steps[i]);
        assert_true(is_open(ground->field, cell));
        paid += model_price(ground, cell);
        stop += stop < puzzle->stop_count && point_equal(cell, puzzle->stops[stop]);
    }
    assert_int_equal(stop, puzzle->stop_count);
    assert_int_equal(paid, length);
    assert_int_equal(model_walk(ground), length);
}
