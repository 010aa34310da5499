/* What the shared scenes do about saves, damaged files and a second copy, over the toy game. */
#include "support/play.h"
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"

#include <sys/wait.h>
#include <unistd.h>

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};
static const struct driver_setup at_menu = {0};

TEST(a_move_is_saved_after_its_frame_and_within_two_seconds)
{
    struct driver *driver = toy_start(new_game);
    driver_settle(driver);
    struct buffer before = {0};
    struct buffer after = {0};
    play_read_file(driver_path(driver, "toy.save.journal"), &before);
    const struct input roll = input_of_key('r');
    app_input(driver_app(driver), &roll, driver_now(driver));
    app_draw(driver_app(driver));
    play_read_file(driver_path(driver, "toy.save.journal"), &after);
    assert_string_equal(buffer_text(&before), buffer_text(&after));
    driver_wait(driver, 2000);
    driver_expect_file(driver, "toy.save.journal", "roll");
    assert_true(app_deadline(driver_app(driver)) == TIME_NEVER);
    buffer_free(&before);
    buffer_free(&after);
    driver_stop(driver);
}

TEST(every_move_of_a_held_key_is_saved_and_then_the_program_sleeps)
{
    struct driver *driver = toy_start((struct driver_setup){
        .opening = APP_NEW, .pace = PACE_OFF, .level_text = "[toy]\nlives = 99\ngoal = 999"});
    struct slot *reader = slot_open(driver_app(driver)->store, toy_screen()->words->rules);
    struct game_error error;
    for (int key = 0; key < 50; key++) {
        driver_keys(driver, "r");
        driver_wait(driver, 30);
    }
    assert_int_equal(slot_inspect(reader, &error), SLOT_UNFINISHED);
    assert_int_equal(session_moves(slot_waiting(reader))->count, 50);
    driver_wait(driver, 2000);
    assert_true(app_deadline(driver_app(driver)) == TIME_NEVER);
    slot_close(reader);
    driver_stop(driver);
}

TEST(escape_discards_nothing_and_a_new_game_asks_first)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "r esc esc esc");
    driver_click(driver, "Main menu");
    driver_keys(driver, "esc esc esc");
    assert_false(app_is_done(driver_app(driver)));
    driver_keys(driver, "1");
    driver_click(driver, "New game");
    assert_shows(driver, "Unfinished game");
    assert_shows(driver, "· seed 3");
    driver_keys(driver, "enter");
    driver_click(driver, "Continue");
    assert_int_equal(toy_moves(driver), 1);
    driver_keys(driver, "esc");
    driver_click(driver, "Restart");
    driver_click(driver, "Start anew");
    assert_int_equal(toy_moves(driver), 0);
    driver_stop(driver);
}

TEST(a_saved_game_without_a_move_is_replaced_without_a_question)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "esc");
    driver_click(driver, "Main menu");
    assert_shows(driver, "▸ Continue");
    driver_click(driver, "New game");
    assert_shows(driver, "Roll");
    assert_false(driver_shows(driver, "Unfinished game"));
    driver_stop(driver);
}

TEST(continue_is_disabled_without_a_save_and_resumes_after_quitting)
{
    struct driver *driver = toy_start(at_menu);
    driver_click(driver, "Continue");
    assert_null(play_session(driver_play(driver)));
    driver_keys(driver, "up enter r й");
    assert_true(app_is_done(driver_app(driver)));
    toy_restart(driver, at_menu);
    driver_keys(driver, "enter");
    assert_int_equal(toy_moves(driver), 1);
    driver_stop(driver);
}

/* Leaves a save of two moves, whose last good copy has them in its journal. */
static struct driver *start_with_spoilt_save(const char *contents)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "r");
    driver_settle(driver);
    driver_keys(driver, "r");
    toy_restart(driver, at_menu);
    driver_write(driver, "toy.save", contents);
    toy_restart(driver, at_menu);
    driver_click(driver, "Continue");
    return driver;
}

TEST(a_damaged_save_is_named_kept_and_its_good_copy_offered)
{
    struct driver *driver = start_with_spoilt_save("rubbish");
    assert_shows(driver, "A file is damaged");
    assert_shows(driver, "toy.save");
    driver_click(driver, "Cancel");
    driver_expect_file(driver, "toy.save", "rubbish");
    driver_click(driver, "Continue");
    driver_click(driver, "Use the last good copy");
    assert_int_equal(toy_moves(driver), 2);
    driver_expect_file(driver, "toy.save.aside-1", "rubbish");
    driver_stop(driver);
}

TEST(a_newer_save_is_another_answer_and_a_new_game_sets_it_aside)
{
    struct driver *driver = start_with_spoilt_save("[troika]\nformat = save\nversion = 999\n");
    assert_shows(driver, "newer version");
    driver_click(driver, "Set it aside");
    assert_int_equal(toy_moves(driver), 0);
    driver_settle(driver);
    driver_expect_file(driver, "toy.save.aside-1", "999");
    driver_stop(driver);
}

TEST(a_failed_write_warns_through_a_held_key_and_play_goes_on)
{
    struct driver *driver = toy_start(at_menu);
    driver_write(driver, "toy.save.tmp/in-the-way", "");
    driver_keys(driver, "enter");
    driver_keys(driver, "r");
    driver_wait(driver, 2000);
    driver_keys(driver, "r");
    assert_shows(driver, "not being saved");
    assert_int_equal(toy_moves(driver), 2);
    driver_stop(driver);
}

static pid_t hold_game_elsewhere(struct driver *driver)
{
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    const pid_t child = fork();
    if (child == 0) {
        struct store *store = store_open(driver_path(driver, ""));
        const char claimed = slot_claim(slot_open(store, toy_screen()->words->rules)) ? 'y' : 'n';
        alarm(write(ready[1], &claimed, 1) == 1 ? 30 : 1);
        pause();
        _exit(1);
    }
    char claimed = 0;
    assert_int_equal(read(ready[0], &claimed, 1), 1);
    assert_int_equal(claimed, 'y');
    close(ready[0]);
    close(ready[1]);
    return child;
}

TEST(a_second_copy_offers_to_take_the_game_over)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "r");
    toy_restart(driver, at_menu);
    const pid_t other = hold_game_elsewhere(driver);
    driver_click(driver, "Continue");
    driver_click(driver, "Cancel");
    assert_int_equal(waitpid(other, NULL, WNOHANG), 0);
    driver_click(driver, "Continue");
    driver_click(driver, "Take over");
    assert_int_equal(waitpid(other, NULL, 0), other);
    assert_int_equal(toy_moves(driver), 1);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_saved_after_its_frame_and_within_two_seconds),
        cmocka_unit_test(every_move_of_a_held_key_is_saved_and_then_the_program_sleeps),
        cmocka_unit_test(escape_discards_nothing_and_a_new_game_asks_first),
        cmocka_unit_test(a_saved_game_without_a_move_is_replaced_without_a_question),
        cmocka_unit_test(continue_is_disabled_without_a_save_and_resumes_after_quitting),
        cmocka_unit_test(a_damaged_save_is_named_kept_and_its_good_copy_offered),
        cmocka_unit_test(a_newer_save_is_another_answer_and_a_new_game_sets_it_aside),
        cmocka_unit_test(a_failed_write_warns_through_a_held_key_and_play_goes_on),
        cmocka_unit_test(a_second_copy_offers_to_take_the_game_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
