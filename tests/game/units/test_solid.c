/* Solid units in the sandbox: the switches, edits, wandering, saves. */
#include "game/memory.h"
#include "game/units/solid_play.h"
#include "support/play.h"
#include "support/test.h"

enum { GAMES = 40, MOVES = 60 };

static void assert_at(const struct session *session, size_t index, int32_t x, int32_t y)
{
    const struct point cell = units_unit(session_state(session), index).cell;
    assert_int_equal(cell.x, x);
    assert_int_equal(cell.y, y);
}

static void assert_same(struct session *one, struct session *other)
{
    struct buffer texts[2] = {{0}};
    assert_string_equal(play_describe(one, &texts[0]), play_describe(other, &texts[1]));
    buffer_clear(&texts[0]);
    buffer_clear(&texts[1]);
    session_save(one, &texts[0]);
    session_save(other, &texts[1]);
    assert_string_equal(buffer_text(&texts[0]), buffer_text(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

TEST(units_that_share_a_cell_hop_apart_when_they_turn_solid)
{
    struct session *session = model_board("U.U.\n[crowd]\n0 0\n0 0\n");
    assert_false(solid_summary(session).solid);
    play(session, "solid");
    assert_int_equal(session_events(session)->count, 3);
    assert_at(session, 0, 0, 0);
    assert_at(session, 1, 2, 0);
    assert_at(session, 2, 1, 0);
    assert_at(session, 3, 3, 0);
    play_refused(session, "add 1 0", "occupied");
    play_refused(session, "cube 1 0", "no_room");
    play(session, "solid, add 1 0");
    play_refused(session, "solid", "no_room");
    session_destroy(session);
}

TEST(a_cube_sends_a_unit_to_the_nearest_cell_that_nobody_stands_on)
{
    struct session *session = solid_board("", ".#UUU.\n");
    play(session, "cube 3 0");
    assert_at(session, 1, 5, 0);
    session_destroy(session);
}

TEST(an_undo_that_leaves_too_few_cells_lets_the_units_pass_again)
{
    struct session *session = model_board("U#\n[crowd]\n0 0\n");
    play(session, "cube 1 0, solid");
    session_destroy(play_reload(session));
    play(session, "undo");
    assert_false(solid_summary(session).solid);
    assert_at(session, 1, 0, 0);
    session_destroy(session);
}

TEST(a_level_must_have_room_for_its_solid_units)
{
    model_refuses("[units]\nsolid = yes\n[board]\nU#\n[crowd]\n0 0\n", 2, 9, "a cell each");
    model_refuses("[units]\n[board]\nU.\n[crowd]\n0 0 1\n", 5, 6, "missing");
    model_refuses("[units]\n[board]\nU.\n[crowd]\n0 0 2 0\n", 5, 5, "x");
    struct session *session = play_start(&units_rules, "[units]\nside=3\nunits=20\nsolid=yes\n", 1);
    assert_int_equal(solid_summary(session).units, 9);
    solid_tick(session);
    session_destroy(session);
}

TEST(a_unit_keeps_its_own_mark_until_that_is_unmarked)
{
    struct session *session = model_board("...\n...\n[crowd]\n0 0 2 1\n0 1 2 0\n");
    play(session, "goals, gather, tick 3");
    assert_at(session, 0, 2, 1);
    assert_at(session, 1, 2, 0);
    play(session, "cube 2 1, mark 0 0");
    assert_int_equal(solid_summary(session).assigned, 1);
    play(session, "cube 2 1, mark 2 0, solid");
    solid_play_out(session);
    assert_at(session, 0, 2, 1);
    assert_at(session, 1, 0, 0);
    struct buffer text = {0};
    units_write_level(session_state(session), "", &text);
    assert_string_equal(buffer_text(&text),
                        "[units]\nsolid = yes\ngoals = own\n\n[board]\n*..\n..*\n"
                        "\n[crowd]\n2 1 2 1\n0 0 0 0\n");
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_wanderer_in_the_way_takes_the_mark_over_or_keeps_off_the_schedule)
{
    struct session *session = solid_board("gather = yes", "UUUUU....*\nUUUUU....*\n..........\n");
    assert_int_equal(solid_play_out(session).assigned, 2);
    int32_t moves = 0;
    for (int32_t tick = 0; tick < 50; tick++) {
        solid_tick(session);
        moves += (int32_t)session_events(session)->count;
        assert_int_equal(solid_summary(session).arrived, 2);
    }
    assert_in_range(moves, 8 * 50 / 2, 8 * 50);
    session_destroy(session);
}

static void assert_way_leads_to_target(const struct units *units, struct units_unit unit)
{
    struct point cell = unit.cell;
    for (size_t i = 0; i < unit.step_count; i++) {
        cell = point_step(cell, unit.steps[i]);
        assert_true(path_is_open(&(struct path_map){units_field(units), UNITS_CUBE}, cell));
    }
    assert_true(point_equal(cell, unit.target));
    assert_int_equal(unit.distance, unit.step_count);
}

TEST(every_wanderer_in_a_narrow_maze_keeps_reaching_its_targets)
{
    enum { COUNT = 12 };
    struct session *session = play_start(
        &units_rules, "[units]\nterrain = maze\nside = 15\nunits = 12\nsolid = yes\n", 1);
    const struct units *units = session_state(session);
    int32_t reached[COUNT] = {0};
    for (int32_t tick = 0; tick < 1500; tick++) {
        struct point targets[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            assert_way_leads_to_target(units, units_unit(units, i));
            targets[i] = units_unit(units, i).target;
        }
        solid_tick(session);
        for (size_t i = 0; i < COUNT; i++) {
            reached[i] += point_equal(targets[i], units_unit(units, i).cell);
        }
    }
    for (size_t i = 0; i < COUNT; i++) {
        assert_in_range(reached[i], 10, 1500);
    }
    session_destroy(session);
}

TEST(a_solid_unit_that_meets_nobody_wanders_as_a_passing_one_does)
{
    const char level[] = "[units]\nterrain = cave\nside = 40\nunits = 1\n";
    struct session *passing = play_start(&units_rules, level, 5);
    struct session *solid = play_start(&units_rules, level, 5);
    play(solid, "solid");
    for (int32_t tick = 0; tick < 300; tick++) {
        play(passing, "tick");
        solid_tick(solid);
        const struct point cell = units_unit(session_state(passing), 0).cell;
        assert_at(solid, 0, cell.x, cell.y);
    }
    session_destroy(passing);
    session_destroy(solid);
}

static struct game_command draw_command(struct random *random, const struct session *session)
{
    static const enum units_verb verbs[] = {
        UNITS_VERB_GATHER, UNITS_VERB_GOALS, UNITS_VERB_SOLID, UNITS_VERB_UNDO, UNITS_VERB_CUBE,
        UNITS_VERB_CUBE,   UNITS_VERB_MARK,  UNITS_VERB_ADD,   UNITS_VERB_MUD,  UNITS_VERB_WATER};
    const enum units_verb verb = verbs[random_below(random, COUNT_OF(verbs))];
    const struct point cell = model_cell(random, units_field(session_state(session)));
    const bool takes_cell = units_rules.verbs[verb].arguments[0] != '\0';
    return (struct game_command){verb, takes_cell ? 2 : 0, {cell.x, cell.y}};
}

/* One game is settled, reloaded and ticked singly; its twin is none of these. */
TEST(saving_settling_and_the_size_of_ticks_change_nothing)
{
    static const char *const levels[] = {
        "[units]\nside = 7\nunits = 6\nmarks = 4\nsolid = yes\ngather = yes\n",
        "[units]\nside = 20\nunits = 70\nmarks = 9\nsolid = yes\ngoals = own\n",
    };
    struct random random = random_stream(1, 0);
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        struct session *fussy = play_start(&units_rules, levels[seed % 4 == 0], seed);
        struct session *twin = play_start(&units_rules, levels[seed % 4 == 0], seed);
        for (int32_t move = 0; move < MOVES; move++) {
            const struct game_command command = draw_command(&random, twin);
            const int32_t ticks = random_below(&random, 4);
            assert_ptr_equal(session_apply(fussy, &command), session_apply(twin, &command));
            for (int32_t tick = 0; tick < ticks; tick++) {
                solid_summary(fussy).solid ? solid_tick(fussy) : play(fussy, "tick");
                struct session *reloaded = tick == 0 ? play_reload(fussy) : fussy;
                session_destroy(reloaded == fussy ? NULL : fussy);
                fussy = reloaded;
            }
            session_apply(twin, &(struct game_command){UNITS_VERB_TICK, 1, {ticks}});
        }
        assert_same(fussy, twin);
        session_destroy(fussy);
        session_destroy(twin);
    }
}

static void assert_refused(const struct session *session, const char *table, const char *column,
                           const char *value)
{
    struct game_error error;
    assert_null(play_tampered_cell(session, table, column, value, &error));
}

TEST(a_save_with_impossible_footings_is_refused_or_planned_anew)
{
    struct session *session =
        solid_board("goals = own", ".....#.\n##.####\n[crowd]\n0 0 4 0\n4 0 0 0\n");
    assert_refused(session, "walkers", "x", "4");
    assert_refused(session, "footings", "lead", "d");
    assert_refused(session, "footings", "lead", "x");
    assert_refused(session, "footings", "own_x", "7");
    play(session, "gather, tick");
    assert_refused(session, "footings", "start_x", "4");
    assert_refused(session, "footings", "goal_x", "6");
    assert_refused(session, "footings", "goal_x", "0");
    struct game_error error;
    struct session *moved = play_tampered_cell(session, "walkers", "x", "2", &error);
    assert_int_equal(solid_play_out(moved).impossible, 0);
    assert_at(moved, 0, 4, 0);
    session_destroy(moved);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_that_share_a_cell_hop_apart_when_they_turn_solid),
        cmocka_unit_test(a_cube_sends_a_unit_to_the_nearest_cell_that_nobody_stands_on),
        cmocka_unit_test(an_undo_that_leaves_too_few_cells_lets_the_units_pass_again),
        cmocka_unit_test(a_level_must_have_room_for_its_solid_units),
        cmocka_unit_test(a_unit_keeps_its_own_mark_until_that_is_unmarked),
        cmocka_unit_test(a_wanderer_in_the_way_takes_the_mark_over_or_keeps_off_the_schedule),
        cmocka_unit_test(every_wanderer_in_a_narrow_maze_keeps_reaching_its_targets),
        cmocka_unit_test(a_solid_unit_that_meets_nobody_wanders_as_a_passing_one_does),
        cmocka_unit_test(saving_settling_and_the_size_of_ticks_change_nothing),
        cmocka_unit_test(a_save_with_impossible_footings_is_refused_or_planned_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
