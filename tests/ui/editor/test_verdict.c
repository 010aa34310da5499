/* What the editor says of a level, the par that it writes, and where a trial begins. */
#include "game/cards.h"
#include "game/hexed.h"
#include "game/units.h"
#include "support/test.h"
#include "ui/editor/easel.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/trial.h"

#include <string.h>

TEST(a_trial_begins_on_the_floor_that_is_being_drawn)
{
    easel_renew();
    struct work *work = easel_open(&hexed_rules, "tutorial", false);
    work_turn_to(work, work_sheet_at(work, 2));
    struct level *level = trial_level(work, &easel_error);
    struct session *session = session_create(level, &(struct session_start){1});
    assert_true(point_equal(hexed_view(session_state(session)).hero, (struct point){0, 3}));
    assert_false(work_is_modified(work));
    session_destroy(session);
    level_release(level);
    work_close(work);
}

TEST(the_verdict_follows_the_edits_and_saving_writes_par_in_its_place)
{
    struct work *work = easel_open_text(
        &cards_rules, "[cards]\npar = 2 ; short\ngoal = exit\nhealth = 3\nrefill = stone\n"
                      "[board]\n@ . door\n. . .\n");
    easel_expect_verdict(work, TONE_GOOD, "par 2, 1 solution");
    easel_dab(work, 1, 0, "-3");
    easel_expect_verdict(work, TONE_GOOD, "par 4, 1 solution");
    easel_save(work, NULL);
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini\""), "[cards]\npar = 4 ; short\ngoal");
    easel_dab(work, 1, 1, "stone");
    easel_expect_verdict(work, TONE_BAD, "");
    assert_null(trial_whole_level(work, &easel_error));
    easel_dab(work, 1, 1, "any");
    assert_true(easel_set(work, "move_limit", "8"));
    easel_expect_verdict(work, TONE_GOOD, "planner wins");
    easel_save(work, NULL);
    assert_null(strstr(easel_text(work), "par ="));
    work_close(work);
}

TEST(a_wrong_par_in_a_file_is_put_right)
{
    struct work *work = easel_open_text(
        &units_rules, "[units]\n[puzzle]\ncubes = 1\npar = 9\n[course]\nS.1\n...\n");
    easel_expect_verdict(work, TONE_GOOD, "par 4");
    easel_save(work, NULL);
    assert_contains(easel_text(work), "par = 4\n");
    assert_contains(easel_text(work), "solution = 1 0\n");
    work_close(work);
}

TEST(a_mistake_is_found_on_its_cell_with_a_stale_par_above_it)
{
    struct work *work = easel_open_text(
        &cards_rules, "[cards]\ngoal = exit\npar = 2\n[board]\n@ . door\n. . dragn\n");
    struct point cell;
    easel_expect_verdict(work, TONE_BAD, "dragn");
    const struct game_error *found = judge_appraisal(work)->errors.items;
    assert_true(sheet_locate(&work->sheet, work->document.ini, found->line, found->column, &cell));
    assert_true(point_equal(cell, (struct point){2, 1}));
    work_close(work);
}

TEST(the_bots_games_are_those_of_bot_play)
{
    struct work *work =
        easel_open_text(&cards_rules, "[cards]\ngoal = survive\nmove_limit = 4\nhealth = 3\n"
                                      "red_chance_per_level = 70%\nred_chance_max = 70%\n");
    easel_expect_verdict(work, TONE_GOOD, "% of 50 games");
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SAMPLING_GAME_LIMIT; seed++) {
        wins += bot_play(work->level, bot_find(&cards_rules, "planner"), seed, NULL).status.won;
    }
    assert_in_range(wins, 1, SAMPLING_GAME_LIMIT - 1);
    assert_int_equal(work->judge.sampling.wins, wins);
    work_close(work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trial_begins_on_the_floor_that_is_being_drawn),
        cmocka_unit_test(the_verdict_follows_the_edits_and_saving_writes_par_in_its_place),
        cmocka_unit_test(a_wrong_par_in_a_file_is_put_right),
        cmocka_unit_test(a_mistake_is_found_on_its_cell_with_a_stale_par_above_it),
        cmocka_unit_test(the_bots_games_are_those_of_bot_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
