/* Over OpenSSH, on loopback. */
#include "term/player.h"

#include <signal.h>
#include <string.h>

#define SSH "ssh -F \"$SANDBOX/ssh_config\" "
#define LOG_IN(arguments) "exec " SSH "-t server 'exec " TROIKA_COMMAND " " arguments "'"

/* The lines that troika(6) gives for guests, for this user, this program and the sandbox. */
#define GUEST_RECIPE                                                                               \
    "\"$(sed -e '1,/example: sshd_config/d' -e '/^\\.Ed/,$d' man/troika.6 | sed -e 1d "            \
    "-e \"s|User .*|User $(id -un)|\" -e \"s|/usr/local/bin/troika|$TROIKA|\" "                    \
    "-e \"s|/var/games/troika|$SANDBOX/guests|\")\""

static const struct pty_setup usual;

static struct pty *start_server(const char *command)
{
    player_prepare();
    struct pty *server = player_shell(command, usual);
    player_see(server, "Server listening");
    return server;
}

static void stop_server(struct pty *server)
{
    pty_hang_up(server);
    player_wait_for_exit(server);
    pty_close(server);
}

static struct pty *log_in_and_play_two_moves(void)
{
    const char *const *foreign = WORDS("TERM=xterm-not-invented-yet", "LC_TIME=xx_YY.UTF-8");
    struct pty *client = player_shell(LOG_IN(DRILL), (struct pty_setup){.environment = foreign});
    player_see(client, "─");
    player_click(client, "+16");
    player_see(client, "111");
    player_type(client, "\033[D", "222");
    return client;
}

static void play_the_third_move(struct pty *client)
{
    player_see(client, "222");
    player_click(client, "+14");
    player_see(client, "333");
    player_finish(client);
    assert_contains(player_saved_state("cards"), "\"score\":333,");
}

TEST(a_killed_client_loses_nothing)
{
    struct pty *server = start_server("exec sh tests/terminals/sshd.sh");
    struct pty *client = log_in_and_play_two_moves();
    kill(client->pid, SIGKILL);
    assert_true(pty_wait_for_end(client));
    pty_close(client);
    play_the_third_move(player_shell(LOG_IN("cards --continue --animation off"), usual));
    stop_server(server);
}

TEST(a_second_connection_takes_over_from_one_that_hangs)
{
    struct pty *server = start_server("exec sh tests/terminals/sshd.sh");
    struct pty *hanging = log_in_and_play_two_moves();
    kill(hanging->pid, SIGSTOP);
    struct pty *client = player_shell(LOG_IN("cards --continue --animation off"), usual);
    player_click(client, "Take over");
    play_the_third_move(client);

    kill(hanging->pid, SIGCONT);
    player_wait_for_exit(hanging);
    player_check_restored(hanging);
    pty_close(hanging);
    stop_server(server);
}

TEST(without_a_terminal_the_game_says_so_and_goes_on_in_lines)
{
    struct pty *server = start_server("exec sh tests/terminals/sshd.sh");
    const char *said =
        sandbox_run("echo move right | " SSH "server '%s %s' 2>&1", TROIKA_COMMAND, DRILL);
    assert_contains(said, "ssh -t");
    assert_contains(said, "111");
    stop_server(server);
}

TEST(a_guest_gets_the_games_and_nothing_else)
{
    struct pty *server = start_server("exec sh tests/terminals/sshd.sh " GUEST_RECIPE);
    struct pty *client = player_shell("exec " SSH "-t server 'touch $SANDBOX/home/asked'", usual);
    player_click(client, "Cards");
    player_click(client, "Start");
    player_see(client, "Difficulty");
    pty_send(client, "d");
    player_finish(client);
    assert_non_null(sandbox_run("test -f \"$SANDBOX/guests/cards.save\""));
    assert_string_equal(sandbox_run("ls -A \"$SANDBOX/home\""), "");
    stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_client_loses_nothing),
        cmocka_unit_test(a_second_connection_takes_over_from_one_that_hangs),
        cmocka_unit_test(without_a_terminal_the_game_says_so_and_goes_on_in_lines),
        cmocka_unit_test(a_guest_gets_the_games_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
