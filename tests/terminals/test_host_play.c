/* Playing, watching and the boards, behind the host's own sshd. The tests build on each other. */
#include "game/memory.h"
#include "game/session.h"
#include "host/asking.h"
#include "store/date.h"

#include <poll.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

static const struct pty_setup usual;
static struct pty *server;
static long long longest_file; /* that the host may write, so that its database can be filled */

static int open_host(void **unused)
{
    (void)unused;
    struct stat program;
    struct rlimit own;
    assert_int_equal(stat(getenv("TROIKA_HOST"), &program), 0);
    longest_file = 2 * (long long)program.st_size; /* serve copies the program */
    getrlimit(RLIMIT_FSIZE, &own);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)longest_file, own.rlim_max});
    server = sandpit_serve();
    setrlimit(RLIMIT_FSIZE, &own);
    return server == NULL || sandbox_run(AS "ann name Ann && " AS "bob name Боб") == NULL;
}

static int close_host(void **unused)
{
    (void)unused;
    return server == NULL || !sandpit_close(server);
}

/* A visit without a terminal of its own, which is typed to, and whose answers go to a file. */
static struct pty *hold(const char *key_and_words, const char *file)
{
    struct buffer command = {0};
    sandbox_write(file, "");
    buffer_format(&command, "exec " AS "%s >\"$SANDBOX/%s\"", key_and_words, file);
    struct pty *visit = player_shell(command.bytes, usual);
    buffer_free(&command);
    return visit;
}

/* Waits for a line of the protocol, and returns its state until the next command. */
static const char *state_in(const char *file, int line)
{
    return ask(0,
               "for i in $(seq 2000); do [ $(wc -l <%s) -ge %d ] && break; sleep 0.01; done; "
               "sed -n '%ds/.*\"state\"://p' %s | grep .",
               file, line, line, file);
}

static void assert_same_state(const char *file, int line, const char *other, int other_line)
{
    char *state = memory_copy_text(state_in(file, line));
    assert_string_equal(state_in(other, other_line), state);
    free(state);
}

static int results_of_seed(uint32_t seed)
{
    return (int)strtol(ask(0, OPERATOR "xlog | grep -c ':seed=%u:'; true", seed), NULL, 10);
}

/* Writes two games of today's daily, "short" and "long", and returns the score of the first. */
static int write_two_dailies(void)
{
    const uint32_t seed = session_daily_seed(date_today());
    const int one = write_lost_game("short", "gauntlet", seed, 0);
    int other = one;
    for (int stalling = 1; other == one; stalling++) {
        other = write_lost_game("long", "gauntlet", seed, stalling);
    }
    if (other < one) {
        ask(0, "mv short spare && mv long short && mv spare long");
    }
    return other < one ? other : one;
}

TEST(a_daily_counts_once_and_opens_after_ones_own_attempt)
{
    const int first = write_two_dailies();
    assert_contains(ask(0, AS "ann cards --plain --daily <short | tail -n 1"), "Place 1 of 1");
    assert_contains(ask(1, AS "bob replay 1"), "daily");
    ask(0, AS "bob cards --plain --daily <long");
    ask(0, AS "ann cards --plain --daily --new <long");

    const char *board = ask(0, AS "ann scores cards --daily --json");
    struct buffer own = {0};
    buffer_format(&own, "\"own\":{\"rank\":2,\"name\":\"Ann\",\"score\":%d,", first);
    assert_contains(board, "\"board\":[{\"rank\":1,\"name\":\"Боб\"");
    assert_contains(board, own.bytes);
    buffer_free(&own);
    assert_contains(ask(0, AS "bob replay 1"), "Cards: Gauntlet");
    assert_contains(ask(0, AS "ann replay 2 --file | \"$TROIKA\" replay /dev/stdin --verify"),
                    "agrees");
}

TEST(a_late_watcher_sees_exactly_the_players_state)
{
    static const char *const games[][2] = {
        {"ann cards --json --new --seed 1", "move up\nmove left\nmove down\n"},
        {"ann hexed --json --new --seed 1", "move down\nmove down\nwait\n"},
        {"ann units --json --new --seed 1", "mark 0 0\ngather\ntick 5\n"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct pty *player = hold(games[i][0], "played");
        pty_send(player, games[i][1]);
        state_in("played", 4);
        struct pty *watcher = hold("bob watch ann --json", "watched");
        assert_same_state("played", 4, "watched", 1);
        pty_send(player, strchr(strchr(games[i][1], '\n') + 1, '\n') + 1);
        assert_same_state("played", 5, "watched", 2);
        pty_close(watcher);
        pty_close(player);
        wait_for_visitors(0);
    }
}

TEST(a_dropped_line_and_a_second_login_resume_the_same_move)
{
    struct pty *killed = hold("ann cards --json --new --seed 1", "first");
    pty_send(killed, "move up\n");
    state_in("first", 2);
    pty_close(killed);
    struct pty *hanging = hold("ann cards --json --continue", "second");
    assert_same_state("first", 2, "second", 1);
    pty_send(hanging, "move left\n");
    state_in("second", 2);
    kill(hanging->pid, SIGSTOP);
    ask(0, AS "ann cards --json --continue >third");
    assert_same_state("second", 2, "third", 1);
    pty_close(hanging);
}

TEST(a_result_is_entered_once_wherever_its_process_is_killed)
{
    static const int delays[] = {0, 1, 2, 4, 10}; /* milliseconds after the last move */
    for (uint32_t i = 0; i < COUNT_OF(delays); i++) {
        const uint32_t seed = 100 + i;
        write_lost_game("moves", "classic", seed, 0);
        ask(0, "sed '$d' moves | " AS "ann cards --plain --new --seed %u >/dev/null", seed);
        wait_for_visitors(0);
        struct pty *visit = player_shell("exec " AS "ann cards --plain", usual);
        player_see(visit, "Type help");
        const pid_t process = wait_for_visitors(1);
        pty_send(visit, ask(0, "tail -n 1 moves"));
        poll(NULL, 0, delays[i]);
        kill(process, SIGKILL);
        see_off(visit, "");
        ask(0, "tail -n 1 moves | " AS "ann cards --plain --continue");
        assert_int_equal(results_of_seed(seed), 1);
    }
}

TEST(a_busy_database_stops_no_game_and_gets_its_result_later)
{
    sqlite3 *rival = NULL;
    write_lost_game("moves", "classic", 200, 0);
    assert_int_equal(sqlite3_open(sandpit_path("data/host.db"), &rival), SQLITE_OK);
    assert_int_equal(sqlite3_exec(rival, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    assert_contains(ask(0, AS "bob cards --json --new --seed 200 <moves | tail -n 1"),
                    "\"over\":true");
    assert_int_equal(count_in(ask(0, "ls \"$HOST_DIR/data/outbox\""), "\n"), 1);
    sqlite3_close(rival);
    assert_contains(ask(0, AS "ann scores cards --open"), "1. Боб");
    assert_int_equal(results_of_seed(200), 1);
}

/* What its clock does once a minute. It is the parent of sshd. */
static void wake_server(void)
{
    const pid_t sshd = (pid_t)strtol(ask(0, "cat \"$HOST_DIR/ssh/sshd.pid\""), NULL, 10);
    const int64_t serve = pty_statistic(&(struct pty){.pid = sshd}, "PPid:");
    assert_true(serve > 1);
    kill((pid_t)serve, SIGALRM);
}

TEST(a_full_database_stops_no_game_and_the_operator_is_warned_until_it_has_room)
{
    struct buffer ballast = {0};
    sqlite3 *rival = NULL;
    buffer_format(&ballast,
                  "PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = OFF;"
                  "CREATE TABLE ballast AS SELECT zeroblob(%lld)",
                  longest_file);
    write_lost_game("moves", "classic", 201, 0);
    assert_int_equal(sqlite3_open(sandpit_path("data/host.db"), &rival), SQLITE_OK);
    assert_int_equal(sqlite3_exec(rival, ballast.bytes, NULL, NULL, NULL), SQLITE_OK);
    buffer_free(&ballast);
    assert_contains(ask(0, AS "bob cards --json --new --seed 201 <moves | tail -n 1"),
                    "\"over\":true");
    assert_int_equal(count_in(ask(0, "ls \"$HOST_DIR/data/outbox\""), "\n"), 1);
    wake_server();
    player_see(server, "Warning: results wait in data/outbox (1, in ");
    sqlite3_busy_timeout(rival, PTY_PATIENCE / MILLISECOND);
    assert_int_equal(sqlite3_exec(rival,
                                  "DROP TABLE ballast; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)",
                                  NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_close(rival);
    wake_server();
    ask(0, "timeout 20 sh -c 'while ls \"$HOST_DIR/data/outbox\" | grep .; do sleep 0.01; done'");
    assert_int_equal(results_of_seed(201), 1);
}

TEST(a_replay_is_taken_once_and_only_unaltered)
{
    static const char *const alterations[] = {
        "s/^seed = 300/seed = 301/",
        "s/^\\[level cards\\]/&\\nvalue_base = 2/; /^value_base = 1/d",
        "0,/^move [a-z]* =/{/^move [a-z]* =/d}",
    };
    write_lost_game("moves", "classic", 300, 0);
    ask(0, "\"$TROIKA\" cards --json --seed 300 --data-dir home <moves && cp home/*.replay true");
    for (size_t i = 0; i < COUNT_OF(alterations); i++) {
        ask(1, "sed '%s' true >altered; cmp true altered", alterations[i]);
        ask(1, AS "ann submit <altered");
    }
    assert_contains(ask(0, AS "ann submit --json <true"), "\"counted\":true");
    assert_contains(ask(1, AS "ann submit <true"), "entered already");
    assert_contains(ask(1, AS "bob submit <true"), "entered already");
    assert_int_equal(results_of_seed(300), 1);
}

static int64_t peak_kilobytes(pid_t process)
{
    return pty_statistic(&(struct pty){.pid = process}, "VmHWM:");
}

/* Each answer is tens of kilobytes, so the buffers on the way fill long before the last. */
TEST(whoever_stops_reading_costs_bounded_memory_and_slows_nobody)
{
    enum { MOST_GROWTH_KB = 2048 };
    struct pty *player = hold("ann units --json --new --level metropolis", "played");
    state_in("played", 1);
    const pid_t playing = wait_for_visitors(1);
    struct pty *watcher = hold("bob watch ann --json", "watched");
    state_in("watched", 1);
    kill(watcher->pid, SIGSTOP);
    pid_t both[2];
    assert_int_equal(sandpit_visitors(both, 2), 2);
    const pid_t watching = both[both[0] == playing];
    const int64_t before = peak_kilobytes(watching);
    pty_send(player, ask(0, "yes 'cube 0 0' | head -n 60"));
    state_in("played", 61);
    assert_true(strtol(ask(0, "wc -c <played"), NULL, 10) > 4L * MOST_GROWTH_KB * 1024);
    assert_in_range(peak_kilobytes(watching), 1, before + MOST_GROWTH_KB);

    const int64_t own_before = peak_kilobytes(playing);
    pty_send(player, ask(0, "yes state | head -n 500"));
    state_in("played", 62);
    kill(player->pid, SIGSTOP);
    assert_contains(ask(0, AS "bob who"), "Ann: Units, Metropolis");
    assert_contains(ask(0, "echo move up | " AS "bob cards --json --new"), "\"moves\":1,");
    assert_in_range(peak_kilobytes(playing), 1, own_before + MOST_GROWTH_KB);
    pty_close(watcher);
    pty_close(player);
}

/* By the manual's own lines. ssh would refuse a host whose key had changed. */
TEST(a_backup_taken_during_play_restores_the_whole_host)
{
    sandpit_limit("largest_field = 100");
    ask(0, "echo move up | " AS "bob cards --json --new --seed 1 >saved");
    struct pty *player = hold("ann cards --json --new", "played");
    state_in("played", 1);
    sandbox_run("sed -n '/^mkdir copy/,/^troika-host backup/p' man/troika-host.8 >$SANDBOX/recipe");
    ask(0, "dir=$HOST_DIR PATH=${TROIKA_HOST%%/*}:$PATH sh -e recipe");
    ask(0, OPERATOR "xlog | grep name= >before && " AS "bob delete Боб");
    assert_true(sandpit_close(server));
    pty_close(player);

    ask(0, "rm -r \"$HOST_DIR\" && mv copy \"${HOST_DIR%%/}\"");
    server = sandpit_reopen();
    assert_non_null(server);
    ask(0, OPERATOR "xlog | head -n $(wc -l <before) | cmp - before");
    assert_contains(ask(0, OPERATOR "status"), "Schema version: 1");
    ask(0, AS "bob cards --json --continue >restored");
    assert_same_state("saved", 2, "restored", 1);
    assert_contains(ask(0, AS "bob replay 1"), "Cards: Gauntlet");
    assert_contains(ask(1, AS "bob units --json --new --level metropolis"), "this host is 100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_daily_counts_once_and_opens_after_ones_own_attempt),
        cmocka_unit_test(a_late_watcher_sees_exactly_the_players_state),
        cmocka_unit_test(a_dropped_line_and_a_second_login_resume_the_same_move),
        cmocka_unit_test(a_result_is_entered_once_wherever_its_process_is_killed),
        cmocka_unit_test(a_busy_database_stops_no_game_and_gets_its_result_later),
        cmocka_unit_test(
            a_full_database_stops_no_game_and_the_operator_is_warned_until_it_has_room),
        cmocka_unit_test(a_replay_is_taken_once_and_only_unaltered),
        cmocka_unit_test(whoever_stops_reading_costs_bounded_memory_and_slows_nobody),
        cmocka_unit_test(a_backup_taken_during_play_restores_the_whole_host),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
