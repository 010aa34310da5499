/* The canvas, the themes, tweens, widgets and keys, each by itself. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/draw/ascii.h"
#include "ui/draw/banner.h"
#include "ui/draw/palette.h"
#include "ui/draw/tween.h"
#include "ui/driver.h"
#include "ui/input/keymap.h"
#include "ui/widgets/widgets.h"

#include <math.h>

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

static double linear(uint32_t rgb, int shift)
{
    const double value = (double)((rgb >> shift) & 0xFF) / 255;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* As WCAG 2 defines them. */
static double luminance(uint32_t rgb)
{
    return 0.2126 * linear(rgb, 16) + 0.7152 * linear(rgb, 8) + 0.0722 * linear(rgb, 0);
}

static double contrast(enum theme theme, enum depth depth, struct style style)
{
    struct pen pen = theme_pen(theme, depth, style);
    if (depth == DEPTH_8 && (pen.attributes & STYLE_BOLD) != 0) {
        pen.foreground += 8;
    }
    const double a = luminance(depth_rgb(depth, pen.foreground)) + 0.05;
    const double b = luminance(depth_rgb(depth, pen.background)) + 0.05;
    return a > b ? a / b : b / a;
}

static int count_poor(enum theme theme, enum depth depth, uint32_t text, uint32_t background)
{
    const double wanted =
        theme == THEME_CONTRAST && depth >= DEPTH_256 && background < COLOUR_INKS ? 7 : 4.5;
    const double ratio = contrast(theme, depth, ON(text, background));
    if (ratio < wanted) {
        print_error("theme %d, depth %d: %u on %u is %.2f\n", theme, depth, text, background,
                    ratio);
    }
    return ratio < wanted;
}

static int count_poor_pairs(enum theme theme, enum depth depth)
{
    int poor = count_poor(theme, depth, COLOUR_ON_SOLID, COLOUR_FOCUS);
    for (uint32_t ground = COLOUR_GROUND; ground <= COLOUR_RAISED; ground++) {
        for (uint32_t text = COLOUR_TEXT; text < COLOUR_ON_SOLID; text++) {
            poor += count_poor(theme, depth, text, ground);
        }
        for (int ink = 0; ink < INK_COUNT; ink++) {
            poor += count_poor(theme, depth, INK(ink), ground);
        }
    }
    for (int ink = 0; ink < INK_COUNT; ink++) {
        poor += count_poor(theme, depth, INK(ink), INK_TINT(ink));
        poor += count_poor(theme, depth, COLOUR_STRONG, INK_TINT(ink));
        poor += count_poor(theme, depth, COLOUR_ON_SOLID, INK_SOLID(ink));
    }
    return poor;
}

TEST(every_text_role_has_enough_contrast_in_every_theme_and_depth)
{
    int poor = 0;
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int depth = DEPTH_8; depth < DEPTH_COUNT; depth++) {
            poor += count_poor_pairs(theme, depth);
        }
    }
    assert_int_equal(poor, 0);
}

TEST(dim_glyphs_and_frames_stay_visible)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int depth = DEPTH_8; depth < DEPTH_COUNT; depth++) {
            assert_true(contrast(theme, depth, ON(COLOUR_LINE, COLOUR_PANEL)) > 1.8);
            for (int ink = 0; ink < INK_COUNT; ink++) {
                assert_true(contrast(theme, depth, ON(INK_DIM(ink), COLOUR_GROUND)) > 1.7);
            }
        }
    }
}

/* Someone who cannot tell red from green still sees how blue a colour is against how yellow. */
static double blueness(enum theme theme, enum depth depth, uint32_t colour)
{
    const uint32_t rgb =
        depth_rgb(depth, theme_pen(theme, depth, ON(colour, COLOUR_GROUND)).foreground);
    return linear(rgb, 0) - (linear(rgb, 16) + linear(rgb, 8)) / 2;
}

TEST(the_colour_blind_theme_puts_good_and_bad_on_either_side_of_blue)
{
    for (int depth = DEPTH_8; depth < DEPTH_COUNT; depth++) {
        assert_true(blueness(THEME_COLOURBLIND, depth, COLOUR_GOOD) > 0.25);
        assert_true(blueness(THEME_COLOURBLIND, depth, INK(INK_GREEN)) > 0.25);
        assert_true(blueness(THEME_COLOURBLIND, depth, COLOUR_BAD) < -0.25);
        assert_true(blueness(THEME_COLOURBLIND, depth, INK(INK_RED)) < -0.25);
    }
    assert_true(blueness(THEME_DARK, DEPTH_256, COLOUR_GOOD) < 0);
}

TEST(a_pen_never_names_a_colour_that_the_terminal_lacks)
{
    static const int32_t counts[DEPTH_COUNT] = {0, 8, 16, 88, 256, 1 << 24};
    for (int depth = DEPTH_8; depth < DEPTH_COUNT; depth++) {
        assert_int_equal(depth_of_colours(counts[depth]), depth);
        assert_int_equal(depth_of_colours(counts[depth] - 1), depth - 1);
        for (uint32_t colour = COLOUR_GROUND; colour < COLOUR_COUNT; colour++) {
            const uint32_t mixed = colour_mix(colour, colour_exact(0x123456, COLOUR_TEXT), 400);
            for (int theme = 0; theme < THEME_COUNT; theme++) {
                const struct pen pen = theme_pen(theme, depth, ON(mixed, colour));
                assert_in_range(pen.foreground, 0, counts[depth] - 1);
                assert_in_range(pen.background, 0, counts[depth] - 1);
            }
        }
    }
    const struct pen focus = theme_pen(THEME_DARK, DEPTH_NONE, ON(COLOUR_ON_SOLID, COLOUR_FOCUS));
    assert_int_equal(focus.foreground, PEN_DEFAULT);
    assert_int_equal(focus.attributes, STYLE_REVERSE);
}

TEST(mixes_and_exact_colours_follow_the_theme)
{
    const uint32_t half = colour_mix(COLOUR_GROUND, COLOUR_STRONG, 500);
    assert_int_equal(theme_pen(THEME_CONTRAST, DEPTH_DIRECT, ON(half, half)).background, 0x7F7F7F);
    assert_int_equal(colour_mix(COLOUR_GOOD, COLOUR_BAD, 0), COLOUR_GOOD);
    assert_int_equal(colour_mix(COLOUR_GOOD, COLOUR_BAD, TWEEN_ONE), COLOUR_BAD);
    const struct style exact = ON(colour_exact(0xD70000, COLOUR_STRONG), COLOUR_GROUND);
    assert_int_equal(theme_pen(THEME_DARK, DEPTH_256, exact).foreground, 160);
    assert_int_equal(theme_pen(THEME_LIGHT, DEPTH_DIRECT, exact).foreground, 0);
}

static struct timeline slide_then_count(enum pace pace)
{
    struct timeline timeline = {0};
    timeline_add(&timeline,
                 (struct tween){TWEEN_MOVE, 5, .frames = 4, .from = {1, 0}, .to = {2, 0}});
    timeline_add(&timeline,
                 (struct tween){TWEEN_COUNT, 5, .frames = 5, .delay = 4, .first = 10, .last = 0});
    timeline_start(&timeline, 1000, pace);
    return timeline;
}

TEST(the_clock_says_which_frame_is_due)
{
    struct timeline timeline = slide_then_count(PACE_FULL);
    const struct point size = {8, 4};
    assert_int_equal(tween_place(timeline_find(&timeline, TWEEN_MOVE, 5), size).x, 10);
    assert_false(timeline_find(&timeline, TWEEN_COUNT, 5)->running);
    assert_int_equal(timeline_advance(&timeline, 1000 + 2 * TWEEN_FRAME_MS + 1),
                     1000 + 3 * TWEEN_FRAME_MS);
    assert_int_equal(tween_place(timeline_find(&timeline, TWEEN_MOVE, 5), size).x, 14);
    timeline_advance(&timeline, 1000 + 6 * TWEEN_FRAME_MS);
    assert_null(timeline_find(&timeline, TWEEN_MOVE, 5));
    assert_int_equal(tween_number(timeline_find(&timeline, TWEEN_COUNT, 5)), 4);
    assert_true(timeline_advance(&timeline, 1000 + 8 * TWEEN_FRAME_MS) == TIME_NEVER);
    assert_null(timeline_find(&timeline, TWEEN_COUNT, 5));
    timeline_free(&timeline);
}

TEST(a_short_pace_skips_frames_and_none_skips_all)
{
    struct timeline timeline = slide_then_count(PACE_SHORT);
    assert_int_equal(timeline_find(&timeline, TWEEN_MOVE, 5)->progress, 750);
    assert_true(timeline_advance(&timeline, 1000 + 2 * TWEEN_FRAME_MS) == TIME_NEVER);
    timeline_free(&timeline);
    timeline = slide_then_count(PACE_OFF);
    assert_int_equal(timeline.count, 0);
    timeline_free(&timeline);
}

TEST(every_easing_starts_and_ends_where_it_should)
{
    for (int easing = EASE_LINEAR; easing <= EASE_SHAKE; easing++) {
        assert_int_equal(tween_ease(easing, 0), 0);
        assert_int_equal(tween_ease(easing, TWEEN_ONE), easing < EASE_PULSE ? TWEEN_ONE : 0);
    }
    assert_true(tween_ease(EASE_IN, 500) < 500 && tween_ease(EASE_OUT, 500) > 500);
    assert_true(tween_ease(EASE_SHAKE, 166) > 0 && tween_ease(EASE_SHAKE, 333) < 0);
    const struct tween huge = {.first = 0, .last = INT64_MAX, .progress = TWEEN_ONE};
    assert_true(tween_number(&huge) == INT64_MAX);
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

TEST(a_russian_keyboard_has_the_same_places)
{
    static const uint32_t russian[] = U"йцукенгшщзхъфывапролджэячсмитьбюЙЯ";
    static const char latin[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.QZ";
    for (size_t index = 0; latin[index] != '\0'; index++) {
        assert_int_equal(input_of_key(russian[index]).latin, latin[index]);
    }
}

TEST(every_key_is_read_back_from_its_name)
{
    struct buffer name = {0};
    for (uint32_t key = 1; key <= INPUT_F12; key = key == INPUT_BACKSPACE ? INPUT_UP : key + 1) {
        buffer_clear(&name);
        input_add_key_name(&name, key);
        if (key <= INPUT_ESCAPE || key >= ' ') {
            assert_int_equal(input_key_named(name.bytes, name.length), key);
        }
    }
    assert_int_equal(input_key_named("ctrl-1", 6), 0);
    buffer_free(&name);
}

TEST(a_shared_key_is_taken_from_every_game_and_a_game_s_from_no_other)
{
    static const struct action table[] = {{"use", "Use", "e"}, {"zap", "Zap", "z"}, {0}};
    struct keymap keymap = keymap_create();
    keymap_add(&keymap, "one", table);
    keymap_add(&keymap, "two", table);
    assert_true(keymap_bind(&keymap, keymap_find(&keymap, "one", ACTION_GAME), ini_span_of("z")));
    assert_int_equal(keymap_action(&keymap, "one", 'z'), ACTION_GAME);
    assert_int_equal(keymap_action(&keymap, "two", 'Z'), ACTION_GAME + 1);
    assert_true(keymap_bind(&keymap, keymap_find(&keymap, NULL, ACTION_UP), ini_span_of("z")));
    assert_int_equal(keymap_find(&keymap, "two", ACTION_GAME + 1)->key_count, 0);
    assert_int_equal(keymap_action(&keymap, "one", 'w'), ACTION_NONE);
    assert_false(keymap_bind(&keymap, keymap_find(&keymap, "one", ACTION_GAME), ini_span_of("up")));
    assert_int_equal(keymap_action(&keymap, "one", INPUT_UP), ACTION_UP);
    keymap_free(&keymap);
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
        cmocka_unit_test(every_text_role_has_enough_contrast_in_every_theme_and_depth),
        cmocka_unit_test(dim_glyphs_and_frames_stay_visible),
        cmocka_unit_test(the_colour_blind_theme_puts_good_and_bad_on_either_side_of_blue),
        cmocka_unit_test(a_pen_never_names_a_colour_that_the_terminal_lacks),
        cmocka_unit_test(mixes_and_exact_colours_follow_the_theme),
        cmocka_unit_test(the_clock_says_which_frame_is_due),
        cmocka_unit_test(a_short_pace_skips_frames_and_none_skips_all),
        cmocka_unit_test(every_easing_starts_and_ends_where_it_should),
        cmocka_unit_test(bars_and_charts_are_to_scale),
        cmocka_unit_test(a_dialog_leaves_no_half_words_beside_it),
        cmocka_unit_test(a_banner_is_as_large_as_it_says),
        cmocka_unit_test(a_russian_keyboard_has_the_same_places),
        cmocka_unit_test(every_key_is_read_back_from_its_name),
        cmocka_unit_test(a_shared_key_is_taken_from_every_game_and_a_game_s_from_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
