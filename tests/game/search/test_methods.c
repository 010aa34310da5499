/* Every row of the method table, against a Dijkstra in floating point that shares no code. */
#include "game/memory.h"
#include "game/random.h"
#include "game/search/methods/explorer.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 14, CELLS = SIDE * SIDE, WALL = 1, MUD = 2, WATER = 3 };

static const double prices[] = {1, INFINITY, 3, 7};

static double price_at(const struct grid *grid, int32_t x, int32_t y)
{
    return prices[grid->cells[y * grid->width + x]];
}

/* Infinite for anything but one legal step. */
static double step_cost(const struct terrain *terrain, struct point from, struct point to)
{
    const struct grid *grid = &terrain->grid;
    const int32_t across = abs(from.x - to.x);
    const int32_t down = abs(from.y - to.y);
    if (across + down == 1) {
        return price_at(grid, to.x, to.y);
    }
    const bool is_clear = across == 1 && down == 1 && terrain->diagonals &&
                          isfinite(price_at(grid, from.x, to.y) + price_at(grid, to.x, from.y));
    return is_clear ? sqrt(2) * price_at(grid, to.x, to.y) : INFINITY;
}

static double cheapest(const struct expedition *trip)
{
    const struct grid *grid = &trip->terrain.grid;
    double costs[CELLS];
    bool is_done[CELLS] = {false};
    for (size_t i = 0; i < CELLS; i++) {
        costs[i] = INFINITY;
    }
    if (grid_get(grid, trip->start) != WALL) {
        costs[grid_index(grid, trip->start)] = 0;
    }
    for (size_t round = 0; round < grid_size(grid); round++) {
        size_t best = CELLS;
        for (size_t i = 0; i < grid_size(grid); i++) {
            best = !is_done[i] && (best == CELLS || costs[i] < costs[best]) ? i : best;
        }
        is_done[best] = true;
        const struct point from = grid_point(grid, best);
        for (int32_t i = 0; i < 9; i++) {
            const struct point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            if (grid_contains(grid, to)) {
                double *cost = &costs[grid_index(grid, to)];
                *cost = fmin(*cost, costs[best] + step_cost(&trip->terrain, from, to));
            }
        }
    }
    return costs[grid_index(grid, trip->goal)];
}

static struct expedition random_trip(struct random *random, bool has_prices)
{
    const int32_t width = random_between(random, 1, SIDE);
    const int32_t height = random_between(random, 1, SIDE);
    const int32_t walls = random_below(random, 40);
    struct expedition trip = {{grid_create(width, height), {1, 0, 3, 7}}};
    struct grid *grid = &trip.terrain.grid;
    for (size_t i = 0; i < grid_size(grid); i++) {
        if (random_below(random, 100) < walls) {
            grid->cells[i] = WALL;
        } else if (has_prices && random_below(random, 3) == 0) {
            grid->cells[i] = (uint8_t)random_between(random, MUD, WATER);
        }
    }
    trip.terrain.diagonals = random_below(random, 2) == 0;
    trip.start = grid_point(grid, (size_t)random_below(random, width * height));
    trip.goal = grid_point(grid, (size_t)random_below(random, width * height));
    trip.tactic.weight = random_between(random, WEIGHT_PLAIN, 3 * WEIGHT_PLAIN);
    return trip;
}

struct walk {
    const struct terrain *terrain;
    struct point last;
    int32_t cells;
    double cost;
};

static void walk_on(void *context, struct point cell)
{
    struct walk *walk = context;
    if (walk->cells++ == 0) {
        assert_true(point_equal(cell, walk->last));
    } else {
        walk->cost += step_cost(walk->terrain, walk->last, cell);
    }
    walk->last = cell;
}

/* Returns whether the path was dearer than the best. */
static bool check_trip(struct explorer *explorer, const struct expedition *trip, double best,
                       bool has_prices)
{
    explorer_begin(explorer, trip);
    assert_true(explorer_run(explorer, INT64_MAX));
    const struct search_result result = explorer_result(explorer);
    assert_int_equal(result.outcome, isfinite(best) ? OUTCOME_FOUND : OUTCOME_NO_PATH);
    if (!isfinite(best)) {
        return false;
    }
    struct walk walk = {&trip->terrain, trip->start};
    explorer_trace_path(explorer, (struct tracer){walk_on, &walk});
    assert_true(point_equal(walk.last, trip->goal));
    assert_int_equal(cost_scaled(result.cost, 1000000), llround(walk.cost * 1e6));
    const bool is_dearer = walk.cost > best + 1e-9;
    assert_false(is_dearer && !tactic_flaw(trip->tactic, trip->terrain.diagonals, has_prices));
    if (trip->tactic.method == METHOD_WEIGHTED && trip->tactic.heuristic == HEURISTIC_AUTO) {
        assert_true(walk.cost <= best * trip->tactic.weight / WEIGHT_PLAIN + 1e-9);
    }
    return is_dearer;
}

TEST(every_path_is_real_and_only_a_method_with_a_stated_flaw_misses_the_cheapest)
{
    struct random random = random_stream(16, 0);
    struct explorer *explorer = explorer_create();
    bool has_missed[METHOD_COUNT] = {false};
    for (int round = 0; round < 1500; round++) {
        const bool has_prices = round % 2 == 0;
        struct expedition trip = random_trip(&random, has_prices);
        const double best = cheapest(&trip);
        for (int32_t i = 0; i < METHOD_COUNT * HEURISTIC_COUNT; i++) {
            trip.tactic.method = i / HEURISTIC_COUNT;
            trip.tactic.heuristic = i % HEURISTIC_COUNT;
            has_missed[trip.tactic.method] |= check_trip(explorer, &trip, best, has_prices);
        }
        grid_free(&trip.terrain.grid);
    }
    for (enum method_id method = 0; method < METHOD_COUNT; method++) {
        const struct tactic worst = {method, HEURISTIC_MANHATTAN, WEIGHT_USUAL};
        assert_int_equal(has_missed[method], tactic_flaw(worst, true, true) != NULL);
    }
    explorer_destroy(explorer);
}

static void compare_at(const struct explorer *past, const struct explorer *present,
                       const struct expedition *trip, int32_t step)
{
    const struct grid *grid = &trip->terrain.grid;
    const struct sighting next = explorer_visit(past, step + 1);
    int32_t open = 0;
    for (size_t i = 0; i < grid_size(grid); i++) {
        const struct sighting then = explorer_sight(past, grid_point(grid, i), step);
        const struct sighting now = explorer_sight(present, grid_point(grid, i), INT32_MAX);
        assert_int_equal(then.standing, now.standing);
        assert_true(then.g == now.g && then.f == now.f && point_equal(then.parent, now.parent));
        open += then.standing == STANDING_OPEN;
        if (then.standing == STANDING_OPEN && step < explorer_result(past).steps) {
            assert_true(next.f <= then.f);
        }
    }
    if (!method_table[trip->tactic.method].from_both_ends) {
        assert_int_equal(explorer_open_count(past, step), open);
    }
}

TEST(an_earlier_step_looks_as_it_did_then_and_the_next_visit_has_the_least_f)
{
    struct random random = random_stream(17, 0);
    struct explorer *past = explorer_create();
    struct explorer *present = explorer_create();
    for (int round = 0; round < 50 * METHOD_COUNT; round++) {
        struct expedition trip = random_trip(&random, true);
        trip.tactic.method = round % METHOD_COUNT;
        explorer_begin(past, &trip);
        explorer_run(past, INT64_MAX);
        explorer_begin(present, &trip);
        do {
            compare_at(past, present, &trip, explorer_result(present).steps);
        } while (!explorer_run(present, 1));
        assert_int_equal(explorer_result(present).cost, explorer_result(past).cost);
        grid_free(&trip.terrain.grid);
    }
    explorer_destroy(past);
    explorer_destroy(present);
}

TEST(the_longest_diagonal_is_right_to_six_places_and_a_limit_stops_a_search)
{
    struct expedition trip = {{grid_create(2048, 2048), {1}, true}, .goal = {2047, 2047}};
    struct explorer *explorer = explorer_create();
    for (enum heuristic_id id = HEURISTIC_AUTO; id <= HEURISTIC_EUCLIDEAN; id++) {
        trip.tactic = (struct tactic){METHOD_WEIGHTED, id, WEIGHT_LIMIT};
        explorer_begin(explorer, &trip);
        explorer_run(explorer, INT64_MAX);
        assert_int_equal(cost_scaled(explorer_result(explorer).cost, 1000000), 2894895162);
    }
    trip.step_limit = 100;
    explorer_begin(explorer, &trip);
    assert_true(explorer_run(explorer, INT64_MAX));
    assert_int_equal(explorer_result(explorer).outcome, OUTCOME_AT_LIMIT);
    assert_int_equal(explorer_result(explorer).steps, 100);
    explorer_destroy(explorer);
    grid_free(&trip.terrain.grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_path_is_real_and_only_a_method_with_a_stated_flaw_misses_the_cheapest),
        cmocka_unit_test(an_earlier_step_looks_as_it_did_then_and_the_next_visit_has_the_least_f),
        cmocka_unit_test(the_longest_diagonal_is_right_to_six_places_and_a_limit_stops_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
