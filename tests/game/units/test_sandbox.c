#include "game/units/model.h"
#include "support/play.h"
#include "support/test.h"

enum { MOST_UNITS = 80 };

/* Both are too much to plan at once: one by its size, the other by its crowd. */
static const char wide_level[] = "[units]\nterrain = cave\nside = 66\nunits = 12\nmarks = 8";
static const char crowded_level[] = "[units]\nside = 7\nunits = 70\nmarks = 12";

static struct units_unit unit_of(const struct session *session, size_t index)
{
    return units_unit(session_state(session), index);
}

static struct units_summary summary_of(const struct session *session)
{
    return units_summarize(session_state(session));
}

static void assert_field(const struct session *session, const char *rows)
{
    struct buffer text = {0};
    ini_write_grid(&text, units_field(session_state(session)), ".#*%");
    assert_string_equal(buffer_text(&text), rows);
    buffer_free(&text);
}

static void assert_same_save(const struct session *one, const struct session *other)
{
    struct buffer saves[2] = {{0}};
    session_save(one, &saves[0]);
    session_save(other, &saves[1]);
    assert_string_equal(buffer_text(&saves[0]), buffer_text(&saves[1]));
    buffer_free(&saves[0]);
    buffer_free(&saves[1]);
}

static struct game_command draw_command(struct random *random, const struct session *session)
{
    static const enum units_verb verbs[] = {UNITS_VERB_CUBE,   UNITS_VERB_CUBE, UNITS_VERB_CUBE,
                                            UNITS_VERB_PAINT,  UNITS_VERB_MARK, UNITS_VERB_ADD,
                                            UNITS_VERB_REMOVE, UNITS_VERB_UNDO, UNITS_VERB_TICK,
                                            UNITS_VERB_GATHER, UNITS_VERB_TICK, UNITS_VERB_TICK};
    const int32_t choice = random_below(random, 12);
    const struct point cell = model_cell(random, units_field(session_state(session)));
    return (struct game_command){verbs[choice], choice < 7 ? 2 : 0, {cell.x, cell.y}};
}

TEST(the_default_field_is_an_empty_square_of_5_to_10_with_1_to_5_units)
{
    struct level *level = play_shipped_level(&units_rules, units_rules.default_level);
    int32_t seen[11][6] = {{0}};
    for (uint32_t seed = 0; seed < 3000; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        const struct grid *field = units_field(session_state(session));
        const struct units_summary summary = summary_of(session);
        assert_int_equal(field->width, field->height);
        assert_in_range(field->width, 5, 10);
        assert_in_range(summary.units, 1, 5);
        assert_int_equal(summary.cubes + summary.marks + summary.gathering, 0);
        seen[field->width][summary.units]++;
        session_destroy(session);
    }
    for (int i = 0; i < 30; i++) {
        assert_in_range(seen[5 + i / 5][1 + i % 5], 60, 140);
    }
    assert_true(level_info(level)->endless);
    assert_int_equal(level_par(level, 1), 0);
    level_release(level);
}

TEST(every_cell_can_be_marked_and_unmarked_whatever_is_on_it)
{
    struct session *session = model_board("U#\n..");
    play(session, "mark 0 0, mark 1 0, mark 0 1, mark 1 1");
    assert_field(session, "*%\n**\n");
    play(session, "mark 1 0, cube 1 1, cube 1 1, mark 0 0");
    assert_field(session, ".#\n**\n");
    assert_int_equal(summary_of(session).marks, 2);
    play_refused(session, "mark 2 0", "outside");
    play_refused(session, "cube 0 -1", "outside");
    session_destroy(session);
}

TEST(units_hop_to_the_nearest_free_cell_until_only_one_is_left)
{
    struct random random = random_stream(1, 0);
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct session *session = play_start(&units_rules, "[units]\nside = 6\nunits = 3", seed);
        const struct grid *field = units_field(session_state(session));
        while (summary_of(session).cubes < 35) {
            const struct point from = unit_of(session, 0).cell;
            assert_null(model_apply(session, UNITS_VERB_CUBE, from));
            assert_int_equal(session_events(session)->items[1].type, UNITS_EVENT_HOPPED);
            const int32_t hop = point_distance(from, unit_of(session, 0).cell);
            for (size_t i = 0; i < grid_size(field); i++) {
                assert_true(field->cells[i] != 0 ||
                            point_distance(from, grid_point(field, i)) >= hop);
            }
            for (size_t i = 0; i < 3; i++) {
                assert_int_equal(grid_get(field, unit_of(session, i).cell), 0);
            }
            play(session, random_below(&random, 2) == 0 ? "tick" : "tick 4");
        }
        assert_string_equal(model_apply(session, UNITS_VERB_CUBE, unit_of(session, 0).cell)->code,
                            "no_room");
        session_destroy(session);
    }
}

/* Every unit has a target that it can reach by its steps, in as few as the model needs. */
static void check_routes(const struct session *session)
{
    const struct grid *field = units_field(session_state(session));
    for (size_t i = 0; i < units_count(session_state(session)); i++) {
        const struct units_unit unit = unit_of(session, i);
        const struct path_map map = {field, UNITS_CUBE};
        struct point cell = unit.cell;
        assert_true(path_is_open(&map, cell));
        for (enum direction way = 0; !unit.has_target && way < DIRECTION_COUNT; way++) {
            assert_false(path_is_open(&map, point_step(cell, way)));
        }
        if (unit.has_target) {
            assert_int_equal(unit.distance, model_distance(field, cell, unit.target));
            assert_true(unit.distance > 0 || unit.assigned);
            for (size_t step = 0; step < unit.step_count; step++) {
                cell = point_step(cell, unit.steps[step]);
                assert_true(path_is_open(&map, cell));
            }
            assert_true(point_equal(cell, unit.target));
        }
    }
}

static void check_tick(struct session *session)
{
    const size_t count = units_count(session_state(session));
    struct units_unit before[MOST_UNITS * 2];
    struct point next[MOST_UNITS * 2];
    for (size_t i = 0; i < count; i++) {
        before[i] = unit_of(session, i);
        next[i] = before[i].step_count > 0 ? point_step(before[i].cell, before[i].steps[0])
                                           : before[i].cell;
    }
    play(session, "tick");
    for (size_t i = 0; i < count; i++) {
        assert_true(point_equal(unit_of(session, i).cell, next[i]));
        assert_true(before[i].distance <= 1 ||
                    point_equal(unit_of(session, i).target, before[i].target));
    }
}

TEST(units_follow_shortest_paths_whatever_is_done_to_the_field)
{
    const char *const levels[] = {"[units]", "[units]", "[units]", crowded_level, wide_level};
    struct random random = random_stream(2, 0);
    for (uint32_t seed = 0; seed < 10; seed++) {
        struct session *session = play_start(&units_rules, levels[seed % 5], seed);
        for (int move = 0; move < 150; move++) {
            const struct game_command command = draw_command(&random, session);
            session_apply(session, &command);
            model_settle(session);
            check_routes(session);
            check_tick(session);
        }
        session_destroy(session);
    }
}

TEST(targets_are_spread_evenly_over_the_cells_within_reach)
{
    struct session *session = model_board("U.#.\n..#.\n.##.");
    int32_t picks[12] = {0};
    for (int i = 0; i < 2000; i++) {
        const struct units_unit unit = unit_of(session, 0);
        picks[unit.target.y * 4 + unit.target.x]++;
        assert_null(
            session_apply(session, &(struct game_command){UNITS_VERB_TICK, 1, {unit.distance}}));
    }
    for (size_t i = 0; i < 12; i++) {
        const bool is_within_reach = i % 4 < 2 && i != 9;
        assert_in_range(picks[i], is_within_reach ? 340 : 0, is_within_reach ? 460 : 0);
    }
    session_destroy(session);
}

TEST(units_pass_through_each_other_and_ignore_each_other)
{
    struct session *alone = model_board("U....");
    struct session *together = model_board("U...U");
    int32_t shared = 0;
    for (int tick = 0; tick < 200; tick++) {
        play(alone, "tick");
        play(together, "tick");
        assert_true(point_equal(unit_of(alone, 0).cell, unit_of(together, 0).cell));
        shared += point_equal(unit_of(together, 0).cell, unit_of(together, 1).cell);
    }
    assert_true(shared > 0);
    session_destroy(alone);
    session_destroy(together);
}

TEST(a_unit_that_is_walled_in_waits_and_sets_off_once_let_out)
{
    struct session *session = model_board("U....");
    struct buffer text = {0};
    play(session, "cube 1 0, tick 5");
    assert_int_equal(session_events(session)->count, 0);
    assert_contains(play_describe(session, &text),
                    "\"width\":5,\"height\":1,\"tick\":5,\"gather\":false,\"cubes\":[[1,0]],"
                    "\"marks\":[],\"units\":[{\"id\":1,\"x\":0,\"y\":0,\"target\":null,"
                    "\"distance\":null,\"assigned\":false}]");
    play(session, "cube 1 0, tick");
    assert_int_equal(unit_of(session, 0).cell.x, 1);
    buffer_free(&text);
    session_destroy(session);
}

TEST(settling_and_reloading_change_no_outcome_and_no_save)
{
    struct random random = random_stream(3, 0);
    for (uint32_t seed = 0; seed < 6; seed++) {
        const char *level = seed % 2 == 0 ? wide_level : crowded_level;
        struct session *idle = play_start(&units_rules, level, seed);
        struct session *eager = play_start(&units_rules, level, seed);
        struct session *reloaded = play_start(&units_rules, level, seed);
        for (int move = 0; move < 200; move++) {
            const struct game_command command = draw_command(&random, idle);
            const struct game_refusal *refusal = session_apply(idle, &command);
            assert_ptr_equal(session_apply(eager, &command), refusal);
            assert_ptr_equal(session_apply(reloaded, &command), refusal);
            for (int32_t slices = random_below(&random, 6); slices > 0; slices--) {
                session_settle(eager);
            }
            struct session *next = play_reload(reloaded);
            session_destroy(reloaded);
            reloaded = next;
            assert_same_save(idle, eager);
            assert_same_save(idle, reloaded);
        }
        session_destroy(idle);
        session_destroy(eager);
        session_destroy(reloaded);
    }
}

TEST(work_that_an_edit_interrupts_in_any_slice_starts_again_cleanly)
{
    /* Large enough that labelling, reviewing and routing each take several slices. */
    const char level[] = "[units]\nterrain = maze\nside = 700\ncorridor = 2\nunits = 12";
    struct session *calm = play_start(&units_rules, level, 1);
    struct session *hurried = play_start(&units_rules, level, 1);
    for (int32_t slices = 0; slices < 10; slices++) {
        model_settle(calm);
        model_settle(hurried);
        const struct units_unit unit = unit_of(calm, (size_t)slices);
        const struct point cells[] = {point_step(unit.cell, unit.steps[0]), {350, 350 + slices}};
        for (size_t i = 0; i < 2; i++) {
            assert_null(model_apply(calm, UNITS_VERB_CUBE, cells[i]));
            assert_null(model_apply(hurried, UNITS_VERB_CUBE, cells[i]));
            for (int32_t done = 0; done < slices; done++) {
                session_settle(hurried);
            }
        }
        play(calm, "tick 20");
        play(hurried, "tick 20");
        assert_int_equal(units_rules.digest(session_state(calm)),
                         units_rules.digest(session_state(hurried)));
    }
    model_settle(hurried);
    check_routes(hurried);
    session_destroy(calm);
    session_destroy(hurried);
}

TEST(many_ticks_at_once_equal_as_many_single_ones)
{
    struct session *one = play_start(&units_rules, wide_level, 5);
    struct session *other = play_start(&units_rules, wide_level, 5);
    play(one, "gather, tick 300");
    play(other, "gather");
    for (int tick = 0; tick < 300; tick++) {
        play(other, "tick");
    }
    assert_same_save(one, other);
    play_refused(one, "tick 0", "bad_count");
    play_refused(one, "tick 100001", "bad_count");
    play_refused(one, "submit", "only_puzzle");
    session_destroy(one);
    session_destroy(other);
}

TEST(a_walk_longer_than_is_kept_still_arrives_on_time_and_notices_cubes_far_ahead)
{
    /* A snake of 65 rows of 140 cells, from the top left to the bottom right. */
    struct grid grid = grid_create(140, 129);
    for (size_t i = 0; i < grid_size(&grid); i++) {
        const struct point cell = grid_point(&grid, i);
        grid.cells[i] = cell.y % 2 == 1 && cell.x != (cell.y % 4 == 1 ? 139 : 0);
    }
    struct buffer text = {0};
    ini_write_grid(&text, &grid, ".#");
    struct session *session = model_board(buffer_text(&text));
    play(session, "add 0 0, mark 139 128, gather, tick");
    assert_int_equal(unit_of(session, 0).distance, 65 * 139 + 128 - 1);
    assert_true(unit_of(session, 0).step_count < 9000);
    play(session, "cube 139 127, tick");
    assert_int_equal(unit_of(session, 0).distance, 63 * 139 + 128 - 2);
    play(session, "cube 139 127, tick 9160");
    assert_int_equal(summary_of(session).last_arrival, 1);
    play(session, "tick");
    assert_int_equal(summary_of(session).arrived, 1);
    session_destroy(session);
    buffer_free(&text);
    grid_free(&grid);
}

TEST(a_stroke_is_one_undo_and_time_does_not_go_back)
{
    struct session *session = model_board("U...\n.#..");
    play_refused(session, "paint 1 0", "no_stroke");
    play_refused(session, "undo", "nothing_to_undo");
    play(session, "cube 3 1, paint 2 1, tick");
    play_refused(session, "paint 1 1", "unchanged");
    play(session, "paint 3 0, mark 0 0, paint 1 1, cube 1 1, paint 3 1");
    assert_field(session, "*..#\n.*#.\n");
    play(session, "undo");
    assert_field(session, "*..#\n.%##\n");
    play(session, "clear");
    assert_field(session, "....\n....\n");
    play_refused(session, "clear", "nothing_to_clear");
    play(session, "tick 3, undo, undo");
    assert_field(session, "...#\n.###\n");
    check_routes(session);
    assert_null(session_undo(session));
    assert_field(session, "....\n.#..\n");
    assert_int_equal(summary_of(session).tick, 4);
    assert_false(summary_of(session).can_undo);
    session_destroy(session);
}

TEST(units_are_added_and_removed_and_keep_their_ids)
{
    struct session *session = model_board("U.#");
    play_refused(session, "add 2 0", "blocked");
    play_refused(session, "remove 1 0", "no_unit");
    play(session, "add 1 0, add 1 0, remove 1 0, remove 0 0");
    play_refused(session, "paint 0 0", "no_stroke");
    assert_int_equal(summary_of(session).units, 1);
    assert_int_equal(unit_of(session, 0).id, 2);
    play(session, "add 0 0");
    assert_int_equal(unit_of(session, 1).id, 4);
    play(session, "tick, undo, undo, undo");
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(unit_of(session, i).id, i + 1);
    }
    session_destroy(session);
    session = play_start(&units_rules, "[units]\nunits = 10000", 1);
    play_refused(session, "add 0 0", "too_many");
    session_destroy(session);
}

TEST(clearing_a_maze_straightens_every_route)
{
    struct session *session = play_start(&units_rules, "[units]\nterrain = maze\nside = 99", 1);
    play(session, "tick, clear");
    model_settle(session);
    check_routes(session);
    play(session, "tick 9, undo");
    model_settle(session);
    check_routes(session);
    session_destroy(session);
}

TEST(impossible_saves_are_refused)
{
    static const char *const changes[][2] = {
        {"1 0 0 mark 3 0", "1 2 1 mark 3 0"}, /* in a cube */
        {"1 0 0 mark 3 0", "1 0 0 mark 2 0"}, /* not a mark */
        {"1 0 0 mark 3 0", "1 0 0 mark 0 1"}, /* the other's mark */
        {"1 0 0 mark 3 0", "1 0 0 mark 9 0"},
        {"1 0 0 mark 3 0", "2 0 0 mark 3 0"},
        {"1 0 0 mark 3 0", "1 0 0 rest 3 0"},
        {"1 0 0 mark 3 0", "1 0 0"},
        {"...*\n*.#.", "..#*\n*.#."}, /* out of reach */
        {"...*\n*.#.", "...*\n*.X."},
        {"...*\n*.#.", "...*.\n*.#.."},
        {"...*\n*.#.", "####\n####"},
        {"gather = yes", "gather = no"},
        {"gather = yes", "gather = yes\nsubmitted = yes"},
        {"last_id = 2", "last_id = 1"},
        {"place 2 1 0 0", "lift 2 1 0 0"},
        {"place 2 1 0 0", "place 2 1 0 1"},
        {"place 2 1 0 0", "remove 2 1 2 0"},
        {"place 2 1 0 0", "place 9 1 0 0"},
        {"place 2 1 0 0", "add 2 1 0 0"},
        {"place 2 1 0 0", "remove 9 1 1 0"},
        {"1 0 0 mark 3 0", "1 9 0 mark 3 0"},
        {"[history]", "[story]"},
        {"[cells]", "[bells]"},
    };
    struct session *session = model_board("U..*\n*...\n[crowd]\n0 1");
    play(session, "cube 2 1, gather");
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        model_refuses_save(session, changes[i][0], changes[i][1]);
    }
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_field_is_an_empty_square_of_5_to_10_with_1_to_5_units),
        cmocka_unit_test(every_cell_can_be_marked_and_unmarked_whatever_is_on_it),
        cmocka_unit_test(units_hop_to_the_nearest_free_cell_until_only_one_is_left),
        cmocka_unit_test(units_follow_shortest_paths_whatever_is_done_to_the_field),
        cmocka_unit_test(targets_are_spread_evenly_over_the_cells_within_reach),
        cmocka_unit_test(units_pass_through_each_other_and_ignore_each_other),
        cmocka_unit_test(a_unit_that_is_walled_in_waits_and_sets_off_once_let_out),
        cmocka_unit_test(settling_and_reloading_change_no_outcome_and_no_save),
        cmocka_unit_test(work_that_an_edit_interrupts_in_any_slice_starts_again_cleanly),
        cmocka_unit_test(many_ticks_at_once_equal_as_many_single_ones),
        cmocka_unit_test(
            a_walk_longer_than_is_kept_still_arrives_on_time_and_notices_cubes_far_ahead),
        cmocka_unit_test(a_stroke_is_one_undo_and_time_does_not_go_back),
        cmocka_unit_test(units_are_added_and_removed_and_keep_their_ids),
        cmocka_unit_test(clearing_a_maze_straightens_every_route),
        cmocka_unit_test(impossible_saves_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
