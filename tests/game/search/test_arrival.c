/* Earliest arrivals, against relaxing every cell until nothing changes. */
#include "game/memory.h"
#include "game/random.h"
#include "game/search/arrival.h"
#include "support/test.h"

enum { SIDE = 9, MAPS = 300, WALL = 0 };

/* A cell takes its `length` to enter, and cannot be entered before it `opens`. */
struct ground {
    int32_t length[SIDE][SIDE];
    int32_t opens[SIDE][SIDE];
};

static const struct grid shape = {SIDE, SIDE};
static const struct point source = {SIDE / 2, SIDE / 2};

static int32_t enter(const void *context, struct point cell, int32_t now)
{
    const struct ground *ground = context;
    const int32_t opens = ground->opens[cell.y][cell.x];
    const int32_t length = ground->length[cell.y][cell.x];
    return length == WALL ? PATH_NONE : (now > opens ? now : opens) + length;
}

static void relax(const struct ground *ground, int32_t times[SIDE * SIDE])
{
    for (size_t i = 0; i < grid_size(&shape); i++) {
        times[i] = i == grid_index(&shape, source) ? 0 : PATH_NONE;
    }
    for (size_t turn = 0; turn < grid_size(&shape) * grid_size(&shape); turn++) {
        const size_t from = turn % grid_size(&shape);
        for (enum direction way = 0; times[from] != PATH_NONE && way < DIRECTION_COUNT; way++) {
            const struct point next = point_step(grid_point(&shape, from), way);
            if (!grid_contains(&shape, next)) {
                continue;
            }
            const int32_t time = enter(ground, next, times[from]);
            int32_t *best = &times[grid_index(&shape, next)];
            *best = time != PATH_NONE && (*best == PATH_NONE || time < *best) ? time : *best;
        }
    }
}

static void check_trace(const struct arrival_search *search, const struct ground *ground,
                        struct point goal)
{
    struct path path = {0};
    struct point cell = source;
    int32_t now = 0;
    arrival_trace(search, goal, &path);
    for (size_t i = 0; i < path.length; i++) {
        cell = point_step(cell, (enum direction)path.steps[i]);
        now = enter(ground, cell, now);
    }
    assert_true(point_equal(cell, goal));
    assert_int_equal(now, arrival_time(search, goal));
    path_free(&path);
}

TEST(cells_come_in_order_at_the_earliest_time_by_a_path_that_takes_as_long)
{
    struct random random = random_stream(1, 0);
    for (int32_t map = 0; map < MAPS; map++) {
        struct ground ground;
        int32_t times[SIDE * SIDE];
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            ground.length[i / SIDE][i % SIDE] = random_below(&random, 5);
            ground.opens[i / SIDE][i % SIDE] = random_below(&random, 60) - 40;
        }
        relax(&ground, times);
        struct arrival_search *search = arrival_create(&shape, source, enter, &ground);
        int32_t latest = 0;
        for (struct point cell; arrival_next(search, &cell);) {
            assert_in_range(arrival_time(search, cell), latest, INT32_MAX);
            latest = arrival_time(search, cell);
            check_trace(search, &ground, cell);
        }
        for (size_t i = 0; i < COUNT_OF(times); i++) {
            assert_int_equal(arrival_time(search, grid_point(&shape, i)), times[i]);
        }
        arrival_destroy(search);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_come_in_order_at_the_earliest_time_by_a_path_that_takes_as_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
