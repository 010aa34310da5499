/* Mud and water in the sandbox. */
#include "game/memory.h"
#include "game/units/gathering.h"
#include "game/units/model.h"
#include "game/units/priced_model.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

enum { FEW = 5 };

/* Every kind of cell, at random prices, with a few units and marks. */
static struct session *random_field(struct random *random, int32_t side)
{
    struct buffer text = {0};
    buffer_format(&text, "[units]\nmud = %d\n", random_between(random, 1, 6));
    buffer_format(&text, "water = %d\n", random_below(random, 8) == 0 ? UNITS_PRICE_LIMIT : 7);
    buffer_format(&text, "units = 1 to %d\nmarks = %d\n[board]\n", FEW, random_below(random, FEW));
    for (int32_t i = 0; i < side * side; i++) {
        const char *glyphs = i == 0 ? ":" : "......:::~~##MW";
        buffer_add_char(&text, glyphs[random_below(random, (int32_t)strlen(glyphs))]);
        buffer_add(&text, i % side == side - 1 ? "\n" : "");
    }
    struct session *session =
        play_start(&units_rules, buffer_text(&text), (uint32_t)random_below(random, 1000));
    buffer_free(&text);
    return session;
}

static void meddle(struct session *session, struct random *random)
{
    static const enum units_verb verbs[] = {UNITS_VERB_MUD, UNITS_VERB_WATER, UNITS_VERB_CUBE,
                                            UNITS_VERB_PAINT};
    const enum units_verb verb = verbs[random_below(random, COUNT_OF(verbs))];
    if (random_below(random, 6) == 0) {
        session_apply(session, &(struct game_command){UNITS_VERB_UNDO});
    } else {
        model_apply(session, verb, model_cell(random, units_field(session_state(session))));
    }
}

/* Each step is the first direction that keeps the way cheapest, so a route needs no saving. */
static void check_way(const struct model_ground *ground, const struct units_unit *unit)
{
    int32_t left = model_cost(ground, unit->cell, unit->target);
    assert_int_equal(unit->distance, unit->wading + left);
    struct point cell = unit->cell;
    for (size_t i = 0; i < unit->step_count; i++) {
        for (enum direction way = 0; way <= unit->steps[i]; way++) {
            const struct point next = point_step(cell, way);
            const bool will_do =
                path_is_open(&(struct path_map){ground->field, UNITS_CUBE}, next) &&
                model_price(ground, next) + model_cost(ground, next, unit->target) == left;
            assert_int_equal(will_do, way == unit->steps[i]);
        }
        cell = point_step(cell, unit->steps[i]);
        left -= model_price(ground, cell);
    }
    assert_int_equal(left, 0);
}

TEST(units_keep_to_the_cheapest_way_while_the_ground_changes)
{
    struct random random = random_stream(1, 0);
    for (int32_t round = 0; round < 40; round++) {
        struct session *session = random_field(&random, 9);
        for (int32_t turn = 0; turn < 30; turn++) {
            meddle(session, &random);
            play(session, turn % 2 == 0 ? "tick" : "tick 2");
            const struct units *units = session_state(session);
            const struct model_ground ground = model_ground_of(units);
            for (size_t i = 0; i < units_count(units); i++) {
                const struct units_unit unit = units_unit(units, i);
                assert_true(unit.wading < model_price(&ground, unit.cell));
                if (unit.has_target) {
                    check_way(&ground, &unit);
                }
            }
        }
        session_destroy(session);
    }
}

static struct gathering best_gathering(const struct units *units)
{
    const struct model_ground ground = model_ground_of(units);
    struct gathering_table table = {.units = units_count(units)};
    for (size_t i = 0; i < grid_size(ground.field); i++) {
        if ((ground.field->cells[i] & (UNITS_MARK | UNITS_CUBE)) != UNITS_MARK) {
            continue;
        }
        for (size_t k = 0; k < table.units; k++) {
            const struct units_unit unit = units_unit(units, k);
            const int32_t cost = model_cost(&ground, unit.cell, grid_point(ground.field, i));
            table.costs[k][table.marks] = cost == PATH_NONE ? cost : unit.wading + cost;
        }
        table.marks++;
    }
    return gathering_best(&table);
}

TEST(gathering_is_the_best_by_time_of_arrival_and_takes_just_that_long)
{
    struct random random = random_stream(2, 0);
    for (int32_t round = 0; round < 1500; round++) {
        struct session *session = random_field(&random, 4 + round % 5);
        play(session, "tick 3, gather, tick");
        meddle(session, &random);
        play(session, "gather, gather");
        const struct gathering best = best_gathering(session_state(session));
        const struct units_summary promised = units_summarize(session_state(session));
        assert_int_equal(promised.assigned, best.filled);
        assert_int_equal(promised.last_arrival, best.last);
        struct gathering seen = {promised.arrived};
        for (int32_t tick = 1; tick <= best.last; tick++) {
            play(session, "tick");
            const struct game_events *events = session_events(session);
            for (size_t i = 0; i < events->count; i++) {
                if (events->items[i].type == UNITS_EVENT_ARRIVED) {
                    seen = gathering_with(seen, tick);
                }
            }
        }
        assert_memory_equal(&seen, &best, sizeof best);
        session_destroy(session);
    }
}

static void expect_same(struct session *a, struct session *b)
{
    struct buffer texts[2] = {0};
    assert_string_equal(play_describe(a, &texts[0]), play_describe(b, &texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

TEST(neither_a_save_nor_work_done_ahead_changes_the_game)
{
    struct random random = random_stream(3, 0);
    struct session *session = random_field(&random, 70);
    for (int32_t turn = 0; turn < 30; turn++) {
        meddle(session, &random);
        struct session *twin = play_reload(session);
        for (int32_t slices = turn % 6; slices > 0; slices--) {
            session_settle(session);
        }
        play(session, turn % 10 == 9 ? "gather, tick 4" : "tick 4");
        play(twin, turn % 10 == 9 ? "gather, tick, tick 3" : "tick, tick 3");
        expect_same(session, twin);
        session_destroy(twin);
    }
    session_destroy(session);
}

TEST(one_long_search_is_done_in_slices)
{
    struct session *session = play_start(&units_rules, "[units]\nside = 700\nunits = 0", 1);
    play(session, "add 0 0, mark 699 699, water 699 699, gather");
    int32_t slices = 0;
    while (units_unit(session_state(session), 0).distance == PATH_NONE) {
        slices += units_unit(session_state(session), 0).assigned;
        session_settle(session);
    }
    assert_true(slices > 2);
    assert_int_equal(units_unit(session_state(session), 0).distance, 2 * 699 + 4);
    session_destroy(session);
}

static void expect_board(struct session *session, const char *part)
{
    struct buffer text = {0};
    units_write_level(session_state(session), "", &text);
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
}

TEST(ground_is_painted_replaced_cleared_and_taken_back)
{
    struct session *session = model_board(".~*#%");
    play(session, "mud 0 0, paint 1 0, paint 2 0, paint 3 0, paint 4 0");
    play_refused(session, "paint 1 0", "unchanged");
    play_refused(session, "water 5 0", "outside");
    expect_board(session, "\n::mMN\n");
    play(session, "water 2 0, paint 3 0, paint 4 0, mud 0 0");
    expect_board(session, "\n.:wWV\n");
    play(session, "clear");
    expect_board(session, "\n.....\n");
    struct session *again = play_reload(session);
    play(again, "undo");
    expect_board(again, "\n.:wWV\n");
    play(again, "undo, undo, undo");
    expect_board(again, "\n.~*#%\n");
    assert_int_equal(units_summarize(session_state(again)).muddy, 0);
    assert_int_equal(units_summarize(session_state(again)).flooded, 1);
    session_destroy(again);
    session_destroy(session);
}

TEST(a_vast_field_loses_its_ground_at_a_second_clearing)
{
    struct session *session =
        play_start(&units_rules, "[units]\nwidth = 2048\nheight = 1025\nunits = 0", 1);
    play(session, "mud 0 0, cube 1 0, clear");
    assert_int_equal(units_summarize(session_state(session)).muddy, 1);
    play(session, "clear");
    play_refused(session, "clear", "nothing_to_clear");
    session_destroy(session);
}

TEST(wading_is_shown_saved_and_ends_with_the_water)
{
    struct session *session =
        play_start(&units_rules, "[units]\nwater = 9\ngather = yes\n[board]\nU~*", 1);
    struct buffer text = {0};
    struct game_error error;
    play(session, "tick 2");
    assert_contains(play_describe(session, &text),
                    "\"mud\":[],\"water\":[[1,0]],\"prices\":{\"mud\":3,\"water\":9}");
    assert_contains(buffer_text(&text), "\"distance\":8,\"assigned\":true,\"wading\":7");
    expect_board(session, "water = 9\n\n[board]\n.~*\n\n[crowd]\n1 0\n");
    assert_null(play_tampered_cell(session, "walkers", "wading", "9", &error));
    play(session, "mud 1 0");
    assert_int_equal(units_unit(session_state(session), 0).wading, 2);
    model_refuses_save(session, "drain 1 0 0 0 0000000000000000\nmud 1 0 0 1",
                       "mud 1 0 0 0 0\ndrain 1 0 0 0");
    play(session, "mud 1 0, tick");
    assert_int_equal(units_summarize(session_state(session)).arrived, 1);
    assert_null(strstr(play_describe(session, &text), "mud"));
    buffer_free(&text);
    session_destroy(session);
}

TEST(prices_have_limits)
{
    model_refuses("[units]\nmud = 0", 2, 7, "99");
    model_refuses("[units]\nwater = 100", 2, 9, "99");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_keep_to_the_cheapest_way_while_the_ground_changes),
        cmocka_unit_test(gathering_is_the_best_by_time_of_arrival_and_takes_just_that_long),
        cmocka_unit_test(neither_a_save_nor_work_done_ahead_changes_the_game),
        cmocka_unit_test(one_long_search_is_done_in_slices),
        cmocka_unit_test(ground_is_painted_replaced_cleared_and_taken_back),
        cmocka_unit_test(a_vast_field_loses_its_ground_at_a_second_clearing),
        cmocka_unit_test(wading_is_shown_saved_and_ends_with_the_water),
        cmocka_unit_test(prices_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
