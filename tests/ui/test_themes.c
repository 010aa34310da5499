/* The colours of every theme, at every depth. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/draw/canvas.h"
#include "ui/draw/palette.h"
#include "ui/draw/tween.h"

#include <math.h>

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_role_has_enough_contrast_in_every_theme_and_depth),
        cmocka_unit_test(dim_glyphs_and_frames_stay_visible),
        cmocka_unit_test(the_colour_blind_theme_puts_good_and_bad_on_either_side_of_blue),
        cmocka_unit_test(a_pen_never_names_a_colour_that_the_terminal_lacks),
        cmocka_unit_test(mixes_and_exact_colours_follow_the_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
