/* A puzzle of Units whose solution was shown is never solved afterwards. */
#include "cli/console.h"
#include "game/buffer.h"
#include "store/desk.h"
#include "support/test.h"

#include <string.h>

#define PUDDLE "units --plain --new --level puzzles/29-puddle --data-dir @"
#define FRESH "units --plain --new --level daily --data-dir @ --seed "
#define DAILY "units --plain --daily=2026-03-14 --data-dir @"
#define SCORES "scores units --json --data-dir @"

/* Gives up, and appends the commands that place the cubes shown. */
static void give_up(const char *line, struct buffer *commands)
{
    const char *cubes = strstr(console_ok(line, "submit"), "cubes go at");
    assert_non_null(cubes);
    buffer_add(commands, "cube");
    for (cubes += strlen("cubes go at"); *cubes != '.'; cubes++) {
        buffer_format(commands, *cubes == ',' ? "\ncube" : "%c", *cubes);
    }
}

static void expect_no_credit(const char *line)
{
    struct buffer commands = {0};
    sandbox_renew();
    give_up(line, &commands);
    const char *out = console_ok(line, buffer_text(&commands));
    assert_contains(out, "No walk can be longer.");
    assert_contains(out, "Played with help: no record");
    assert_null(strstr(out, "new record"));
    const char *scores = console_ok(SCORES, "");
    assert_contains(scores, "\"records\":[]");
    assert_int_equal(console_count(scores, "\"won\":true"), 1);
    assert_int_equal(console_count(scores, "\"assisted\":true"), 1);
    buffer_free(&commands);
}

TEST(a_solution_that_was_shown_earns_nothing)
{
    expect_no_credit(PUDDLE);
    expect_no_credit(PUDDLE " --seed 5");
    expect_no_credit(FRESH "1");
    expect_no_credit(DAILY);
}

TEST(other_seeds_of_a_generated_puzzle_stay_open)
{
    struct buffer commands = {0};
    sandbox_renew();
    give_up(FRESH "2", &commands);
    sandbox_renew();
    assert_null(strstr(console_ok(FRESH "1", "submit"), "with help"));
    assert_contains(console_ok(FRESH "2", buffer_text(&commands)), "That is a new record.");
    buffer_free(&commands);
}

TEST(what_was_solved_before_stays_solved)
{
    sandbox_renew();
    assert_contains(console_ok(PUDDLE, "cube 3 4"), "That is a new record.");
    console_ok(PUDDLE, "submit");
    assert_contains(console_ok(SCORES, ""), "\"best\":12,\"won\":true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_that_was_shown_earns_nothing),
        cmocka_unit_test(other_seeds_of_a_generated_puzzle_stay_open),
        cmocka_unit_test(what_was_solved_before_stays_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
