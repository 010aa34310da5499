/* troika edit --plain and --json. */
#include "support/sandbox.h"
#include "support/test.h"

#include <string.h>

#define EDIT "\"$TROIKA\" --data-dir data edit "

/* Runs it in the sandbox. The answer ends with its errors and its exit status. */
static const char *edit(const char *arguments, const char *input)
{
    sandbox_write("input", input);
    return sandbox_run("cd \"$SANDBOX\"; " EDIT "%s <input 2>&1; echo \"status $?\"", arguments);
}

TEST(a_puzzle_is_drawn_judged_tried_and_saved_in_plain_lines)
{
    sandbox_renew();
    const char *out =
        edit("cards toll.ini --plain",
             "resize 4 2\r\npaint 3 0 door\nPAINT 1 0 -2\nline 0 1 3 1 stone\nset name A toll\n"
             "verdict\nplay\nmove up\nmove right\nmove right\nmove right\nedit\nsave\n");
    assert_contains(out, "1 0: Monster 2\n3 1: Stone\nname = A toll\npar 3, 1 solution\n"
                         "Solution: move right, move right, move right\n");
    assert_contains(out, "Saved as toll.ini.\nstatus 0");
    assert_string_equal(
        sandbox_run("cat \"$SANDBOX/toll.ini\""),
        "[cards]\ngoal = exit\nhealth = 3\nrefill = stone\nname = A toll\npar = 3\n\n"
        "[board]\n@  -2  .  door\n#  #   #  #\n");
    assert_contains(edit("toll.ini --plain", "cell 3 0\n"), "3 0: Door\n");
}

TEST(each_line_gets_one_object_with_what_was_asked_for)
{
    sandbox_renew();
    const char *out =
        edit("units --json", "grow up -2\ngrow down -1\nset cubes 1\nverdict\nbrushes\nkeys\nplay "
                             "1\ncube 1 0\nedit\nundo\n");
    assert_contains(out, "{\"ok\":true,\"playing\":false,\"state\":{\"game\":\"units\",\"level\":"
                         "\"new/puzzle\",\"file\":null,"
                         "\"modified\":false,\"sheets\":[\"course\"],\"sheet\":\"course\","
                         "\"width\":9,\"height\":5,");
    assert_contains(out, "\"rows\":[\"S.......1\",\".........\"]");
    assert_contains(out, "\"verdict\":{\"errors\":[],\"warnings\":[],\"par\":10,\"solutions\":7,"
                         "\"solution\":[\"cube ");
    assert_contains(out, "{\"id\":\"teleport_d\",");
    assert_contains(
        out, "{\"key\":\"puzzle.cubes\",\"value\":\"1\",\"written\":true,\"range\":\"1 to 32\",");
    assert_contains(out, "\"playing\":true,\"state\":{\"game\":\"units\",\"seed\":1,");
    assert_null(strstr(out, "\"ok\":false"));
}

TEST(a_bad_command_is_refused_with_its_cause_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"pant 1 1 wall", "nearest is 'paint'"},
        {"paint 1 1", "paint X Y BRUSH"},
        {"paint 99 1 wall", "0 0 to 10 6"},
        {"paint 1 1 hund", "nearest is 'hound'"},
        {"paint x 1 wall", "X must be"},
        {"resize 5 x", "H must be"},
        {"resize 999 5", "from 3 to 252"},
        {"set health -4", "from 1 to 999"},
        {"sheet map 7", "no such sheet"},
        {"undo", "nothing to undo"},
        {"save", "give it a name"},
        {"save ../..", "needs a letter"},
        {"\xFF\033[2J", "not text"},
    };
    sandbox_renew();
    struct buffer input = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        buffer_format(&input, "%s\n", cases[i][0]);
    }
    const char *out = strchr(edit("hexed --json", input.bytes), '\n');
    assert_null(strstr(out, "\"ok\":true"));
    assert_null(strstr(out, "\"modified\":true"));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(out, cases[i][1]);
    }
    buffer_free(&input);
}

TEST(a_brush_s_name_leads_to_its_id_and_a_trial_has_its_own_help)
{
    sandbox_renew();
    assert_contains(edit("cards --plain", "paint 1 0 monster3\n"), "nearest is 'red1'");
    assert_contains(edit("cards --plain --lang ru", "paint 1 0 Сердце\n"), "green1");
    const char *out = edit("cards --plain", "play\nhelp\n");
    assert_contains(out, "\nmove DIR ");
    assert_null(strstr(out, "paint"));
}

TEST(a_name_finds_its_game_and_a_code_opens_as_a_copy)
{
    sandbox_renew();
    assert_contains(edit("tutorial --plain", "sheet map 2\n"), "map 2, 21 x 7");
    assert_contains(edit("nowhere --plain", ""), "which game");
    assert_contains(edit("--plain", ""), "status 2");
    sandbox_write("other.ini", "[units]\n");
    assert_contains(edit("cards other.ini --plain", ""),
                    "this is a Units level; open it with 'troika units'\nstatus 1");
    const char *code = strstr(edit("cards --plain", "paint 1 0 -2\ncode\n"), "troika1");
    struct buffer arguments = {0};
    buffer_format(&arguments, "%.*s --plain", (int)strcspn(code, "\n"), code);
    assert_contains(
        edit(arguments.bytes, "cell 1 0\nsave mine\nsave mine\n"),
        "1 0: Monster 2\nSaved as data/levels/cards/mine.ini.\nyou have a level of this name");
    buffer_free(&arguments);
}

TEST(a_trial_is_told_only_once_its_plan_is_made)
{
    sandbox_renew();
    assert_contains(edit("units maze --plain", "play 1\nsolid\ngather\n"),
                    "Arrived: 0 of 8. Ticks to go: 36. Without a mark: 0.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_is_drawn_judged_tried_and_saved_in_plain_lines),
        cmocka_unit_test(each_line_gets_one_object_with_what_was_asked_for),
        cmocka_unit_test(a_bad_command_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(a_brush_s_name_leads_to_its_id_and_a_trial_has_its_own_help),
        cmocka_unit_test(a_name_finds_its_game_and_a_code_opens_as_a_copy),
        cmocka_unit_test(a_trial_is_told_only_once_its_plan_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
