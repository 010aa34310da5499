/* Par, the solution and their count, against trying everything in the real game. */
#include "check/appraise.h"
#include "game/cards.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/units/model.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

enum { WIDTH = 5, HEIGHT = 4, CELLS = WIDTH * HEIGHT, CUBES = 3, MOVES = 6 };

static void play_solution(const struct game_rules *rules, const char *text,
                          const struct answer *answer)
{
    struct session *session = play_start(rules, text, 7);
    for (size_t i = 0; i < answer->solution.count; i++) {
        assert_null(session_apply(session, &answer->solution.items[i]));
    }
    assert_true(session_status(session).won);
    assert_int_equal(session_status(session).score, answer->par);
    session_destroy(session);
}

/* The answer, once written into the file, is found again and has nothing to be said against it. */
static void check_recorded(const struct game_rules *rules, const char *text, int64_t par)
{
    char *recorded = appraise_record(text);
    const struct appraisal *again = appraise(rules, recorded);
    assert_contains(recorded, "; kept");
    assert_contains(recorded, "par = ");
    assert_int_equal(again->errors.count, 0);
    assert_int_equal(again->answer.par, par);
    play_solution(rules, recorded, &again->answer);
    free(recorded);
}

static void count_wins(const void *state, int32_t depth, int64_t wins[MOVES + 1])
{
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        void *next = cards_rules.copy(state);
        if (cards_rules.apply(next, &(struct game_command){CARDS_MOVE, 1, {way}}, NULL) == NULL) {
            wins[depth] += cards_rules.status(next).won;
            if (!cards_rules.status(next).over) {
                count_wins(next, depth + 1, wins);
            }
        }
        cards_rules.destroy(next);
    }
}

TEST(cards_counts_every_shortest_win)
{
    static const char *const cards[] = {".", ".", "+2", "-1", "-4", "-6", "#", "coins2"};
    struct random random = random_stream(1, 0);
    int32_t several = 0;
    for (int32_t round = 0; round < 60; round++) {
        struct buffer text = {0};
        buffer_format(&text, "[cards] ; kept\ngoal = exit\nhealth = 5\nmove_limit = %d\n[board]\n@",
                      MOVES);
        for (int32_t cell = 1; cell < 8; cell++) {
            buffer_format(&text, "%c%s", cell % 3 == 0 ? '\n' : ' ',
                          cards[random_below(&random, COUNT_OF(cards) - 1)]);
        }
        buffer_add(&text, " door\n[deck]\n+1 -1\n");
        int64_t wins[MOVES + 2] = {0};
        struct session *session = play_start(&cards_rules, text.bytes, 0);
        if (!session_status(session).over) {
            count_wins(session_state(session), 1, wins);
        }
        session_destroy(session);
        int32_t par = 0;
        while (par <= MOVES && wins[par] == 0) {
            par++;
        }
        const struct appraisal *appraisal = appraise(&cards_rules, text.bytes);
        assert_int_equal(appraisal->errors.count, par > MOVES);
        assert_int_equal(appraisal->answer.count, wins[par]);
        if (par <= MOVES) {
            several += wins[par] > 1;
            assert_true(appraisal->answer.is_counted && appraisal->answer.is_proved);
            check_recorded(&cards_rules, text.bytes, par);
        }
        buffer_free(&text);
    }
    assert_true(several >= 10);
}

static int32_t walk(const struct grid *field)
{
    return model_distance(field, (struct point){0, 0}, (struct point){WIDTH - 1, HEIGHT - 2});
}

struct census {
    int32_t par;
    int64_t count;
    size_t cubes[CUBES];
};

static void try_cubes(struct grid *field, size_t first, int32_t placed, struct census *census)
{
    const int32_t length = walk(field);
    bool is_lean = true;
    for (int32_t i = 0; i < placed; i++) {
        field->cells[census->cubes[i]] = 0;
        is_lean &= walk(field) != length;
        field->cells[census->cubes[i]] = UNITS_CUBE;
    }
    census->count = length > census->par ? 0 : census->count;
    census->par = length > census->par ? length : census->par;
    census->count += length == census->par && is_lean;
    for (size_t cell = first; placed < CUBES && cell < CELLS; cell++) {
        if (field->cells[cell] == 0 && cell != CELLS - WIDTH - 1) {
            census->cubes[placed] = cell;
            field->cells[cell] = UNITS_CUBE;
            try_cubes(field, cell + 1, placed + 1, census);
            field->cells[cell] = 0;
        }
    }
}

TEST(units_counts_every_best_placing_with_no_cube_to_spare)
{
    static const char *const claims[] = {"", "par = 99\n", "par = 1\nsolution = 0 0\n"};
    struct random random = random_stream(2, 0);
    int32_t solved = 0;
    for (int32_t round = 0; round < 30; round++) {
        struct grid field = model_grid(&random, WIDTH, HEIGHT, 15);
        field.cells[0] = field.cells[CELLS - WIDTH - 1] = 0;
        const char *claim = claims[round < 6 ? round % 3 : 0];
        struct buffer text = {0};
        buffer_format(&text, "[units]\n[puzzle] ; kept\ncubes = %d\n%s[course]", CUBES, claim);
        for (size_t i = 0; i < CELLS; i++) {
            buffer_add(&text, i % WIDTH == 0 ? "\n" : "");
            buffer_add(&text, i == 0                   ? "S"
                              : i == CELLS - WIDTH - 1 ? "1"
                              : field.cells[i]         ? "#"
                                                       : ".");
        }
        struct census census = {0};
        try_cubes(&field, 1, 0, &census);
        const struct appraisal *appraisal = appraise(&units_rules, text.bytes);
        const bool is_puzzle = walk(&field) != PATH_NONE && census.par > walk(&field);
        assert_int_equal(appraisal->errors.count == 0, is_puzzle && claim[0] == '\0');
        if (is_puzzle) {
            solved++;
            assert_int_equal(appraisal->answer.count, census.count);
            assert_true(appraisal->answer.is_counted && appraisal->answer.is_proved);
            check_recorded(&units_rules, text.bytes, census.par);
        }
        buffer_free(&text);
        grid_free(&field);
    }
    assert_true(solved >= 15);
}

TEST(a_wrong_par_is_an_error_that_still_gets_the_answer)
{
    const char *text = "[cards] ; kept\ngoal = exit\npar = 9\n[board]\n@ .\n. door\n";
    const struct appraisal *appraisal = appraise(&cards_rules, text);
    assert_string_equal(appraise_places(&appraisal->errors), "3:7");
    assert_int_equal(appraisal->answer.count, 2);
    check_recorded(&cards_rules, text, 2);
}

TEST(a_search_that_is_cut_short_claims_no_more_than_it_found)
{
    const char *text = "[units]\n[puzzle] ; kept\ncubes = 12\n[course]\nS.......\n........\n"
                       "........\n........\n........\n.......1\n";
    const struct answer *answer = &appraise(&units_rules, text)->answer;
    assert_true(answer->par > 12 && answer->count >= 1);
    assert_false(answer->is_proved || answer->is_counted);
    char *recorded = appraise_record(text);
    assert_contains(recorded, "proved = no");
    play_solution(&units_rules, recorded, answer);
    free(recorded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_counts_every_shortest_win),
        cmocka_unit_test(units_counts_every_best_placing_with_no_cube_to_spare),
        cmocka_unit_test(a_wrong_par_is_an_error_that_still_gets_the_answer),
        cmocka_unit_test(a_search_that_is_cut_short_claims_no_more_than_it_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
