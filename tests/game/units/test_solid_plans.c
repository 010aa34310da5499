/* Plans for solid units, against a referee and brute force. */
#include "game/memory.h"
#include "game/units/referee.h"
#include "game/units/solid_play.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

#define OWN "goals = own\ngather = yes"
#define ANY "gather = yes"

enum { SMALL_TASKS = 1500, LARGER_TASKS = 60 };

struct task {
    struct grid grid;
    size_t count;
    struct point starts[SOLID_UNIT_LIMIT];
    struct point goals[SOLID_UNIT_LIMIT];
};

static void draw_cells(struct random *random, const struct task *task, const int32_t *reach,
                       struct point *cells)
{
    for (size_t drawn = 0; drawn < task->count;) {
        cells[drawn] = model_cell(random, &task->grid);
        drawn += reach[grid_index(&task->grid, cells[drawn])] != PATH_NONE &&
                 referee_placing(&task->grid, cells, drawn + 1) == NULL;
    }
}

/* Up to `most` units in one region, which they may fill. */
static struct task draw_task(struct random *random, struct point size, int32_t walls, size_t most)
{
    struct task task = {model_grid(random, size.x, size.y, walls)};
    const struct point centre = {size.x / 2, size.y / 2};
    grid_set(&task.grid, centre, 0);
    int32_t *reach = model_distances(&task.grid, centre);
    for (size_t i = 0; i < grid_size(&task.grid); i++) {
        task.count += reach[i] != PATH_NONE && task.count < most;
    }
    draw_cells(random, &task, reach, task.starts);
    draw_cells(random, &task, reach, task.goals);
    free(reach);
    return task;
}

static struct session *start(const struct task *task, const char *keys)
{
    struct buffer rows = {0};
    ini_write_grid(&rows, &task->grid, ".#");
    buffer_add(&rows, "[crowd]\n");
    for (size_t i = 0; i < task->count; i++) {
        buffer_format(&rows, "%d %d %d %d\n", task->starts[i].x, task->starts[i].y,
                      task->goals[i].x, task->goals[i].y);
    }
    struct session *session = solid_board(keys, buffer_text(&rows));
    buffer_free(&rows);
    return session;
}

static void assert_at_goals(const struct session *session, const struct task *task)
{
    for (size_t i = 0; i < task->count; i++) {
        assert_true(point_equal(units_unit(session_state(session), i).cell, task->goals[i]));
    }
}

static struct units_summary plan_of(const char *keys, const char *rows)
{
    struct session *session = solid_board(keys, rows);
    const struct units_summary summary = solid_play_out(session);
    session_destroy(session);
    return summary;
}

TEST(the_referee_sees_each_kind_of_foul)
{
    const struct grid grid = {2, 2, (uint8_t[]){0, 0, 0, 1}};
    const struct point before[] = {{0, 0}, {1, 0}};
    assert_null(referee_tick(&grid, before, (struct point[]){{0, 1}, {0, 0}}, 2));
    assert_string_equal(referee_tick(&grid, before, (struct point[]){{1, 0}, {0, 0}}, 2), "a swap");
    assert_string_equal(referee_tick(&grid, before, (struct point[]){{0, 0}, {0, 1}}, 2), "a jump");
    assert_string_equal(referee_tick(&grid, before, (struct point[]){{0, 0}, {1, 1}}, 2), "a cube");
    assert_string_equal(referee_tick(&grid, before, (struct point[]){{0, 0}, {0, 0}}, 2),
                        "a shared cell");
}

TEST(own_goals_are_reached_exactly_when_brute_force_can_reach_them)
{
    static const struct point sizes[] = {{3, 3}, {4, 3}, {5, 2}, {7, 1}, {2, 2}, {3, 2}, {5, 3}};
    struct random random = random_stream(1, 0);
    int32_t impossible = 0;
    int32_t ticks = 0;
    int32_t fewest_ticks = 0;
    for (size_t i = 0; i < SMALL_TASKS; i++) {
        const struct point size = sizes[i % COUNT_OF(sizes)];
        const int32_t most = random_between(&random, 2, size.x * size.y > 9 ? 3 : 5);
        struct task task = draw_task(&random, size, size.y == 1 ? 0 : 30, (size_t)most);
        const int32_t fewest =
            referee_fewest_ticks(&task.grid, task.starts, task.goals, task.count);
        struct session *session = start(&task, OWN);
        const struct units_summary plan = solid_play_out(session);
        assert_int_equal(plan.given_up, 0);
        assert_int_equal(plan.impossible, fewest == REFEREE_NEVER ? task.count : 0);
        if (fewest != REFEREE_NEVER) {
            assert_at_goals(session, &task);
            assert_in_range(fewest, plan.bound.last, plan.planned.last);
            ticks += plan.planned.last;
            fewest_ticks += fewest;
        }
        impossible += fewest == REFEREE_NEVER;
        session_destroy(session);
        grid_free(&task.grid);
    }
    assert_in_range(impossible, SMALL_TASKS / 10, SMALL_TASKS * 2 / 3);
    assert_in_range(ticks, fewest_ticks, fewest_ticks * 11 / 10);
}

TEST(any_mark_fills_every_mark_however_tight_the_field)
{
    struct random random = random_stream(2, 0);
    for (size_t i = 0; i < SMALL_TASKS / 3; i++) {
        const struct point size = {(int32_t)(2 + i % 9), (int32_t)(1 + i % 7)};
        struct task task = draw_task(&random, size, 30, 1 + i % 40);
        struct session *session = start(&task, ANY);
        const struct units_summary plan = solid_play_out(session);
        assert_int_equal(plan.impossible + plan.given_up, 0);
        assert_int_equal(solid_summary(session).arrived, task.count);
        session_destroy(session);
        grid_free(&task.grid);
    }
}

TEST(crowds_arrive_through_cubes_mud_and_water_that_are_placed_on_the_way)
{
    static const enum units_verb verbs[] = {UNITS_VERB_CUBE, UNITS_VERB_MUD, UNITS_VERB_WATER};
    struct random random = random_stream(3, 0);
    for (size_t i = 0; i < LARGER_TASKS; i++) {
        struct task task = draw_task(&random, (struct point){12, 9}, 5, 20);
        struct session *session = start(&task, i % 2 == 0 ? OWN : ANY);
        for (size_t edit = 0; edit < 12; edit++) {
            model_apply(session, verbs[i % 4 < 2 ? 0 : edit % 3], model_cell(&random, &task.grid));
            solid_check_placing(session);
            if (edit % 3 == 0) {
                solid_tick(session);
            }
        }
        play(session, "gather, gather");
        const struct units_summary plan = solid_play_out(session);
        assert_int_equal(plan.given_up, 0);
        assert_in_range(plan.assigned - plan.impossible, task.count / 2, task.count);
        session_destroy(session);
        grid_free(&task.grid);
    }
}

TEST(a_dense_crowd_finds_its_own_goals_between_walls)
{
    struct random random = random_stream(4, 0);
    struct task task = draw_task(&random, (struct point){28, 28}, 15, 200);
    struct session *session = start(&task, OWN);
    const struct units_summary plan = solid_play_out(session);
    assert_int_equal(task.count, 200);
    assert_at_goals(session, &task);
    assert_in_range(plan.planned.sum, plan.bound.sum, plan.bound.sum * 5 / 2);
    session_destroy(session);
    grid_free(&task.grid);
}

TEST(a_packed_block_is_shuffled_into_another_without_endless_churn)
{
    enum { BLOCK = 16, SIDE = 2 * BLOCK + 2 };
    struct buffer rows = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const bool starts = i % SIDE < BLOCK && i / SIDE < BLOCK;
        const bool ends = i % SIDE >= SIDE - BLOCK && i / SIDE >= SIDE - BLOCK;
        buffer_format(&rows, i % SIDE == SIDE - 1 ? "%c\n" : "%c", ".U*"[starts + 2 * ends]);
    }
    const struct units_summary plan = plan_of(OWN, buffer_text(&rows));
    assert_int_equal(plan.assigned - plan.given_up, BLOCK * BLOCK);
    assert_in_range(plan.planned.last, 1, 2 * plan.bound.last);
    buffer_free(&rows);
}

TEST(two_units_change_ends_of_a_corridor_only_if_it_has_a_bay)
{
    const struct units_summary bay = plan_of(OWN, ".....\n##.##\n[crowd]\n0 0 4 0\n4 0 0 0\n");
    assert_int_equal(bay.planned.last, 6);
    assert_int_equal(bay.planned.sum, 11);
    assert_int_equal(bay.bound.last, 4);
    assert_int_equal(bay.bound.sum, 8);
    assert_int_equal(plan_of(OWN, ".....\n[crowd]\n0 0 4 0\n4 0 0 0\n").impossible, 2);
}

TEST(a_full_board_can_only_turn)
{
    const char turn[] = "..\n..\n[crowd]\n0 0 1 0\n1 0 1 1\n1 1 0 1\n0 1 0 0\n";
    const char swap[] = "..\n..\n[crowd]\n0 0 1 0\n1 0 0 0\n1 1 1 1\n0 1 0 1\n";
    const char wider[] =
        "...\n...\n[crowd]\n0 0 1 0\n1 0 0 0\n2 0 2 0\n0 1 0 1\n1 1 1 1\n2 1 2 1\n";
    assert_int_equal(plan_of(OWN, turn).planned.last, 1);
    assert_int_equal(plan_of(OWN, swap).impossible, 4);
    assert_int_equal(plan_of(OWN, wider).impossible, 0);
}

TEST(a_hopeless_corridor_is_known_at_once_and_stops_nobody_elsewhere)
{
    struct buffer rows = {0};
    buffer_add(&rows, "..............................\n##############################\n"
                      "..............................\n[crowd]\n0 2 29 2\n");
    for (int32_t x = 0; x < 12; x++) {
        buffer_format(&rows, "%d 0 %d 0\n", x, 29 - x);
    }
    const struct units_summary plan = plan_of(OWN, buffer_text(&rows));
    assert_int_equal(plan.impossible, 12);
    assert_int_equal(plan.planned.last, 29);
    buffer_free(&rows);
}

TEST(a_unit_without_a_goal_is_got_out_of_a_dead_end)
{
    const struct units_summary plan = plan_of(OWN, "......U\n..#####\n[crowd]\n0 0 6 0\n");
    assert_int_equal(plan.assigned, 1);
    assert_int_equal(plan.impossible + plan.given_up, 0);
}

TEST(solid_units_walk_round_dear_ground_and_queue_behind_a_wader)
{
    assert_int_equal(plan_of(OWN, ".~.\n...\n[crowd]\n0 0 2 0\n").planned.last, 4);
    assert_int_equal(plan_of(ANY, "U~*\n...\n").planned.last, 4);
    /* The second enters the mud in the tick in which the first leaves it: the fourth. */
    assert_int_equal(plan_of(OWN, "..:..\n[crowd]\n1 0 4 0\n0 0 3 0\n").planned.last, 7);
    assert_int_equal(plan_of(ANY, "UU:**\n").planned.last, 7);
}

TEST(a_task_too_large_for_its_tables_is_given_up_and_not_called_impossible)
{
    struct session *session = play_start(
        &units_rules, "[units]\nside = 600\nunits = 800\nmarks = 800\nsolid = yes\n" OWN, 1);
    const struct units_summary plan = solid_summary(session);
    assert_int_equal(plan.given_up, 800);
    assert_int_equal(plan.impossible, 0);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_sees_each_kind_of_foul),
        cmocka_unit_test(own_goals_are_reached_exactly_when_brute_force_can_reach_them),
        cmocka_unit_test(any_mark_fills_every_mark_however_tight_the_field),
        cmocka_unit_test(crowds_arrive_through_cubes_mud_and_water_that_are_placed_on_the_way),
        cmocka_unit_test(a_dense_crowd_finds_its_own_goals_between_walls),
        cmocka_unit_test(a_packed_block_is_shuffled_into_another_without_endless_churn),
        cmocka_unit_test(two_units_change_ends_of_a_corridor_only_if_it_has_a_bay),
        cmocka_unit_test(a_full_board_can_only_turn),
        cmocka_unit_test(a_hopeless_corridor_is_known_at_once_and_stops_nobody_elsewhere),
        cmocka_unit_test(a_unit_without_a_goal_is_got_out_of_a_dead_end),
        cmocka_unit_test(solid_units_walk_round_dear_ground_and_queue_behind_a_wader),
        cmocka_unit_test(a_task_too_large_for_its_tables_is_given_up_and_not_called_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
