/* What each edit does to the text. */
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "support/test.h"
#include "ui/editor/easel.h"
#include "ui/editor/model/judge.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 12 };

/* A field as a plain array, with the tools written in the most obvious way. */
struct plain {
    int32_t width;
    int32_t height;
    char cells[SIDE][SIDE];
};

static void plain_fill(struct plain *plain, struct point at, char with)
{
    const char old = plain->cells[at.y][at.x];
    plain->cells[at.y][at.x] = '!';
    for (int32_t round = 0; round < SIDE * SIDE; round++) {
        for (int32_t i = 0; i < plain->width * plain->height; i++) {
            const struct point cell = {i % plain->width, i / plain->width};
            for (enum direction way = 0;
                 way < DIRECTION_COUNT && plain->cells[cell.y][cell.x] == '!'; way++) {
                const struct point next = point_step(cell, way);
                if (grid_contains(&(struct grid){plain->width, plain->height}, next) &&
                    plain->cells[next.y][next.x] == old) {
                    plain->cells[next.y][next.x] = '!';
                }
            }
        }
    }
    for (char *cell = NULL; (cell = memchr(plain->cells, '!', sizeof plain->cells)) != NULL;) {
        *cell = with;
    }
}

static void plain_rectangle(struct plain *plain, struct point a, struct point b, char with)
{
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const bool is_within = (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
            if (is_within && (x == a.x || x == b.x || y == a.y || y == b.y)) {
                plain->cells[y][x] = with;
            }
        }
    }
}

static bool plain_grow(struct plain *plain, enum direction side, int32_t count)
{
    struct plain next = {plain->width + (side >= DIRECTION_LEFT) * count,
                         plain->height + (side < DIRECTION_LEFT) * count};
    if (next.width < 1 || next.height < 1 || next.width > SIDE || next.height > SIDE) {
        return false;
    }
    for (int32_t i = 0; i < next.width * next.height; i++) {
        const struct point old = {i % next.width - (side == DIRECTION_LEFT) * count,
                                  i / next.width - (side == DIRECTION_UP) * count};
        next.cells[i / next.width][i % next.width] =
            grid_contains(&(struct grid){plain->width, plain->height}, old)
                ? plain->cells[old.y][old.x]
                : '.';
    }
    *plain = next;
    return true;
}

static struct point any_cell(struct random *random, const struct plain *plain)
{
    const int32_t x = (int32_t)random_below(random, plain->width);
    return (struct point){x, (int32_t)random_below(random, plain->height)};
}

static void edit_both(struct work *work, struct plain *plain, struct random *random)
{
    const char brush[] = {".#*:~"[random_below(random, 5)], '\0'};
    const struct point a = any_cell(random, plain);
    const struct point b = any_cell(random, plain);
    const enum direction side = (enum direction)random_below(random, DIRECTION_COUNT);
    const int32_t count = (int32_t)random_below(random, 6) - 2;
    const int32_t what = (int32_t)random_below(random, 5);
    if (what == 0) {
        easel_draw(work, TOOL_FILL, a, a, brush);
        plain_fill(plain, a, brush[0]);
    } else if (what == 1) {
        easel_draw(work, TOOL_RECTANGLE, a, b, brush);
        plain_rectangle(plain, a, b, brush[0]);
    } else if (what == 2) {
        easel_draw(work, TOOL_LINE, a, (struct point){b.x, a.y}, brush);
        plain_rectangle(plain, a, (struct point){b.x, a.y}, brush[0]);
    } else if (plain_grow(plain, side, count)) {
        assert_true(easel_grow(work, side, count));
    }
}

TEST(random_edits_match_a_plain_array_and_are_undone_and_redone)
{
    enum { STEPS = 400 };
    struct work *work = easel_open_text(&units_rules, "[board]\n...\n...\n\n[units]\n");
    struct plain plain = {3, 2, {"...", "..."}};
    struct random random = random_stream(17, 0);
    char *texts[STEPS + 1] = {memory_copy_text(easel_text(work))};
    size_t count = 1;
    for (int32_t step = 0; step < STEPS; step++) {
        edit_both(work, &plain, &random);
        struct buffer wanted = {0};
        buffer_add(&wanted, "[board]\n");
        for (int32_t y = 0; y < plain.height; y++) {
            buffer_format(&wanted, "%.*s\n", plain.width, plain.cells[y]);
        }
        buffer_add(&wanted, "\n[units]\n");
        assert_string_equal(easel_text(work), wanted.bytes);
        if (strcmp(wanted.bytes, texts[count - 1]) != 0) {
            texts[count++] = memory_copy_text(wanted.bytes);
        }
        buffer_free(&wanted);
    }
    assert_true(count > STEPS / 2);
    for (size_t i = count - 1; i > 0; i--) {
        assert_true(work_undo(work, false));
        assert_string_equal(easel_text(work), texts[i - 1]);
    }
    assert_false(work_undo(work, false));
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(easel_text(work), texts[i]);
        assert_int_equal(work_undo(work, true), i + 1 < count);
        free(texts[i]);
    }
    work_close(work);
}

TEST(a_crowd_keeps_its_cells)
{
    struct work *work = easel_open_text(
        &units_rules,
        "[units]\r\n[crowd]\r\n# 1 1\r\n1 0 ; 7 7\r\n 0  0 1 0\r\n[board]\r\n.*.\r\n");
    assert_true(easel_grow(work, DIRECTION_LEFT, 9));
    assert_true(easel_grow(work, DIRECTION_UP, 1));
    assert_contains(easel_text(work), "\n# 1 1\r\n10 1 ; 7 7\r\n 9  1 10 1\r\n");
    assert_true(easel_grow(work, DIRECTION_RIGHT, -1));
    assert_false(easel_grow(work, DIRECTION_RIGHT, -1));
    assert_string_equal(easel_error.cause, "[crowd] needs the cell 10 1");
    assert_false(easel_grow(work, DIRECTION_LEFT, -10));
    assert_true(easel_grow(work, DIRECTION_LEFT, -9));
    assert_contains(easel_text(work), "\n1 1 ; 7 7\r\n 0  1 1 1\r\n[board]\r\n..\r\n.*\r\n");
    easel_expect_verdict(work, TONE_GOOD, "no mistakes");
    work_close(work);
}

TEST(a_lab_and_its_lesson_keep_their_cells)
{
    struct work *work =
        easel_open_text(&units_rules, "[units]\n[board]\n...\n...\n"
                                      "[lab]\ngoal = 2,0\nstart = \"0 1\" # 5 5\n"
                                      "[lesson]\nsolution = c 1 0, weight 1 2, mud 1 1\n");
    assert_true(easel_grow(work, DIRECTION_UP, 2));
    assert_true(easel_grow(work, DIRECTION_LEFT, 1));
    assert_contains(easel_text(work), "goal = 3,2\nstart = \"1 3\" # 5 5\n");
    assert_contains(easel_text(work), "solution = c 2 2, weight 1 2, mud 2 3\n");
    assert_false(easel_grow(work, DIRECTION_DOWN, -1));
    assert_string_equal(easel_error.cause, "[lab] needs the cell 1 3");
    work_close(work);
}

TEST(a_slanted_line_has_no_gaps)
{
    struct work *work = easel_open_text(&units_rules, "[units]\n[board]\n.....\n.....\n.....\n");
    easel_draw(work, TOOL_LINE, (struct point){4, 0}, (struct point){0, 2}, "#");
    assert_contains(easel_text(work), "....#\n..##.\n##...\n");
    work_close(work);
}

TEST(the_player_moves_and_a_shape_leaves_it_alone)
{
    struct work *work =
        easel_open_text(&cards_rules, "[cards]\nwidth = 2\n[board]\n@ −2\nGREEN3 ?\n");
    assert_int_equal(paint_load_at(work, (struct point){1, 0}).number, 2);
    assert_string_equal(paint_load_at(work, (struct point){0, 1}).brush->id, "green");
    easel_dab(work, 1, 1, "@");
    assert_contains(easel_text(work), "\n.       −2\nGREEN3  @\n");
    easel_draw(work, TOOL_RECTANGLE, (struct point){0, 0}, (struct point){1, 1}, "blade12");
    assert_true(easel_grow(work, DIRECTION_LEFT, 1));
    assert_string_equal(easel_text(work),
                        "[cards]\nwidth = 3\n[board]\n.  blade12  blade12\n.  blade12  @\n");
    assert_false(easel_grow(work, DIRECTION_RIGHT, 5));
    assert_contains(easel_error.cause, "from 2 to 7");
    assert_null(paint_read_token(work, "door3").brush);
    assert_null(paint_read_token(work, "-10000").brush);
    work_close(work);
}

TEST(a_deck_is_a_list_that_closes_up)
{
    struct work *work = easel_open_text(&cards_rules, "[cards]\n[deck]\n+1 +2 ; sweet\n-3\n");
    easel_dab(work, 5, 0, "bomb4");
    easel_dab(work, 0, 0, NULL);
    assert_string_equal(easel_text(work), "[cards]\n[deck]\n+2 -3 ; sweet\nbomb4\n");
    assert_null(paint_read_token(work, "@").brush);
    assert_true(work_add_sheet(work, &cards_rules.drawing->sheets[0], &easel_error));
    assert_contains(easel_text(work), "bomb4\n\n[board]\n?  ?  ?\n?  @  ?\n?  ?  ?\n");
    work_close(work);
}

TEST(a_floor_keeps_its_walls_outermost_and_its_legend_grows)
{
    struct work *work = easel_open_text(
        &hexed_rules, "[hexed]\nfloors = 1\ncamp = no\n[map 1]\n#####\n<.h.>\n#####\n");
    assert_true(easel_grow(work, DIRECTION_RIGHT, 1) && easel_grow(work, DIRECTION_UP, 1));
    assert_contains(easel_text(work), "######\n#....#\n<.h..>\n######\n");
    easel_dab(work, 1, 1, "potion");
    easel_dab(work, 2, 1, "potion");
    assert_contains(easel_text(work), "#kk..#\n<.h..>\n######\n\n[floor 1]\nlegend = k potion\n");
    assert_true(work_undo(work, false) && work_undo(work, false));
    assert_null(strstr(easel_text(work), "legend"));
    work_close(work);
}

TEST(a_generated_level_can_be_turned_into_a_drawn_one)
{
    easel_renew();
    static const char *const names[] = {"cave", "daily"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct work *work = easel_open(&units_rules, names[i], false);
        assert_false(work_can_add(work, &units_rules.drawing->sheets[1 - i]));
        assert_true(work_add_sheet(work, &units_rules.drawing->sheets[i], &easel_error));
        judge_read_now(work);
        assert_true(work->judge.is_readable);
        assert_true(work->sheet.cells.width > 5);
        work_close(work);
    }
}

TEST(a_key_out_of_range_is_refused_and_any_text_stays_text)
{
    struct work *work = easel_open_text(&cards_rules, "[cards]\n");
    assert_false(easel_set(work, "health", "0"));
    assert_contains(easel_error.cause, "9999");
    assert_false(easel_set(work, "helth", "1"));
    assert_contains(easel_error.cause, "cards.health");
    assert_false(work_is_modified(work));
    assert_true(easel_set(work, "cards.name", "a ; b # c"));
    assert_string_equal(level_info(work->level)->name, "a ; b # c");
    work_close(work);
}

TEST(a_ragged_or_huge_sheet_opens)
{
    struct work *work = easel_open_text(&units_rules, "[units]\n[board]\n.ж\n...\n");
    easel_dab(work, 1, 0, "#");
    assert_string_equal(easel_text(work), "[units]\n[board]\n.#.\n...\n");
    work_close(work);
    work = easel_open_text(
        &cards_rules, "[cards]\n[board]\n@ aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n");
    assert_false(paint_is_possible(work, &easel_error));
    assert_true(work_remove_sheet(work, &easel_error));
    assert_string_equal(easel_text(work), "[cards]\n");
    work_close(work);
}

TEST(a_crowd_is_drawn_and_erased)
{
    struct work *work = easel_open_text(&units_rules, "[units]\n[board]\nU.:.\n....\n");
    easel_draw(work, TOOL_LINE, (struct point){2, 0}, (struct point){0, 1}, "crowd");
    easel_draw(work, TOOL_LINE, (struct point){1, 1}, (struct point){3, 1}, "crowd");
    easel_dab(work, 2, 0, "crowd");
    assert_contains(easel_text(work), "[units]\ngoals = own\n[board]\nU.:.\n....\n");
    assert_contains(easel_text(work), "[crowd]\n2 0 0 1\n1 1 3 1\n2 0\n");
    easel_expect_verdict(work, TONE_GOOD, "no mistakes");
    struct session *session = session_create(work->level, &(struct session_start){1});
    const struct units_unit third = units_unit(session_state(session), 2);
    assert_int_equal(third.id, work->pins.items[2].number);
    assert_true(third.has_own_mark && point_equal(third.own_mark, work->pins.items[3].cell));
    session_destroy(session);

    easel_dab(work, 1, 1, "mud");
    easel_dab(work, 3, 1, NULL);
    easel_dab(work, 2, 0, "floor");
    assert_contains(easel_text(work), "U...\n.:..\n");
    assert_contains(easel_text(work), "[crowd]\n1 1\n");
    assert_int_equal(work->pins.count, 1);
    assert_true(work_remove_sheet(work, &easel_error));
    easel_expect_verdict(work, TONE_GOOD, "no mistakes");
    work_close(work);
}

TEST(erasing_from_a_crowd_keeps_its_comments_and_other_rows)
{
    struct work *work =
        easel_open_text(&units_rules, "[units]\r\ngoals = any\r\n[crowd]\r\n0 0\r\n# 0 0\r\n"
                                      "0 0 ; first\r\n1  0 0 0 ; second\r\n 2  0\r\n9 9\r\n0 0\r\n"
                                      "[board]\r\n...\r\n");
    easel_dab(work, 0, 0, NULL);
    easel_draw(work, TOOL_LINE, (struct point){1, 0}, (struct point){2, 0}, "crowd");
    assert_string_equal(easel_text(work), "[units]\r\ngoals = any\r\n[crowd]\r\n# 0 0\r\n"
                                          "; first\r\n1 0 ; second\r\n 2  0\r\n9 9\r\n1 0 2 0\r\n"
                                          "[board]\r\n...\r\n");
    work_close(work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_match_a_plain_array_and_are_undone_and_redone),
        cmocka_unit_test(a_crowd_keeps_its_cells),
        cmocka_unit_test(a_lab_and_its_lesson_keep_their_cells),
        cmocka_unit_test(a_slanted_line_has_no_gaps),
        cmocka_unit_test(the_player_moves_and_a_shape_leaves_it_alone),
        cmocka_unit_test(a_deck_is_a_list_that_closes_up),
        cmocka_unit_test(a_floor_keeps_its_walls_outermost_and_its_legend_grows),
        cmocka_unit_test(a_generated_level_can_be_turned_into_a_drawn_one),
        cmocka_unit_test(a_key_out_of_range_is_refused_and_any_text_stays_text),
        cmocka_unit_test(a_ragged_or_huge_sheet_opens),
        cmocka_unit_test(a_crowd_is_drawn_and_erased),
        cmocka_unit_test(erasing_from_a_crowd_keeps_its_comments_and_other_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
