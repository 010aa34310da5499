/* What the Units screen shows at each size and zoom, and when it works. */
#include "game/memory.h"
#include "store/levels/builtin.h"
#include "support/test.h"
#include "ui/driver.h"
#include "ui/units/screen.h"
#include "ui/units/view.h"

#include <stdio.h>
#include <string.h>

static struct driver *open_game(struct driver_setup setup)
{
    return driver_start_game(&units_screen, setup);
}

static struct driver *open_text(const char *text)
{
    return open_game((struct driver_setup){.level_text = text});
}

static const struct units_view *view_of(struct driver *driver)
{
    return play_view(driver_play(driver));
}

static const struct cell *cell_at(struct driver *driver, struct point at)
{
    return canvas_cell(driver_canvas(driver), at.x, at.y);
}

static void expect_whole_field(struct driver *driver)
{
    const struct camera *camera = &view_of(driver)->camera;
    assert_int_equal(camera->cells.width, camera->field.x);
    assert_int_equal(camera->cells.height, camera->field.y);
    const struct rect last =
        camera_locate(camera, (struct point){camera->field.x - 1, camera->field.y - 1});
    const struct point corners[] = {{camera->area.x, camera->area.y}, {last.x, last.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        assert_non_null(canvas_hit(driver_canvas(driver), corners[i]));
        assert_int_equal(canvas_hit(driver_canvas(driver), corners[i])->action, UNITS_BOARD);
    }
}

TEST(fitting_the_window_shows_all_of_any_field_at_any_size)
{
    static const struct point fields[] = {{1, 1},     {7, 7},    {30, 20},  {51, 45},
                                          {256, 257}, {2048, 1}, {3, 2048}, {2048, 2048}};
    static const struct point windows[] = {{40, 16}, {80, 24}, {71, 17}, {203, 61}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        char text[64];
        snprintf(text, sizeof text, "[units]\nwidth = %d\nheight = %d\nunits = 1", fields[i].x,
                 fields[i].y);
        struct driver *driver = open_text(text);
        driver_keys(driver, "p + + 0");
        for (size_t k = 0; k < COUNT_OF(windows); k++) {
            driver_resize(driver, windows[k].x, windows[k].y);
            expect_whole_field(driver);
        }
        driver_stop(driver);
    }
}

TEST(zooming_out_ends_at_the_whole_field_where_a_click_zooms_in_and_edits_nothing)
{
    struct driver *driver = open_text("[units]\nwidth = 256\nheight = 257\nunits = 0");
    const struct camera *camera = &view_of(driver)->camera;
    driver_keys(driver, "- - - - - -");
    expect_whole_field(driver);
    const struct point cell = {200, 30};
    const struct rect place = camera_locate(camera, cell);
    driver_click_at(driver, (struct point){place.x, place.y}, MOUSE_LEFT);
    assert_int_equal(camera->zoom, 1);
    assert_true(rect_contains(camera->cells, cell));
    assert_false(units_summarize(units_of(view_of(driver))).can_undo);
    driver_keys(driver, "0 + +");
    assert_int_equal(camera->reduced, 1);
    driver_stop(driver);
}

TEST(a_double_click_on_the_whole_field_only_zooms_in)
{
    struct driver *driver = open_text("[units]\nside = 256\nunits = 0");
    driver_keys(driver, "0");
    const struct rect area = view_of(driver)->camera.area;
    const struct point middle = {area.x + area.width / 2, area.y + area.height / 2};
    driver_click_at(driver, middle, MOUSE_LEFT);
    driver_wait(driver, 150);
    driver_click_at(driver, middle, MOUSE_LEFT);
    assert_false(units_summarize(units_of(view_of(driver))).can_undo);
    driver_wait(driver, 500);
    driver_click_at(driver, middle, MOUSE_LEFT);
    assert_true(units_summarize(units_of(view_of(driver))).can_undo);
    driver_stop(driver);
}

TEST(the_terminals_cursor_rests_on_the_keyboard_cursor)
{
    struct driver *driver = open_text("[units]\nside = 300\nunits = 0");
    static const char *const moves[] = {"+ + + left", "up up", "- - down", "- right", "0 left"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        driver_keys(driver, moves[i]);
        const struct units_view *view = view_of(driver);
        assert_true(rect_contains(view->camera.cells, view->cursor));
        assert_true(rect_contains(camera_locate(&view->camera, view->cursor),
                                  driver_canvas(driver)->cursor));
    }
    driver_stop(driver);

    driver =
        open_game((struct driver_setup){.level_text = "[units]\n[board]\nU..*\n", .ascii = true});
    driver_keys(driver, "g v left right");
    driver_settle(driver);
    assert_int_equal(cell_at(driver, driver_canvas(driver)->cursor)->character, 'G');
    driver_stop(driver);
}

TEST(the_default_field_is_one_colour_and_each_cell_has_its_sign)
{
    struct driver *driver = open_text("[units]\nside = 10\nunits = 0");
    const struct camera *camera = &view_of(driver)->camera;
    for (int32_t height = 16; height < 50; height += 11) {
        driver_resize(driver, 3 * height, height);
        const struct rect area = camera->area;
        const uint32_t colour = cell_at(driver, (struct point){area.x, area.y})->style.background;
        int32_t signs = 0;
        for (int32_t n = 0; n < area.width * area.height; n++) {
            const struct cell *cell =
                cell_at(driver, (struct point){area.x + n % area.width, area.y + n / area.width});
            assert_int_equal(cell->style.background, colour);
            signs += cell->character != ' ';
        }
        assert_int_equal(signs, 100);
    }
    driver_stop(driver);
}

static void expect_checkpoints(struct driver *driver)
{
    const struct units_view *view = view_of(driver);
    const struct units_puzzle *puzzle = units_puzzle(units_of(view));
    for (int32_t stop = 1; stop < puzzle->stop_count; stop++) {
        const struct rect box = camera_locate(&view->camera, puzzle->stops[stop]);
        bool found = false;
        for (int32_t n = 0; n < box.width * box.height; n++) {
            const struct point at = {box.x + n % box.width, box.y + n / box.width};
            found = found || cell_at(driver, at)->character == (uint32_t)('0' + stop);
        }
        assert_true(found);
    }
}

TEST(the_smallest_window_shows_every_shipped_course_whole_with_its_figures)
{
    int32_t puzzles = 0;
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        char id[BUILTIN_PATH_SIZE];
        if (!builtin_is_level(file, &units_rules, id) || strstr(file->text, "[puzzle]") == NULL) {
            continue;
        }
        struct driver *driver =
            open_game((struct driver_setup){.level = id, .width = 40, .height = 16});
        const struct units_puzzle *puzzle = units_puzzle(units_of(view_of(driver)));
        expect_whole_field(driver);
        assert_true(view_of(driver)->camera.zoom > ZOOM_HALF_BLOCKS);
        expect_checkpoints(driver);
        char par[16];
        snprintf(par, sizeof par, " %d", puzzle->par);
        assert_shows(driver, par);
        assert_shows(driver, "Cubes left");
        driver_click(driver, "Advice");
        assert_shows(driver, "Close");
        driver_keys(driver, "esc - -");
        expect_checkpoints(driver);
        driver_stop(driver);
        puzzles++;
    }
    assert_true(puzzles > 20);
}

TEST(a_puzzle_is_handed_in_only_after_a_question)
{
    struct driver *driver = open_game((struct driver_setup){.level = "puzzles/01-first-cube"});
    const struct session *session = play_session(driver_play(driver));
    driver_keys(driver, "y y");
    assert_shows(driver, "The walk is 4 and par is 6.");
    driver_keys(driver, "enter");
    assert_false(session_status(session).over);
    driver_click(driver, "Give up");
    driver_wait(driver, 1000);
    driver_click(driver, "Show the solution");
    driver_settle(driver);
    assert_true(session_status(session).over);
    assert_shows(driver, "The walk stayed at 4.");
    driver_stop(driver);
}

TEST(the_search_has_help_and_room_for_the_largest_figures)
{
    struct driver *driver =
        open_game((struct driver_setup){.level_text = "[units]\nside = 2048\nunits = 1",
                                        .width = 40,
                                        .height = 16,
                                        .language = LANGUAGE_RUSSIAN,
                                        .pace = PACE_OFF});
    driver_keys(driver, "p v");
    driver_settle(driver);
    assert_shows(driver, "клеток");
    driver_keys(driver, "?");
    assert_shows(driver, "На каждом шаге");
    driver_keys(driver, "esc");
    assert_shows(driver, "клеток");
    driver_stop(driver);
}

/* As the terminal hands over what one read brought: with no frame and no time between. */
static void send_burst(struct driver *driver, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        const struct input input = {INPUT_KEY, .key = (uint32_t)*keys, .latin = (uint32_t)*keys};
        app_input(driver_app(driver), &input, driver_now(driver));
    }
}

TEST(planning_waits_until_all_waiting_input_has_been_taken)
{
    struct driver *driver = open_text("[units]\nside = 80\nunits = 5\nmarks = 5");
    const struct units *units = units_of(view_of(driver));
    send_burst(driver, "gbdddddb");
    assert_int_equal(units_summarize(units).cubes, 6);
    assert_int_equal(units_summarize(units).assigned, 0);
    driver_wait(driver, 1);
    assert_int_equal(units_summarize(units).assigned, 5);
    driver_stop(driver);
}

TEST(a_step_that_is_asked_for_during_planning_is_played_after_it)
{
    struct driver *driver =
        open_text("[units]\nterrain = maze\nside = 301\nunits = 300\nmarks = 300");
    driver_keys(driver, "p");
    driver_settle(driver);
    const int64_t tick = units_summarize(units_of(view_of(driver))).tick;
    driver_keys(driver, "g");
    assert_int_not_equal(view_of(driver)->busy_since, TIME_NEVER);
    driver_keys(driver, ".");
    driver_settle(driver);
    assert_int_equal(units_summarize(units_of(view_of(driver))).tick, tick + 1);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fitting_the_window_shows_all_of_any_field_at_any_size),
        cmocka_unit_test(
            zooming_out_ends_at_the_whole_field_where_a_click_zooms_in_and_edits_nothing),
        cmocka_unit_test(a_double_click_on_the_whole_field_only_zooms_in),
        cmocka_unit_test(the_terminals_cursor_rests_on_the_keyboard_cursor),
        cmocka_unit_test(the_default_field_is_one_colour_and_each_cell_has_its_sign),
        cmocka_unit_test(the_smallest_window_shows_every_shipped_course_whole_with_its_figures),
        cmocka_unit_test(a_puzzle_is_handed_in_only_after_a_question),
        cmocka_unit_test(the_search_has_help_and_room_for_the_largest_figures),
        cmocka_unit_test(planning_waits_until_all_waiting_input_has_been_taken),
        cmocka_unit_test(a_step_that_is_asked_for_during_planning_is_played_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
