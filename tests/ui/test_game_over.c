/* What follows the end of a game: restart, undo and its replay, over the toy game. */
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};
static const struct driver_setup at_menu = {0};

static struct driver *start_practice(void)
{
    return toy_start(
        (struct driver_setup){.opening = APP_NEW,
                              .seed = 3,
                              .level_text = "[toy]\npractice = yes\nlives = 1\ngoal = 999"});
}

TEST(restart_reads_the_level_again_and_a_mistake_keeps_the_screen)
{
    struct driver *driver = toy_start(new_game);
    toy_finish(driver);
    driver_write(driver, "levels/toy/pig.ini", "[toy]\nlives = many\n");
    driver_keys(driver, "enter");
    assert_shows(driver, "pig.ini:2:9");
    driver_keys(driver, "enter");
    assert_shows(driver, "Game over");
    driver_write(driver, "levels/toy/pig.ini", "[toy]\nname = Mended\n");
    driver_keys(driver, "enter");
    assert_shows(driver, "Mended");
    assert_int_equal(session_origin(play_session(driver_play(driver)))->seed, session_next_seed(3));
    driver_stop(driver);
}

TEST(game_over_waits_for_the_last_tween_and_can_be_undone_or_looked_behind)
{
    struct driver *driver = start_practice();
    while (!session_status(play_session(driver_play(driver))).over) {
        driver_keys(driver, "r");
    }
    const size_t moves = toy_moves(driver);
    assert_false(driver_shows(driver, "Game over"));
    driver_keys(driver, "enter");
    assert_shows(driver, "Game over");
    driver_keys(driver, "esc");
    assert_false(driver_shows(driver, "Game over"));
    driver_keys(driver, "esc u");
    assert_int_equal(toy_moves(driver), moves - 1);
    toy_finish(driver);
    driver_wait(driver, 1000);
    driver_click(driver, "Undo");
    assert_int_equal(toy_moves(driver), moves - 1);
    assert_false(driver_shows(driver, "Game over"));
    driver_stop(driver);
}

static void expect_position(struct driver *driver, size_t position, size_t length)
{
    struct buffer counter = {0};
    buffer_format(&counter, " %zu/%zu\n", position, length);
    assert_shows(driver, buffer_text(&counter));
    buffer_free(&counter);
}

TEST(a_replay_from_the_scores_plays_pauses_steps_and_seeks)
{
    struct driver *driver = toy_start(new_game);
    toy_finish(driver);
    const size_t length = toy_moves(driver);
    assert_true(length > 5);
    toy_restart(driver, at_menu);
    driver_click(driver, "Scores");
    driver_keys(driver, "end enter");
    driver_wait(driver, 1300);
    expect_position(driver, 2, length);
    driver_keys(driver, "enter r");
    driver_wait(driver, 5000);
    expect_position(driver, 2, length);
    driver_keys(driver, "right right left");
    expect_position(driver, 3, length);
    driver_keys(driver, "end");
    assert_shows(driver, "lives 0");
    assert_shows(driver, "The end: ran out of lives");
    driver_keys(driver, "5");
    expect_position(driver, length / 2, length);
    driver_click(driver, "|‹");
    expect_position(driver, 0, length);
    driver_keys(driver, "up up up space");
    driver_wait(driver, 25 * (int64_t)length);
    expect_position(driver, length, length);
    driver_keys(driver, "esc");
    assert_shows(driver, "Last games");
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restart_reads_the_level_again_and_a_mistake_keeps_the_screen),
        cmocka_unit_test(game_over_waits_for_the_last_tween_and_can_be_undone_or_looked_behind),
        cmocka_unit_test(a_replay_from_the_scores_plays_pauses_steps_and_seeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
