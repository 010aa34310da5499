/* What the shared scenes do, over the toy game. */
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"
#include "ui/widgets/dialogs.h"

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};
static const struct driver_setup at_menu = {0};

static struct driver *start_practice(void)
{
    return toy_start(
        (struct driver_setup){.opening = APP_NEW,
                              .seed = 3,
                              .level_text = "[toy]\npractice = yes\nlives = 1\ngoal = 999"});
}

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

TEST(a_prompt_takes_typing_and_pastes_and_the_game_takes_no_paste)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "n ctrl-u enter");
    assert_shows(driver, "Type a name");
    driver_input(driver, (struct input){.type = INPUT_PASTE, .text = "../../\x1b"});
    driver_keys(driver, "q x left t delete enter");
    assert_false(driver_shows(driver, "Name:"));
    assert_shows(driver, " ../../qt");
    driver_input(driver, (struct input){.type = INPUT_PASTE, .text = "rrr"});
    assert_int_equal(toy_moves(driver), 0);
    driver_stop(driver);
}

static void note_answer(void *context, size_t index)
{
    *(size_t *)context = index;
}

TEST(a_long_list_scrolls_and_shows_a_detail_before_a_click_picks)
{
    struct driver *driver = toy_start((struct driver_setup){.width = 40, .height = 16});
    size_t answer = 99;
    struct menu *menu = dialog_choose(play_stage(driver_play(driver)),
                                      &(struct question){"List", NULL, note_answer, &answer});
    for (size_t index = 0; index < 29; index++) {
        buffer_add(&menu_add(menu, 0, "Plain")->detail, "Nothing special");
    }
    menu->entries[1].disabled = true;
    buffer_add(&menu_add(menu, 0, "Last")->detail, "The one to read about");
    driver_keys(driver, "2 enter");
    for (int click = 0; click < 4; click++) {
        driver_click(driver, "▼");
    }
    driver_input(driver, (struct input){.type = INPUT_WHEEL, .wheel = -1});
    driver_click(driver, "Last");
    assert_shows(driver, "The one to read about");
    assert_int_equal(answer, 99);
    driver_click(driver, "Last");
    assert_int_equal(answer, 29);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_visit_needs_only_the_mouse),
        cmocka_unit_test(previews_move_and_then_nothing_wakes_the_program),
        cmocka_unit_test(a_key_finishes_a_tween_and_the_end_of_a_click_does_not),
        cmocka_unit_test(clicks_between_two_frames_land_on_what_would_have_been_shown),
        cmocka_unit_test(in_a_window_too_small_the_notice_fits_and_the_game_waits),
        cmocka_unit_test(restart_reads_the_level_again_and_a_mistake_keeps_the_screen),
        cmocka_unit_test(game_over_waits_for_the_last_tween_and_can_be_undone_or_looked_behind),
        cmocka_unit_test(a_typed_seed_is_checked_and_serves_the_next_game_only),
        cmocka_unit_test(a_daily_counts_its_streak_and_leaves_a_line_to_paste),
        cmocka_unit_test(a_replay_from_the_scores_plays_pauses_steps_and_seeks),
        cmocka_unit_test(a_prompt_takes_typing_and_pastes_and_the_game_takes_no_paste),
        cmocka_unit_test(a_long_list_scrolls_and_shows_a_detail_before_a_click_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
