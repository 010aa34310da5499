/* The lab as a part of the game: its commands, its files, its words and the lessons. */
#include "game/memory.h"
#include "game/units/lab/lab.h"
#include "game/units/model.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"
#include "text/units/words.h"

#include <string.h>

#define TEN(text) text text text text text text text text text text
#define BOARD "[units]\n[board]\n.....\n.::..\n.....\n"
#define LAB BOARD "[lab]\nstart = 0, 1\ngoal = 4, 1\n"
#define LESSON LAB "[lesson]\ntask_text = Try.\ntools = cube, method\n"

static const struct lab *lab_in(const struct session *session)
{
    return units_lab(session_state(session));
}

static int64_t cost_in(struct session *session, int32_t pane)
{
    model_settle(session);
    const int64_t cost = explorer_result(lab_in(session)->searches[pane - 1]).cost;
    return cost == COST_NONE ? COST_NONE : cost_scaled(cost, 100);
}

TEST(the_searches_follow_every_change_of_the_field_and_the_setup)
{
    struct session *session = play_start(&units_rules, LAB, 1);
    assert_int_equal(cost_in(session, 2), 600);
    play(session, "method 2 1");
    assert_int_equal(cost_in(session, 2), 800);
    assert_string_equal(lab_flaw(lab_in(session), 1), "cannot see prices");
    play(session, "diagonals");
    assert_int_equal(cost_in(session, 1), 483);
    play(session, "cube 3 0, paint 3 1, paint 3 2");
    assert_int_equal(cost_in(session, 1), COST_NONE);
    play(session, "undo, goal 1 1, panes 4");
    assert_int_equal(cost_in(session, 4), 300);
    play(session, "clear");
    assert_int_equal(cost_in(session, 4), 100);
    assert_null(lab_flaw(lab_in(session), 0));
    session_destroy(session);
}

TEST(what_cannot_be_done_is_refused_by_name)
{
    static const char *const refusals[][2] = {
        {"cube 0 1", "on_an_end"},       {"paint 4 1", "on_an_end"},
        {"start 2 0", "blocked"},        {"goal 5 0", "outside"},
        {"panes 5", "bad_number"},       {"method 3 1", "no_pane"},
        {"method 1 8", "bad_number"},    {"heuristic 0 1", "no_pane"},
        {"heuristic 1 7", "bad_number"}, {"weight 1 99", "bad_number"},
        {"step 0", "bad_number"},        {"lab", "only_lab"},
        {"submit", "only_puzzle"},
    };
    struct session *session = play_start(&units_rules, LAB, 1);
    play(session, "cube 2 0");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        play_refused(session, refusals[i][0], refusals[i][1]);
    }
    session_destroy(session);
}

TEST(any_sandbox_opens_a_lab_that_is_saved_and_leaves_no_trace_when_closed)
{
    struct buffer texts[2] = {0};
    struct session *session = play_start(&units_rules, "[units]\nside = 90\nterrain = cave", 4);
    play_refused(session, "diagonals", "no_lab");
    play_describe(session, &texts[0]);
    play(session, "lab, lab");
    assert_string_equal(play_describe(session, &texts[1]), texts[0].bytes);

    play(session, "lab, panes 3, method 3 5, heuristic 3 4, weight 3 150");
    assert_int_equal(cost_in(session, 1), 100 * units_unit(session_state(session), 0).distance);
    struct session *loaded = play_reload(session);
    assert_string_equal(play_describe(loaded, &texts[0]), play_describe(session, &texts[1]));
    assert_contains(texts[0].bytes, "\"weighted\",\"heuristic\":\"euclidean\",\"weight\":150");

    buffer_clear(&texts[0]);
    units_write_level(session_state(session), "kept", &texts[0]);
    struct session *kept = play_start(&units_rules, texts[0].bytes, 9);
    assert_int_equal(lab_setup_differences(&lab_in(kept)->setup, &lab_in(session)->setup), 0);
    assert_int_equal(cost_in(kept, 3), cost_in(session, 3));
    session_destroy(kept);
    session_destroy(loaded);
    session_destroy(session);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

TEST(a_lesson_keeps_to_its_tools_and_ends_only_when_its_aims_are_met)
{
    struct session *session =
        play_start(&units_rules, LESSON "aims = cost 2 >= 130% cost 1, changes < 2\n", 1);
    play_refused(session, "mud 0 0", "not_in_lesson");
    play_refused(session, "method 1 3", "not_in_lesson");
    play_refused(session, "submit", "not_solved");
    model_refuses_save(session, "[state]\n", "[state]\nsubmitted = yes\n");
    model_refuses_save(session, "panes = 2", "panes = 1");
    play(session, "method 2 3, cube 4 0");
    play_refused(session, "submit", "not_solved");
    play(session, "undo, submit");
    struct session *loaded = play_reload(session);
    assert_true(session_status(loaded).won);
    assert_int_equal(session_status(loaded).score, 1);
    session_destroy(loaded);
    session_destroy(session);

    session = play_start(&units_rules, LESSON "aims = changes = 3\n", 1);
    play(session, "cube 3 0, paint 3 1, paint 3 2");
    play_refused(session, "submit", "not_solved");
    session_destroy(session);
}

TEST(mistakes_in_a_level_are_named_where_they_stand)
{
    model_refuses(BOARD "[lab]\nstart = 0, 1\ngoal = 5, 1\n", 8, 8, "off the board");
    model_refuses("[units]\n[board]\n.#\n[lab]\nstart = 0, 0\ngoal = 1, 0\n", 6, 8, "in a cube");
    model_refuses(LAB "[lesson]\ntask_text = Try.\ntools =\naims = changes > 1\n", 11, 8, "a tool");
    model_refuses(LESSON "aims = cost 1>\n", 12, 15, "measure");
    model_refuses(LAB "pane_1 = astra\n", 9, 10, "astar");
    model_refuses(LAB "pane_1 = weighted zero 50\n", 9, 24, "100");
    model_refuses("[units]\n[lab]\n", 2, 1, "needs a [board]");
    model_refuses(LESSON "aims = cost 3 > 1\n", 12, 13, "pane");
    model_refuses(LESSON "aims = cost 1 ~ 1\n", 12, 15, "relation");
    model_refuses(LESSON "aims = 1 < cost 1\n", 12, 8, "begins with");
    model_refuses(LESSON "aims = changes > 1, changes > 1, changes > 1, changes > 1\n", 12, 8,
                  "to 3");
}

TEST(checking_a_lesson_plays_its_solution)
{
    static const char *const faults[][2] = {
        {LESSON "aims = changes = 0\n", "before it has begun"},
        {LESSON "aims = changes = 2\nsolution = cube 0 0\n", "does not meet"},
        {LESSON "aims = changes = 1\nsolution = mud 0 0\n", "not_in_lesson"},
        {LESSON "aims = changes = 1\nsolution = cube 0 0, submit, undo\n", "is over before"},
        {LESSON "aims = changes = 1\nsolution = " TEN(TEN("c 0 0, u, ")) "c 0 0\n", "at most 200"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct game_error error;
        struct level *level = play_level(&units_rules, faults[i][0]);
        assert_false(level_prove(level, &error));
        assert_contains(error.cause, faults[i][1]);
        level_release(level);
    }
}

static int lessons_passed;

static void pass_lesson(const struct game_rules *rules, const char *id)
{
    if (strncmp(id, "lessons/", strlen("lessons/")) != 0) {
        return;
    }
    struct level *level = play_shipped_level(rules, id);
    struct session *session = session_create(level, &(struct session_start){0});
    struct buffer solution = {0};
    buffer_format(&solution, "%.*s, submit", INI_SPAN(lab_lesson(lab_in(session))->solution));
    play_refused(session, "submit", "not_solved");
    play(session, solution.bytes);
    lessons_passed += session_status(session).won;
    buffer_free(&solution);
    session_destroy(session);
    level_release(level);
}

TEST(each_of_the_eight_lessons_starts_unsolved_and_has_a_solution)
{
    shipped_each_level(&units_rules, pass_lesson);
    assert_int_equal(lessons_passed, 8);
}

TEST(the_plain_mode_tells_the_comparison_a_step_and_a_cell)
{
    struct session *session = play_start(&units_rules, LESSON "aims = cost 2 > cost 1\n", 1);
    struct buffer out = {0};
    units_words.look(session, &out);
    assert_contains(out.bytes, "Its path, from turn to turn: 0 1, 0 2, 4 2, 4 1.");
    assert_contains(out.bytes, "A*: cells visited: 8. The path costs 6.");
    assert_contains(out.bytes, "Not met: A* pays 6. Aim: over 6.");
    assert_contains(out.bytes, "this lesson: cube X Y, method 2 N, step N, examine X Y, submit.");
    assert_true(units_words.answer(session, "examine 1 1", &out));
    assert_contains(out.bytes, "A* visited it: f 6 = g 3 + h 3, from 0 1.");
    play(session, "step 1");
    for (size_t i = 0; i < session_events(session)->count; i++) {
        units_words.tell(session, &session_events(session)->items[i], &out);
    }
    assert_contains(out.bytes, "A* visits 0 1: f 4 = g 0 + h 4.It opens 1 1: f 6 = g 3 + h 3.");
    buffer_free(&out);
    session_destroy(session);
}

TEST(an_aim_is_read_however_it_is_spaced)
{
    static const char *const texts[] = {LESSON "aims = visited 2 >= 50% visited 1\n",
                                        LESSON "aims = visited 2>=50%visited 1\n",
                                        LESSON "aims = Visited  2 ≥ 50 % VISITED 1\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct session *session = play_start(&units_rules, texts[i], 1);
        const struct aim wanted = {
            {MEASURE_VISITED, 2}, RELATION_AT_LEAST, 50, {MEASURE_VISITED, 1}};
        assert_memory_equal(&lab_lesson(lab_in(session))->aims[0], &wanted, sizeof wanted);
        session_destroy(session);
    }
}

TEST(a_count_is_held_to_a_whole_number_that_means_the_same)
{
    struct session *session = play_start(&units_rules, LESSON "aims = changes > 9\n", 1);
    for (int32_t tenths = 70; tenths <= 90; tenths++) {
        const bool holds[] = {80 < tenths, 80 <= tenths, 80 == tenths, 80 >= tenths, 80 > tenths};
        for (enum relation relation = 0; relation <= RELATION_MORE; relation++) {
            const struct aim aim = {{MEASURE_VISITED, 2}, relation, 10, {MEASURE_NUMBER, tenths}};
            const struct verdict_on_aim verdict = lab_judge(session_state(session), &aim);
            assert_int_equal(verdict.is_met, holds[relation]);
            assert_true(relation == RELATION_EQUAL || verdict.wanted % LAB_SCALE == 0);
        }
    }
    session_destroy(session);
}

TEST(a_field_whose_end_an_undo_has_buried_is_kept_as_a_sound_level)
{
    struct session *session = play_start(&units_rules, LAB, 1);
    struct buffer text = {0};
    play(session, "cube 0 0, cube 0 0, start 0 0, undo");
    assert_int_equal(cost_in(session, 1), COST_NONE);
    units_write_level(session_state(session), "", &text);
    level_release(play_level(&units_rules, text.bytes));
    buffer_free(&text);
    session_destroy(session);
}

TEST(the_question_about_a_units_search_sees_prices)
{
    struct session *session =
        play_start(&units_rules, "[units]\ngather = yes\n[board]\nU~*\n...\n", 1);
    struct buffer out = {0};
    assert_true(units_words.answer(session, "search 1", &out));
    assert_contains(out.bytes, "The path costs 6.\nDijkstra: cells visited: 5. The path costs 4.\n"
                               "A*: cells visited: 5. The path costs 4.");
    buffer_free(&out);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_searches_follow_every_change_of_the_field_and_the_setup),
        cmocka_unit_test(what_cannot_be_done_is_refused_by_name),
        cmocka_unit_test(any_sandbox_opens_a_lab_that_is_saved_and_leaves_no_trace_when_closed),
        cmocka_unit_test(a_lesson_keeps_to_its_tools_and_ends_only_when_its_aims_are_met),
        cmocka_unit_test(mistakes_in_a_level_are_named_where_they_stand),
        cmocka_unit_test(checking_a_lesson_plays_its_solution),
        cmocka_unit_test(each_of_the_eight_lessons_starts_unsolved_and_has_a_solution),
        cmocka_unit_test(the_plain_mode_tells_the_comparison_a_step_and_a_cell),
        cmocka_unit_test(an_aim_is_read_however_it_is_spaced),
        cmocka_unit_test(a_count_is_held_to_a_whole_number_that_means_the_same),
        cmocka_unit_test(a_field_whose_end_an_undo_has_buried_is_kept_as_a_sound_level),
        cmocka_unit_test(the_question_about_a_units_search_sees_prices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
