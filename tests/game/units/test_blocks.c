/* Gathering by the table, held against the lists, which are all that version 1 of the rules has. */
#include "game/units/model.h"
#include "game/units/play/state.h"
#include "support/play.h"
#include "support/test.h"

enum { SIDE = 48 };

static struct session *by_first_rules(const struct session *session)
{
    struct game_error error;
    struct session *old = play_tampered(session, "rules = 2", "rules = 1", &error);
    assert_non_null(old);
    return old;
}

static bool came_from_table(const struct session *session)
{
    const struct units *units = session_state(session);
    size_t i = 0;
    while (i < units->count && units->walkers[i].draft.price == 0) {
        i++;
    }
    return i < units->count;
}

static void fill(struct grid *grid, struct point corner, struct point size, uint8_t glyph)
{
    for (int32_t i = 0; i < size.x * size.y; i++) {
        grid_set(grid, (struct point){corner.x + i % size.x, corner.y + i / size.x}, glyph);
    }
}

enum { FLOOR, CUBE, UNIT, MARK, MUD };

static struct session *start_on(struct grid *grid)
{
    struct buffer text = {0};
    ini_write_grid(&text, grid, ".#U*:");
    struct session *session = model_board(buffer_text(&text));
    buffer_free(&text);
    grid_free(grid);
    play(session, "gather");
    return session;
}

/* A block of each kind among cubes. Some have mud, and some a wall through both blocks. */
static struct session *draw_blocks(struct random *random, int round)
{
    struct grid grid = model_grid(random, SIDE, SIDE, round % 3 * 12);
    const int32_t more_marks = round % 5 - 2;
    fill(&grid, (struct point){0, 6}, (struct point){10, 24}, UNIT);
    fill(&grid, (struct point){34, 14}, (struct point){10 + more_marks, 24}, MARK);
    if (round % 4 == 1) {
        fill(&grid, (struct point){0, 20}, (struct point){SIDE, 1}, CUBE);
    }
    if (round % 7 == 3) {
        fill(&grid, (struct point){12, 10}, (struct point){8, 25}, MUD);
    }
    return start_on(&grid);
}

/* A cube on a unit, on a mark or anywhere, or a mark or a unit more. */
static void change(struct session *session, struct random *random)
{
    static const enum units_verb verbs[] = {UNITS_VERB_CUBE, UNITS_VERB_CUBE, UNITS_VERB_CUBE,
                                            UNITS_VERB_MARK, UNITS_VERB_ADD};
    const struct units *units = session_state(session);
    const struct units_unit unit =
        units_unit(units, (size_t)random_below(random, (int32_t)units_count(units)));
    const struct point cells[] = {unit.cell, unit.target, model_cell(random, units_field(units))};
    const struct point cell = cells[random_below(random, 3)];
    if (model_apply(session, verbs[random_below(random, 5)], cell) != NULL) {
        assert_null(model_apply(session, UNITS_VERB_CUBE, cell));
    }
}

static void assert_as_good_as_the_lists(struct session *session)
{
    struct session *old = by_first_rules(session);
    model_settle(old);
    model_settle(session);
    assert_false(came_from_table(old));
    const struct units_summary found = units_summarize(session_state(session));
    const struct units_summary wanted = units_summarize(session_state(old));
    assert_int_equal(found.assigned, wanted.assigned);
    assert_int_equal(found.last_arrival, wanted.last_arrival);
    assert_int_equal(found.total_steps, wanted.total_steps);
    session_destroy(old);
}

TEST(blocks_gather_and_are_mended_as_well_as_by_the_lists)
{
    struct random random = random_stream(1, 0);
    int tables = 0;
    for (int round = 0; round < 15; round++) {
        struct session *session = draw_blocks(&random, round);
        for (int turn = 0; turn < 4; turn++) {
            assert_as_good_as_the_lists(session);
            tables += came_from_table(session);
            play(session, "tick 3");
            change(session, &random);
        }
        session_destroy(session);
    }
    assert_true(tables > 30); /* most of the 60 */
}

TEST(mending_is_the_same_after_a_load_and_however_much_was_settled)
{
    struct random random = random_stream(2, 0);
    struct buffer texts[2] = {0};
    for (int round = 0; round < 5; round++) {
        struct session *session = draw_blocks(&random, round);
        for (int turn = 0; turn < 4; turn++) {
            struct session *loaded = play_reload(session);
            struct random same = random;
            for (int slices = 0; slices < 3 * turn; slices++) {
                session_settle(session);
            }
            change(session, &random);
            change(loaded, &same);
            model_settle(session);
            play(session, "tick 2");
            play(loaded, "tick, tick");
            assert_string_equal(play_describe(session, &texts[0]),
                                play_describe(loaded, &texts[1]));
            session_destroy(loaded);
        }
        session_destroy(session);
    }
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

static struct session *start_corners(void)
{
    struct grid grid = grid_create(SIDE, SIDE);
    fill(&grid, (struct point){0, 0}, (struct point){16, 20}, UNIT);
    fill(&grid, (struct point){32, 28}, (struct point){16, 20}, MARK);
    return start_on(&grid);
}

static uint64_t hash_targets(const struct session *session)
{
    const struct units *units = session_state(session);
    uint64_t hash = 0;
    for (size_t i = 0; i < units_count(units); i++) {
        const struct point target = units_unit(units, i).target;
        hash = random_mix(random_mix(hash, target.x), target.y);
    }
    return hash;
}

TEST(a_cube_that_hinders_nobody_changes_no_mark)
{
    struct session *session = start_corners();
    play(session, "tick 5");
    assert_true(came_from_table(session));
    const uint64_t before = hash_targets(session);
    play(session, "cube 25 10, tick");
    assert_int_equal(hash_targets(session), before);
    session_destroy(session);
}

/* Stored games go on only while ties break as they did. */
TEST(each_version_of_the_rules_keeps_its_ties)
{
    struct session *session = start_corners();
    struct session *old = by_first_rules(session);
    play(old, "tick 5, cube 40 40, tick");
    play(session, "tick 5, cube 40 40, tick");
    assert_int_equal(hash_targets(old), 0x01c868203aab6695);
    assert_int_equal(hash_targets(session), 0x25a8d7f35f263c67);
    session_destroy(old);
    session_destroy(session);
}

/* One corridor winds through the field, with the units at one end and the marks at the other. */
TEST(a_way_too_long_for_the_table_is_left_to_the_lists)
{
    enum { WIDTH = 400, HEIGHT = 169, COUNT = 200, CELLS = 85 * WIDTH + 84 };
    struct grid grid = grid_create(WIDTH, HEIGHT);
    for (int32_t y = 1; y < HEIGHT; y += 2) {
        fill(&grid, (struct point){y % 4 == 3, y}, (struct point){WIDTH - 1, 1}, CUBE);
    }
    fill(&grid, (struct point){0, 0}, (struct point){COUNT, 1}, UNIT);
    fill(&grid, (struct point){WIDTH - COUNT, HEIGHT - 1}, (struct point){COUNT, 1}, MARK);
    struct session *session = start_on(&grid);
    model_settle(session);
    assert_false(came_from_table(session));
    const struct units_summary summary = units_summarize(session_state(session));
    assert_int_equal(summary.last_arrival, CELLS - COUNT);
    assert_int_equal(summary.total_steps, COUNT * (CELLS - COUNT));
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_gather_and_are_mended_as_well_as_by_the_lists),
        cmocka_unit_test(mending_is_the_same_after_a_load_and_however_much_was_settled),
        cmocka_unit_test(a_cube_that_hinders_nobody_changes_no_mark),
        cmocka_unit_test(each_version_of_the_rules_keeps_its_ties),
        cmocka_unit_test(a_way_too_long_for_the_table_is_left_to_the_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
