#include "game/search/runs/leap_all.h"
#include "game/search/runs/regions.h"
#include "game/search/spread.h"
#include "game/units/model.h"
#include "support/test.h"

#include <stdlib.h>

enum { WALL = 1, DECORATION = 2 };

/* Of any shape up to 24x24, from empty to mostly wall, with bits that do not block. */
static struct grid draw_grid(struct random *random)
{
    const int32_t width = random_between(random, 1, 24);
    const int32_t height = random_between(random, 1, 24);
    struct grid grid = model_grid(random, width, height, random_below(random, 50));
    for (size_t i = 0; i < grid_size(&grid); i += 3) {
        grid.cells[i] |= DECORATION;
    }
    return grid;
}

/* The step that the header promises: the first that is on a shortest path. */
static enum direction promised_step(const struct grid *grid, const int32_t *left, struct point cell)
{
    enum direction way = 0;
    while (!grid_contains(grid, point_step(cell, way)) ||
           left[grid_index(grid, point_step(cell, way))] != left[grid_index(grid, cell)] - 1) {
        way++;
    }
    return way;
}

static void check_find(struct path_finder *finder, const struct path_map *map, struct point from,
                       struct point to)
{
    struct path path = {0};
    const int32_t length = model_distance(map->grid, from, to);
    assert_int_equal(path_find(finder, map, from, to, NULL), length);
    assert_int_equal(path_find(finder, map, from, to, &path), length);
    assert_int_equal(path.length, length < 0 ? 0 : length);
    int32_t *left = model_distances(map->grid, to);
    for (size_t i = 0; i < path.length; i++) {
        assert_int_equal(path.steps[i], promised_step(map->grid, left, from));
        from = point_step(from, path.steps[i]);
    }
    free(left);
    path_free(&path);
}

static void check_leads(const struct path_map *map, const struct path *path, struct point from,
                        struct point to)
{
    for (size_t i = 0; i < path->length; i++) {
        from = point_step(from, path->steps[i]);
        assert_true(path_is_open(map, from));
    }
    assert_true(point_equal(from, to));
}

TEST(the_path_is_the_promised_one_with_regions_or_without)
{
    struct random random = random_stream(1, 0);
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    for (int round = 0; round < 1500; round++) {
        struct grid grid = draw_grid(&random);
        const struct path_map plain = {&grid, WALL};
        path_regions_update(regions, &plain);
        for (int query = 0; query < 10; query++) {
            const struct point from = model_cell(&random, &grid);
            const struct point to = model_cell(&random, &grid);
            check_find(finder, &plain, from, to);
            check_find(finder, &(struct path_map){&grid, WALL, regions}, from, to);
        }
        assert_int_equal(
            path_find(finder, &plain, (struct point){-1, 0}, (struct point){0, 0}, NULL),
            PATH_NONE);
        grid_free(&grid);
    }
    path_regions_destroy(regions);
    path_finder_destroy(finder);
}

TEST(a_spread_measures_from_the_nearest_source_up_to_its_limit)
{
    struct random random = random_stream(2, 0);
    struct path_finder *finder = path_finder_create();
    struct path path = {0};
    for (int round = 0; round < 300; round++) {
        struct grid grid = draw_grid(&random);
        const struct path_map map = {&grid, WALL};
        struct point sources[3] = {model_cell(&random, &grid), {-1, 3}};
        sources[2] = model_cell(&random, &grid);
        const int32_t limit = round % 2 == 0 ? PATH_UNLIMITED : random_below(&random, 12);
        int32_t *one = model_distances(&grid, sources[0]);
        int32_t *other = model_distances(&grid, sources[2]);
        path_spread(finder, &map, sources, 3, limit);
        size_t reached = 0;
        for (size_t i = 0; i < grid_size(&grid); i++) {
            const int32_t least = (uint32_t)one[i] < (uint32_t)other[i] ? one[i] : other[i];
            const int32_t wanted = least > limit ? PATH_NONE : least;
            const struct point cell = grid_point(&grid, i);
            assert_int_equal(path_trace(finder, cell, &path), wanted);
            assert_int_equal(path_descend(finder, cell) == DIRECTION_COUNT, wanted <= 0);
            if (wanted != PATH_NONE && one[i] != other[i]) {
                check_leads(&map, &path, sources[one[i] == wanted ? 0 : 2], cell);
            }
            reached += wanted != PATH_NONE;
        }
        assert_int_equal(path_visited_count(finder), reached);
        for (size_t i = 1; i < reached; i++) {
            assert_true(path_distance(finder, path_visited(finder, i - 1)) <=
                        path_distance(finder, path_visited(finder, i)));
        }
        free(one);
        free(other);
        grid_free(&grid);
    }
    path_free(&path);
    path_finder_destroy(finder);
}

static size_t check_explore(struct path_finder *finder, const struct path_map *map,
                            enum path_method method, struct point from, struct point to)
{
    struct path path = {0};
    const int32_t length = model_distance(map->grid, from, to);
    assert_int_equal(path_explore(finder, map, method, from, to, NULL), length);
    assert_int_equal(path_explore(finder, map, method, from, to, &path), length);
    const size_t count = path_visited_count(finder);
    if (length != PATH_NONE) {
        check_leads(map, &path, from, to);
        assert_true(point_equal(path_visited(finder, 0), from));
        assert_true(point_equal(path_visited(finder, count - 1), to));
    }
    struct grid seen = grid_copy(map->grid);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(grid_get(&seen, path_visited(finder, i)) & WALL, 0);
        grid_set(&seen, path_visited(finder, i), WALL);
    }
    grid_free(&seen);
    path_free(&path);
    return count;
}

TEST(both_searches_can_be_watched_and_a_star_visits_no_more)
{
    struct random random = random_stream(3, 0);
    struct path_finder *finder = path_finder_create();
    for (int round = 0; round < 1000; round++) {
        struct grid grid = draw_grid(&random);
        const struct path_map map = {&grid, WALL};
        const struct point from = model_cell(&random, &grid);
        const struct point to = model_cell(&random, &grid);
        const size_t wide = check_explore(finder, &map, PATH_BREADTH_FIRST, from, to);
        assert_true(check_explore(finder, &map, PATH_A_STAR, from, to) <= wide);
        grid_free(&grid);
    }
    path_finder_destroy(finder);
}

TEST(regions_are_the_connected_cells_and_list_each_once)
{
    struct random random = random_stream(4, 0);
    struct path_regions *regions = path_regions_create();
    for (int round = 0; round < 200; round++) {
        struct grid grid = draw_grid(&random);
        struct grid unlisted = grid_copy(&grid);
        /* In slices, after giving up a labelling of something else. */
        path_regions_advance(regions, &(struct path_map){&grid, DECORATION}, (size_t)round);
        path_regions_restart(regions);
        while (!path_regions_advance(regions, &(struct path_map){&grid, WALL}, (size_t)round)) {
        }
        for (int32_t region = 0; region < path_region_count(regions); region++) {
            int32_t *distances = model_distances(&grid, path_region_cell(regions, region, 0));
            for (size_t i = 0; i < grid_size(&grid); i++) {
                assert_int_equal(path_region_of(regions, grid_point(&grid, i)) == region,
                                 distances[i] != PATH_NONE);
            }
            for (int32_t i = 0; i < path_region_size(regions, region); i++) {
                const struct point cell = path_region_cell(regions, region, i);
                assert_int_equal(path_region_of(regions, cell), region);
                assert_int_equal(grid_get(&unlisted, cell) & WALL, 0);
                grid_set(&unlisted, cell, WALL);
            }
            free(distances);
        }
        for (size_t i = 0; i < grid_size(&grid); i++) {
            assert_int_equal(unlisted.cells[i] & WALL, WALL);
        }
        assert_int_equal(path_region_of(regions, (struct point){grid.width, 0}), PATH_NONE);
        grid_free(&unlisted);
        grid_free(&grid);
    }
    path_regions_destroy(regions);
}

TEST(regions_keep_a_search_out_of_dead_ends)
{
    /* A comb, whose teeth all point the way of the goal. Only two of them matter. */
    struct grid grid = grid_create(41, 40);
    for (size_t i = (size_t)grid.width; i < grid_size(&grid); i++) {
        grid.cells[i] = grid_point(&grid, i).x % 2 == 1;
    }
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    const struct path_map map = {&grid, WALL, regions};
    path_regions_update(regions, &map);
    assert_int_equal(path_find(finder, &map, (struct point){0, 39}, (struct point){40, 39}, NULL),
                     118);
    assert_int_equal(path_visited_count(finder), 0); /* there is no choice to search for */
    /* Joined to its neighbour, each of the two is part of a loop. */
    grid_set(&grid, (struct point){1, 39}, 0);
    grid_set(&grid, (struct point){39, 39}, 0);
    path_regions_update(regions, &map);
    assert_int_equal(path_find(finder, &map, (struct point){0, 39}, (struct point){40, 39}, NULL),
                     118);
    assert_in_range(path_visited_count(finder), 2 * 39, 4 * 39);
    path_regions_destroy(regions);
    path_finder_destroy(finder);
    grid_free(&grid);
}

TEST(long_rows_with_many_doors_give_the_same_paths)
{
    struct random random = random_stream(5, 0);
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    for (int32_t percent = 50; percent < 100; percent++) {
        struct grid grid = model_grid(&random, 120, 9, percent);
        for (size_t i = 0; i < grid_size(&grid); i++) {
            grid.cells[i] = grid.cells[i] != 0 && grid_point(&grid, i).y % 2 == 1;
        }
        const struct path_map map = {&grid, WALL, regions};
        path_regions_update(regions, &map);
        for (int query = 0; query < 20; query++) {
            const struct point from = model_cell(&random, &grid);
            check_find(finder, &map, from, model_cell(&random, &grid));
        }
        grid_free(&grid);
    }
    path_regions_destroy(regions);
    path_finder_destroy(finder);
}

TEST(landmarks_save_work_and_change_no_path)
{
    struct random random = random_stream(6, 0);
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    size_t visited[2] = {0};
    for (int32_t round = 0; round < 80; round++) {
        struct grid grid = model_grid(&random, 50, 40, round % 40);
        const struct path_map map = {&grid, WALL, regions};
        path_regions_update(regions, &map);
        for (size_t has_them = 0; has_them < 2; has_them++) {
            struct random same = random;
            for (int query = 0; query < 10; query++) {
                const struct point from = model_cell(&same, &grid);
                check_find(finder, &map, from, model_cell(&same, &grid));
                visited[has_them] += path_visited_count(finder);
            }
            while (!landmarks_advance(regions, &map, (size_t)round)) {
            }
        }
        grid_free(&grid);
    }
    assert_true(visited[1] < visited[0]);
    path_regions_destroy(regions);
    path_finder_destroy(finder);
}

/* A corridor winds through the field with a pillar every few steps, so all of it is searched. */
TEST(landmarks_may_be_further_than_they_can_count)
{
    struct grid grid = grid_create(400, 399);
    for (size_t i = 0; i < grid_size(&grid); i++) {
        const struct point cell = grid_point(&grid, i);
        const int32_t door = cell.y % 8 == 3 ? grid.width - 1 : 0;
        grid.cells[i] = cell.y % 4 == 3 ? cell.x != door : cell.y % 4 == 1 && cell.x % 50 == 25;
    }
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    const struct path_map map = {&grid, WALL, regions};
    path_regions_update(regions, &map);
    assert_true(landmarks_advance(regions, &map, SIZE_MAX));
    check_find(finder, &map, (struct point){3, 0}, (struct point){9, 398});
    check_find(finder, &map, (struct point){200, 390}, (struct point){8, 301});
    path_regions_destroy(regions);
    path_finder_destroy(finder);
    grid_free(&grid);
}

static void check_leap_to_all(struct path_finder *finder, const struct path_map *map,
                              struct random *random)
{
    enum { COUNT = 12 };
    const int32_t size = path_region_size(map->regions, 0);
    const int32_t first = random_below(random, size);
    struct point cells[COUNT];
    struct run_cell places[COUNT];
    struct path_goals goals = {places, COUNT, PATH_NONE};
    for (int32_t i = 0; i < COUNT; i++) {
        cells[i] = path_region_cell(map->regions, 0, (first + i * i / 4) % size);
        places[i] = (struct run_cell){path_run_of(map->regions, cells[i]), cells[i].x};
    }
    for (int query = 0; query < 3; query++) {
        const struct point from = path_region_cell(map->regions, 0, random_below(random, size));
        int32_t *wanted = model_distances(map->grid, from);
        int16_t found[COUNT];
        path_leap_to_all(finder, map->regions, from, &goals, found);
        for (size_t i = 0; i < COUNT; i++) {
            assert_int_equal(found[i], wanted[grid_index(map->grid, cells[i])]);
        }
        free(wanted);
    }
}

TEST(one_leap_measures_to_many_goals)
{
    struct random random = random_stream(7, 0);
    struct path_finder *finder = path_finder_create();
    struct path_regions *regions = path_regions_create();
    for (int32_t round = 0; round < 400; round++) {
        struct grid grid = model_grid(&random, 30, 24, round % 37);
        const struct path_map map = {&grid, WALL, regions};
        path_regions_update(regions, &map);
        if (round % 2 == 0) {
            landmarks_advance(regions, &map, SIZE_MAX);
        }
        check_leap_to_all(finder, &map, &random);
        grid_free(&grid);
    }
    path_regions_destroy(regions);
    path_finder_destroy(finder);
}

TEST(a_finder_outlives_its_32_bit_scores)
{
    struct grid grid = grid_create(2048, 2048);
    struct path_finder *finder = path_finder_create();
    for (int32_t round = 0; round < 2100; round++) {
        const struct point to = {round % 5, round % 3};
        assert_int_equal(
            path_find(finder, &(struct path_map){&grid, WALL}, (struct point){0, 0}, to, NULL),
            to.x + to.y);
    }
    path_finder_destroy(finder);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_is_the_promised_one_with_regions_or_without),
        cmocka_unit_test(a_spread_measures_from_the_nearest_source_up_to_its_limit),
        cmocka_unit_test(both_searches_can_be_watched_and_a_star_visits_no_more),
        cmocka_unit_test(regions_are_the_connected_cells_and_list_each_once),
        cmocka_unit_test(regions_keep_a_search_out_of_dead_ends),
        cmocka_unit_test(long_rows_with_many_doors_give_the_same_paths),
        cmocka_unit_test(landmarks_save_work_and_change_no_path),
        cmocka_unit_test(landmarks_may_be_further_than_they_can_count),
        cmocka_unit_test(one_leap_measures_to_many_goals),
        cmocka_unit_test(a_finder_outlives_its_32_bit_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
