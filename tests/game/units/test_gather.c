#include "game/units/gathering.h"
#include "game/units/model.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

enum { UNFILLED = INT32_MAX / 2 };

static struct gathering_table measure(const struct units *units)
{
    const struct grid *field = units_field(units);
    struct gathering_table table = {.units = units_count(units)};
    for (size_t unit = 0; unit < table.units; unit++) {
        int32_t *distances = model_distances(field, units_unit(units, unit).cell);
        table.marks = 0;
        for (size_t i = 0; i < grid_size(field); i++) {
            if ((field->cells[i] & UNITS_MARK) != 0) {
                assert_true(table.marks < GATHERING_LIMIT);
                table.costs[unit][table.marks++] = distances[i];
            }
        }
        free(distances);
    }
    return table;
}

/* For tables too large for that: the least total for each set of marks, within a bound. */
static struct gathering best_within(const struct gathering_table *table, int32_t bound)
{
    static int32_t totals[1 << GATHERING_LIMIT];
    const uint32_t sets = 1U << table->marks;
    for (uint32_t set = 0; set < sets; set++) {
        totals[set] = set == 0 ? 0 : UNFILLED;
    }
    struct gathering best = {0, bound, 0};
    for (size_t unit = 0; unit < table->units; unit++) {
        for (uint32_t set = sets; set-- > 0;) {
            for (size_t mark = 0; totals[set] != UNFILLED && mark < table->marks; mark++) {
                const int32_t cost = table->costs[unit][mark];
                const uint32_t more = set | 1U << mark;
                if (more != set && cost >= 0 && cost <= bound &&
                    totals[set] + cost < totals[more]) {
                    totals[more] = totals[set] + cost;
                    const struct gathering other = {__builtin_popcount(more), bound, totals[more]};
                    best = gathering_is_better(other, best) ? other : best;
                }
            }
        }
    }
    return best;
}

/* What the game chose, measured by the model. */
static struct gathering chosen(struct session *session)
{
    model_settle(session);
    const struct units *units = session_state(session);
    struct grid unclaimed = grid_copy(units_field(units));
    struct gathering outcome = {0};
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        if (unit.assigned) {
            assert_int_equal(grid_get(&unclaimed, unit.target), UNITS_MARK);
            grid_set(&unclaimed, unit.target, 0);
            assert_int_equal(unit.distance, model_distance(&unclaimed, unit.cell, unit.target));
            assert_true(unit.distance >= 0);
            outcome = gathering_with(outcome, unit.distance);
        }
    }
    grid_free(&unclaimed);
    const struct units_summary summary = units_summarize(units);
    assert_int_equal(summary.assigned, outcome.filled);
    assert_int_equal(summary.last_arrival, outcome.last);
    assert_int_equal(summary.total_steps, outcome.total);
    return outcome;
}

static void assert_outcome(struct gathering found, struct gathering wanted)
{
    assert_int_equal(found.filled, wanted.filled);
    assert_int_equal(found.last, wanted.last);
    assert_int_equal(found.total, wanted.total);
}

/* Up to `most` units and marks anywhere, so that some share a cell or lie under cubes. */
static struct session *draw_game(struct random *random, int32_t side, int32_t most)
{
    struct buffer text = {0};
    struct grid grid = model_grid(random, side, side, random_below(random, 40));
    grid.cells[0] = 0;
    ini_write_grid(&text, &grid, ".#");
    struct session *session = model_board(buffer_text(&text));
    for (int32_t left = random_between(random, most / 3, most); left > 0; left--) {
        model_apply(session, UNITS_VERB_ADD, model_cell(random, &grid));
    }
    for (int32_t left = random_between(random, most / 3, most); left > 0; left--) {
        model_apply(session, UNITS_VERB_MARK, model_cell(random, &grid));
    }
    grid_free(&grid);
    buffer_free(&text);
    play(session, "gather");
    return session;
}

TEST(gathering_equals_brute_force_and_is_redone_after_each_change)
{
    struct random random = random_stream(1, 0);
    for (int round = 0; round < 1500; round++) {
        struct session *session = draw_game(&random, random_between(&random, 2, 9), 5);
        for (int change = 0; change < 3; change++) {
            const struct units *units = session_state(session);
            const struct gathering_table table = measure(units);
            assert_outcome(chosen(session), gathering_best(&table));
            play(session, "tick");
            const struct point cell = model_cell(&random, units_field(units));
            if (model_apply(session, change == 0 ? UNITS_VERB_CUBE : UNITS_VERB_MARK, cell) !=
                NULL) {
                break;
            }
        }
        session_destroy(session);
    }
}

TEST(gathering_is_exact_for_a_dozen_on_a_field_that_is_settled_in_slices)
{
    struct random random = random_stream(2, 0);
    for (int round = 0; round < 120; round++) {
        struct session *session = draw_game(&random, round % 4 == 0 ? 66 : 12, GATHERING_LIMIT);
        const struct gathering_table table = measure(session_state(session));
        const struct gathering found = chosen(session);
        assert_int_equal(best_within(&table, INT16_MAX).filled, found.filled);
        assert_outcome(found, best_within(&table, found.last));
        assert_true(found.filled == 0 || best_within(&table, found.last - 1).filled < found.filled);
        session_destroy(session);
    }
}

TEST(an_early_finish_comes_before_a_short_total)
{
    struct session *session = model_board("U...*\n..&..");
    play(session, "gather");
    assert_outcome(chosen(session), (struct gathering){2, 3, 6});
    play(session, "tick 2");
    assert_int_equal(units_summarize(session_state(session)).arrived, 0);
    play(session, "tick");
    assert_int_equal(units_summarize(session_state(session)).arrived, 2);
    assert_int_equal(session_events(session)->items[1].type, UNITS_EVENT_ARRIVED);
    session_destroy(session);
}

TEST(units_stay_on_their_marks_until_the_toggle_and_the_rest_wander)
{
    struct session *session = model_board("UU.*\nU...");
    const struct units *units = session_state(session);
    play(session, "gather, tick 2");
    for (int tick = 0; tick < 20; tick++) {
        play(session, "tick");
        assert_int_equal(session_events(session)->count, 2);
        assert_true(point_equal(units_unit(units, 1).cell, (struct point){3, 0}));
        assert_int_equal(units_summarize(units).assigned, 1);
    }
    play(session, "gather, tick");
    assert_int_equal(session_events(session)->count, 3);
    assert_int_equal(units_summarize(units).assigned, 0);
    session_destroy(session);
}

TEST(a_mark_under_a_cube_waits_until_the_cube_is_gone)
{
    struct session *session = model_board("U.%");
    play(session, "gather");
    assert_outcome(chosen(session), (struct gathering){0, 0, 0});
    play(session, "cube 2 0");
    assert_outcome(chosen(session), (struct gathering){1, 2, 2});
    session_destroy(session);
}

TEST(a_crowd_in_one_cell_fills_the_diamond_around_it)
{
    struct session *session =
        play_start(&units_rules, "[units]\nside = 80\nunits = 0\nmarks = 6400\ngather = yes", 1);
    for (int i = 0; i < 1 + 4 * 55; i++) {
        play(session, "add 40 40");
    }
    /* 4r cells lie at distance r, and the sum of 4r * r up to 10 is 1540. */
    assert_outcome(chosen(session), (struct gathering){221, 10, 1540});
    session_destroy(session);
}

TEST(long_work_comes_in_slices_with_rising_progress)
{
    struct session *session = play_start(
        &units_rules, "[units]\nterrain = maze\nside = 151\nunits = 300\nmarks = 300", 1);
    play(session, "gather");
    int32_t slices = 0;
    for (int32_t progress = 0; progress < GAME_SETTLED; slices++) {
        const int32_t next = session_settle(session);
        assert_in_range(next, progress, GAME_SETTLED);
        progress = next;
    }
    assert_true(slices > 5);
    assert_int_equal(chosen(session).filled, 300);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gathering_equals_brute_force_and_is_redone_after_each_change),
        cmocka_unit_test(gathering_is_exact_for_a_dozen_on_a_field_that_is_settled_in_slices),
        cmocka_unit_test(an_early_finish_comes_before_a_short_total),
        cmocka_unit_test(units_stay_on_their_marks_until_the_toggle_and_the_rest_wander),
        cmocka_unit_test(a_mark_under_a_cube_waits_until_the_cube_is_gone),
        cmocka_unit_test(a_crowd_in_one_cell_fills_the_diamond_around_it),
        cmocka_unit_test(long_work_comes_in_slices_with_rising_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
