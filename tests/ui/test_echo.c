/* Input that was meant for one screen does not act on the next. */
#include "support/play.h"
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"

#define SETTINGS "[keys toy]\nroll = space r\n"

enum { ROLL_LIMIT = 100 };

/* A game of one life in which Space rolls, as it also presses a button. */
static struct driver *start(void)
{
    const struct driver_setup setup = {.opening = APP_NEW,
                                       .seed = 3,
                                       .pace = PACE_OFF,
                                       .level_text = "[toy]\nlives = 1\ngoal = 999"};
    struct driver *driver = toy_start(setup);
    driver_write(driver, "settings.ini", SETTINGS);
    toy_restart(driver, setup);
    return driver;
}

static struct driver *lose(const char *key)
{
    struct driver *driver = start();
    for (int32_t roll = 0; roll < ROLL_LIMIT && !driver_shows(driver, "Game over"); roll++) {
        driver_wait(driver, 1000);
        driver_keys(driver, key);
    }
    return driver;
}

TEST(a_key_that_is_held_or_tapped_again_leaves_game_over_alone_until_it_rests)
{
    struct driver *driver = lose("space");
    driver_wait(driver, 300);
    driver_keys(driver, "space");
    driver_wait(driver, 660);
    for (int32_t repeat = 0; repeat < 100; repeat++) {
        driver_keys(driver, "space");
        driver_wait(driver, 33);
        assert_shows(driver, "Game over");
    }
    driver_wait(driver, 700);
    driver_keys(driver, "space");
    assert_false(driver_shows(driver, "Game over"));
    driver_stop(driver);
}

static uint32_t seed_of(struct driver *driver)
{
    return session_origin(play_session(driver_play(driver)))->seed;
}

TEST(another_key_acts_at_once_unless_it_was_sent_blind)
{
    struct driver *driver = lose("r");
    driver_keys(driver, "enter");
    assert_int_equal(seed_of(driver), session_next_seed(3));
    for (int32_t i = 0; i < ROLL_LIMIT; i++) {
        const struct input key = input_of_key(i % 2 == 0 ? 'r' : INPUT_ENTER);
        app_input(driver_app(driver), &key, driver_now(driver));
    }
    driver_resize(driver, 80, 24);
    assert_shows(driver, "Game over");
    assert_int_equal(seed_of(driver), session_next_seed(3));
    driver_stop(driver);
}

TEST(a_held_key_and_a_double_click_stop_at_the_screen_that_they_open)
{
    struct driver *driver = start();
    driver_keys(driver, "esc");
    for (int32_t repeat = 0; repeat < 20; repeat++) {
        driver_wait(driver, repeat == 1 ? 500 : 33);
        driver_keys(driver, "space");
    }
    /* The first repeat cannot be told from a second press. */
    assert_int_equal(toy_moves(driver), 1);

    driver_keys(driver, "esc");
    const size_t depth = driver_app(driver)->stage.open.count;
    driver_click(driver, "Settings");
    const struct point place = driver_app(driver)->stage.echo.last.at;
    driver_wait(driver, 150);
    driver_click_at(driver, place, MOUSE_LEFT);
    assert_int_equal(driver_app(driver)->stage.open.count, depth + 1);
    struct buffer settings = {0};
    play_read_file(driver_path(driver, "settings.ini"), &settings);
    assert_string_equal(settings.bytes, SETTINGS);
    buffer_free(&settings);
    driver_stop(driver);
}

TEST(a_pasted_seed_may_have_blanks_around_it_but_is_never_cut_to_fit)
{
    struct driver *driver = toy_start((struct driver_setup){0});
    driver_click(driver, "Seed");
    driver_input(driver, (struct input){INPUT_PASTE, .text = "12345678901"});
    driver_keys(driver, "enter");
    assert_shows(driver, "Type a number");
    driver_keys(driver, "ctrl-u");
    driver_input(driver, (struct input){INPUT_PASTE, .text = " 4294967295\u00a0 "});
    driver_keys(driver, "enter");
    assert_int_equal(driver_play(driver)->usual.seed, 4294967295);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_is_held_or_tapped_again_leaves_game_over_alone_until_it_rests),
        cmocka_unit_test(another_key_acts_at_once_unless_it_was_sent_blind),
        cmocka_unit_test(a_held_key_and_a_double_click_stop_at_the_screen_that_they_open),
        cmocka_unit_test(a_pasted_seed_may_have_blanks_around_it_but_is_never_cut_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
