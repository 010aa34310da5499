/* What a visitor cannot reach, and the limits, behind the host's own sshd. */
#include "game/memory.h"
#include "host/asking.h"

#include <signal.h>
#include <string.h>

static const struct pty_setup usual;
static struct pty *server;

static int open_host(void **unused)
{
    (void)unused;
    server = sandpit_serve();
    return server == NULL || sandbox_run(AS "ann name Ann && " AS "bob name Bob") == NULL;
}

static int close_host(void **unused)
{
    (void)unused;
    return server != NULL && !sandpit_close(server);
}

static int lift_limits(void **unused)
{
    (void)unused;
    sandpit_limit("");
    return 0;
}

/* On a pipe, so that it works where sshd has no terminal to give. */
static struct pty *stay(const char *key, const char *game)
{
    struct buffer command = {0};
    buffer_format(&command, "exec " AS "%s %s --plain --new", key, game);
    struct pty *visit = player_shell(command.bytes, usual);
    buffer_free(&command);
    player_see(visit, "help");
    return visit;
}

TEST(no_command_reaches_a_shell_or_a_file)
{
    static const char *const commands[] = {
        "'touch reached'",
        "'who; touch reached'",
        "'scores $(touch reached)'",
        "'cards --json --bot-command \"touch reached\"'",
        "cards --json --data-dir players/2",
        "units --json --scen host.db",
        "check host.db",
        "../host.ini --plain",
        "status --dir ..",
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(ask(2, AS "ann %s", commands[i]), "'help' lists");
    }
    assert_string_equal(ask(0, "find . -name reached"), "");
}

TEST(a_level_is_never_a_path)
{
    assert_contains(ask(0, "\"$TROIKA\" cards --json --level \"$SANDBOX/drill.ini\""), "5000");
    const char *said = ask(1, AS "ann cards --json --level \"$SANDBOX/drill.ini\"");
    assert_contains(said, "there is no such level");
    assert_null(strstr(said, sandbox_path()));
    assert_contains(ask(1, AS "ann scores cards --level ../../drill.ini"),
                    "there is no such level");
    assert_contains(ask(0, AS "ann cards --json --new --level $(\"$TROIKA\" share drill.ini)"),
                    "5000");
}

TEST(an_error_names_no_folder)
{
    ask(0, "echo move up | " AS "ann cards --json --new");
    ask(0, "echo spoilt >\"$HOST_DIR/data/players/1/cards.save\"");
    const char *said = ask(1, AS "ann cards --plain");
    assert_contains(said, "cards.save");
    assert_null(strchr(said, '/'));
    ask(0, AS "ann cards --plain --restore");
}

TEST(there_is_no_forwarding_or_file_transfer)
{
    const char *port = "127.0.0.1:$(sed -n 's/ *Port //p' ssh_config)";
    assert_contains(ask(255, "SSH_OPTIONS=\"-W %s\" " AS "ann", port), "forwarding failed");
    assert_contains(
        ask(255, "SSH_OPTIONS=\"-o ExitOnForwardFailure=yes -R 0:%s\" " AS "ann who", port),
        "forwarding failed");
    assert_contains(ask(255, "SSH_OPTIONS=-s " AS "ann sftp"), "subsystem request failed");
    ask(1, "scp -O -F ssh_config -i keys/ann host:host.db taken");
    ask(1, "test -e taken");
}

TEST(the_environment_chooses_the_language_and_nothing_else)
{
    const char *sent = "SSH_OPTIONS='-o SendEnv=*' SSH_USER_AUTH=/dev/null TROIKA_HOST=/bin/sh "
                       "HOST_DIR= TROIKA_HOST_DIR=/ XDG_STATE_HOME=/ LC_CTYPE=/etc";
    assert_string_equal(ask(0, "%s LANG=ru_RU.UTF-8 " AS "ann name", sent), "Вы — Ann.\n");
}

TEST(names_that_look_alike_or_are_not_names_are_refused)
{
    static const char *const names[] = {
        "aNN", "Аnn" /* with a Cyrillic letter */, "B0b", "\"x';DROP\"", "../2", "a:name=b"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ask(1, AS "eve name %s", names[i]);
    }
    assert_contains(ask(0, AS "eve name --json"), "\"name\":null");
}

TEST(only_the_right_code_leads_to_another_players_account)
{
    static const char *const codes[] = {"%", "../1", "\"x'OR'1'='1\"", "22222-22222"};
    ask(0, AS "ann link | sed 's/.* //' >code");
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        assert_contains(ask(1, AS "eve link %s", codes[i]), "that code is wrong");
    }
    assert_contains(ask(0, AS "laptop link $(cat code)"), "You are Ann");
    assert_contains(ask(1, AS "eve link $(cat code)"), "that code is wrong");
    assert_contains(ask(1, AS "eve link $(" AS "ann link | sed 's/.* //')"), "too many wrong");
    assert_contains(ask(1, AS "eve export"), "no name yet");
}

TEST(each_count_of_visitors_refuses_one_more_until_a_seat_is_free)
{
    static const char *const limits[][3] = {
        {"visitors = 1", "bob", "the host is at its limit of visitors (1)"},
        {"visitors_per_key = 1", "ann", "this key is at its limit"},
        {"visitors_per_address = 1", "bob", "this address is at its limit"},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        sandpit_limit(limits[i][0]);
        wait_for_visitors(0);
        struct pty *first = stay("ann", "cards");
        assert_contains(ask(1, AS "%s who", limits[i][1]), limits[i][2]);
        kill(wait_for_visitors(1), SIGKILL);
        see_off(first, "");
        ask(0, AS "%s who", limits[i][1]);
    }
}

TEST(new_accounts_and_large_fields_are_limited)
{
    sandpit_limit("accounts_per_hour = 2\nlargest_field = 100");
    assert_contains(ask(1, AS "eve name Eve"), "hour");
    assert_contains(ask(1, AS "ann units --json --new --level metropolis"),
                    "a side of 256 cells, and the limit on this host is 100");
    sandbox_write("wide.ini", "[units]\nwidth = 101\nheight = 5\n");
    assert_contains(ask(1, AS "ann units --json --new --level $(\"$TROIKA\" share wide.ini)"),
                    "101");
    assert_contains(ask(1, AS "ann publish <wide.ini"), "101");
}

TEST(an_idle_visit_ends_with_its_game_saved)
{
    sandpit_limit("idle_seconds = 1");
    struct pty *visit = stay("ann", "cards --seed 7");
    pty_send(visit, "move up\n");
    see_off(visit, "You were idle for the limit of 1 s");
    assert_contains(ask(0, AS "ann cards --json --continue"), "\"moves\":1,");
}

TEST(a_visit_ends_when_it_has_used_its_processor_time)
{
    sandpit_limit("processor_seconds = 1");
    const char *said = ask(0, "yes 'tick 100000' | " AS
                              "bob units --json --new --level metropolis >/dev/null; true");
    assert_contains(said, "its limit of 1 s of processor time");
}

TEST(a_full_folder_is_refused_until_it_is_cleared)
{
    ask(0, "echo 'cube 1 1' | " AS "bob units --json --new --level metropolis >/dev/null");
    sandpit_limit("disk_kilobytes = 8");
    assert_contains(ask(1, AS "bob cards --plain"), "the limit of 8 KB");
    assert_contains(ask(0, AS "bob export | tar -t"), "units.save");
    ask(0, AS "bob clear bob");
    ask(0, AS "bob cards --plain");
}

TEST(a_folder_that_fills_during_play_ends_the_visit)
{
    sandpit_limit("disk_kilobytes = 8");
    ask(0, AS "cat name Cat");
    struct pty *visit = stay("cat", "units --level metropolis");
    pty_send(visit, "cube 1 1\n");
    see_off(visit, "the limit of 8 KB");
}

TEST(a_ban_ends_a_visit_and_is_told_at_the_next)
{
    struct pty *visit = stay("bob", "cards");
    ask(0, OPERATOR "ban bob");
    see_off(visit, "This key is banned");
    assert_string_equal(ask(1, AS "bob who"), "This key is banned from the host.\n");
    ask(0, OPERATOR "unban bob");
    ask(0, AS "bob who");
}

TEST(a_stop_tells_the_visitors_and_leaves_nothing_running)
{
    assert_contains(ask(1, OPERATOR "serve --user $(sed -n 's/ *User //p' ssh_config)"),
                    "running already");
    struct pty *unused = player_shell("SSH_OPTIONS='-N -v' exec " AS "bob", usual);
    player_see(unused, "Entering interactive session");
    struct pty *visit = stay("ann", "cards --seed 7");
    player_type(visit, "move up\n", "Score 1");
    const bool ended_well = sandpit_close(server);
    server = NULL;
    assert_true(ended_well);
    see_off(visit, "The host is closing");
    see_off(unused, "");
    assert_contains(ask(255, AS "ann who"), "refused");
    assert_contains(
        ask(0, OPERATOR "visit --key \"$(cut -d ' ' -f 1,2 keys/ann.pub)\" -- cards --json"),
        "\"moves\":1,");
}

int main(void)
{
#define LIMITED(test) cmocka_unit_test_teardown(test, lift_limits)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_reaches_a_shell_or_a_file),
        cmocka_unit_test(a_level_is_never_a_path),
        cmocka_unit_test(an_error_names_no_folder),
        cmocka_unit_test(there_is_no_forwarding_or_file_transfer),
        cmocka_unit_test(the_environment_chooses_the_language_and_nothing_else),
        cmocka_unit_test(names_that_look_alike_or_are_not_names_are_refused),
        cmocka_unit_test(only_the_right_code_leads_to_another_players_account),
        LIMITED(each_count_of_visitors_refuses_one_more_until_a_seat_is_free),
        LIMITED(new_accounts_and_large_fields_are_limited),
        LIMITED(an_idle_visit_ends_with_its_game_saved),
        LIMITED(a_visit_ends_when_it_has_used_its_processor_time),
        LIMITED(a_full_folder_is_refused_until_it_is_cleared),
        LIMITED(a_folder_that_fills_during_play_ends_the_visit),
        cmocka_unit_test(a_ban_ends_a_visit_and_is_told_at_the_next),
        cmocka_unit_test(a_stop_tells_the_visitors_and_leaves_nothing_running),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
