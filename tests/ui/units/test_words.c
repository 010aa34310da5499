/* Units in sentences. */
#include "game/units.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "text/units/look.h"
#include "text/units/words.h"

#include <string.h>

static const char yard[] = "[units]\n[board]\nU#*\n...\n";

static void expect_answer(const struct session *session, const char *question, const char *answer)
{
    struct buffer text = {0};
    assert_true(units_words.answer(session, question, &text));
    assert_contains(buffer_text(&text), answer);
    buffer_free(&text);
}

TEST(a_look_and_the_questions_tell_the_whole_field)
{
    struct session *session = play_start(&units_rules, yard, 1);
    play(session, "mark 1 0, gather");
    struct buffer text = {0};
    units_words.look(session, &text);
    assert_contains(text.bytes, "Cubes: 1 0.\nMarks: 1 0, 2 0.\n"
                                "Unit 1 is at 0 0, bound for the mark at 2 0.\n");
    assert_contains(text.bytes, "Arrived: 0 of 1. Ticks to go: 4. Without a mark: 0.");
    expect_answer(session, "unit 1", "The way: down 1, right 2, up 1.");
    expect_answer(session, "search 1", "Path length: 4. Cells visited: 5 breadth first, 5 by A*.");
    expect_answer(session, "examine 1 0", "A cube, with a mark under it.");
    expect_answer(session, "examine 3 0", "off the field");
    expect_answer(session, "unit 2", "no such unit");
    assert_false(units_words.answer(session, "tick", &text));
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_puzzle_is_solved_in_the_plain_mode)
{
    const char *told = sandbox_run("printf 'cube 2 0\\nundo\\ncube 2 1\\n' | \"$TROIKA\" units "
                                   "--plain --level puzzles/01-first-cube --data-dir '%s'",
                                   sandbox_renew());
    assert_non_null(told);
    assert_contains(told, "The walk starts at 0 1. Checkpoint 1 is at 4 1.");
    assert_contains(told, "The cube at 2 0 is gone.");
    assert_contains(told, "Solved, with a length of 6.");
    assert_contains(told, "No walk can be longer.");
}

TEST(a_summary_says_only_what_happened)
{
    static const char level[] = "[units]\n[puzzle]\ncubes = 3\npar = 8\n[course]\n"
                                ".....\n.....\n.....\nS...1\n.....\n.....\n";
    static const char *const cases[][2] = {
        {"submit",
         "The walk stayed at 4.\nPar is 8.\nFor a walk of 8, cubes go at 0 2, 1 3, 1 4.\n"},
        {"cube 0 0, submit",
         "The walk stayed at 4.\nPar is 8.\nFor a walk of 8, cubes go at 0 2, 1 3, 1 4.\n"},
        {"cube 2 3, submit",
         "The walk grew from 4 to 6.\nPar is 8.\nFor a walk of 8, cubes go at 0 2, 1 3, 1 4.\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct session *session = play_start(&units_rules, level, 1);
        struct buffer text = {0};
        play(session, cases[i][0]);
        units_words.summarize(session, &text);
        assert_string_equal(buffer_text(&text), cases[i][1]);
        buffer_free(&text);
        session_destroy(session);
    }
}

TEST(a_list_that_is_cut_short_says_so)
{
    struct session *session = play_start(&units_rules, "[units]\nside = 9\nunits = 100", 1);
    struct buffer text = {0};
    struct buffer wanted = {0};
    units_words.look(session, &text);
    buffer_format(&wanted, "Units not listed: %d.", 100 - UNITS_WORTH_NAMING);
    assert_contains(buffer_text(&text), buffer_text(&wanted));
    buffer_free(&wanted);
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_lesson_in_the_plain_mode_leads_to_the_next)
{
    const char *told = sandbox_run(
        "printf 'goal 0 6\\nsubmit\\nlevel lessons/2-prices\\n' | \"$TROIKA\" units --plain "
        "--level lessons/1-frontier --data-dir '%s'",
        sandbox_renew());
    assert_non_null(told);
    assert_contains(told, "What you have learnt:\nBreadth first visits cells");
    assert_contains(told, "Type level lessons/2-prices to begin it.\n");
    assert_contains(told, "Units: The price of mud.");
    assert_null(strstr(told, "record"));
}

TEST(panes_with_one_name_are_told_apart_by_number)
{
    struct session *session = play_start(&units_rules, yard, 1);
    play(session, "lab, panes 3, method 1 5, method 2 5, method 3 5, weight 2 300");
    struct buffer text = {0};
    units_words.glance(session, &text);
    assert_contains(text.bytes, "A* ×2 (1): ");
    assert_contains(text.bytes, "A* ×3: ");
    assert_contains(text.bytes, "A* ×2 (3): ");
    buffer_free(&text);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_and_the_questions_tell_the_whole_field),
        cmocka_unit_test(a_puzzle_is_solved_in_the_plain_mode),
        cmocka_unit_test(a_summary_says_only_what_happened),
        cmocka_unit_test(a_list_that_is_cut_short_says_so),
        cmocka_unit_test(a_lesson_in_the_plain_mode_leads_to_the_next),
        cmocka_unit_test(panes_with_one_name_are_told_apart_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
