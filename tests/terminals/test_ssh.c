/* Over OpenSSH, on loopback. */
#include "term/player.h"

#include <signal.h>
#include <string.h>

#define SSH "ssh -F \"$SANDBOX/ssh_config\" "
#define LOG_IN(arguments) "exec " SSH "-t server 'exec " TROIKA_COMMAND " " arguments "'"

static const struct pty_setup usual;

static struct pty *start_server(void)
{
    player_prepare();
    struct pty *server = player_shell("exec sh tests/terminals/sshd.sh", usual);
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
    struct pty *server = start_server();
    struct pty *client = log_in_and_play_two_moves();
    kill(client->pid, SIGKILL);
    assert_true(pty_wait_for_end(client));
    pty_close(client);
    play_the_third_move(player_shell(LOG_IN("cards --continue --animation off"), usual));
    stop_server(server);
}

TEST(a_second_connection_takes_over_from_one_that_hangs)
{
    struct pty *server = start_server();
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
    struct pty *server = start_server();
    const char *said =
        sandbox_run("echo move right | " SSH "server '%s %s' 2>&1", TROIKA_COMMAND, DRILL);
    assert_contains(said, "ssh -t");
    assert_contains(said, "111");
    stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_client_loses_nothing),
        cmocka_unit_test(a_second_connection_takes_over_from_one_that_hangs),
        cmocka_unit_test(without_a_terminal_the_game_says_so_and_goes_on_in_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
