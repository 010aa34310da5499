#include "game/memory.h"
#include "store/levels/levels.h"
#include "store/settings.h"
#include "support/test.h"
#include "ui/app_private.h"
#include "ui/draw/palette.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/light/ground.h"
#include "ui/hexed/map.h"
#include "ui/hexed/screen.h"
#include "ui/preferences.h"

#include <stdio.h>
#include <string.h>

static const char *const regions[] = {"cellars", "garden",     "crypt",
                                      "mill",    "clockworks", "counting_house"};

/* A lamp, and a hall of things to read, whose legend is below. */
static const char hall[] = "# # # # # # # # # # # # #\n"
                           "# Y . ^ . ~ . $ . o . L #\n"
                           "# . h . . . @ . I . . . #\n"
                           "# * ! . a . . . . i ^ U #\n"
                           "# # # # # # > # # # # # #\n";

static struct driver *start(const char *floor_keys, const char *rows, const char *more)
{
    static char text[2048];
    snprintf(text, sizeof text,
             "[edition 2]\n[hexed]\nfloors = 1\ncamp = no\nhealth = 99\nsurprises = 0\n"
             "more_surprises = 0\n[floor 1]\nrule = none\n%s\n"
             "legend = h hound, a archer, i imp, $ gold, ! loot, U fountain, Y brazier, ^ spikes,"
             " ~ water, o rune, L lava, I statue, * fire\n[map 1]\n%s%s",
             floor_keys, rows, more);
    return driver_start(&(struct driver_setup){&hexed_screen, .opening = APP_NEW,
                                               .level_text = text, .seed = 1, .pace = PACE_OFF});
}

static uint32_t light_on(struct driver *driver, int32_t x, int32_t y)
{
    struct glow glow = glow_gather(arena_desk(driver));
    const uint32_t light = glow_at(&glow, (struct point){x, y});
    glow_free(&glow);
    return light;
}

/* WCAG's own formula, with x^2.4 as the fifth root of x^12. */
static double luminance(uint32_t rgb)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int32_t index = 0; index < RGB_CHANNELS; index++) {
        const double value = rgb_channel(rgb, index) / 255.0;
        const double base = (value + 0.055) / 1.055;
        double root = 1;
        for (int32_t turn = 0; turn < 16; turn++) {
            root = (4 * root + base * base / (root * root * root * root)) / 5;
        }
        sum += weights[index] * (value <= 0.04045 ? value / 12.92 : base * base * root);
    }
    return sum;
}

static double contrast(enum theme theme, enum depth depth, struct style style)
{
    const struct pen pen = theme_pen(theme, depth, style);
    const double ink = luminance(depth_rgb(depth, pen.foreground)) + 0.05;
    const double ground = luminance(depth_rgb(depth, pen.background)) + 0.05;
    return ink > ground ? ink / ground : ground / ink;
}

static void check_inks(const struct shade *shade, uint32_t ground)
{
    const uint32_t calm = shade_calm(shade, ground);
    for (uint32_t ink = COLOUR_TEXT; ink < COLOUR_DIMS; ink++) {
        if (ink == COLOUR_ON_SOLID || ink == COLOUR_LINE) {
            continue;
        }
        const double unlit = contrast(shade->theme, shade->depth, ON(ink, COLOUR_RAISED));
        assert_true(contrast(shade->theme, shade->depth, ON(ink, calm)) >= unlit * 0.96);
        assert_true(
            contrast(shade->theme, shade->depth, ON(ink, shade_under(shade, ground, ink))) >= 4.5);
    }
}

static void check_bands(const struct shade *shade)
{
    static const uint32_t lights[] = {0xFFCC88, 0xFF0000, 0x20E0E0, 0xA040FF, 0xFFFFFF};
    check_inks(shade, shade_recalled_floor(shade));
    check_inks(shade, shade_recalled_wall(shade).background);
    for (size_t index = 0; index < COUNT_OF(lights); index++) {
        for (int32_t band = 0; band <= GLOW_BANDS; band++) {
            const uint32_t light = rgb_mix(0, lights[index], band * RGB_WHOLE / GLOW_BANDS);
            check_inks(shade, shade_floor(shade, light).background);
            check_inks(shade, shade_wall(shade, light).background);
            check_inks(shade, shade_terrain(shade, light, (enum ink)(band + (int32_t)index)));
        }
    }
}

/* The map alone, in a canvas that the caller frees. */
static struct canvas draw(struct driver *driver, enum theme theme, enum depth depth)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 26, 5);
    canvas.theme = theme;
    canvas.depth = depth;
    desk_draw_map(arena_desk(driver), &canvas, canvas_bounds(&canvas), (struct point){2, 1});
    return canvas;
}

static void set_lighting(struct driver *driver, int32_t value)
{
    settings_override(driver_app(driver)->store, SETTING_LIGHTING, value);
    preferences_apply(driver_app(driver));
}

static void check_hall(struct driver *driver, enum theme theme, enum depth depth)
{
    set_lighting(driver, SETTING_OFF);
    struct canvas flat = draw(driver, theme, depth);
    set_lighting(driver, SETTING_ON);
    struct canvas lit = draw(driver, theme, depth);
    int32_t read = 0;
    int32_t changed = 0;
    for (int32_t index = 0; index < lit.width * lit.height; index++) {
        const struct cell *a = &flat.cells[index];
        const struct cell *b = &lit.cells[index];
        changed += memcmp(a, b, sizeof *a) != 0;
        const struct hexed_cell_view cell = hexed_cell(
            arena_desk(driver)->state, (struct point){index % lit.width / 2, index / lit.width});
        if (!cell.visible || a->character == ' ' || cell.terrain->role == HEXED_TERRAIN_WALL ||
            a->character == arena_desk(driver)->hero.scenery->ground_symbol) {
            continue;
        }
        read++;
        assert_int_equal(b->character, a->character);
        assert_int_equal(b->style.foreground, a->style.foreground);
        if (cell.terrain->role == HEXED_TERRAIN_FLOOR && cell.object == NULL) {
            assert_memory_equal(a, b, sizeof *a); /* a body or a threat */
        } else if (depth >= DEPTH_256) {
            assert_true(contrast(theme, depth, b->style) >= 4.5);
        }
    }
    assert_true(read >= 14);
    assert_int_equal(changed > 0, depth >= DEPTH_256);
    canvas_free(&flat);
    canvas_free(&lit);
}

static void check_scenery(struct driver *driver, const struct hexed_view *view)
{
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        for (enum depth depth = 0; depth < DEPTH_COUNT; depth++) {
            const struct shade shade =
                shade_of(&(struct canvas){.theme = theme, .depth = depth}, view);
            if (depth >= DEPTH_256) {
                check_bands(&shade);
            }
            if (view->scenery->ground_symbol != 0) {
                check_hall(driver, theme, depth);
            }
        }
    }
}

TEST(all_reads_in_every_theme_depth_region_and_band)
{
    static const char *const others[] = {
        "ink = yellow", "wall_colour = ffffff\nground_colour = ffffff\nambient = ffffff",
        "wall_colour = 000000\nground_colour = 000000\nambient = 000000"};
    for (size_t index = 0; index < COUNT_OF(regions) + COUNT_OF(others); index++) {
        char keys[128];
        snprintf(keys, sizeof keys, "%s%s\nawake = yes",
                 index < COUNT_OF(regions) ? "region = " : "",
                 index < COUNT_OF(regions) ? regions[index] : others[index - COUNT_OF(regions)]);
        struct driver *driver = start(keys, hall, "");
        check_scenery(driver, &arena_desk(driver)->hero);
        driver_stop(driver);
    }
}

TEST(each_region_has_walls_and_a_floor_of_its_own)
{
    struct hexed_scenery seen[COUNT_OF(regions)];
    for (size_t index = 0; index < COUNT_OF(regions); index++) {
        char keys[64];
        snprintf(keys, sizeof keys, "region = %s", regions[index]);
        struct driver *driver = start(keys, hall, "");
        const struct hexed_scenery *own = &seen[index];
        seen[index] = *arena_desk(driver)->hero.scenery;
        for (const struct hexed_scenery *other = seen; other < own; other++) {
            assert_int_not_equal(own->wall_colour, other->wall_colour);
            assert_int_not_equal(own->ground_colour, other->ground_colour);
            assert_memory_not_equal(own->wall_pattern, other->wall_pattern,
                                    sizeof own->wall_pattern);
            assert_true(own->wall_symbol != other->wall_symbol ||
                        own->ground_symbol != other->ground_symbol);
        }
        driver_stop(driver);
    }
}

TEST(the_circle_shrinks_as_the_candle_burns)
{
    struct driver *driver = start("candle = 12", "@ . . . . . . . . . . . . . >\n", "");
    uint32_t before = UINT32_MAX;
    for (int32_t x = 1; x <= 7; x++) {
        assert_in_range(light_on(driver, x, 0), 1, before);
        before = light_on(driver, x, 0);
    }
    arena_tap(driver, ". . . . . . . . . .");
    assert_int_not_equal(light_on(driver, 2, 0), 0);
    assert_int_equal(light_on(driver, 3, 0), 0);
    assert_true(hexed_cell(arena_desk(driver)->state, (struct point){7, 0}).visible);
    driver_stop(driver);
}

TEST(a_light_has_its_own_colour_and_a_statue_casts_a_shadow)
{
    struct driver *driver = start("candle = 9", "@ . I . . . o . >\n. . . . . . . . .\n",
                                  "[terrain rune]\nlight = 1\nlight_colour = 0000c8\n");
    assert_int_not_equal(light_on(driver, 2, 0), 0);
    assert_int_equal(light_on(driver, 4, 0), 0);
    assert_int_equal(light_on(driver, 6, 0), 0x0000C8);
    assert_int_equal(light_on(driver, 5, 0), 0x000064);
    driver_stop(driver);
}

TEST(a_light_that_was_never_seen_gives_nothing_away)
{
    static const char *const floors[] = {"@ . . . . #\n# # # # . #\n# . . . . #\n# # # # > #\n",
                                         "@ . . . . #\n# # # # . #\n# Y i L . #\n# # # # > #\n"};
    struct canvas canvases[COUNT_OF(floors)];
    for (size_t index = 0; index < COUNT_OF(floors); index++) {
        struct driver *driver = start("", floors[index], "");
        arena_tap(driver, "right right");
        canvases[index] = draw(driver, THEME_DARK, DEPTH_DIRECT);
        driver_stop(driver);
    }
    assert_memory_equal(canvases[0].cells, canvases[1].cells,
                        (size_t)(canvases[0].width * canvases[0].height) * sizeof(struct cell));
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

TEST(a_bad_colour_or_pattern_is_named)
{
    static const char *const cases[][2] = {
        {"[region cellars]\nambient = #ff8000", "six hexadecimal digits"},
        {"[terrain fire]\nlight_colour = orange", "not 'orange'"},
        {"[floor 0]\nwall_pattern = 123456789", "limit of 8"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct game_error error;
        const struct game_source source = {"mine.ini", cases[index][0], strlen(cases[index][0])};
        assert_null(levels_parse(&hexed_rules, "mine", &source, &error));
        assert_contains(error.cause, cases[index][1]);
        assert_int_equal(error.line, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_reads_in_every_theme_depth_region_and_band),
        cmocka_unit_test(each_region_has_walls_and_a_floor_of_its_own),
        cmocka_unit_test(the_circle_shrinks_as_the_candle_burns),
        cmocka_unit_test(a_light_has_its_own_colour_and_a_statue_casts_a_shadow),
        cmocka_unit_test(a_light_that_was_never_seen_gives_nothing_away),
        cmocka_unit_test(a_bad_colour_or_pattern_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
