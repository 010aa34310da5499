/* The real program among other processes: signals, pipes, locks and copies of itself. */
#include "cli/console.h"
#include "game/memory.h"
#include "store/desk.h"
#include "store/levels/levels.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CARDS "cards --json --data-dir $SANDBOX "

enum { PATIENCE_MS = 30000, GLANCE_MS = 10, COPIES = 20, LINE_SIZE = 8192 };

struct child {
    pid_t pid;
    FILE *in;
    FILE *out;
};

static struct child start(const char *arguments)
{
    int down[2];
    int up[2];
    char command[256];
    snprintf(command, sizeof command, "exec \"$TROIKA\" %s 2>>\"$SANDBOX/errors\"", arguments);
    assert_int_equal(pipe(down) | pipe(up), 0);
    fcntl(down[1], F_SETFD, FD_CLOEXEC);
    fcntl(up[0], F_SETFD, FD_CLOEXEC);
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(down[0]);
    close(up[1]);
    return (struct child){pid, fdopen(down[1], "w"), fdopen(up[0], "r")};
}

/* Sends a command, if there is one, and returns the next line. */
static const char *ask(const struct child *child, const char *command)
{
    static char line[LINE_SIZE];
    fputs(command, child->in);
    fflush(child->in);
    assert_non_null(fgets(line, sizeof line, child->out));
    return line;
}

static struct child start_with_two_moves(void)
{
    sandbox_renew();
    const struct child child = start(CARDS "--seed 1");
    ask(&child, "");
    ask(&child, "move up\n");
    assert_contains(ask(&child, "move down\n"), "\"score\":2,");
    return child;
}

/* Waits for it to end by itself, and returns its status. */
static int reap(const struct child *child)
{
    int status = 0;
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    fclose(child->in);
    if (child->out != NULL) {
        fclose(child->out);
    }
    return status;
}

static void expect_saved_score(const char *score)
{
    assert_contains(console_ok("cards --json --continue --data-dir @", ""), score);
}

static const char *read_journal(void)
{
    return desk_count("cards.save.journal") == 0 ? "" : desk_get("cards.save.journal");
}

static void wait_for_line(const char *part)
{
    for (int32_t waited = 0; strstr(read_journal(), part) == NULL; waited += GLANCE_MS) {
        assert_true(waited < PATIENCE_MS);
        poll(NULL, 0, GLANCE_MS);
    }
}

TEST(a_hang_up_a_termination_or_an_interrupt_loses_nothing)
{
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        const struct child child = start_with_two_moves();
        kill(child.pid, signals[i]);
        assert_int_equal(reap(&child), 0);
        expect_saved_score("\"score\":2,");
    }
}

TEST(a_reader_that_goes_away_loses_nothing)
{
    struct child child = start_with_two_moves();
    fclose(child.out);
    child.out = NULL;
    fputs("move up\n", child.in);
    fflush(child.in);
    assert_int_equal(reap(&child), 0);
    expect_saved_score("\"score\":3,");
}

TEST(closed_streams_end_the_game_and_spoil_no_file)
{
    sandbox_renew();
    assert_non_null(sandbox_run("\"$TROIKA\" " CARDS "--seed 5 <&- >&- 2>&-"));
    assert_string_equal(desk_get("cards.lock"), "");
    expect_saved_score("\"seed\":5,");
}

TEST(a_game_is_saved_while_it_waits_to_read_or_to_write)
{
    const struct child child = start_with_two_moves();
    wait_for_line("move down");
    fputs("move left\n", child.in);
    for (int32_t i = 0; i < 2000; i++) { /* far more answers than a pipe holds */
        fputs("state\n", child.in);
    }
    fflush(child.in);
    wait_for_line("move left");
    kill(child.pid, SIGKILL);
    assert_int_equal(reap(&child), SIGKILL);
    expect_saved_score("\"score\":3,");
}

TEST(a_follower_joins_late_and_is_told_what_the_player_is_in_each_game)
{
    static const char *const games[][4] = {
        {"cards", "move up\n", "move left\n", "move down\n"},
        {"hexed", "wait\n", "inventory\n", "wait\n"},
        {"units", "mark 1 1\n", "tick 3\n", "undo\n"},
    };
    char arguments[128];
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        sandbox_renew();
        snprintf(arguments, sizeof arguments, "%s --json --seed 2 --data-dir $SANDBOX",
                 games[i][0]);
        struct child player = start(arguments);
        ask(&player, "");
        char *state = memory_copy_text(strstr(ask(&player, games[i][1]), "\"state\""));
        snprintf(arguments, sizeof arguments, "follow %s --json --data-dir $SANDBOX", games[i][0]);
        struct child follower = start(arguments);
        /* It may join just before that move is written. */
        const char *joined = strstr(ask(&follower, ""), "\"state\"");
        if (strcmp(joined, state) != 0) {
            assert_contains(ask(&follower, ""), state);
        }
        free(state);
        for (size_t move = 2; move < COUNT_OF(games[i]); move++) {
            char *answer = memory_copy_text(ask(&player, games[i][move]));
            assert_contains(answer, "\"ok\":true");
            assert_string_equal(ask(&follower, ""), answer);
            free(answer);
        }
        ask(&player, "quit\n");
        assert_int_equal(reap(&player), 0);
        fclose(follower.out);
        follower.out = NULL;
        assert_int_equal(reap(&follower), 0);
    }
}

TEST(a_second_copy_is_refused_unless_it_continues_and_then_the_first_saves_and_exits)
{
    const struct child first = start_with_two_moves();
    console_fails("cards --json --data-dir @", CLI_FAILURE, "--continue takes the game over");
    console_fails("cards --plain --new --data-dir @", CLI_FAILURE, "another copy");
    console_ok("units --json --data-dir @", "");
    assert_contains(ask(&first, "move up\n"), "\"score\":3,");
    kill(first.pid, SIGSTOP);
    expect_saved_score("\"score\":3,");
    assert_int_equal(reap(&first), 0);
}

TEST(a_lock_file_that_nobody_holds_stops_nobody_and_gets_nobody_signalled)
{
    sandbox_renew();
    const struct child bystander = start("units --json");
    char number[32];
    snprintf(number, sizeof number, "%ld\n", (long)bystander.pid);
    desk_put("cards.lock", number);
    ask(&bystander, "");
    expect_saved_score("\"score\":0,");
    assert_contains(ask(&bystander, "quit\n"), "\"ok\":true");
    assert_int_equal(reap(&bystander), 0);
}

/* It takes no claim first, so all the copies are in the records at once. */
static void set_record(int32_t copy, int gate)
{
    char byte = 0;
    char name[32];
    struct game_error error;
    struct store *store = store_open(sandbox_path());
    struct slot *slot = slot_open(store, &toy_rules);
    snprintf(name, sizeof name, "%d", copy);
    slot_begin(slot, levels_from_text(&toy_rules, name, "[toy]\nlives = 99", &error), 1, 0);
    while (desk_step(slot_session(slot))) {
    }
    const bool is_open = read(gate, &byte, 1) == 0;
    slot_close(slot);
    _exit(is_open ? EXIT_SUCCESS : EXIT_FAILURE);
}

TEST(twenty_copies_that_end_a_game_at_once_are_all_merged)
{
    int gate[2];
    pid_t copies[COPIES];
    sandbox_renew();
    assert_int_equal(pipe(gate), 0);
    for (int32_t i = 0; i < COPIES; i++) {
        copies[i] = fork();
        if (copies[i] == 0) {
            close(gate[1]);
            set_record(i, gate[0]);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int32_t i = 0; i < COPIES; i++) {
        int status = -1;
        waitpid(copies[i], &status, 0);
        assert_int_equal(status, 0);
    }
    struct desk desk = desk_open();
    assert_int_equal(slot_records(desk.slot)->level_count, COPIES);
    assert_int_equal(slot_records(desk.slot)->played, COPIES);
    assert_int_equal(profile_get(slot_inheritance(desk.slot), "games"), COPIES);
    assert_int_equal(desk_count("*.replay"), COPIES);
    desk_close(&desk);
}

TEST(twenty_programs_that_take_one_game_from_each_other_lose_no_answered_move)
{
    sandbox_renew();
    sandbox_expect_takeover();
    desk_put("safe.ini", "[cards]\nhealth = 9999\n");
    const char *answered =
        sandbox_run("for i in $(seq %d); do printf 'move up\\nmove down\\n' | \"$TROIKA\" " CARDS
                    "--continue --level $SANDBOX/safe.ini 2>/dev/null & done | grep -c '\"moved\"'",
                    COPIES);
    assert_non_null(answered);
    const long moves = strtol(answered, NULL, 10);
    const char *best = strstr(console_ok("scores cards --json --data-dir @", ""), "\"date\"");
    /* One that is stopped between a move and its answer has saved a move more than it told. */
    assert_in_range(strtol(strstr(best, "\"best\":") + strlen("\"best\":"), NULL, 10), moves,
                    2 * COPIES);
}

TEST(a_lock_that_cannot_be_opened_is_warned_of)
{
    static const char *const locks[] = {"cards.lock/in-the-way", ".lock/in-the-way"};
    for (size_t i = 0; i < COUNT_OF(locks); i++) {
        sandbox_renew();
        desk_put(locks[i], "");
        assert_contains(console_run("cards --json --data-dir @", "move up").err,
                        "without this lock");
        expect_saved_score("\"score\":1,");
    }
}

TEST(a_signal_ends_a_long_command_and_the_moves_before_it_are_safe)
{
    sandbox_renew();
    sandbox_expect_takeover();
    const struct child child =
        start("units --json --level metropolis --seed 2 --data-dir $SANDBOX >$SANDBOX/out");
    fputs("mark 73 0\ntick 100000\n", child.in);
    fflush(child.in);
    for (int32_t waited = 0; sandbox_run("grep -s mark $SANDBOX/units.save.journal") == NULL;
         waited += GLANCE_MS) {
        assert_true(waited < PATIENCE_MS);
        poll(NULL, 0, GLANCE_MS);
    }
    const char *state = console_ok("units --json --continue --data-dir @", "");
    assert_contains(state, "\"tick\":0,");
    assert_contains(state, "[73,0]");
    assert_int_equal(reap(&child), 0);
}

TEST(under_nohup_a_hang_up_changes_nothing)
{
    sandbox_renew();
    signal(SIGHUP, SIG_IGN);
    const struct child child = start(CARDS "--seed 1");
    signal(SIGHUP, SIG_DFL);
    ask(&child, "");
    kill(child.pid, SIGHUP);
    assert_contains(ask(&child, "move up\n"), "\"score\":1,");
    ask(&child, "quit\n");
    assert_int_equal(reap(&child), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hang_up_a_termination_or_an_interrupt_loses_nothing),
        cmocka_unit_test(a_reader_that_goes_away_loses_nothing),
        cmocka_unit_test(closed_streams_end_the_game_and_spoil_no_file),
        cmocka_unit_test(a_game_is_saved_while_it_waits_to_read_or_to_write),
        cmocka_unit_test(a_follower_joins_late_and_is_told_what_the_player_is_in_each_game),
        cmocka_unit_test(
            a_second_copy_is_refused_unless_it_continues_and_then_the_first_saves_and_exits),
        cmocka_unit_test(a_lock_file_that_nobody_holds_stops_nobody_and_gets_nobody_signalled),
        cmocka_unit_test(twenty_copies_that_end_a_game_at_once_are_all_merged),
        cmocka_unit_test(twenty_programs_that_take_one_game_from_each_other_lose_no_answered_move),
        cmocka_unit_test(a_lock_that_cannot_be_opened_is_warned_of),
        cmocka_unit_test(a_signal_ends_a_long_command_and_the_moves_before_it_are_safe),
        cmocka_unit_test(under_nohup_a_hang_up_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
