/* Bots on the real screen. */
#include "term/player.h"

#include "game/memory.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define WATCH                                                                                      \
    "cards --seed 1 --animation off --level \"$SANDBOX/drill.ini\" --bot-command 'sh "             \
    "\"$SANDBOX/bot\"'"

/* It makes two moves, with noise, and then thinks for ever. So does a child, which holds a FIFO. */
#define SLOW_BOT                                                                                   \
    "exec 3>\"$SANDBOX/alive\"; trap '' HUP INT TERM; sleep 600 &\n"                               \
    "read -r answer; echo NOISE >&2; echo move left; read -r answer; echo move right; wait\n"

/* Returns the FIFO. */
static int prepare(const char *script)
{
    struct buffer path = {0};
    player_prepare();
    sandbox_write("bot", script);
    assert_non_null(sandbox_run("mkfifo \"$SANDBOX/alive\""));
    buffer_format(&path, "%s/alive", sandbox_path());
    const int alive = open(path.bytes, O_RDONLY | O_NONBLOCK);
    buffer_free(&path);
    return alive;
}

static bool has_ended(int alive, int milliseconds)
{
    return poll(&(struct pollfd){alive, POLLIN, 0}, 1, milliseconds) == 1;
}

TEST(keys_work_while_the_bot_thinks)
{
    const int alive = prepare(SLOW_BOT);
    struct pty *pty = player_start(WATCH, (struct pty_setup){0}, "/2+");
    player_type(pty, "\033[F", "2/2+");
    player_see(pty, "222");
    player_type(pty, "\033[D", "1/2+");
    player_see(pty, "111");
    player_type(pty, "\033[A", "2×");
    player_click(pty, "›|");
    player_see(pty, "2/2+");
    player_see_no(pty, "NOISE");
    assert_false(has_ended(alive, 0));
    player_finish(pty);
    assert_true(has_ended(alive, PTY_PATIENCE / MILLISECOND));
    assert_string_equal(sandbox_run("find \"$SANDBOX\" -name 'cards*'"), "");
    close(alive);
}

TEST(no_signal_leaves_a_process_of_the_bot)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM, SIGKILL};
    for (size_t i = 0; i < 2 * COUNT_OF(signals); i++) {
        const int alive = prepare(SLOW_BOT);
        struct pty *pty =
            i % 2 == 0 ? player_start(WATCH, (struct pty_setup){0}, "/2+")
                       : player_start(WATCH " --plain", (struct pty_setup){0}, "2. move right");
        kill(pty->pid, signals[i / 2]);
        assert_true(pty_wait_for_end(pty));
        assert_true(has_ended(alive, PTY_PATIENCE / MILLISECOND));
        pty_close(pty);
        close(alive);
    }
}

TEST(a_failure_is_shown_with_the_last_of_its_errors_as_text)
{
    close(prepare("printf '\\033[2JIndexError\\n' >&2; exit 4"));
    struct pty *pty = player_start(WATCH, (struct pty_setup){0}, "exited with status 4");
    player_see(pty, "␛[2JIndexError");
    pty_send(pty, "q");
    assert_true(pty_wait_for_end(pty));
    player_see(pty, "the bot was stopped on seed 1.");
    assert_int_not_equal(pty->status, 0);
    pty_close(pty);
}

TEST(a_games_menu_offers_its_bots_in_the_smallest_window)
{
    player_prepare();
    struct pty *pty = player_start("hexed --seed 1", (struct pty_setup){40, 16}, "b bot");
    player_type(pty, "b", "brawler");
    player_type(pty, "1", "seed 1");
    player_see(pty, " 1/");
    player_type(pty, "\033", "New game");
    player_finish(pty);
    assert_string_equal(sandbox_run("find \"$SANDBOX\" -name 'hexed*' -size +0"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_while_the_bot_thinks),
        cmocka_unit_test(no_signal_leaves_a_process_of_the_bot),
        cmocka_unit_test(a_failure_is_shown_with_the_last_of_its_errors_as_text),
        cmocka_unit_test(a_games_menu_offers_its_bots_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
