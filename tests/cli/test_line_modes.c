/* --json and --plain. Most of it runs on the toy game, which the code under test has never met. */
#include "cli/console.h"
#include "cli/lines/plain.h"
#include "game/memory.h"
#include "store/date.h"
#include "store/desk.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define TOY "toy --data-dir @ "
#define ROLLS "r\nr\nr\nr\nr\nr\nr\nr\n"

static void lay_toy(const char *level)
{
    sandbox_renew();
    desk_put("levels/toy/pig.ini", level);
}

TEST(each_line_gets_one_object_and_quit_ends_it)
{
    lay_toy("[toy]\n");
    const char *out =
        console_ok(TOY "--json --seed 2", "bank\nroll\n\nSTATE\r\nstate 1\nquit\nroll\n");
    static const char start[] = "{\"ok\":true,\"events\":[],\"state\":{\"game\":\"toy\",\"seed\":2,"
                                "\"over\":false,\"pot\":0,"
                                "\"banked\":0,\"lives\":3,\"legal\":[\"roll\",\"peek\"]}}\n"
                                "{\"ok\":false,\"error\":\"empty\",\"message\":\"The pot is "
                                "empty.\",\"events\":[],\"state\":";
    assert_memory_equal(out, start, strlen(start));
    assert_int_equal(console_count(out, "\n"), 7);
    assert_int_equal(console_count(out, "\"rolled\""), 1);
    assert_int_equal(console_count(out, "\"unknown_command\""), 1);
    assert_int_equal(console_count(out, "\"bad_arguments\""), 1);
}

TEST(overlong_and_binary_lines_are_refused_once_and_play_goes_on)
{
    static const int lengths[] = {INI_LINE_LIMIT, INI_LINE_LIMIT + 1, 5 * INI_LINE_LIMIT};
    lay_toy("[toy]\n");
    struct buffer input = {0};
    buffer_add(&input, "\xEF\xBB\xBFroll\n");
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        buffer_format(&input, "%*s\n", lengths[i], "roll");
    }
    buffer_add_bytes(&input, "roll\0x\n\xFF\033[2J\nroll", 17);
    const struct console console =
        console_run_bytes(TOY "--json --seed 2", input.bytes, input.length);
    assert_int_equal(console_count(console.out, "\n"), 8);
    assert_int_equal(console_count(console.out, "\"rolled\""), 3);
    assert_int_equal(console_count(console.out, "64 KiB"), 2);
    assert_int_equal(console_count(console.out, "\"unknown_command\""), 2);
    buffer_free(&input);
}

TEST(preview_and_undo_leave_the_state_as_it_was)
{
    lay_toy("[toy]\npractice = yes\n");
    char *state =
        memory_copy_text(console_last_state(console_ok(TOY "--json --new --seed 2", "roll")));
    const char *out =
        console_ok(TOY "--json --new --seed 2", "roll\npreview roll\npreview\tbank\npreview");
    assert_int_equal(console_count(out, "\"rolled\""), 1);
    assert_int_equal(console_count(out, "\"type\":\"banked\""), 1);
    assert_int_equal(console_count(out, state), 4);
    assert_string_equal(console_last_state(console_ok(TOY "--json", "bank\nundo")), state);
    free(state);
}

TEST(restart_waits_for_the_end_and_derives_the_seed)
{
    lay_toy("[toy]\ngoal = 2\n");
    const char *out = console_ok(TOY "--json --seed 2", "restart\n" ROLLS "restart\n");
    char expected[64];
    snprintf(expected, sizeof expected, "\"seed\":%u,\"over\":false", session_next_seed(2));
    assert_contains(out, "\"not_over\"");
    assert_contains(console_last_state(out), expected);
    assert_contains(console_last_state(out), "\"lives\":4"); /* inherited */
    assert_contains(console_ok("scores toy --json --data-dir @", ""), "\"played\":1");
}

TEST(json_touches_no_files_without_a_data_directory)
{
    setenv("HOME", sandbox_renew(), 1);
    desk_put(".config/troika/settings.ini", "rubbish");
    desk_put(".local/share/troika/levels/mine.ini", "[cards]\nhealth = 77\n");
    assert_contains(console_ok("cards --json --level mine", "move up\n"), "\"health\":77");
    assert_int_equal(desk_count(".local/state"), 0);
    setenv("HOME", "/nonexistent", 1);
}

TEST(every_game_resumes_in_either_mode_as_if_never_stopped)
{
    static const char *const games[][2] = {{"cards", "move up\nmove down\n"},
                                           {"hexed", "move up\nwait\nmove right\n"},
                                           {"units", "mark 1 1\ncube 2 2\ntick 3\ngather\n"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char line[64];
        char twice[128];
        sandbox_renew();
        snprintf(twice, sizeof twice, "%s%s", games[i][1], games[i][1]);
        snprintf(line, sizeof line, "%s --json --seed 9", games[i][0]);
        char *whole = memory_copy_text(console_last_state(console_ok(line, twice)));
        snprintf(line, sizeof line, "%s --plain --seed 9 --data-dir @", games[i][0]);
        console_ok(line, games[i][1]);
        snprintf(line, sizeof line, "%s --json --continue --data-dir @", games[i][0]);
        assert_string_equal(console_last_state(console_ok(line, games[i][1])), whole);
        free(whole);
    }
}

TEST(only_new_replaces_an_unfinished_game)
{
    lay_toy("[toy]\n");
    assert_contains(console_run(TOY "--json --continue --seed 2", "roll").err,
                    "no unfinished game");
    console_fails(TOY "--json --seed 3", CLI_FAILURE, "--new replaces it");
    console_fails(TOY "--plain --daily", CLI_FAILURE, "--new replaces it");
    console_fails(TOY "--json --new --level @/absent.ini", CLI_FAILURE,
                  "absent.ini: there is no such");
    assert_null(strstr(console_ok(TOY "--json --seed 2", ""), "\"pot\":0"));
    assert_contains(console_ok(TOY "--json --continue --seed 3", ""), "\"seed\":2");
    assert_contains(console_ok(TOY "--json --new --seed 3", ""), "\"seed\":3");
    assert_contains(console_ok(TOY "--plain", ""), "Your unfinished game goes on.");
}

TEST(a_bad_save_stops_a_line_mode_until_it_is_restored_or_replaced)
{
    lay_toy("[toy]\n");
    console_ok(TOY "--json --seed 2", "roll");
    desk_edit("toy.save", "pot", "top");
    console_fails(TOY "--json --continue", CLI_FAILURE, "toy.save: the file is damaged");
    console_fails(TOY "--plain", CLI_FAILURE, "--restore goes on from its last good copy");
    assert_contains(console_ok(TOY "--json --restore", ""), "\"seed\":2");

    desk_edit("toy.save", "version = 3", "version = 99");
    desk_remove("toy.save.bak");
    console_fails(TOY "--json", CLI_FAILURE, "toy.save: the file is from a newer Troika");
    console_fails(TOY "--json", CLI_FAILURE, "has no good copy");
    console_ok(TOY "--json --new", "");
    assert_int_equal(desk_count("toy.save.aside-*"), 2);
}

TEST(plain_tells_a_game_from_start_to_end)
{
    lay_toy("[toy]\nname = Sty %n\ngoal = 12\n");
    const char *out =
        console_ok(TOY "--plain --seed 2", "b\nhelp\nr\npreview b\nb\nwhat\n" ROLLS "q\nlook");
    static const char *const parts[] = {"Pig: Sty %n. Seed 2.\n",
                                        "Pot 0, banked 0, lives 3.\n",
                                        "The pot is empty.\n",
                                        "  roll (r): Roll the die.\n",
                                        "You roll ",
                                        "If you do that:\nYou bank ",
                                        "There is no command 'what'.",
                                        "Game over.\n",
                                        "That is a new record.\n",
                                        "Goodbye.\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(out, parts[i]);
        out = strstr(out, parts[i]);
    }
    assert_string_equal(out, "Goodbye.\n");
    assert_contains(console_ok(TOY "--plain", ""), "The record is ");
}

TEST(short_forms_play_the_same_game_as_long_ones)
{
    sandbox_renew();
    char *whole = memory_copy_text(console_last_state(
        console_ok("cards --json --seed 1", "move up\nmove left\nmove down\nmove right\nmove up")));
    console_ok("cards --plain --seed 1 --data-dir @", "w\n  WEST\ndown\nm l\nmove k\n");
    assert_string_equal(console_last_state(console_ok("cards --json --data-dir @", "")), whole);
    free(whole);
}

TEST(plain_answers_questions_and_changes_level_only_to_a_listed_one)
{
    sandbox_renew();
    const char *out = console_ok(
        "units --plain --seed 1 --data-dir @",
        "help\n\033[2J\nexamine 1\nlevel levels/units/maze.ini\nlevels\nlevel two-ways\nnew");
    assert_null(strstr(out, "  restart:"));
    assert_contains(out, "needs more arguments");
    assert_contains(out, "There is no such level.");
    assert_contains(out, "  maze ");
    assert_int_equal(console_count(out, "Units: Two ways."), 2);
    assert_null(strchr(out, '\033'));
}

TEST(a_daily_is_the_same_in_any_zone_and_ends_with_a_line_to_paste)
{
    char line[96];
    char date[DATE_TEXT_SIZE];
    lay_toy("[toy]\ngoal = 2\n");
    snprintf(line, sizeof line, TOY "--plain --daily=%s",
             date_spell(date_previous(date_today()), date));
    assert_contains(console_ok(line, ROLLS), date);
    setenv("TZ", "FAR-14", 1);
    snprintf(line, sizeof line, "Troika Pig %s: reached the goal (streak: 2 days)\n",
             date_spell(date_today(), date));
    assert_contains(console_ok(TOY "--plain --daily", ROLLS ROLLS), line);
    unsetenv("TZ");
}

TEST(without_a_terminal_a_named_game_is_played_in_plain_text)
{
    lay_toy("[toy]\n");
    const struct console console = console_run(TOY, "roll");
    assert_contains(console.err, "ssh -t");
    assert_contains(console.out, "You roll");
    console_fails("--data-dir @", CLI_FAILURE, "ssh -t");
}

static void expect_listed(const char *page, const struct game_verb *verbs)
{
    for (; verbs->name != NULL; verbs++) {
        char item[64];
        snprintf(item, sizeof item, ".It Ic %s", verbs->name);
        assert_contains(page, item);
    }
}

TEST(the_manual_lists_the_commands_of_both_modes)
{
    const char *page = sandbox_run("cat man/troika-protocol.7");
    assert_non_null(page);
    expect_listed(page, line_verbs);
    expect_listed(page, plain_verbs);
}

TEST(a_mistake_in_the_settings_is_a_warning_and_no_other_file_is_a_reason_for_a_new_game)
{
    lay_toy("[toy]\n");
    console_ok(TOY "--json --seed 2", "roll");
    desk_put("settings.ini", "[settings]\ntheme = ligth\nlanguage = ru\n");
    const struct console console = console_run(TOY "--plain --continue", "");
    assert_int_equal(console.status, CLI_SUCCESS);
    assert_contains(console.err, "settings.ini:2:9: ");
    assert_contains(console.out, "Расклад № 2");
    assert_contains(desk_get("settings.ini"), "ligth");

    desk_remove("settings.ini");
    desk_put("toy.records", "rubbish");
    console_fails(TOY "--plain --continue", CLI_FAILURE, "--restore");
    assert_null(strstr(console_run(TOY "--plain --continue", "").err, "--new"));
}

TEST(every_command_can_be_typed_in_russian)
{
    sandbox_renew();
    const char *out = console_ok("cards --plain --lang ru --seed 1 --data-dir @",
                                 "вверх\nИдти ВНИЗ\nприкинуть влево\nпомощь\nвыход\nвправо");
    assert_contains(out, "move DIR (идти");
    assert_contains(out, "up (вверх w k)");
    assert_contains(desk_get("cards.save"), "moves = 2\n");

    static const char *const games[] = {"cards", "hexed", "units"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct buffer line = {0};
        buffer_format(&line, "%s --plain --new --lang ru --data-dir @", games[i]);
        const char *help = strstr(console_ok(line.bytes, "help"), "Команды");
        for (const char *row = strstr(help, "\n  "); row != NULL; row = strstr(row + 1, "\n  ")) {
            const char *bracket = row + strcspn(row, "(:");
            assert_true(bracket[0] == '(' && (uint8_t)bracket[1] >= 0xD0);
        }
        buffer_free(&line);
    }
}

TEST(a_hint_bars_records_from_later_attempts_at_that_puzzle)
{
    sandbox_renew();
    desk_put("levels/cards/p.ini", "[cards]\ngoal = clear\nrefill = stone\n[board]\n@ -1\n+1 +1\n");
    console_ok("cards --plain --new --level p --data-dir @", "hint");
    assert_contains(console_ok("scores cards --json --data-dir @", ""), "\"records\":[]");
    const char *out = console_ok("cards --plain --new --level p --data-dir @", "right");
    assert_contains(out, "Played with help: no record");
    assert_contains(console_ok("scores cards --json --data-dir @", ""),
                    "\"best\":null,\"won\":true");
}

TEST(a_dailys_line_tells_a_first_attempt_from_any_later_one)
{
    static const char daily[] = "units --plain --new --daily=2030-01-01 --data-dir @";
    sandbox_renew();
    const char *out = console_ok(daily, "submit\nrestart\nsubmit");
    assert_int_equal(console_count(out, "Troika Units 2030-01-01"), 2);
    assert_int_equal(console_count(out, "(not the first attempt)"), 1);

    sandbox_renew();
    console_ok(daily, "cube 0 0\ncube 1 0\ncube 2 0");
    assert_contains(console_ok("scores units --json --data-dir @", ""), "\"dailies\":[]");
    assert_contains(console_ok(daily, "submit"), "(not the first attempt)");
}

TEST(a_run_that_is_given_up_keeps_what_it_earned_and_is_in_the_history)
{
    static const char level[] =
        "[hexed]\nfloors = 1\ncamp = no\n[ability mine]\ndeed = gold\ngoal = 1\ntraits = sight 1\n"
        "[floor 1]\nlegend = $ gold\n[map 1]\n######\n<$...>\n######\n";
    for (int32_t in_one_process = 0; in_one_process <= 1; in_one_process++) {
        sandbox_renew();
        desk_put("levels/hexed/p.ini", level);
        const char *out = console_ok("hexed --plain --new --level p --data-dir @",
                                     in_one_process ? "right\nnew" : "right");
        assert_contains(out, "Floor 1 of 1.\n");
        assert_contains(out, "Unlocked");
        console_ok("hexed --plain --new --level p --data-dir @", "");
        assert_contains(desk_get("hexed.inheritance"), "known.mine = 1");
        assert_int_equal(
            console_count(console_ok("scores hexed --json --data-dir @", ""), "Abandoned"), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_gets_one_object_and_quit_ends_it),
        cmocka_unit_test(overlong_and_binary_lines_are_refused_once_and_play_goes_on),
        cmocka_unit_test(preview_and_undo_leave_the_state_as_it_was),
        cmocka_unit_test(restart_waits_for_the_end_and_derives_the_seed),
        cmocka_unit_test(json_touches_no_files_without_a_data_directory),
        cmocka_unit_test(every_game_resumes_in_either_mode_as_if_never_stopped),
        cmocka_unit_test(only_new_replaces_an_unfinished_game),
        cmocka_unit_test(a_bad_save_stops_a_line_mode_until_it_is_restored_or_replaced),
        cmocka_unit_test(plain_tells_a_game_from_start_to_end),
        cmocka_unit_test(short_forms_play_the_same_game_as_long_ones),
        cmocka_unit_test(plain_answers_questions_and_changes_level_only_to_a_listed_one),
        cmocka_unit_test(a_daily_is_the_same_in_any_zone_and_ends_with_a_line_to_paste),
        cmocka_unit_test(without_a_terminal_a_named_game_is_played_in_plain_text),
        cmocka_unit_test(the_manual_lists_the_commands_of_both_modes),
        cmocka_unit_test(
            a_mistake_in_the_settings_is_a_warning_and_no_other_file_is_a_reason_for_a_new_game),
        cmocka_unit_test(every_command_can_be_typed_in_russian),
        cmocka_unit_test(a_hint_bars_records_from_later_attempts_at_that_puzzle),
        cmocka_unit_test(a_dailys_line_tells_a_first_attempt_from_any_later_one),
        cmocka_unit_test(a_run_that_is_given_up_keeps_what_it_earned_and_is_in_the_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
