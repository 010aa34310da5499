/* Puzzles with mud, water, paving and teleports, and the solution that giving up shows. */
#include "game/memory.h"
#include "game/units/model.h"
#include "game/units/priced_model.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

#define LEVEL(keys, rows) "[units]\n" keys "[puzzle]\ncubes = 1\n[course]\n" rows
#define FERRY LEVEL("", "S._.1\n.a#a:\n..#..\n.....")

/* Every set of at most `left` more cubes, on the cells from `first` on. */
static int32_t try_all(const struct model_ground *ground, size_t first, int32_t left)
{
    uint8_t *cells = ground->field->cells;
    int32_t best = model_walk(ground);
    for (size_t i = first; left > 0 && i < grid_size(ground->field); i++) {
        if ((cells[i] & UNITS_FIXED) == 0) {
            cells[i] ^= UNITS_CUBE;
            const int32_t length = try_all(ground, i + 1, left - 1);
            best = length > best ? length : best;
            cells[i] ^= UNITS_CUBE;
        }
    }
    return best;
}

static void write_random_course(struct random *random, struct buffer *text)
{
    char cells[] = "S12aabb###::::~~___...........";
    for (int32_t i = (int32_t)strlen(cells) - 1; i > 0; i--) {
        const int32_t other = random_below(random, i + 1);
        const char kept = cells[i];
        cells[i] = cells[other];
        cells[other] = kept;
    }
    buffer_clear(text);
    buffer_format(text, "[units]\nmud = %d\n[puzzle]\ncubes = 3\n[course]\n",
                  random_between(random, 2, 9));
    for (size_t first = 0; first < strlen(cells); first += 6) {
        buffer_format(text, "%.6s\n", cells + first);
    }
}

TEST(a_proved_par_equals_brute_force_and_the_solution_shown_reaches_it)
{
    struct random random = random_stream(1, 0);
    struct buffer text = {0};
    struct game_error error;
    for (int32_t count = 0; count < 30;) {
        write_random_course(&random, &text);
        struct level *level = play_try_level(&units_rules, buffer_text(&text), &error);
        if (level == NULL) {
            assert_true(strstr(error.cause, "no cube at all") || strstr(error.cause, "cut a"));
            continue;
        }
        struct session *session = session_create(level, &(struct session_start){1});
        struct model_ground ground = model_ground_of(session_state(session));
        const struct units_puzzle *puzzle = ground.puzzle;
        struct grid field = grid_copy(ground.field);
        ground.field = &field;
        model_check_route(&ground, &puzzle->route, puzzle->length);
        assert_true(puzzle->proved);
        assert_int_equal(puzzle->par, try_all(&ground, 0, 3));
        assert_null(puzzle->solution);
        play(session, "submit");
        ground.field = &puzzle->solution->field;
        model_check_route(&ground, &puzzle->solution->route, puzzle->par);
        grid_free(&field);
        session_destroy(session);
        level_release(level);
        count++;
    }
    buffer_free(&text);
}

TEST(paving_and_teleports_take_no_cube_but_mud_does_and_stays)
{
    struct session *session = play_start(&units_rules, FERRY, 1);
    struct buffer text = {0};
    play_refused(session, "cube 2 0", "fixed");
    play_refused(session, "cube 1 1", "fixed");
    play_refused(session, "mud 0 1", "only_sandbox");
    play(session, "cube 4 1");
    play_refused(session, "cube 0 1", "no_cubes");
    model_refuses_save(session, "TXTM", "TXT#");
    struct session *again = play_reload(session);
    play(again, "clear");
    assert_contains(play_describe(again, &text), "\"mud\":[[4,1]]");
    assert_contains(buffer_text(&text), "\"paving\":[[2,0]],\"teleports\":[[[1,1],[3,1]]]");
    assert_null(strstr(buffer_text(&text), "solution"));
    play_refused(again, "clear", "nothing_to_clear");
    buffer_free(&text);
    session_destroy(again);
    session_destroy(session);
}

TEST(giving_up_shows_the_solution_also_after_a_save)
{
    struct session *session = play_start(&units_rules, FERRY, 1);
    struct buffer text = {0};
    play(session, "submit");
    struct session *again = play_reload(session);
    assert_true(session_status(again).revealed && !session_status(again).won);
    assert_contains(play_describe(again, &text),
                    "\"solution\":{\"length\":7,\"cubes\":[[3,0]],"
                    "\"route\":[[0,0],[0,1],[1,1],[3,1],[4,1],[4,0]]}");
    buffer_free(&text);
    session_destroy(again);
    session_destroy(session);
}

TEST(a_level_that_gives_only_a_par_has_its_solution_found)
{
    struct session *session =
        play_start(&units_rules, "[units]\n[puzzle]\ncubes = 2\npar = 99\n[course]\nS..1\n.::.", 1);
    play(session, "submit");
    assert_int_equal(units_puzzle(session_state(session))->solution->length, 9);
    session_destroy(session);
}

static uint64_t fingerprint_of(const char *text)
{
    struct level *level = play_level(&units_rules, text);
    const uint64_t fingerprint = level_fingerprint(level);
    level_release(level);
    return fingerprint;
}

TEST(a_fingerprint_knows_the_prices_and_pairs_that_matter)
{
#define PAIRS(row) "S.....1\n......:\n" row
    const uint64_t usual = fingerprint_of(LEVEL("", PAIRS("aabb...")));
    assert_true(usual == fingerprint_of(LEVEL("water = 9\n", PAIRS("ddcc..."))));
    assert_true(usual != fingerprint_of(LEVEL("mud = 9\n", PAIRS("aabb..."))));
    assert_true(usual != fingerprint_of(LEVEL("", PAIRS("abab..."))));
}

TEST(teleports_come_in_pairs)
{
    model_refuses(LEVEL("", "S..1\n.b.."), 6, 2, "only one 'b'");
    model_refuses(LEVEL("", "Saa1\n.a.."), 6, 2, "a third 'a'");
    model_refuses("[units]\n[puzzle]\nsolution = 1 0\n[course]\nS_.1\n....", 3, 12, "no cube can");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proved_par_equals_brute_force_and_the_solution_shown_reaches_it),
        cmocka_unit_test(paving_and_teleports_take_no_cube_but_mud_does_and_stays),
        cmocka_unit_test(giving_up_shows_the_solution_also_after_a_save),
        cmocka_unit_test(a_level_that_gives_only_a_par_has_its_solution_found),
        cmocka_unit_test(a_fingerprint_knows_the_prices_and_pairs_that_matter),
        cmocka_unit_test(teleports_come_in_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
