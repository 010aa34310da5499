/* Bots that are watched in lines, and outside bots however they behave. */
#include "cli/console.h"

#include "game/memory.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BOT " --bot-command @/bot"
#define FIRST_LEGAL                                                                                \
    "while read -r answer; do\n"                                                                   \
    "  case $answer in *'\"over\":true'*) echo ended >>\"$SANDBOX/log\"; exit ;; esac\n"           \
    "  legal=${answer#*'\"legal\":[\"'}; echo \"${legal%%\\\"*}\"\n"                               \
    "done\n"

enum { PATIENCE_MS = 20000 };

static void write_bot(const char *script)
{
    sandbox_renew();
    sandbox_write("bot", script);
    sandbox_write("short.ini", "[cards]\nstart_level = 9\nred_chance_max = 90%\n");
    assert_non_null(sandbox_run("chmod +x \"$SANDBOX/bot\""));
}

/* Every process of the bot inherits a pipe, which ends when the last of them has gone. */
static struct console run_leaving_nothing(const char *line)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const struct console console = console_run(line, "");
    close(ends[1]);
    assert_int_equal(poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, PATIENCE_MS), 1);
    close(ends[0]);
    return console;
}

TEST(a_watched_bot_plays_the_game_that_sim_counted)
{
    char *counted =
        strdup(console_ok("sim cards --level gauntlet --bot random --games 1 --seed 5 --json", ""));
    const char *out = console_ok("cards --level gauntlet --bot random --seed 5 --json", "");
    const long score = strtol(strstr(console_last_state(out), "\"score\":") + 8, NULL, 10);
    const long moves = strtol(strstr(counted, "\"moves\":") + 8, NULL, 10);
    assert_int_equal(strtol(strstr(counted, "\"results\":[") + 11, NULL, 10), score);
    assert_int_equal(console_count(out, "\"command\":\"move "), moves);
    assert_int_equal(console_count(out, "\n"), moves + 1);
    free(counted);
}

TEST(an_outside_bot_reads_what_the_protocol_answers)
{
    write_bot("for line in 'preview move up' 'move up' 'MOVE up\r' state restart quit; do\n"
              "  read -r answer; printf '%s\\n' \"$answer\" >>\"$SANDBOX/heard\"\n"
              "  echo \"$line\" | tee -a \"$SANDBOX/said\"\n"
              "done; cat >>\"$SANDBOX/heard\"\n");
    assert_contains(console_ok("cards --seed 3 --plain" BOT, ""), "The bot gives up.");
    char *said = strdup(sandbox_run("cat \"$SANDBOX/said\""));
    const char *answers = console_ok("cards --seed 3 --json", said);
    assert_string_equal(sandbox_run("cat \"$SANDBOX/heard\""), answers);
    free(said);
}

TEST(each_game_has_a_process_that_sees_its_end)
{
    write_bot("sleep 600 >/dev/null &\n" FIRST_LEGAL);
    const struct console console = run_leaving_nothing(
        "sim cards --level @/short.ini --bot greedy --games 6 --jobs 3 --json" BOT);
    assert_int_equal(console.status, CLI_SUCCESS);
    assert_int_equal(console_count(console.out, "\"stopped\":0,"), 2);
    assert_int_equal(console_count(sandbox_run("cat \"$SANDBOX/log\""), "ended"), 6);
}

TEST(a_bot_touches_none_of_the_players_files)
{
    static const char *const lines[] = {
        "cards --level @/short.ini --plain --data-dir @/data" BOT,
        "cards --level @/short.ini --new --json --data-dir @/data" BOT,
        "hexed --bot runner --seed 1 --plain --data-dir @/data",
        "cards --bot random --daily=2026-03-14 --level gauntlet --data-dir @/data",
    };
    static const char list[] = "cd \"$SANDBOX/data\" && find . -type f -exec cksum {} + | sort";
    write_bot(FIRST_LEGAL);
    console_ok("cards --json --seed 1 --data-dir @/data", "move up\n");
    char *before = strdup(sandbox_run("%s", list));
    assert_contains(before, "cards.save");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(console_run(lines[i], "").status, CLI_SUCCESS);
        assert_string_equal(sandbox_run("%s", list), before);
    }
    free(before);
}

TEST(a_bad_bot_is_stopped_with_the_cause_and_leaves_no_process)
{
    static const struct {
        const char *script;
        const char *cause;
        bool runs_out_of_time;
    } cases[] = {
        {"exit 3", "exited with status 3 before"},
        {"no-such-program", "did not find its command"},
        {"kill -s KILL 0", "killed by signal 9"},
        {"printf 'hello\\033[2J\\n'; cat >/dev/null", "nonsense: 'hello␛[2J'"},
        {"echo move sideways; cat >/dev/null", "nonsense: 'move sideways'"},
        {"printf 'move up\\0\\n'; cat >/dev/null", "not text"},
        {"cat /dev/zero", "longer than the limit of 64 KiB"},
        {"yes state", "does not read the answers"},
        {"yes undo | head -n 1000 & cat >/dev/null",
         "1000 lines without a move. The last was 'undo'"},
        {"trap '' TERM HUP INT; printf 'move up'; wait", "silent for 0.1 s", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer script = {0};
        buffer_format(&script, "sleep 600 &\n%s\n", cases[i].script);
        write_bot(script.bytes);
        const struct console console = run_leaving_nothing(
            cases[i].runs_out_of_time ? "sim cards --seed 7 --bot-timeout 100" BOT
                                      : "sim cards --seed 7" BOT);
        assert_int_equal(console.status, CLI_FAILURE);
        assert_string_equal(console.out, "");
        assert_contains(console.err, "the bot was stopped on seed 7.");
        assert_contains(console.err, cases[i].cause);
        buffer_free(&script);
    }
}

TEST(a_bot_that_never_reads_is_told_from_a_silent_one)
{
    write_bot("yes state | head -n 900; sleep 600");
    assert_contains(run_leaving_nothing("cards --json --bot-timeout 500" BOT).err,
                    "did not read its input for 0.5 s");
}

TEST(a_game_with_no_bots_of_its_own_takes_an_outside_one)
{
    write_bot("read -r state; echo 'tick 3'; read -r state; echo quit; echo thinking >&2");
    const struct console console = console_run("units --json" BOT, "");
    assert_int_equal(console.status, CLI_SUCCESS);
    assert_contains(console_last_state(console.out), "\"tick\":3");
    assert_string_equal(console.err, "thinking\n");
}

TEST(only_one_bot_is_watched_and_never_in_a_saved_game)
{
    console_fails("cards --bot all", CLI_USAGE, "only one bot");
    console_fails("cards --bot random --continue", CLI_USAGE, "exclude each other");
    console_fails("cards --bot-timeout 5", CLI_USAGE, "--bot-command");
    console_fails("units --bot random", CLI_USAGE, "no bots");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watched_bot_plays_the_game_that_sim_counted),
        cmocka_unit_test(an_outside_bot_reads_what_the_protocol_answers),
        cmocka_unit_test(each_game_has_a_process_that_sees_its_end),
        cmocka_unit_test(a_bot_touches_none_of_the_players_files),
        cmocka_unit_test(a_bad_bot_is_stopped_with_the_cause_and_leaves_no_process),
        cmocka_unit_test(a_bot_that_never_reads_is_told_from_a_silent_one),
        cmocka_unit_test(a_game_with_no_bots_of_its_own_takes_an_outside_one),
        cmocka_unit_test(only_one_bot_is_watched_and_never_in_a_saved_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
