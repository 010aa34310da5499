/* Options, and the subcommands that serve every game. */
#include "cli/commands/chart.h"
#include "cli/console.h"
#include "game/bot.h"
#include "game/memory.h"
#include "store/desk.h"
#include "support/play.h"
#include "support/test.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL "[toy]\nname = Sty\ngoal = 40\n"
#define TURNS "r\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\nr\nr\nb\n"

static void finish_toy_games(int32_t count)
{
    sandbox_renew();
    desk_put("levels/toy/pig.ini", LEVEL);
    for (int32_t seed = 1; seed <= count; seed++) {
        char line[64];
        snprintf(line, sizeof line, "toy --json --data-dir @ --seed %d", seed);
        assert_contains(console_ok(line, TURNS TURNS), "\"over\":true");
    }
}

TEST(bad_usage_is_status_2_and_names_the_cause)
{
    static const char *const mistakes[][2] = {
        {"chess", "toy, cards, hexed, units, levels"},
        {"cards --sed 1", "--seed?"},
        {"cards --seed", "--seed needs a value"},
        {"cards --seed --json", "--seed needs a value"},
        {"cards --seed -1", "0 to 4294967295"},
        {"cards --seed=4294967296", "0 to 4294967295"},
        {"cards --seed 1x", "'1x'"},
        {"cards --new=1", "takes no value"},
        {"cards --new --continue", "exclude"},
        {"cards --plain --json", "exclude"},
        {"cards --daily --seed 1", "exclude"},
        {"cards --daily=2030-02-30", "YYYY-MM-DD"},
        {"cards --scen x", "does not go with cards"},
        {"cards --verify", "does not go with cards"},
        {"cards --theme pink", "colourblind"},
        {"cards --animation slow", "full, short, off"},
        {"cards --data-dir=", "needs a value"},
        {"cards extra", "'extra'"},
        {"units --count 3", "--scen"},
        {"--json", "needs a game"},
        {"check", "FILE..."},
        {"path one", "MAP SCEN"},
        {"levels chess", "'chess'"},
        {"sim --bot random --games 1", "GAME"},
        {"sim cards --games 1", "--bot"},
        {"sim cards --bot random --games 0", "from 1 to"},
        {"sim cards --bot clever --games 1", "greedy"},
        {"sim units --bot random --games 1", "no bots"},
        {"\033[2J", "is not one of"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        console_fails(mistakes[i][0], CLI_USAGE, mistakes[i][1]);
        assert_null(strchr(console_run(mistakes[i][0], "").err, '\033'));
    }
}

TEST(options_stand_anywhere_and_in_either_form)
{
    assert_contains(
        console_ok("--seed=4294967295 --ascii cards --no-mouse --animation off --json", ""),
        "\"seed\":4294967295");
    assert_string_equal(console_ok("sim --version", ""), "troika " TROIKA_VERSION "\n");
    console_fails("check -- --help", CLI_FAILURE, "--help: there is no such file");
}

TEST(the_help_has_every_option_and_subcommand_and_fits_80_columns)
{
    static const char *const lines[] = {"--help --lang ru", "cards -h"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *help = console_ok(lines[i], "");
        for (enum option option = 0; option < OPTION_TOTAL; option++) {
            char flag[32];
            snprintf(flag, sizeof flag, "\n  --%s%c", option_table[option].name,
                     option_table[option].type == OPTION_IS_DATE ? '[' : ' ');
            assert_int_equal(console_count(help, flag), 1);
        }
        for (const struct subcommand *command = subcommand_table; command->name != NULL;
             command++) {
            assert_contains(help, command->usage);
        }
        for (int32_t column = 0; *help != '\0'; help++) {
            column = *help == '\n' ? 0 : column + ((*help & 0xC0) != 0x80);
            assert_in_range(column, 0, 80);
        }
    }
}

TEST(the_flag_outranks_the_setting_which_outranks_the_environment)
{
    sandbox_renew();
    setenv("LANG", "ru_RU.UTF-8", 1);
    console_ok("--data-dir @ --version", "");
    assert_string_equal(tr("Settings"), "Настройки");
    desk_put("settings.ini", "[settings]\nlanguage = en\n");
    console_ok("--data-dir @ --version", "");
    assert_string_equal(tr("Settings"), "Settings");
    setenv("LANG", "C.UTF-8", 1);
    console_ok("--data-dir @ --version --lang ru", "");
    assert_string_equal(tr("Settings"), "Настройки");
}

TEST(levels_lists_one_game_or_all_with_their_records)
{
    finish_toy_games(1);
    desk_put("levels/toy/bad.ini", "[toy]\ngoal = 0\n");
    const char *out = console_ok("levels toy --data-dir @", "");
    assert_contains(out, "user/bad  has a mistake");
    assert_contains(out, "user/pig  Sty  record ");
    assert_null(strstr(out, "classic"));
    assert_contains(console_ok("levels --data-dir @", ""), "\n  classic ");
}

TEST(check_knows_every_kind_of_file_and_goes_on_after_a_bad_one)
{
    finish_toy_games(1);
    console_ok("toy --json --data-dir @", "r");
    desk_put("mine.ini", "[settings]\ntheme = light\n");
    desk_put("a.map", "height 1\nwidth 2\nmap\n..\n");
    desk_put("a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
    desk_put("copy", desk_get(desk_only("*.replay") + strlen(sandbox_path())));
    static const char line[] = "check @/toy.save @/toy.records @/toy.inheritance @/copy @/mine.ini "
                               "@/a.map @/a.scen @/levels/toy/pig.ini";
    assert_int_equal(console_count(console_ok(line, ""), ": ok\n"), 8);

    static const char *const edits[][4] = {
        {"toy.save", "[troika]", "", "toy.save: the file is damaged"},
        {"toy.records", "played = 1", "played = 2", "toy.records: the file is damaged"},
        {"toy.inheritance", "version = 2", "version = 7",
         "toy.inheritance: the file is from a newer"},
        {"copy", "seed = 1", "seed = 2", "move 1 (roll)"},
        {"mine.ini", "light", "pink", "mine.ini:2:9: "},
        {"a.map", "..", ".?", "a.map:4:2: "},
        {"levels/toy/pig.ini", "40", "0",
         "pig.ini:3:8: goal must be a whole number from 1 to 1000"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        desk_edit(edits[i][0], edits[i][1], edits[i][2]);
    }
    const struct console console = console_run(line, "");
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        assert_contains(console.err, edits[i][3]);
    }
    assert_int_equal(console.status, CLI_FAILURE);
    assert_string_equal(console.out, "");
}

TEST(check_finds_the_game_of_a_long_file_wherever_it_is_named)
{
    sandbox_renew();
    struct buffer comments = {0};
    for (int32_t i = 0; i < 2000; i++) {
        buffer_format(&comments, "%-49s\n", "; a long preamble");
    }
    for (int32_t is_late = 0; is_late < 2; is_late++) {
        struct buffer text = {0};
        buffer_format(&text, "%s" LEVEL "%s", is_late ? comments.bytes : "", comments.bytes);
        desk_put("long.ini", text.bytes);
        assert_contains(console_ok("check @/long.ini", ""), ": ok");
        buffer_free(&text);
    }
    buffer_free(&comments);
}

TEST(check_reads_content_over_the_games_own)
{
    sandbox_renew();
    desk_put("content/more.ini", "[cards]\nhealth = 0\n");
    console_fails("check @/content/more.ini", CLI_FAILURE, "more.ini:2:10: ");
    desk_edit("content/more.ini", "0", "5");
    console_ok("check @/content/more.ini", "");
}

TEST(a_replay_is_verified_or_told_and_its_first_wrong_move_is_named)
{
    finish_toy_games(1);
    assert_int_equal(rename(desk_only("*.replay"), desk_path("game")), 0);
    desk_remove("levels/toy/pig.ini");
    assert_contains(console_ok("replay @/game --verify", ""), "agrees");
    assert_contains(console_ok("replay @/game --plain", ""), "\n2. roll\nYou roll ");
    assert_contains(console_run("replay @/game", "").err, "ssh -t");
    desk_edit("game", "\nroll", "\npeek");
    console_fails("replay @/game --verify", CLI_FAILURE, "move 1 (peek)");
    assert_int_equal(console_run("replay @/game --plain", "").status, CLI_FAILURE);
    console_fails("replay @/toy.records --verify", CLI_FAILURE, "'records', not 'replay'");
}

TEST(sim_reports_what_the_bot_does_on_each_seed)
{
    enum { GAMES = 30, FIRST_SEED = 100 };
    finish_toy_games(0);
    struct level *level = play_level(&toy_rules, LEVEL);
    struct buffer results = {0};
    int32_t wins = 0;
    for (uint32_t i = 0; i < GAMES; i++) {
        const struct game_status status =
            bot_play(level, toy_rules.bots, FIRST_SEED + i, NULL).status;
        buffer_format(&results, i == 0 ? "\"results\":[%d" : ",%d", (int)status.reached);
        wins += status.won;
    }
    buffer_add(&results, "]}\n");
    const char *out =
        console_ok("sim toy --bot cautious --games 30 --seed 100 --json --data-dir @", "");
    assert_contains(out, results.bytes);
    buffer_clear(&results);
    buffer_format(&results, "\"games\":30,\"wins\":%d,", wins);
    assert_contains(out, results.bytes);
    buffer_free(&results);
    level_release(level);

    out = console_ok("sim hexed --bot runner --games 3 --seed 1 --ascii", "");
    assert_contains(out, "by percentile");
    assert_contains(out, "What the games were lost to");
    assert_contains(out, "Where they were lost");
}

TEST(a_histogram_counts_everything_once_and_folds_its_tail)
{
    int64_t numbers[100];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = i < 98 ? (int64_t)i : INT64_MAX / 2;
    }
    struct buffer text = {0};
    chart_histogram(&text, numbers, COUNT_OF(numbers), true);
    assert_contains(text.bytes, "  0-9 ");
    assert_int_equal(console_count(text.bytes, "#      10  10.0%\n"), 9);
    assert_contains(text.bytes, " 8   8.0%\n");
    assert_contains(strstr(text.bytes, "130+"), " 2   2.0%\n");
    buffer_free(&text);
}

TEST(scores_shows_records_history_and_progress)
{
    finish_toy_games(3);
    const char *out = console_ok("scores toy --data-dir @", "");
    assert_contains(out, "Games finished: 3.");
    assert_int_equal(console_count(out, "  Sty  "), 4);
    assert_contains(out, "Sty, game by game");
    assert_contains(out, "█");
    assert_null(strstr(console_ok("scores --data-dir @ --ascii", ""), "█"));
    assert_int_equal(console_count(console_ok("scores --json --data-dir @", ""), ".replay\""), 4);

    assert_contains(console_ok("scores cards --json --data-dir @", ""), "\"best\":0,");
    console_ok("cards --json --data-dir @ --seed 1", "move up\nmove down\n");
    console_ok("cards --json --data-dir @ --new --level levels/cards/classic.ini",
               "move up\nmove down\nmove up\n");
    assert_contains(console_ok("scores cards --json --data-dir @", ""), "\"cards\",\"best\":2,");
    desk_put("cards.records", "");
    console_fails("scores cards --json --data-dir @", CLI_FAILURE, "cards.records");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_usage_is_status_2_and_names_the_cause),
        cmocka_unit_test(options_stand_anywhere_and_in_either_form),
        cmocka_unit_test(the_help_has_every_option_and_subcommand_and_fits_80_columns),
        cmocka_unit_test(the_flag_outranks_the_setting_which_outranks_the_environment),
        cmocka_unit_test(levels_lists_one_game_or_all_with_their_records),
        cmocka_unit_test(check_knows_every_kind_of_file_and_goes_on_after_a_bad_one),
        cmocka_unit_test(check_finds_the_game_of_a_long_file_wherever_it_is_named),
        cmocka_unit_test(check_reads_content_over_the_games_own),
        cmocka_unit_test(a_replay_is_verified_or_told_and_its_first_wrong_move_is_named),
        cmocka_unit_test(sim_reports_what_the_bot_does_on_each_seed),
        cmocka_unit_test(a_histogram_counts_everything_once_and_folds_its_tail),
        cmocka_unit_test(scores_shows_records_history_and_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
