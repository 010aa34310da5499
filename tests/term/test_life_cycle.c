/* Every way out of the real program: what it saves, and how it leaves the terminal. */
#include "game/memory.h"
#include "term/player.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static const struct pty_setup usual;

static struct pty *drill_after_a_move(struct pty_setup setup)
{
    struct pty *pty = player_drill(setup);
    player_type(pty, "d", "111");
    return pty;
}

static void close_and_check_saved(struct pty *pty)
{
    pty_close(pty);
    assert_contains(player_saved_state("cards"), "\"score\":111,");
}

TEST(a_dropped_line_saves_and_exits_with_or_without_the_signal)
{
    for (int deaf = 0; deaf <= 1; deaf++) {
        struct pty *pty = drill_after_a_move((struct pty_setup){.deaf_to_hang_up = deaf});
        pty_hang_up(pty);
        player_wait_for_exit(pty);
        close_and_check_saved(pty);
    }
}

TEST(polite_signals_save_and_restore)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = drill_after_a_move(usual);
        kill(pty->pid, signals[i]);
        player_wait_for_exit(pty);
        player_check_restored(pty);
        close_and_check_saved(pty);
    }
}

TEST(control_c_comes_after_the_keys_before_it)
{
    struct pty *pty = player_drill(usual);
    pty_send(pty, "d\003a");
    player_wait_for_exit(pty);
    player_check_restored(pty);
    close_and_check_saved(pty);
}

TEST(a_crash_restores_the_terminal_and_is_still_a_crash)
{
    static const int signals[] = {SIGQUIT, SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = player_drill(usual);
        kill(pty->pid, signals[i]);
        assert_true(pty_wait_for_end(pty));
        assert_int_not_equal(pty->status, 0);
        player_check_restored(pty);
        pty_close(pty);
    }
}

static struct pty *suspended_under_a_shell(void)
{
    player_prepare();
    struct pty *pty = player_shell(
        "set -m; " TROIKA_COMMAND " " DRILL "; echo prompt; read line; eval \"$line\"", usual);
    player_see(pty, "+16");
    player_type(pty, "d", "111");
    player_type(pty, "\032", "prompt");
    player_check_restored(pty);
    return pty;
}

TEST(control_z_gives_the_terminal_back_and_fg_takes_it_again)
{
    struct pty *pty = suspended_under_a_shell();
    pty_resize(pty, 100, 30);
    player_type(pty, "fg\n", "help");
    assert_int_equal(player_see(pty, "help").y, 29);
    assert_true(pty->screen.modes[MODE_SGR_MOUSE] && pty->screen.modes[MODE_PASTE]);
    assert_false(pty->screen.modes[MODE_CURSOR]);
    player_type(pty, "a", "222");
    player_finish(pty);
}

TEST(with_no_shell_to_return_to_control_z_goes_on)
{
    struct pty *pty = player_drill(usual);
    pty_resize(pty, 80, 24); /* which only blanks our copy of the screen */
    player_type(pty, "\032", "+16");
    player_type(pty, "d", "111");
    player_finish(pty);
}

TEST(a_suspended_game_can_be_taken_over)
{
    struct pty *pty = suspended_under_a_shell();
    assert_contains(player_saved_state("cards"), "\"score\":111,");
    player_check_restored(pty);
    pty_close(pty);
}

TEST(a_second_copy_takes_over_from_a_terminal_that_takes_no_output)
{
    player_prepare();
    sandbox_expect_takeover();
    struct pty *first = player_start(DRILL, usual, "+16");
    player_see(first, "help");
    const int slave = open(ptsname(first->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcflow(slave, TCOOFF), 0);
    pty_send(first, "d");

    struct pty *second = player_start("cards --continue", usual, "Take over");
    player_click(second, "Take over");
    player_see(second, "111");
    player_wait_for_exit(first);
    close(slave);
    pty_close(first);
    player_type(second, "a", "222");
    player_finish(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_line_saves_and_exits_with_or_without_the_signal),
        cmocka_unit_test(polite_signals_save_and_restore),
        cmocka_unit_test(control_c_comes_after_the_keys_before_it),
        cmocka_unit_test(a_crash_restores_the_terminal_and_is_still_a_crash),
        cmocka_unit_test(control_z_gives_the_terminal_back_and_fg_takes_it_again),
        cmocka_unit_test(with_no_shell_to_return_to_control_z_goes_on),
        cmocka_unit_test(a_suspended_game_can_be_taken_over),
        cmocka_unit_test(a_second_copy_takes_over_from_a_terminal_that_takes_no_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
