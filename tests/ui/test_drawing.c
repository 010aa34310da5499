/* The canvas, and the widgets and banners that are drawn on it. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/draw/ascii.h"
#include "ui/draw/banner.h"
#include "ui/driver.h"
#include "ui/widgets/widgets.h"

static void expect_picture(struct canvas *canvas, const char *picture)
{
    struct buffer text = {0};
    driver_dump(canvas, &text);
    assert_string_equal(buffer_text(&text), picture);
    buffer_free(&text);
}

TEST(drawing_stays_inside_the_clip)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 5, 3);
    const struct rect outer = canvas_clip(&canvas, (struct rect){1, 1, 3, 9});
    canvas_fill(&canvas, (struct rect){-50, -50, 100, 100}, '#', PLAIN(COLOUR_TEXT));
    canvas_region(&canvas, canvas_bounds(&canvas), 7, 0);
    canvas_unclip(&canvas, outer);
    canvas_glyphs(&canvas, -2, 0, "abcd", PLAIN(COLOUR_TEXT));
    expect_picture(&canvas, "cd\n ###\n ###\n");
    assert_null(canvas_hit(&canvas, (struct point){0, 1}));
    assert_int_equal(canvas_hit(&canvas, (struct point){1, 1})->action, 7);
    assert_int_equal(canvas.clipped.length, 0);
    canvas_free(&canvas);
}

TEST(every_way_of_losing_words_is_recorded)
{
    struct canvas canvas = {0};
    const struct style style = PLAIN(COLOUR_TEXT);
    canvas_reset(&canvas, 6, 3);
    canvas_shorten(&canvas, (struct rect){0, 0, 4, 1}, ALIGN_LEFT, "allowed", style);
    canvas_label(&canvas, (struct rect){0, 1, 6, 1}, ALIGN_RIGHT, "ёж", style);
    expect_picture(&canvas, "all…\n    ёж\n\n");
    assert_int_equal(canvas.clipped.length, 0);
    canvas_text(&canvas, 4, 0, "edge", style);
    canvas_label(&canvas, (struct rect){0, 0, 3, 1}, ALIGN_LEFT, "long", style);
    canvas_label(&canvas, (struct rect){0, 0, 6, 0}, ALIGN_LEFT, "flat", style);
    canvas_label(&canvas, (struct rect){0, 3, 6, 1}, ALIGN_LEFT, "below", style);
    canvas_paragraph(&canvas, (struct rect){0, 0, 6, 2}, ALIGN_LEFT, "one two three", style);
    assert_string_equal(buffer_text(&canvas.clipped), "edge\nlong\nflat\nbelow\nthree\n");
    canvas_free(&canvas);
}

TEST(no_half_of_a_wide_character_is_left)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 7, 2);
    canvas_glyphs(&canvas, 0, 0, "漢字語文", PLAIN(COLOUR_TEXT));
    canvas_put(&canvas, 1, 0, 'a', PLAIN(COLOUR_TEXT));
    canvas_put(&canvas, 4, 0, 'b', PLAIN(COLOUR_TEXT));
    canvas_glyphs(&canvas, -1, 1, "漢e\xCC\x81字", PLAIN(COLOUR_TEXT));
    expect_picture(&canvas, " a字b\n e字\n");
    canvas_glyphs(&canvas, 0, 0, "漢字語", PLAIN(COLOUR_TEXT));
    canvas_fill(&canvas, (struct rect){1, 0, 4, 2}, '#', PLAIN(COLOUR_TEXT));
    expect_picture(&canvas, " ####\n ####\n");
    canvas_free(&canvas);
}

TEST(control_characters_never_reach_a_cell)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 12, 1);
    canvas_glyphs(&canvas, 0, 0, "\x1b[2J\x7f\xC2\x9B\xE9\a", PLAIN(COLOUR_TEXT));
    for (int32_t x = 0; x < canvas.width; x++) {
        const uint32_t character = canvas_cell(&canvas, x, 0)->character;
        assert_true(character >= ' ' && (character < 0x7F || character >= 0xA0));
    }
    canvas_free(&canvas);
}

TEST(ascii_mode_swaps_every_symbol_and_no_letter)
{
    for (uint32_t character = 0x2010; character < 0x2C00; character++) {
        assert_in_range(ascii_fallback(character), ' ', '~');
    }
    struct canvas canvas = {.ascii = true};
    canvas_reset(&canvas, 9, 3);
    canvas_box(&canvas, canvas_bounds(&canvas), BORDER_ROUND, PLAIN(COLOUR_LINE));
    canvas_text(&canvas, 1, 1, "«Ёж»←↑×", PLAIN(COLOUR_TEXT));
    expect_picture(&canvas, "+-------+\n|\"Ёж\"<^x|\n+-------+\n");
    canvas_free(&canvas);
}

TEST(a_scrolled_board_reports_its_own_cells)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 20, 10);
    canvas_board(&canvas, canvas_bounds(&canvas), (struct point){-7, 2}, (struct point){4, 2}, 1);
    canvas_region(&canvas, (struct rect){9, 9, 2, 1}, 2, 0);
    const struct region *board = canvas_hit(&canvas, (struct point){0, 0});
    assert_true(point_equal(region_cell(board, (struct point){0, 1}), (struct point){1, -1}));
    assert_true(point_equal(region_cell(board, (struct point){1, 4}), (struct point){2, 1}));
    assert_int_equal(canvas_hit(&canvas, (struct point){10, 9})->action, 2);
    canvas_free(&canvas);
}

TEST(bars_and_charts_are_to_scale)
{
    static const int64_t values[] = {INT64_MAX, INT64_MAX / 2, 0, INT64_MAX / 4 * 3, 1};
    struct canvas canvas = {.depth = DEPTH_256};
    canvas_reset(&canvas, 5, 4);
    widget_bar(&canvas, (struct rect){0, 0, 5, 1}, 3, 5, COLOUR_GOOD);
    widget_bar(&canvas, (struct rect){0, 1, 5, 1}, 1, 1000, COLOUR_GOOD);
    widget_chart(&canvas, (struct rect){0, 2, 5, 2}, values, COUNT_OF(values), 1, COLOUR_GOOD);
    expect_picture(&canvas, "███░░\n█░░░░\n█  ▄\n██_█▁\n");
    assert_int_equal(canvas_cell(&canvas, 1, 3)->style.foreground, COLOUR_STRONG);
    canvas_free(&canvas);
}

TEST(a_dialog_leaves_no_half_words_beside_it)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 24, 3);
    canvas_text(&canvas, 0, 0, "one severed halfword two", PLAIN(COLOUR_TEXT));
    canvas_text(&canvas, 0, 1, "no whole ...... word too", PLAIN(COLOUR_TEXT));
    widget_dialog(&canvas, canvas_bounds(&canvas), NULL, 0, 1);
    expect_picture(&canvas, "one       ╭──╮       two\nno whole  │  │  word too\n          ╰──╯\n");
    canvas_free(&canvas);
}

TEST(a_banner_is_as_large_as_it_says)
{
    struct canvas canvas = {0};
    const struct point size = banner_size(&canvas, "1г", 1);
    canvas_reset(&canvas, size.x, size.y);
    banner_draw(&canvas, (struct rect){0, 0}, "1г", 1, COLOUR_TEXT);
    expect_picture(&canvas, "▄█  █▀▀▀\n █  █\n▀▀▀ ▀\n");
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_stays_inside_the_clip),
        cmocka_unit_test(every_way_of_losing_words_is_recorded),
        cmocka_unit_test(no_half_of_a_wide_character_is_left),
        cmocka_unit_test(control_characters_never_reach_a_cell),
        cmocka_unit_test(ascii_mode_swaps_every_symbol_and_no_letter),
        cmocka_unit_test(a_scrolled_board_reports_its_own_cells),
        cmocka_unit_test(bars_and_charts_are_to_scale),
        cmocka_unit_test(a_dialog_leaves_no_half_words_beside_it),
        cmocka_unit_test(a_banner_is_as_large_as_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
