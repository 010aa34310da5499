/* troika sim, when it compares. */
#include "cli/console.h"

#include "cli/sim/estimate.h"
#include "game/bot.h"
#include "game/cards.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "text/width.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 10, FIRST_SEED = 40 };

#define SEEDS " --games 10 --seed 40"

static const char *line_of(const char *text, int32_t number)
{
    while (number-- > 0) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static double number_after(const char *text, const char *part)
{
    assert_contains(text, part);
    return strtod(strstr(text, part) + strlen(part), NULL);
}

static void assert_near(double got, double wanted, double tolerance)
{
    if (fabs(got - wanted) > tolerance) {
        fail_msg("%f is not %f", got, wanted);
    }
}

static void play_by_library(const char *text, const char *bot, double scores[GAMES])
{
    struct game_error error;
    struct level *level = play_try_level(&cards_rules, text, &error);
    for (uint32_t i = 0; i < GAMES; i++) {
        scores[i] = (double)bot_play(level, bot_find(&cards_rules, bot), FIRST_SEED + i, NULL)
                        .status.reached;
    }
    level_release(level);
}

/* The textbook's formula, with the t of nine degrees of freedom from its table. */
static void expect_estimate(const char *line, const char *key, const double numbers[GAMES])
{
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < GAMES; i++) {
        sum += numbers[i];
        squares += numbers[i] * numbers[i];
    }
    const double margin = 2.262157 * sqrt((squares - sum * sum / GAMES) / (GAMES - 1) / GAMES);
    assert_near(number_after(strstr(line, key), "\"value\":"), sum / GAMES, 0.0001);
    assert_near(number_after(strstr(line, key), "\"margin\":"), margin, margin / 1000);
}

TEST(a_value_plays_as_a_file_with_that_value_does_and_is_paired_by_seed)
{
    double before[GAMES];
    double after[GAMES];
    double changes[GAMES];
    play_by_library("[cards]\nvalue_base = 1\nred_chance_max = 70%", "greedy", before);
    play_by_library("[cards]\nvalue_base = 1\nred_chance_max = 90%", "greedy", after);
    size_t worst = 0;
    size_t best = 0;
    for (size_t i = 0; i < GAMES; i++) {
        changes[i] = after[i] - before[i];
        worst = after[i] < after[worst] ? i : worst;
        best = after[i] > after[best] ? i : best;
    }
    const char *out =
        console_ok("sim cards --bot greedy --vary Red_Chance_Max=70%,0.9 --json" SEEDS, "");
    assert_int_equal(console_count(out, "\n"), 2);
    assert_int_equal(console_count(out, "mean_change"), 1);
    expect_estimate(out, "\"mean\"", before);
    const char *second = line_of(out, 1);
    assert_contains(second, "\"key\":\"Red_Chance_Max\",\"value\":\"0.9\"");
    expect_estimate(second, "\"mean\"", after);
    expect_estimate(second, "\"mean_change\"", changes);
    assert_int_equal(number_after(second, "\"worst_seed\":"), FIRST_SEED + worst);
    assert_int_equal(number_after(second, "\"best_seed\":"), FIRST_SEED + best);
}

static void expect_the_same(const char *one, const char *other, const char *from)
{
    char *first = strdup(strstr(console_ok(one, ""), from));
    assert_string_equal(strstr(console_ok(other, ""), from), first);
    free(first);
}

TEST(varying_what_play_ignores_changes_no_game)
{
    static const char remark[] = "came out the same";
    assert_contains(console_ok("sim cards --bot random --vary order=1,2" SEEDS, ""), remark);
    assert_null(
        strstr(console_ok("sim cards --bot random --vary start_level=8,9" SEEDS, ""), remark));
    expect_the_same("sim cards --bot greedy --level adventure --json" SEEDS,
                    "sim cards --bot greedy --level adventure --vary name=\"a,b\" --json" SEEDS,
                    "\"wins\"");
    expect_the_same("sim hexed --bot runner --games 2 --seed 1 --json",
                    "sim hexed --bot runner --games 2 --seed 1 --json --vary hexed.order=7",
                    "\"wins\"");
}

TEST(a_named_section_is_found_with_or_without_its_kind)
{
    const char *out =
        console_ok("sim hexed --bot runner --games 1 --vary enemy.butcher.health=1,9", "");
    assert_contains(out, "enemy.butcher.health");
    console_fails("sim hexed --bot runner --vary butcher.health=-1", CLI_USAGE, "health must be");
}

TEST(the_number_of_cores_changes_nothing)
{
    expect_the_same(
        "sim cards --level gauntlet --bot random,greedy --vary health=5,9 --json --jobs 1" SEEDS,
        "sim cards --level gauntlet --bot random,greedy --vary health=5,9 --json --jobs 7" SEEDS,
        "{");
}

TEST(the_best_bot_comes_first)
{
    const char *out =
        console_ok("sim cards --bot all --vary start_level=99 --games 1 --seed 1 --json", "");
    assert_int_equal(console_count(out, "\n"), 4);
    out = console_ok(
        "sim cards --level gauntlet --bot random,greedy,random --games 60 --seed 1 --json", "");
    assert_int_equal(console_count(out, "\n"), 2);
    assert_contains(line_of(out, 1), "\"bot\":\"random\"");
    assert_true(number_after(out, "\"mean_change\":{\"value\":") < 0);
}

TEST(in_a_puzzle_a_win_ranks_above_a_loss_in_fewer_moves)
{
    const char *out = console_ok("sim cards --level puzzles/01-first-steps --bot-command "
                                 "exec\techo\tquit --bot random --games 30 --seed 1 --json",
                                 "");
    assert_true(number_after(out, "\"wins\":") > 0);
    assert_contains(line_of(out, 1), "\"bot\":\"exec");
    assert_near(number_after(out, "\"win_rate_change\":{\"value\":"),
                -number_after(out, "\"wins\":") / 30, 0.0001);
}

TEST(surviving_to_the_move_limit_is_no_loss)
{
    const char *out =
        console_ok("sim cards --bot random --games 2 --vary red_chance_max=0% --json", "");
    assert_contains(out, "\"wins\":0,\"stopped\":2,\"survived\":2,");
    assert_contains(out, "\"losses\":{}");
    assert_contains(console_ok("sim cards --bot random --games 2 --vary red_chance_max=0%", ""),
                    "which is no loss");
}

TEST(mistakes_are_named_before_any_game)
{
    static const char *const cases[][2] = {
        {"--vary helth=3",
         "--vary helth=3: unknown key 'helth'; the nearest known key is 'health'"},
        {"--vary health=3,0", "--vary health=0: health must be a whole number from 1 to 9999"},
        {"--vary health=3,", "--vary health=: "},
        {"--vary health", "KEY=VALUE"},
        {"--vary =3", "KEY=VALUE"},
        {"--vary bom.name=x", "the nearest is 'card.bomb'"},
        {"--vary base=classic", "cannot be varied"},
        {"--vary health=1 --vary health=2", "only once"},
        {"--vary health=1,2 --games 10000000", "limit of 10000000"},
        {"--bot greedy,clever", "'clever' is not one of: random, greedy"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer line = {0};
        buffer_format(&line, "sim cards --bot random %s", cases[i][0]);
        console_fails(line.bytes, CLI_USAGE, cases[i][1]);
        buffer_free(&line);
    }
}

TEST(the_table_keeps_to_80_columns)
{
    static const char *const styles[] = {"--lang ru --ascii", "--lang ru", "--lang en --ascii"};
    sandbox_renew();
    sandbox_write("a-bot-with-a-name-that-goes-on-and-on-and-on-and-on.sh", "echo quit\n");
    assert_non_null(sandbox_run("chmod +x \"$SANDBOX\"/*.sh"));
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        struct buffer line = {0};
        buffer_format(&line,
                      "sim cards --bot greedy --games 2 --seed 4000000000 %s --vary "
                      "cards.red_chance_per_level=0%%,30%% --bot-command "
                      "@/a-bot-with-a-name-that-goes-on-and-on-and-on-and-on.sh",
                      styles[i]);
        char *out = strdup(console_ok(line.bytes, ""));
        assert_contains(out, "on.sh");
        for (const char *row = strtok(out, "\n"); row != NULL; row = strtok(NULL, "\n")) {
            assert_in_range(width_of_text(row), 1, 80);
            assert_true(i != 2 || (size_t)width_of_text(row) == strlen(row));
        }
        free(out);
        buffer_free(&line);
    }
}

TEST(margins_agree_with_the_tables)
{
    static const double student[][2] = {
        {1, 12.706}, {4, 2.776}, {7, 2.365}, {30, 2.042}, {120, 1.980}};
    for (size_t i = 0; i < COUNT_OF(student); i++) {
        const double count = student[i][0] + 1;
        const struct sample of_unit_error = {(int64_t)count, 0, count * (count - 1)};
        assert_near(estimate_mean(of_unit_error).margin, student[i][1], student[i][1] / 800);
    }
    assert_near(estimate_share(0, 10).margin, 0.2775, 0.0001);
    assert_near(estimate_share(50, 100).margin, 0.0962, 0.0001);
    assert_near(estimate_share(90, 100).margin, 0.9 - 0.8256, 0.0001);
    assert_false(estimate_is_clear(estimate_mean((struct sample){1, 5, 0})));
    assert_false(estimate_is_clear(estimate_mean((struct sample){5, 1, 0})));
    assert_true(estimate_is_clear(estimate_mean((struct sample){6, 1, 0})));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_plays_as_a_file_with_that_value_does_and_is_paired_by_seed),
        cmocka_unit_test(varying_what_play_ignores_changes_no_game),
        cmocka_unit_test(a_named_section_is_found_with_or_without_its_kind),
        cmocka_unit_test(the_number_of_cores_changes_nothing),
        cmocka_unit_test(the_best_bot_comes_first),
        cmocka_unit_test(in_a_puzzle_a_win_ranks_above_a_loss_in_fewer_moves),
        cmocka_unit_test(surviving_to_the_move_limit_is_no_loss),
        cmocka_unit_test(mistakes_are_named_before_any_game),
        cmocka_unit_test(the_table_keeps_to_80_columns),
        cmocka_unit_test(margins_agree_with_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
