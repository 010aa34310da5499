/* The way out: pacing, the shortening of curses' bytes, and whether they draw the canvas. */
#include "game/memory.h"
#include "game/random.h"
#include "support/emulator.h"
#include "support/test.h"
#include "term/display.h"
#include "term/pacer.h"
#include "term/squeeze.h"
#include "term/strokes.h"
#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

static struct pacer answering(int64_t round_trip)
{
    struct pacer pacer = {0};
    pacer_sent(&pacer, 0, 0);
    pacer_answered(&pacer, round_trip);
    return pacer;
}

TEST(frames_wait_while_the_window_is_full)
{
    struct pacer pacer = answering(2);
    pacer_sent(&pacer, 1000, 300);
    assert_true(pacer_next_frame(&pacer, false) <= 300);
    pacer_sent(&pacer, 600, 310);
    assert_true(pacer_next_frame(&pacer, true) > 2000);
    pacer_answered(&pacer, 600);
    assert_true(pacer_next_frame(&pacer, false) <= 600);
}

TEST(on_a_distant_link_a_key_waits_for_the_wire_and_not_for_the_answer)
{
    struct pacer pacer = answering(200);
    pacer_sent(&pacer, 800, 1000);
    pacer_answered(&pacer, 1300); /* 8 bytes a millisecond */
    pacer_sent(&pacer, 1600, 2000);
    assert_int_equal(pacer_next_frame(&pacer, true), 2200);
    assert_true(pacer_next_frame(&pacer, false) > 3000);
    pacer_sent(&pacer, 3000, 2200);
    assert_true(pacer_next_frame(&pacer, true) > 3000);
}

TEST(only_a_narrow_link_limits_a_frame)
{
    struct pacer pacer = answering(200);
    assert_true(pacer_budget(&pacer) == SIZE_MAX);
    pacer_sent(&pacer, 800, 1000);
    pacer_answered(&pacer, 1300);
    assert_int_equal(pacer_budget(&pacer), 480);
    pacer = answering(200);
    pacer_sent(&pacer, 8000, 1000);
    pacer_answered(&pacer, 1210);
    assert_true(pacer_budget(&pacer) == SIZE_MAX);
}

TEST(a_terminal_that_never_answers_is_never_waited_for)
{
    struct pacer pacer = {0};
    size_t asked = 0;
    for (int64_t now = 0; now < 10000; now += PACER_FIXED_INTERVAL) {
        asked += pacer_sent(&pacer, 5000, now);
        assert_int_equal(pacer_next_frame(&pacer, false), now + PACER_FIXED_INTERVAL);
        assert_true(pacer_next_frame(&pacer, true) <= now);
    }
    assert_int_equal(asked, PACER_REQUESTS);
    assert_true(pacer_drain_deadline(&pacer, 10000) < 10000);
}

TEST(a_lost_answer_costs_one_pause)
{
    struct pacer pacer = answering(1);
    pacer_sent(&pacer, 4000, 10);
    const int64_t next = pacer_next_frame(&pacer, true);
    pacer_sent(&pacer, 4000, next);
    pacer_answered(&pacer, next + 1);
    assert_int_equal(pacer.unanswered_bytes, 0);
    assert_true(pacer_next_frame(&pacer, false) <= next);
}

TEST(escape_waits_longer_only_on_a_slow_link)
{
    struct pacer pacer = answering(2);
    assert_int_equal(pacer_link_delay(&pacer), 0);
    pacer = answering(200);
    assert_int_equal(pacer_link_delay(&pacer), 200);
    assert_in_range(pacer_drain_deadline(&pacer, 5000), 5500, 6000);
}

static void assert_same_look(const struct glyph *one, const struct glyph *other)
{
    const uint32_t seen_on_blanks = 1 << 4 | 1 << 7;
    assert_int_equal(one->character, other->character);
    assert_int_equal(one->background, other->background);
    if (one->character != ' ' || ((one->attributes | other->attributes) & seen_on_blanks) != 0) {
        assert_int_equal(one->foreground, other->foreground);
        assert_int_equal(one->attributes, other->attributes);
    }
}

TEST(squeezed_output_draws_the_same_picture)
{
    static const char *const pieces[] = {
        "\033(B\033[m",
        "\033[0;1m",
        "\033[0;10;7m\017",
        "\033[4m",
        "\033[24m",
        "\033[27m",
        "\033[2m",
        "\033[31m",
        "\033[97m",
        "\033[104m",
        "\033[39;49m",
        "\033[38;5;196m",
        "\033[48;5;2m",
        "\033[48;5;0m",
        "\033[38:2::1:2:3m",
        "\033[48;2;9;0;1m",
        "\033[K",
        "\033[3X",
        "\033[H",
        "\033[2;3H",
        "\033[C",
        "\033[?7h",
        "\r",
        "\b",
        " ",
        " ",
        "a",
        "я",
    };
    uint32_t noise = 1;
    for (int round = 0; round < 500; round++) {
        struct buffer text[2] = {{0}};
        struct emulator screens[2];
        for (int i = 0; i < 80; i++) {
            noise = noise * 1664525 + 1013904223;
            buffer_add(&text[0], pieces[(noise >> 16) % COUNT_OF(pieces)]);
            buffer_add(&text[0], round % 10 == 0 && i == 40 ? "\033[9m" : ""); /* unknown to it */
        }
        squeeze_add(&(struct squeeze){0}, &text[0], &text[1]);
        for (int i = 0; i < 2; i++) {
            emulator_open(&screens[i], 40, 3);
            emulator_feed(&screens[i], text[i].bytes, text[i].length);
        }
        for (int cell = 0; cell < 40 * 3; cell++) {
            assert_same_look(&screens[0].cells[cell], &screens[1].cells[cell]);
        }
        for (int i = 0; i < 2; i++) {
            emulator_close(&screens[i]);
            buffer_free(&text[i]);
        }
    }
}

TEST(a_colour_with_colons_has_a_sequence_to_itself)
{
    struct buffer text = {0};
    struct buffer out = {0};
    buffer_add(&text, "\033[1m\033[38:2::1:2:3m\033[48:2::4:5:6mx\033[38:2::7:8:9m\033[41my");
    squeeze_add(&(struct squeeze){0}, &text, &out);
    assert_string_equal(buffer_text(&out), buffer_text(&text));
    buffer_free(&text);
    buffer_free(&out);
}

TEST(a_repeat_is_spelt_out)
{
    struct buffer text = {0};
    struct buffer out = {0};
    buffer_add(&text, "+-\033[4b+");
    squeeze_add(&(struct squeeze){0}, &text, &out);
    assert_string_equal(buffer_text(&out), "+-----+");
    buffer_free(&text);
    buffer_free(&out);
}

TEST(only_what_differs_is_sent)
{
    struct buffer text = {0};
    struct buffer out = {0};
    buffer_add(&text, "\033[31m\033[40ma\033(B\033[m\033[30m\033[40m \033[32m\033[40mb\033[39;49m");
    squeeze_add(&(struct squeeze){0}, &text, &out);
    assert_string_equal(buffer_text(&out), "\033[31;40ma \033[32mb");
    buffer_free(&text);
    buffer_free(&out);
}

/* A view of a fixed world of noise, with a few strokes on top: moving it makes curses scroll. */
static void draw_world(struct canvas *canvas, struct point view, uint32_t strokes)
{
    static const char *const texts[] = {"a", "    ", "-------", "я", "日本", "█"};
    static const uint32_t attributes[] = {0, 0, STYLE_BOLD, STYLE_REVERSE, STYLE_UNDERLINE};
    canvas_reset(canvas, canvas->width, canvas->height);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const struct point at = {i % canvas->width, i / canvas->width};
        uint32_t noise = (uint32_t)((at.x + view.x) * 7919 + (at.y + view.y) * 104729);
        noise = (noise + ((uint32_t)i % 97 == strokes ? strokes : 0)) * 2654435761U;
        noise = (noise ^ noise >> 15) * 2246822519U >> 8;
        const struct style style = {INK(noise % INK_COUNT), INK_TINT(noise / 16 % 3),
                                    attributes[noise / 64 % COUNT_OF(attributes)]};
        if (noise / 512 % 3 == 0) {
            canvas_glyphs(canvas, at.x, at.y, texts[noise / 2048 % COUNT_OF(texts)], style);
        }
    }
}

static void assert_shows(const struct emulator *screen, const struct canvas *canvas,
                         enum depth depth)
{
    /* Not the last cell, which some terminals cannot draw without scrolling. */
    for (int32_t i = 0; i < canvas->width * canvas->height - 2; i++) {
        const struct pen pen = theme_pen(THEME_DARK, depth, canvas->cells[i].style);
        const uint32_t attributes = ((pen.attributes & STYLE_BOLD) != 0) << 1 |
                                    ((pen.attributes & STYLE_DIM) != 0) << 2 |
                                    ((pen.attributes & STYLE_UNDERLINE) != 0) << 4 |
                                    ((pen.attributes & STYLE_REVERSE) != 0) << 7;
        if (canvas->cells[i].character != CELL_COVERED) {
            assert_same_look(&screen->cells[i],
                             &(struct glyph){canvas->cells[i].character, pen.foreground,
                                             pen.background, attributes});
        }
    }
}

static void paint_frames(const char *type, struct point size, int32_t frames)
{
    struct canvas canvas = {0};
    struct emulator screen;
    struct buffer out = {0};
    setenv("TERM", type, true);
    struct display *display = display_open(false);
    assert_non_null(display);
    canvas.depth = display_depth(display);
    display_reset(display, size);
    canvas_reset(&canvas, size.x, size.y);
    emulator_open(&screen, size.x, size.y);
    for (int32_t frame = 0; frame < frames; frame++) {
        draw_world(&canvas, (struct point){frame / 7, frame % 5 / 2 * 2},
                   frame % 3 == 0 ? (uint32_t)frame : 99);
        assert_true(display_paint(display, &canvas, SIZE_MAX, &out));
        emulator_feed(&screen, out.bytes, out.length);
        assert_shows(&screen, &canvas, display_depth(display));
        buffer_clear(&out);
        display_paint(display, &canvas, SIZE_MAX, &out);
        assert_int_equal(out.length, 0);
    }
    display_close(display);
    emulator_close(&screen);
    canvas_free(&canvas);
    buffer_free(&out);
}

TEST(the_terminal_shows_the_canvas_and_an_unchanged_frame_costs_nothing)
{
    static const char *const types[] = {"xterm-256color", "screen-256color", "xterm", "screen",
                                        "vt100"};
    terminfo_choose_charset();
    unsetenv("NO_COLOR");
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        paint_frames(types[i], (struct point){60, 20}, 40);
    }
    paint_frames("screen-256color", (struct point){400, 120}, 3); /* far more than a pipe holds */
}

/* Scatters words, which are at times wide, and changes the light on up to `lights` cells. */
static void scribble(struct canvas *canvas, struct random *random, int32_t lights)
{
    static const char *const texts[] = {"a", "     ", "a b  c", "я·", "█", "--------", "日本"};
    const bool has_wide = random_below(random, 8) == 0;
    for (int32_t i = 0; i < 12 + lights; i++) {
        const int32_t x = random_below(random, canvas->width);
        const int32_t y = random_below(random, canvas->height);
        const uint32_t grey = 0x202020 * (1 + (uint32_t)random_below(random, 4));
        const uint32_t light = colour_fixed(grey, COLOUR_PANEL);
        const struct style style = {INK(random_below(random, 3)), light,
                                    random_below(random, 4) == 0 ? STYLE_UNDERLINE : 0};
        if (i < 12) {
            canvas_glyphs(canvas, x, y, texts[random_below(random, COUNT_OF(texts) - !has_wide)],
                          style);
        } else {
            canvas_paint(canvas, (struct rect){x, y, 2, 1}, ON(COLOUR_KEEP, light));
        }
    }
}

/* Returns how many frames were needed beyond the first. Even that has every character. */
static int32_t catch_up(struct display *display, const struct canvas *canvas,
                        struct emulator *screen, size_t budget)
{
    struct buffer out = {0};
    int32_t frames = 0;
    for (bool is_whole = false; !is_whole; frames++) {
        assert_in_range(frames, 0, 100);
        buffer_clear(&out);
        is_whole = display_paint(display, canvas, budget, &out);
        emulator_feed(screen, out.bytes, out.length);
        for (int32_t i = 0; i < canvas->width * canvas->height - 2; i++) {
            assert_int_equal(screen->cells[i].character, canvas->cells[i].character);
        }
    }
    assert_shows(screen, canvas, display_depth(display));
    buffer_free(&out);
    return frames - 1;
}

TEST(only_light_waits_for_a_later_frame_and_it_always_arrives)
{
    const struct point size = {60, 20};
    struct canvas canvas = {.depth = DEPTH_256};
    struct random random = random_stream(1, 0);
    struct emulator screen;
    terminfo_choose_charset();
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm-256color", true);
    struct display *display = display_open(false);
    display_reset(display, size);
    emulator_open(&screen, size.x, size.y);
    canvas_reset(&canvas, size.x, size.y);
    int32_t late = 0;
    for (int32_t frame = 0; frame < 200; frame++) {
        if (frame % 4 == 0) {
            canvas_clear(&canvas, canvas_bounds(&canvas), colour_fixed(0, COLOUR_PANEL));
        }
        scribble(&canvas, &random, frame % 5 == 0 ? 600 : 40);
        if (frame % 3 == 0) {
            assert_int_equal(catch_up(display, &canvas, &screen, SIZE_MAX), 0);
        } else {
            late += catch_up(display, &canvas, &screen, 300) > 0;
        }
    }
    assert_in_range(late, 50, 200);
    display_close(display);
    emulator_close(&screen);
    canvas_free(&canvas);
}

/* Bars of any length and style, which may reach every edge. Enough of them are too many for
 * strokes. */
static void draw_bars(struct canvas *canvas, struct random *random, int32_t count)
{
    static const uint32_t characters[] = {' ', ' ', 'a', U'─'};
    static const uint32_t attributes[] = {0,        0, STYLE_BOLD, STYLE_REVERSE, STYLE_UNDERLINE,
                                          STYLE_DIM};
    for (int32_t i = 0; i < count; i++) {
        struct rect bar = {.x = random_between(random, -8, canvas->width - 1), .height = 1};
        bar.y = random_below(random, canvas->height);
        bar.width = random_between(random, 1, count > STROKE_LIMIT ? 3 : 30);
        struct style style = {.foreground = INK(random_below(random, INK_COUNT))};
        style.background = INK_TINT(random_below(random, 4));
        style.attributes = attributes[random_below(random, COUNT_OF(attributes))];
        canvas_fill(canvas, bar, characters[random_below(random, COUNT_OF(characters))], style);
    }
    canvas->cursor.x = random_below(random, canvas->width);
    canvas->cursor.y = random_below(random, canvas->height);
}

static void paint_bars(const char *type)
{
    const struct point size = {40, 16};
    struct random random = random_stream(2, 0);
    struct emulator screen;
    setenv("TERM", type, true);
    struct display *display = display_open(false);
    struct canvas canvas = {.depth = display_depth(display)};
    display_reset(display, size);
    emulator_open(&screen, size.x, size.y);
    canvas_reset(&canvas, size.x, size.y);
    for (int32_t frame = 0; frame < 300; frame++) {
        draw_bars(&canvas, &random, frame % 7 == 6 ? 4 * STROKE_LIMIT : frame % 5);
        catch_up(display, &canvas, &screen, SIZE_MAX);
        assert_int_equal(screen.cursor.x, canvas.cursor.x);
        assert_int_equal(screen.cursor.y, canvas.cursor.y);
    }
    display_close(display);
    emulator_close(&screen);
    canvas_free(&canvas);
}

TEST(strokes_and_rows_take_turns_without_losing_a_cell_or_the_cursor)
{
    terminfo_choose_charset();
    unsetenv("NO_COLOR");
    paint_bars("xterm-256color");
    paint_bars("screen-256color"); /* which erases in no colour */
}

TEST(a_pen_is_finished_with_before_the_next_is_taken)
{
    static struct cell shown[20 * 6];
    static struct strokes strokes;
    struct canvas canvas = {.depth = DEPTH_256};
    canvas_reset(&canvas, 20, 6);
    memcpy(shown, canvas.cells, sizeof shown);
    for (int32_t y = 0; y < 6; y++) {
        canvas_glyphs(&canvas, 0, y, "a b", PLAIN(INK(INK_RED)));
        canvas_glyphs(&canvas, 12, y, "cd", PLAIN(INK(INK_BLUE)));
    }
    assert_true(strokes_plan(&strokes, shown, &canvas, STROKES_ALL));
    assert_int_equal(strokes.count, 12);
    for (size_t i = 0; i < strokes.count; i++) {
        assert_int_equal(strokes.items[i].at.x, i < 6 ? 0 : 12);
    }
    canvas_free(&canvas);
}

/* The refreshes that it takes to draw two columns of letters. */
static size_t count_refreshes(int32_t rows)
{
    static struct cell shown[40 * 12];
    static struct strokes strokes;
    struct canvas canvas = {.depth = DEPTH_256};
    canvas_reset(&canvas, 40, 12);
    memcpy(shown, canvas.cells, sizeof shown);
    canvas_fill(&canvas, (struct rect){2, 0, 1, rows}, 'a', PLAIN(INK(INK_RED)));
    canvas_fill(&canvas, (struct rect){30, 0, 1, rows}, 'a', PLAIN(INK(INK_RED)));
    assert_true(strokes_plan(&strokes, shown, &canvas, STROKES_ALL));
    assert_int_equal(strokes.count, 2 * rows);
    size_t refreshes = 1;
    for (size_t i = 1; i < strokes.count; i++) {
        refreshes += !stroke_follows(&strokes.items[i - 1], &strokes.items[i]);
    }
    canvas_free(&canvas);
    return refreshes;
}

/* Going up a column is a little shorter than going across. */
TEST(only_a_small_frame_spends_refreshes_to_save_a_few_bytes)
{
    assert_true(count_refreshes(3) > 1);
    assert_int_equal(count_refreshes(12), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_wait_while_the_window_is_full),
        cmocka_unit_test(on_a_distant_link_a_key_waits_for_the_wire_and_not_for_the_answer),
        cmocka_unit_test(only_a_narrow_link_limits_a_frame),
        cmocka_unit_test(a_terminal_that_never_answers_is_never_waited_for),
        cmocka_unit_test(a_lost_answer_costs_one_pause),
        cmocka_unit_test(escape_waits_longer_only_on_a_slow_link),
        cmocka_unit_test(squeezed_output_draws_the_same_picture),
        cmocka_unit_test(a_colour_with_colons_has_a_sequence_to_itself),
        cmocka_unit_test(a_repeat_is_spelt_out),
        cmocka_unit_test(only_what_differs_is_sent),
        cmocka_unit_test(the_terminal_shows_the_canvas_and_an_unchanged_frame_costs_nothing),
        cmocka_unit_test(only_light_waits_for_a_later_frame_and_it_always_arrives),
        cmocka_unit_test(strokes_and_rows_take_turns_without_losing_a_cell_or_the_cursor),
        cmocka_unit_test(a_pen_is_finished_with_before_the_next_is_taken),
        cmocka_unit_test(only_a_small_frame_spends_refreshes_to_save_a_few_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
