/* The Units screen, driven by keys and clicks with no terminal. */
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "ui/driver.h"
#include "ui/units/screen.h"
#include "ui/units/view.h"

#include <stdio.h>
#include <string.h>

static const char yard[] = "[units]\nname = Yard\n[board]\nU.....\n......\n......\n.....U\n";

static struct driver *open_level(const char *text)
{
    return driver_start(
        &(struct driver_setup){&units_screen, .opening = APP_NEW, .level_text = text});
}

static struct driver *open_recipe(struct units_recipe recipe)
{
    struct buffer text = {0};
    recipe.name = "Large";
    units_write_recipe(&recipe, &text);
    struct driver *driver = open_level(text.bytes);
    buffer_free(&text);
    return driver;
}

static struct units_view *view_of(struct driver *driver)
{
    return play_view(driver_play(driver));
}

static struct units_summary summary_of(struct driver *driver)
{
    return units_summarize(units_of(view_of(driver)));
}

static uint8_t bits_at(struct driver *driver, int32_t x, int32_t y)
{
    return grid_get(units_field(units_of(view_of(driver))), (struct point){x, y});
}

static void mouse(struct driver *driver, enum input_type type, int32_t x, int32_t y)
{
    const struct point at = driver_locate(driver, UNITS_BOARD, (struct point){x, y});
    driver_input(driver, (struct input){type, .at = at});
}

static void click(struct driver *driver, int32_t x, int32_t y, enum mouse_button button)
{
    driver_click_at(driver, driver_locate(driver, UNITS_BOARD, (struct point){x, y}), button);
}

TEST(left_clicks_toggle_cubes_and_right_clicks_marks_and_each_change_shows)
{
    struct driver *driver = open_level(yard);
    driver_keys(driver, "p");
    static const struct {
        enum mouse_button button;
        uint8_t bits;
    } steps[] = {{MOUSE_RIGHT, UNITS_MARK},
                 {MOUSE_LEFT, UNITS_MARK | UNITS_CUBE},
                 {MOUSE_RIGHT, UNITS_CUBE},
                 {MOUSE_LEFT, 0}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const struct rect box = camera_locate(&view_of(driver)->camera, (struct point){2, 1});
        struct buffer looks[2] = {0};
        for (size_t after = 0; after < 2; after++) {
            for (int32_t n = 0; n < box.width * box.height; n++) {
                const struct cell *cell = canvas_cell(driver_canvas(driver), box.x + n % box.width,
                                                      box.y + n / box.width);
                buffer_format(&looks[after], "%u ", cell->character);
            }
            if (after == 0) {
                click(driver, 2, 1, steps[i].button);
            }
        }
        assert_int_equal(bits_at(driver, 2, 1), steps[i].bits);
        assert_string_not_equal(looks[0].bytes, looks[1].bytes);
        buffer_free(&looks[0]);
        buffer_free(&looks[1]);
    }
    driver_stop(driver);
}

TEST(a_fast_drag_leaves_no_gap_and_is_one_undo)
{
    struct driver *driver = open_level(yard);
    mouse(driver, INPUT_PRESS, 1, 0);
    mouse(driver, INPUT_DRAG, 4, 3);
    mouse(driver, INPUT_RELEASE, 4, 3);
    assert_int_equal(summary_of(driver).cubes, 7);
    assert_int_equal(bits_at(driver, 4, 3), UNITS_CUBE);
    mouse(driver, INPUT_DRAG, 5, 0);
    assert_int_equal(summary_of(driver).cubes, 7);

    mouse(driver, INPUT_PRESS, 4, 3);
    mouse(driver, INPUT_DRAG, 4, 0);
    assert_in_range(summary_of(driver).cubes, 5, 6);
    driver_click(driver, "Undo");
    assert_int_equal(summary_of(driver).cubes, 7);
    driver_click(driver, "Undo");
    assert_int_equal(summary_of(driver).cubes, 0);
    driver_stop(driver);
}

TEST(the_keys_do_what_the_mouse_does)
{
    struct driver *driver = open_level(yard);
    driver_keys(driver, "p up enter left m left b down down b right n");
    assert_int_equal(bits_at(driver, 3, 1), UNITS_CUBE);
    assert_int_equal(bits_at(driver, 2, 1), UNITS_MARK);
    assert_int_equal(bits_at(driver, 1, 1) & bits_at(driver, 1, 2) & bits_at(driver, 1, 3),
                     UNITS_CUBE);
    assert_int_equal(summary_of(driver).cubes, 4);
    assert_int_equal(summary_of(driver).units, 3);
    driver_keys(driver, "n tab enter");
    assert_int_equal(summary_of(driver).units, 2);
    assert_int_equal(bits_at(driver, 2, 3), UNITS_MARK);
    driver_stop(driver);
}

TEST(ticks_keep_their_rate_whatever_the_input_and_obey_pause_and_step)
{
    struct driver *driver = open_level(yard);
    driver_wait(driver, 3600);
    assert_int_equal(summary_of(driver).tick, 10);
    for (int i = 0; i < 100; i++) {
        driver_keys(driver, "left right");
        driver_wait(driver, 36);
    }
    assert_int_equal(summary_of(driver).tick, 20);
    driver_click(driver, "Pause");
    driver_settle(driver);
    driver_click(driver, "Step");
    driver_settle(driver);
    assert_int_equal(summary_of(driver).tick, 21);
    driver_keys(driver, "] ] ] p");
    driver_wait(driver, 3000);
    assert_in_range(summary_of(driver).tick, 120, 122);
    driver_stop(driver);
}

/* The screen column where a text first stands. */
static int32_t column_of(struct driver *driver, uint32_t character)
{
    const struct canvas *canvas = driver_canvas(driver);
    const struct rect area = view_of(driver)->camera.area;
    for (int32_t n = 0; n < area.width * area.height; n++) {
        if (canvas_cell(canvas, area.x + n % area.width, area.y + n / area.width)->character ==
            character) {
            return n % area.width;
        }
    }
    return -1;
}

TEST(a_unit_glides_to_its_mark_and_then_the_screen_sleeps)
{
    struct driver *driver = open_level("[units]\n[board]\nU.*..\n");
    driver_click(driver, "Gather: off");
    const int32_t cell_width = camera_cell_size(&view_of(driver)->camera).x;
    int32_t column = column_of(driver, '1');
    const int32_t first = column;
    int moves = 0;
    for (int frame = 0; frame < 50; frame++) {
        driver_wait(driver, TWEEN_FRAME_MS);
        const int32_t now = column_of(driver, '1');
        assert_in_range(now, column, column + cell_width / 4);
        moves += now != column;
        column = now;
    }
    assert_int_equal(column, first + 2 * cell_width);
    assert_true(moves > 10);
    driver_settle(driver);
    assert_true(driver_shows(driver, "^^"));
    driver_click(driver, "Gather: on");
    driver_wait(driver, 400);
    assert_int_not_equal(units_unit(units_of(view_of(driver)), 0).cell.x, 2);
    driver_stop(driver);
}

TEST(a_shared_cell_shows_its_count_and_the_last_cell_refuses_a_cube)
{
    struct driver *driver = open_level("[units]\n[board]\nUU\n");
    click(driver, 0, 0, MOUSE_LEFT);
    driver_settle(driver);
    assert_true(driver_shows(driver, "×2"));
    click(driver, 1, 0, MOUSE_LEFT);
    assert_int_equal(summary_of(driver).cubes, 1);
    struct session *copy = play_reload(play_session(driver_play(driver)));
    assert_contains(driver_text(driver), session_apply_line(copy, "cube 1 0")->message);
    session_destroy(copy);
    driver_stop(driver);
}

/* The proof is the picture: the mark must appear under the very character that was clicked. */
TEST(clicks_land_on_the_right_cell_at_every_zoom_and_scroll)
{
    struct driver *driver = open_recipe((struct units_recipe){.width = 300, .height = 201});
    struct random random = random_stream(3, 0);
    for (int round = 0; round < 60; round++) {
        driver_keys(driver,
                    (const char *[]){"+", "+ J", "+ L L", "+ K", "+ H", "- - - - -"}[round % 6]);
        const struct rect area = view_of(driver)->camera.area;
        struct point at = {area.x + random_below(&random, area.width), area.y};
        at.y += random_below(&random, area.height);
        const struct cell before = *canvas_cell(driver_canvas(driver), at.x, at.y);
        driver_click_at(driver, at, MOUSE_RIGHT);
        assert_int_equal(summary_of(driver).marks, 1);
        assert_memory_not_equal(canvas_cell(driver_canvas(driver), at.x, at.y), &before,
                                sizeof before);
        driver_click_at(driver, at, MOUSE_RIGHT);
    }
    driver_stop(driver);
}

TEST(in_half_blocks_a_click_takes_the_lower_cell_only_under_the_cursor)
{
    struct driver *driver = open_recipe((struct units_recipe){.width = 40, .height = 40});
    const struct camera *camera = &view_of(driver)->camera;
    assert_int_equal(camera->zoom, ZOOM_HALF_BLOCKS);
    const struct point at = {camera->area.x + 4, camera->area.y + 3};
    driver_click_at(driver, at, MOUSE_LEFT);
    driver_keys(driver, "down");
    driver_click_at(driver, at, MOUSE_RIGHT);
    assert_int_equal(bits_at(driver, 4, 6), UNITS_CUBE);
    assert_int_equal(bits_at(driver, 4, 7), UNITS_MARK);
    driver_stop(driver);
}

TEST(the_minimap_the_wheel_and_following_move_the_camera)
{
    struct driver *driver =
        open_recipe((struct units_recipe){.width = 400, .height = 400, .units = 1});
    const struct camera *camera = &view_of(driver)->camera;
    driver_click_at(driver, driver_locate(driver, UNITS_MINIMAP, (struct point){0, 0}), MOUSE_LEFT);
    assert_true(rect_contains(camera->cells, (struct point){20, 20}));
    driver_input(driver,
                 (struct input){INPUT_WHEEL, .at = {camera->area.x, camera->area.y}, .wheel = -1});
    assert_int_equal(camera->zoom, 1);
    driver_keys(driver, "f ] ] ]");
    for (int i = 0; i < 20; i++) {
        driver_wait(driver, 300);
        assert_true(rect_contains(camera->cells, units_unit(units_of(view_of(driver)), 0).cell));
    }
    driver_stop(driver);
}

TEST(a_new_field_takes_any_size_and_can_be_kept_as_a_level)
{
    struct driver *driver = open_level(yard);
    driver_keys(driver, "r 6 ctrl-u");
    driver_type(driver, "9999");
    driver_keys(driver, "enter");
    assert_true(driver_shows(driver, "from 1 to 2048"));
    driver_keys(driver, "ctrl-u");
    driver_type(driver, "15 x 9, 7");
    driver_keys(driver, "enter");
    if (driver_shows(driver, "Cancel")) {
        driver_keys(driver, "1");
    }
    assert_int_equal(view_of(driver)->camera.field.x, 15);
    assert_int_equal(view_of(driver)->camera.field.y, 9);
    const struct units_summary made = summary_of(driver);
    assert_int_equal(made.units, 7);

    driver_keys(driver, "e ctrl-u");
    driver_type(driver, "mine");
    driver_keys(driver, "enter");
    driver_restart(driver,
                   &(struct driver_setup){&units_screen, .opening = APP_NEW, .level = "mine"});
    assert_int_equal(summary_of(driver).cubes, made.cubes);
    assert_int_equal(summary_of(driver).units, 7);
    driver_stop(driver);
}

static struct driver_setup first_puzzle(void)
{
    return (struct driver_setup){&units_screen, .opening = APP_NEW,
                                 .level = "puzzles/01-first-cube"};
}

TEST(a_puzzle_is_solved_with_the_mouse_alone_and_with_the_keys_alone)
{
    const struct driver_setup setup = first_puzzle();
    for (int with_keys = 0; with_keys < 2; with_keys++) {
        struct driver *driver = driver_start(&setup);
        if (with_keys) {
            driver_keys(driver, "right up enter u down enter");
        } else {
            click(driver, 2, 0, MOUSE_LEFT);
            driver_click(driver, "Undo");
            click(driver, 2, 1, MOUSE_LEFT);
        }
        driver_settle(driver);
        assert_true(session_status(play_session(driver_play(driver))).won);
        assert_true(driver_shows(driver, "The walk grew from 4 to 6."));
        driver_stop(driver);
    }
}

TEST(every_screen_fits_in_both_languages)
{
    static const struct {
        const char *name;
        const char *level;
        const char *keys;
    } scenes[] = {
        {"sandbox", "default", "p left c up c right right m . ."},
        {"gathering", "two-ways", "g p ."},
        {"search", "maze", "p v"},
        {"more", "default", "p o"},
        {"new-field", "default", "p r"},
        {"size", "default", "p r 9"},
        {"puzzle", "puzzles/12-islands", "right right right right enter"},
        {"solved", "puzzles/01-first-cube", "right enter"},
        {"large", "cave", "p + + +"},
        {"whole", "metropolis", "p 0"},
        {"search-help", "maze", "p v ?"},
        {"submit", "puzzles/28-grand-tour", "y"},
        {"wide-puzzle", "puzzles/28-grand-tour", ""},
    };
    static const struct point sizes[] = {{40, 16}, {80, 24}};
    for (size_t i = 0; i < COUNT_OF(scenes) * LANGUAGE_COUNT; i++) {
        const size_t scene = i / LANGUAGE_COUNT;
        const enum language language = i % LANGUAGE_COUNT;
        struct driver *driver = driver_start(
            &(struct driver_setup){&units_screen, .opening = APP_NEW, .level = scenes[scene].level,
                                   .seed = 5113, .language = language, .pace = PACE_OFF});
        driver_keys(driver, scenes[scene].keys);
        driver_settle(driver);
        for (int32_t step = 0; step < 40; step++) {
            driver_resize(driver, 40 + step * 3, 16 + step * 7 % 33);
        }
        /* Small windows in the longer language, where text runs out of room first. */
        const struct point size = sizes[language == LANGUAGE_ENGLISH];
        driver_resize(driver, size.x, size.y);
        char name[64];
        snprintf(name, sizeof name, "units/%s-%s", scenes[scene].name, language_codes[language]);
        driver_snapshot(driver, name);
        driver_stop(driver);
    }
}

TEST(a_storm_of_input_breaks_nothing)
{
    static const char *const levels[] = {"default", "cave", "puzzles/12-islands"};
    for (uint32_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = driver_start(
            &(struct driver_setup){&units_screen, .opening = APP_NEW, .level = levels[i],
                                   .language = i % LANGUAGE_COUNT, .ascii = i == 2});
        driver_storm(driver, i, 500);
        assert_string_equal(buffer_text(&driver_canvas(driver)->clipped), "");
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_clicks_toggle_cubes_and_right_clicks_marks_and_each_change_shows),
        cmocka_unit_test(a_fast_drag_leaves_no_gap_and_is_one_undo),
        cmocka_unit_test(the_keys_do_what_the_mouse_does),
        cmocka_unit_test(ticks_keep_their_rate_whatever_the_input_and_obey_pause_and_step),
        cmocka_unit_test(a_unit_glides_to_its_mark_and_then_the_screen_sleeps),
        cmocka_unit_test(a_shared_cell_shows_its_count_and_the_last_cell_refuses_a_cube),
        cmocka_unit_test(clicks_land_on_the_right_cell_at_every_zoom_and_scroll),
        cmocka_unit_test(in_half_blocks_a_click_takes_the_lower_cell_only_under_the_cursor),
        cmocka_unit_test(the_minimap_the_wheel_and_following_move_the_camera),
        cmocka_unit_test(a_new_field_takes_any_size_and_can_be_kept_as_a_level),
        cmocka_unit_test(a_puzzle_is_solved_with_the_mouse_alone_and_with_the_keys_alone),
        cmocka_unit_test(every_screen_fits_in_both_languages),
        cmocka_unit_test(a_storm_of_input_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
