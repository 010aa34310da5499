/* That a preview leaves out nothing that a move would cost. */
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/tell.h"
#include "text/hexed/verdict.h"
#include "text/hexed/words.h"
#include "ui/hexed/arena.h"

#include <string.h>

enum { SEEDS = 12, MOVES = 500 };

static const char corridor[] = "########\n<..o...>\n########";

static struct buffer said;

static const char *tell(const struct session *session, struct game_command command)
{
    struct hexed_foes foes = {0};
    hexed_foes_gather(&foes, session_state(session));
    const struct hexed_forecast forecast = hexed_forecast(session, &foes, command);
    hexed_foes_free(&foes);
    buffer_clear(&said);
    hexed_forecast_tell(&forecast, &said);
    return buffer_text(&said);
}

TEST(each_kind_of_loss_is_told)
{
    static const char *const cases[][2] = {
        {"drain 6", "you lose 6 AP of candle"},
        {"steal 7", "you lose 7 gold"},
        {"drain 6, steal 7", "you lose 6 AP of candle; you lose 7 gold"},
        {"damage 1, drain 6", "you lose 1 health (Rune); you lose 6 AP of candle"},
        {"drain 999", "candle dies; you lose 194 AP of candle"},
        {"delay 2", "a setback"},
        {"noise 3", "noisy"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = {0};
        buffer_format(&text, "gold = 50\n[terrain rune]\neffects = %s", cases[i][0]);
        struct session *session = play_start(&hexed_rules, arena_level(text.bytes, corridor), 1);
        play(session, "move right, move right");
        buffer_clear(&text);
        buffer_format(&text, "step, 2 AP: %s.", cases[i][1]);
        assert_string_equal(tell(session, (struct game_command){HEXED_MOVE, 1, {DIRECTION_RIGHT}}),
                            text.bytes);
        buffer_clear(&said);
        hexed_words.look(session, &said);
        assert_contains(said.bytes, text.bytes);
        session_destroy(session);
        buffer_free(&text);
    }
}

TEST(a_low_candle_is_warned_of_once_whatever_brings_it_down)
{
    /* The third step takes 2 AP, and lands on the rune. */
    static const struct {
        int32_t candle;
        const char *effects;
        const char *told;
    } cases[] = {
        {70, "drain 3", "Your candle loses 3 AP."},
        {70, "drain 4",
         "Your candle loses 4 AP. Your candle is low: 60 AP left to reach the stairs."},
        {70, "drain 5, drain 5",
         "Your candle loses 10 AP. Your candle is low: 54 AP left to reach the stairs."},
        {40, "drain 20",
         "Your candle loses 20 AP. Your candle is low: 14 AP left to reach the stairs."},
        {66, "drain 5",
         "Your candle is low: 60 AP left to reach the stairs. Your candle loses 5 AP."},
        {70, "drain 99", "Your candle loses 64 AP. Your candle goes out! Run for the stairs."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = {0};
        buffer_format(
            &text,
            "[hexed]\ncamp = no\nfloors = 1\nstalker =\ncandle = %d\n[terrain rune]\neffects = %s\n"
            "[map 1]\n%s\n",
            cases[i].candle, cases[i].effects, corridor);
        struct session *session = play_start(&hexed_rules, text.bytes, 1);
        play(session, "move right, move right, move right");
        buffer_clear(&said);
        hexed_tell_all(session, &said);
        assert_string_equal(buffer_text(&said), cases[i].told);
        session_destroy(session);
        buffer_free(&text);
    }
}

TEST(a_rune_shows_on_the_panel_and_stops_a_held_key_and_a_journey)
{
    struct driver *driver = arena_start((struct driver_setup){0}, "", corridor);
    driver_keys(driver, "right right right right");
    assert_int_equal(arena_hero(driver).hero.x, 2);
    assert_contains(driver_text(driver), "→  step    2  -6 candle");
    arena_tap(driver, "g");
    assert_contains(driver_text(driver), "The next step would drain your candle.");
    arena_tap(driver, "right");
    assert_int_equal(arena_hero(driver).candle, 200 - 3 * 2 - 6);
    driver_stop(driver);
}

/* Plays a step or a wait. Returns whether it was called safe, which it must then have been. */
static bool check_safety(struct session *session, struct game_command command)
{
    const struct hexed_view before = hexed_view(session_state(session));
    const bool safe = strstr(tell(session, command), ": safe.") != NULL;
    if (session_apply(session, &command) != NULL || !safe) {
        return false;
    }
    const struct hexed_view after = hexed_view(session_state(session));
    const int32_t left = before.candle - (after.clock - before.clock);
    assert_true(after.health >= before.health && after.shield >= before.shield);
    assert_true(after.gold >= before.gold);
    assert_true(after.candle >= left && (after.candle > 0 || before.candle == 0));
    assert_int_equal(point_distance(before.hero, after.hero), command.verb == HEXED_MOVE);
    return true;
}

TEST(a_move_that_is_called_safe_costs_nothing_but_its_price)
{
    static const char text[] =
        "[hexed]\ncamp = no\nfloors = 1\nhealth = 999\ngold = 500\ncandle = 900\n"
        "[floor 1]\npuzzle = yes\nlegend = h hound, 1 leech, 2 cutpurse\n[map 1]\n"
        "#########\n<.o..,.1#\n#.^.o.w.#\n#2.o..h.#\n#########\n########>\n"
        "[enemy leech]\nhealth = 999\ngait = still\nactions = sip\n"
        "[action sip]\ncost = 5\nshape = ring\neffects = drain 3\n"
        "[enemy cutpurse]\nhealth = 999\ngait = still\nactions = filch\n"
        "[action filch]\ncost = 5\nshape = ring\neffects = steal 2, push 1";
    int32_t safe = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct session *session = play_start(&hexed_rules, text, seed);
        struct random random = random_stream(seed, 0);
        for (int32_t move = 0; move < MOVES; move++) {
            const int32_t way = random_below(&random, DIRECTION_COUNT + 1);
            safe += check_safety(session, way == DIRECTION_COUNT
                                              ? (struct game_command){HEXED_WAIT}
                                              : (struct game_command){HEXED_MOVE, 1, {way}});
        }
        session_destroy(session);
    }
    assert_in_range(safe, SEEDS * MOVES / 10, SEEDS * MOVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_loss_is_told),
        cmocka_unit_test(a_low_candle_is_warned_of_once_whatever_brings_it_down),
        cmocka_unit_test(a_rune_shows_on_the_panel_and_stops_a_held_key_and_a_journey),
        cmocka_unit_test(a_move_that_is_called_safe_costs_nothing_but_its_price),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&said);
    return failures;
}
