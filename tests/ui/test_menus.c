/* The launcher and a game's menu, over the toy game. */
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"

static const struct driver_setup at_menu = {0};

TEST(a_whole_visit_needs_only_the_mouse)
{
    const struct game_screen *const screens[] = {toy_screen(), NULL};
    struct driver *driver = toy_start((struct driver_setup){.screens = screens, .pace = PACE_OFF});
    driver_click(driver, "Pig");
    driver_click(driver, "New game");
    for (int click = 0; click < 200 && !driver_shows(driver, "Game over"); click++) {
        driver_click(driver, "Roll");
    }
    driver_wait(driver, 1000);
    driver_click(driver, "Restart");
    assert_int_equal(toy_moves(driver), 0);
    driver_click(driver, "menu");
    driver_click(driver, "Main menu");
    driver_click(driver, "games");
    assert_null(driver_play(driver));
    assert_false(app_is_done(driver_app(driver)));
    driver_click(driver, "Exit");
    assert_true(app_is_done(driver_app(driver)));
    driver_stop(driver);
}

static uint32_t seed_in_play(struct driver *driver)
{
    return session_origin(play_session(driver_play(driver)))->seed;
}

TEST(a_typed_seed_is_checked_and_serves_the_next_game_only)
{
    struct driver *driver = toy_start(at_menu);
    driver_click(driver, "Seed");
    driver_keys(driver, "ctrl-u");
    driver_type(driver, "4294967296");
    driver_keys(driver, "enter");
    assert_shows(driver, "Type a number");
    driver_keys(driver, "backspace 5 enter");
    assert_shows(driver, "▸ New game");
    assert_shows(driver, "4294967295");
    driver_keys(driver, "enter");
    assert_int_equal(seed_in_play(driver), UINT32_MAX);
    driver_keys(driver, "esc");
    driver_click(driver, "Main menu");
    assert_false(driver_play(driver)->usual.has_seed);
    driver_click(driver, "Seed");
    driver_keys(driver, "7 enter");
    assert_true(driver_play(driver)->usual.has_seed);
    driver_click(driver, "Seed");
    driver_keys(driver, "backspace enter");
    assert_false(driver_play(driver)->usual.has_seed);
    driver_stop(driver);
}

TEST(a_daily_counts_its_streak_and_leaves_a_line_to_paste)
{
    struct driver *driver = toy_start((struct driver_setup){.daily = DRIVER_TODAY - 1});
    toy_finish(driver);
    toy_restart(driver, (struct driver_setup){.pace = PACE_OFF});
    assert_shows(driver, "streak 1");
    driver_click(driver, "Daily");
    assert_int_equal(session_origin(play_session(driver_play(driver)))->seed,
                     session_daily_seed(DRIVER_TODAY));
    toy_finish(driver);
    assert_shows(driver, "2 days");
    driver_keys(driver, "esc esc");
    driver_click(driver, "Menu");
    assert_shows(driver, "streak 2 ✓");
    app_finish(driver_app(driver));
    assert_string_equal(app_farewell(driver_app(driver)),
                        "Troika Pig 2026-03-14: ran out of lives (streak: 2 days)\n");
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_visit_needs_only_the_mouse),
        cmocka_unit_test(a_typed_seed_is_checked_and_serves_the_next_game_only),
        cmocka_unit_test(a_daily_counts_its_streak_and_leaves_a_line_to_paste),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
