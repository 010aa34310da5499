/* Frames, tweens and the window's size, over the toy game. */
#include "support/test.h"
#include "ui/draw/tween.h"
#include "ui/toy_screen.h"

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};
static const struct driver_setup at_menu = {0};

TEST(previews_move_and_then_nothing_wakes_the_program)
{
    const struct game_screen *const screens[] = {toy_screen(), NULL};
    struct driver *driver = toy_start((struct driver_setup){.screens = screens});
    assert_shows(driver, "│ 1 │");
    driver_wait(driver, TWEEN_FRAME_MS);
    assert_shows(driver, "│ 2 │");
    driver_settle(driver);
    assert_shows(driver, "│ 5 │");
    app_advance(driver_app(driver), driver_now(driver) + 5000);
    assert_false(app_is_stale(driver_app(driver)));
    driver_stop(driver);
}

TEST(a_key_finishes_a_tween_and_the_end_of_a_click_does_not)
{
    struct driver *driver = toy_start(new_game);
    driver_click(driver, "Roll");
    assert_shows(driver, "rolling");
    driver_keys(driver, "x");
    assert_false(driver_shows(driver, "rolling"));
    driver_stop(driver);
}

TEST(clicks_between_two_frames_land_on_what_would_have_been_shown)
{
    struct driver *driver = toy_start(at_menu);
    struct app *app = driver_app(driver);
    const struct input enter = input_of_key(INPUT_ENTER);
    const struct input on_roll = {.type = INPUT_PRESS, .at = {3, 4}};
    app_input(app, &enter, 0);
    app_input(app, &on_roll, 0);
    assert_int_equal(toy_moves(driver), 1);
    driver_stop(driver);
}

TEST(in_a_window_too_small_the_notice_fits_and_the_game_waits)
{
    struct driver *driver = toy_start(new_game);
    for (int32_t width = 1; width < STAGE_LEAST_WIDTH; width++) {
        for (int32_t height = 1; height < 8; height++) {
            driver_resize(driver, width, height);
            assert_true(width < 5 || driver_shows(driver, "40×16"));
        }
    }
    driver_resize(driver, 80, 15);
    driver_keys(driver, "r enter");
    driver_resize(driver, 40, 16);
    assert_int_equal(toy_moves(driver), 0);
    driver_resize(driver, 10, 3);
    driver_keys(driver, "q");
    assert_true(app_is_done(driver_app(driver)));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(previews_move_and_then_nothing_wakes_the_program),
        cmocka_unit_test(a_key_finishes_a_tween_and_the_end_of_a_click_does_not),
        cmocka_unit_test(clicks_between_two_frames_land_on_what_would_have_been_shown),
        cmocka_unit_test(in_a_window_too_small_the_notice_fits_and_the_game_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
