/* The bots, the solver, hints and the review. */
#include "game/cards/table.h"

#include "game/bot.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

struct medians {
    int64_t score;
    int64_t moves;
};

static struct medians medians_of(const char *id, const char *bot, uint32_t games)
{
    struct level *level = play_shipped_level(&cards_rules, id);
    int64_t *scores = calloc(2 * games, sizeof *scores);
    int64_t *moves = scores + games;
    for (uint32_t seed = 0; seed < games; seed++) {
        const struct bot_result result = bot_play(level, bot_find(&cards_rules, bot), seed, NULL);
        assert_true(result.status.over || strcmp(id, "classic") == 0);
        scores[seed] = result.status.score;
        moves[seed] = result.moves;
    }
    qsort(scores, games, sizeof *scores, compare);
    qsort(moves, games, sizeof *moves, compare);
    const struct medians medians = {scores[games / 2], moves[games / 2]};
    free(scores);
    level_release(level);
    return medians;
}

TEST(classic_and_gauntlet_give_the_known_medians)
{
    assert_in_range(medians_of("classic", "random", 1000).score, 170, 196);
    assert_in_range(medians_of("classic", "greedy", 5000).score, 430, 540);
    assert_in_range(medians_of("gauntlet", "random", 500).score, 64, 72);
    assert_in_range(medians_of("gauntlet", "greedy", 500).score, 80, 88);
}

TEST(planning_pays_and_dungeons_end)
{
    static const char *const ids[] = {"gauntlet", "dungeon", "dungeon-thief", "dungeon-witch",
                                      "dungeon-hall"};
    for (size_t i = 0; i < sizeof ids / sizeof ids[0]; i++) {
        const struct medians planner = medians_of(ids[i], "planner", 61);
        const struct medians greedy = medians_of(ids[i], "greedy", 301);
        assert_true(planner.score * 10 >= greedy.score * 14);
        assert_in_range(planner.moves, 60, 300);
        assert_in_range(greedy.moves, 60, 300);
    }
}

/* The seed decides the deal and what is in the chests, and none of that is on the table yet. */
TEST(the_planner_sees_only_what_a_player_sees)
{
    struct level *level = play_level(
        &cards_rules, "[cards]\nstart_level = 9\n[board]\n-2 chest3 -2\nchest3 @ chest3\n-2 -1 -2");
    enum direction first = DIRECTION_COUNT;
    for (uint32_t seed = 0; seed < 50; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        play(session, "hint");
        first = seed == 0 ? table_view(session).hint : first;
        assert_int_equal(table_view(session).hint, first);
        session_destroy(session);
    }
    level_release(level);
}

TEST(hints_replay_the_par_and_cost_the_record)
{
    struct level *level = play_shipped_level(&cards_rules, "gauntlet");
    struct session *session = session_create(level, &(struct session_start){11});
    assert_false(session_status(session).assisted);
    while (!session_status(session).over) {
        play(session, "hint");
        assert_true(table_move(session, table_view(session).hint));
        assert_int_equal(table_view(session).hint, DIRECTION_COUNT);
    }
    assert_true(session_status(session).assisted);
    assert_int_equal(session_status(session).score, level_par(level, 11));
    session_destroy(session);
    level_release(level);
}

TEST(a_hint_outlasts_undo_and_admits_a_lost_puzzle)
{
    struct session *session = table_start("goal = exit\nrefill = stone", "door @ .\n# # .");
    assert_int_equal(level_par(session_level(session), 0), 1);
    play(session, "move right, hint");
    assert_null(session_events(session)->items[0].detail);
    assert_null(session_undo(session));
    assert_true(session_status(session).assisted);
    assert_int_equal(table_view(session).hint, DIRECTION_LEFT);
    session_destroy(session);
}

/* Brute force: whether some way of making `moves` more wins, or with `lasting`, stays alive. */
static bool has_way(const void *state, int64_t moves, bool lasting)
{
    const struct game_status status = cards_rules.status(state);
    if (status.over || moves == 0) {
        return lasting ? !status.over : status.won;
    }
    bool found = false;
    for (enum direction way = 0; way < DIRECTION_COUNT && !found; way++) {
        void *copy = cards_rules.copy(state);
        found =
            cards_rules.apply(copy, &(struct game_command){CARDS_MOVE, 1, {way}}, NULL) == NULL &&
            has_way(copy, moves - 1, lasting);
        cards_rules.destroy(copy);
    }
    return found;
}

static void check_puzzle(const char *path, size_t place, int64_t *longest)
{
    enum { EASY = 3 };
    char *id = strndup(path + strlen("levels/cards/"), strlen(path) - strlen("levels/cards/.ini"));
    struct level *level = play_shipped_level(&cards_rules, id);
    struct session *session = session_create(level, &(struct session_start){0});
    struct game_error error;
    const int64_t par = level_par(level, 0);
    assert_true(level_prove(level, &error));
    assert_false(has_way(session_state(session), par - 1, false));
    const struct bot_result solved = bot_play(level, bot_find(&cards_rules, "planner"), 0, NULL);
    assert_true(solved.status.won);
    assert_int_equal(solved.moves, par);
    assert_true(par >= *longest);
    assert_int_equal(level_info(level)->order, 101 + place);
    *longest = par;
    for (uint32_t seed = 0; place >= EASY && seed < 20; seed++) {
        if (bot_play(level, bot_find(&cards_rules, "greedy"), seed, NULL).status.won) {
            fail_msg("greedy play solves %s", id);
        }
    }
    session_destroy(session);
    level_release(level);
    free(id);
}

TEST(every_puzzle_is_solved_at_par_and_greed_fails_past_the_first_three)
{
    glob_t files;
    int64_t longest = 2;
    assert_int_equal(glob("levels/cards/puzzles/*.ini", 0, NULL, &files), 0);
    assert_true(files.gl_pathc >= 24);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        check_puzzle(files.gl_pathv[i], i, &longest);
    }
    globfree(&files);
}

TEST(a_proof_names_what_is_wrong)
{
    static const char *const cases[][3] = {
        {"goal = exit", "@ -10\n-10 door", "unsolvable"},
        {"goal = exit\nmove_limit = 1", "@ .\n. door", "unsolvable"},
        {"goal = exit\npar = 3", "@ .\n. door", "par is 3, but the shortest solution is 2"},
        {"goal = exit\nrefill = +1", "@ . #\n# # door", "no solution within the limit"},
        {"", "@ #\n# ?", "no move to make"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct session *session = table_start(cases[i][0], cases[i][1]);
        struct game_error error;
        assert_false(level_prove(session_level(session), &error));
        assert_contains(error.cause, cases[i][2]);
        session_destroy(session);
    }
}

/* Returns whether brute force got as far back as the turning point. */
static bool check_review(struct level *level, uint32_t seed)
{
    enum { BRUTE_REACH = 7 };
    struct session *session = session_create(level, &(struct session_start){seed});
    struct random random = random_stream(seed, 5);
    void *before[400] = {0};
    size_t moves = 0;
    while (!session_status(session).over) {
        assert_true(moves < 400);
        before[moves++] = cards_rules.copy(session_state(session));
        table_wander(session, &random);
    }
    struct cards_review review = cards_review(session);
    size_t last = moves;
    while (moves - last < BRUTE_REACH &&
           !has_way(before[last - 1], (int)(moves - last + 6), true)) {
        last--;
    }
    const bool is_found = moves - last < BRUTE_REACH;
    assert_true(!is_found || review.turning_point == last);
    assert_int_equal(review.count, moves + 1);
    for (size_t i = 0; i < moves; i++) {
        assert_int_equal(review.health[i], cards_view(before[i]).health);
        if (is_found && i + 1 == last) {
            assert_int_equal(review.played, session_moves(session)->items[i].arguments[0]);
            cards_rules.apply(before[i], &(struct game_command){CARDS_MOVE, 1, {review.better}},
                              NULL);
            assert_true(has_way(before[i], (int)(moves - last + 5), true));
        }
        cards_rules.destroy(before[i]);
    }
    cards_review_free(&review);
    session_destroy(session);
    return is_found;
}

TEST(the_review_finds_the_last_move_that_saves)
{
    struct level *level = play_shipped_level(&cards_rules, "gauntlet");
    int found = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        found += check_review(level, seed);
    }
    assert_true(found >= 15);
    level_release(level);

    struct session *session = table_start("goal = exit\nrefill = stone", "door @ .\n# # .");
    play(session, "move right, move down");
    struct cards_review review = cards_review(session);
    assert_int_equal(review.turning_point, 1);
    assert_int_equal(review.better, DIRECTION_LEFT);
    cards_review_free(&review);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_and_gauntlet_give_the_known_medians),
        cmocka_unit_test(planning_pays_and_dungeons_end),
        cmocka_unit_test(the_planner_sees_only_what_a_player_sees),
        cmocka_unit_test(hints_replay_the_par_and_cost_the_record),
        cmocka_unit_test(a_hint_outlasts_undo_and_admits_a_lost_puzzle),
        cmocka_unit_test(every_puzzle_is_solved_at_par_and_greed_fails_past_the_first_three),
        cmocka_unit_test(a_proof_names_what_is_wrong),
        cmocka_unit_test(the_review_finds_the_last_move_that_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
