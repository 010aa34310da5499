#include "game/replay.h"
#include "game/units/level/level.h"
#include "game/units/model.h"
#include "game/units/priced_model.h"
#include "game/units/puzzle/solver.h"
#include "support/play.h"
#include "support/test.h"

#include <glob.h>

#define COURSE "\n[course]\nS.#..\n....1\n.....\n"
#define PUZZLE(keys) "[units]\n[puzzle]\n" keys COURSE

static int32_t model_length(const struct grid *field, const struct units_puzzle *puzzle)
{
    int32_t length = 0;
    for (int32_t i = 1; i < puzzle->stop_count; i++) {
        const int32_t leg = model_distance(field, puzzle->stops[i - 1], puzzle->stops[i]);
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        length += leg;
    }
    return length;
}

static void check_route(const struct session *session)
{
    const struct model_ground ground = model_ground_of(session_state(session));
    model_check_route(&ground, &ground.puzzle->route, ground.puzzle->length);
    assert_int_equal(session_status(session).score, ground.puzzle->length);
}

static void play_solution(struct session *session, const struct course *course)
{
    for (int32_t i = 0; i < course->solution.count && !session_status(session).over; i++) {
        assert_null(model_apply(session, UNITS_VERB_CUBE, course->solution.cubes[i]));
        check_route(session);
    }
    assert_true(session_status(session).won);
    assert_int_equal(session_status(session).score, course->par);
}

/* Every set of at most `left` more cubes, on the cells from `first` on. */
static int32_t try_all(struct grid *field, const struct units_puzzle *puzzle, size_t first,
                       int32_t left)
{
    int32_t best = model_length(field, puzzle);
    for (size_t i = first; left > 0 && i < grid_size(field); i++) {
        if (field->cells[i] == 0) {
            field->cells[i] = UNITS_CUBE;
            const int32_t length = try_all(field, puzzle, i + 1, left - 1);
            best = length > best ? length : best;
            field->cells[i] = 0;
        }
    }
    return best;
}

static const char *disproof(const char *text, struct game_error *error)
{
    struct level *level = play_level(&units_rules, text);
    const bool is_proved = level_prove(level, error);
    level_release(level);
    return is_proved ? "" : error->cause;
}

TEST(every_shipped_par_is_reached_and_every_claim_of_proof_holds)
{
    glob_t files;
    struct buffer text = {0};
    struct game_error error;
    assert_int_equal(glob("levels/units/puzzles/*.ini", 0, NULL, &files), 0);
    assert_true(files.gl_pathc >= 40);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        buffer_clear(&text);
        play_read_file(files.gl_pathv[i], &text);
        struct session *session = play_start(&units_rules, buffer_text(&text), 1);
        const struct level *level = session_level(session);
        const struct course *course =
            &((const struct units_level *)level_data(level))->puzzle.course;
        assert_true(level_info(level)->has_goal);
        assert_int_equal(level_par(level, 1), course->par);
        assert_false(session_status(session).over);
        play_solution(session, course);
        assert_true(!course->proved || level_prove(level, &error));
        session_destroy(session);
    }
    buffer_free(&text);
    globfree(&files);
}

TEST(a_proved_par_equals_brute_force)
{
    const char level[] = "[units]\n[puzzle]\nwidth = 6\nheight = 5\ncubes = 3";
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct session *session = play_start(&units_rules, level, seed);
        const struct units_puzzle *puzzle = units_puzzle(session_state(session));
        struct grid field = grid_copy(units_field(session_state(session)));
        assert_true(puzzle->proved);
        assert_int_equal(puzzle->par, try_all(&field, puzzle, 0, 3));
        grid_free(&field);
        session_destroy(session);
    }
}

TEST(each_daily_puzzle_has_a_par_that_can_be_reached)
{
    struct level *level = play_shipped_level(&units_rules, units_rules.daily_level);
    const struct units_level *data = level_data(level);
    int32_t proved = 0;
    for (int32_t date = 20270101; date <= 20270131; date++) {
        const uint32_t seed = session_daily_seed(date);
        struct session *session = session_create(level, &(struct session_start){seed, date});
        struct course course =
            course_generate(&data->puzzle.recipe, data->puzzle.course.cube_limit, seed);
        assert_true(units_puzzle(session_state(session))->plain_length < level_par(level, seed));
        proved += course.proved;
        play_solution(session, &course);
        grid_free(&course.field);
        session_destroy(session);
    }
    assert_true(proved >= 28);
    level_release(level);
}

TEST(a_par_with_many_cubes_is_searched_for_and_not_called_proved)
{
    const struct course_recipe recipe = {12, 8, 2, 15 * CHANCE_PERCENT};
    struct course course = course_generate(&recipe, 8, 1);
    struct placing with_three = {0};
    assert_false(course.proved);
    assert_int_equal(course_measure(&course, &course.solution), course.par);
    assert_false(course_exhaust(&course, 1000, &with_three));
    course.cube_limit = 3;
    assert_true(course_exhaust(&course, COURSE_EFFORT_PROOF, &with_three));
    assert_true(course.par > with_three.length);
    grid_free(&course.field);
}

TEST(cubes_are_few_and_may_not_cut_the_walk_or_move_walls)
{
    struct session *session = play_start(&units_rules, PUZZLE("cubes = 2\npar = 9"), 1);
    const struct units_puzzle *puzzle = units_puzzle(session_state(session));
    play_refused(session, "cube 2 0", "fixed");
    play_refused(session, "cube 0 0", "fixed");
    play_refused(session, "tick", "only_sandbox");
    play_refused(session, "mark 1 1", "only_sandbox");
    play(session, "cube 2 1");
    assert_int_equal(session_events(session)->items[1].amount, 2);
    play_refused(session, "paint 2 2", "cuts_off");
    play(session, "paint 4 0");
    play_refused(session, "cube 3 0", "no_cubes");
    assert_int_equal(puzzle->length, 7);
    play(session, "clear");
    assert_int_equal(puzzle->length, puzzle->plain_length);
    assert_int_equal(puzzle->cubes_left, 2);
    play(session, "undo");
    assert_int_equal(puzzle->cubes_left, 0);
    check_route(session);
    play(session, "submit");
    assert_true(session_status(session).over && !session_status(session).won);
    assert_int_equal(session_status(session).score, 7);
    session_destroy(session);
}

TEST(legal_lists_just_the_cubes_that_would_be_accepted)
{
    struct session *session = play_start(&units_rules, PUZZLE("cubes = 2\npar = 9"), 1);
    struct buffer text = {0};
    play(session, "cube 2 1");
    assert_contains(play_describe(session, &text),
                    "\"length\":7,\"par\":9,\"proved\":false,\"cubes_left\":1,\"walls\":[[2,0]],"
                    "\"stops\":[[0,0],[4,1]],\"route\":[[0,0],[0,1],[0,2],[1,2],[2,2],[3,2],");
    assert_contains(
        buffer_text(&text),
        "[\"cube 1 0\",\"cube 3 0\",\"cube 4 0\",\"cube 0 1\",\"cube 1 1\",\"cube 2 1\","
        "\"cube 3 1\",\"cube 0 2\",\"cube 4 2\",\"submit\",\"undo\",\"clear\"]");
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_puzzle_survives_a_save_and_leaves_a_replay)
{
    struct session *first = play_start(&units_rules, PUZZLE("cubes = 2"), 1);
    play(first, "cube 4 2, cube 3 0");
    model_refuses_save(first, "o.X#.", "o..#.");
    model_refuses_save(first, "o.X#.", "o#X#.");
    model_refuses_save(first, "o.X#.\n....o\n....#", "o#X..\n#...o\n.....");
    model_refuses_save(first, "seed = 1\n\n[cells]", "tick = 1\n[cells]");
    model_refuses_save(first, "place 4 2 0 0", "mark 4 2 0 0");
    model_refuses_save(first, "place 4 2 0 0", "lift 1 0 0 0\nlift 0 1 0 0\nplace 4 2 0 0");
    struct session *session = play_reload(first);
    play(session, "undo, undo, cube 2 1");
    assert_true(session_status(session).won);
    struct buffer text = {0};
    struct game_error error;
    assert_true(replay_write(session, &text));
    struct replay *replay =
        replay_open(&units_rules, &(struct game_source){"a", text.bytes, text.length}, &error);
    assert_true(replay_seek(replay, 5, &error));
    assert_true(session_status(replay_session(replay)).won);
    replay_close(replay);
    buffer_free(&text);
    session_destroy(session);
    session_destroy(first);
}

TEST(check_reports_a_par_that_is_wrong)
{
    struct game_error error;
    assert_string_equal(disproof(PUZZLE("cubes = 1\nsolution = 2 1\nproved = yes"), &error), "");
    assert_string_equal(disproof("[units]\n[puzzle]", &error), "");
    assert_contains(disproof(PUZZLE("cubes = 1\npar = 9\nproved = yes"), &error), "reaches only 7");
    assert_contains(disproof(PUZZLE("cubes = 1\npar = 6"), &error), "the walk is 7 with cubes at");
    assert_int_equal(error.line, 4);
}

TEST(mistakes_in_a_puzzle_are_named_and_placed)
{
    model_refuses(PUZZLE("par = 5"), 3, 7, "with no cube at all");
    model_refuses(PUZZLE("par = 9\nsolution = 2 1"), 4, 12, "a walk of 7, but par is 9");
    model_refuses(PUZZLE("solution = 2 1, 2 2"), 3, 12, "cuts the walk off");
    model_refuses(PUZZLE("solution = 2 1, 2 0"), 3, 17, "no cube can be placed");
    model_refuses(PUZZLE("solution = 2 9"), 3, 14, "y");
    model_refuses(PUZZLE("cubes = 1\nsolution = 2 1, 3 1"), 4, 17, "more cubes");
    model_refuses(PUZZLE("width = 9"), 3, 9, "no effect");
    model_refuses(PUZZLE("cubes = 0"), 3, 9, "32");
    model_refuses("[units]\nunits = 3\n[puzzle]", 2, 9, "no effect");
    model_refuses("[units]\n[puzzle]\nwalls = 50%", 3, 9, "30%");
    model_refuses("[units]\n[puzzle]\npar = 9", 2, 1, "need a [course]");
    model_refuses("[units]\n[course]\nS.1", 2, 1, "needs a [puzzle]");
    model_refuses("[units]\n[puzzle]\n[course]\nS.2", 3, 1, "no '1'");
    model_refuses("[units]\n[puzzle]\n[course]\nS.1\n..1", 5, 3, "a second '1'");
    model_refuses("[units]\n[puzzle]\n[course]\nS#1", 3, 1, "cut a checkpoint off");
}

TEST(a_save_holds_a_generated_puzzle_and_its_par)
{
    struct session *first = play_start(&units_rules, "[units]\n[puzzle]\ncubes = 2", 1);
    struct game_error error;
    struct session *other_seed = play_tampered(first, "seed = 1", "seed = 2", &error);
    assert_non_null(other_seed);
    struct session *again = play_reload(other_seed);
    struct buffer states[2] = {0};
    assert_string_equal(play_describe(first, &states[0]), play_describe(again, &states[1]));
    model_refuses_save(first, "\npar = ", "\npar = 1");
    model_refuses_save(first, "\nsolution = ", "\nhint = ");
    model_refuses_save(first, "cubes = 2", "cubes = 3");
    model_refuses_save(first, "[puzzle]", "[riddle]");
    model_refuses_save(first, "[course]\n", "[course]\n...........\n");
    buffer_free(&states[0]);
    buffer_free(&states[1]);
    session_destroy(again);
    session_destroy(other_seed);
    session_destroy(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_par_is_reached_and_every_claim_of_proof_holds),
        cmocka_unit_test(a_proved_par_equals_brute_force),
        cmocka_unit_test(each_daily_puzzle_has_a_par_that_can_be_reached),
        cmocka_unit_test(a_par_with_many_cubes_is_searched_for_and_not_called_proved),
        cmocka_unit_test(cubes_are_few_and_may_not_cut_the_walk_or_move_walls),
        cmocka_unit_test(legal_lists_just_the_cubes_that_would_be_accepted),
        cmocka_unit_test(a_puzzle_survives_a_save_and_leaves_a_replay),
        cmocka_unit_test(check_reports_a_par_that_is_wrong),
        cmocka_unit_test(mistakes_in_a_puzzle_are_named_and_placed),
        cmocka_unit_test(a_save_holds_a_generated_puzzle_and_its_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
