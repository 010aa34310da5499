/* Mud, water and a puzzle's solution on the screen. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/driver.h"
#include "ui/units/screen.h"
#include "ui/units/view.h"

static struct driver *open_game(struct driver_setup setup)
{
    return driver_start_game(&units_screen, setup);
}

static struct units_summary summary_of(struct driver *driver)
{
    return units_summarize(driver_state(driver));
}

TEST(ground_is_painted_by_mouse_and_by_keys)
{
    struct driver *driver =
        open_game((struct driver_setup){.level_text = "[units]\nside = 6\nunits = 0"});
    driver_click(driver, "Water ×5");
    const struct point from = driver_locate(driver, UNITS_BOARD, (struct point){0, 0});
    const struct point to = driver_locate(driver, UNITS_BOARD, (struct point){4, 0});
    driver_input(driver, (struct input){INPUT_PRESS, .at = from, .button = MOUSE_LEFT});
    driver_input(driver, (struct input){INPUT_DRAG, .at = to, .button = MOUSE_LEFT});
    driver_input(driver, (struct input){INPUT_RELEASE, .at = to, .button = MOUSE_LEFT});
    assert_int_equal(summary_of(driver).flooded, 5);
    driver_keys(driver, "M down ~ down M");
    assert_int_equal(summary_of(driver).flooded, 5);
    assert_int_equal(summary_of(driver).muddy, 2);
    driver_keys(driver, "u u u u");
    assert_int_equal(summary_of(driver).muddy + summary_of(driver).flooded, 0);
    driver_stop(driver);
}

TEST(ground_shows_at_every_zoom_without_colour)
{
    struct driver *driver = open_game((struct driver_setup){
        .level_text = "[units]\n[board]\n:~\n..", .ascii = true, .no_colour = true});
    const struct units_view *view = play_view(driver_play(driver));
    for (int32_t zoom = view->camera.zoom; zoom >= ZOOM_HALF_BLOCKS; zoom--) {
        assert_int_equal(view->camera.zoom, zoom);
        for (int32_t x = 0; x < 2; x++) {
            const struct rect box = camera_locate(&view->camera, (struct point){x, 0});
            int32_t grains = 0;
            for (int32_t i = 0; i < box.width; i++) {
                grains += canvas_cell(driver_canvas(driver), box.x + i, box.y)->character ==
                          (uint32_t) ",~"[x];
            }
            assert_true(grains > 0);
        }
        driver_keys(driver, "-");
    }
    driver_stop(driver);
}

TEST(mud_shows_under_a_route_without_colour)
{
    struct driver *driver = open_game((struct driver_setup){
        .level = "puzzles/30-dry-feet", .width = 40, .height = 16, .no_colour = true});
    assert_shows(driver, "──,──");
    driver_stop(driver);
}

static void give_up(struct driver *driver)
{
    driver_keys(driver, "y");
    driver_wait(driver, 1000);
    driver_keys(driver, "left enter");
    driver_settle(driver);
}

TEST(giving_up_shows_the_best_walk_at_every_size)
{
    static const struct {
        const char *name;
        struct driver_setup setup;
    } cases[] = {
        {"units/given-up-en", {.width = 80, .height = 24}},
        {"units/given-up-ru", {.width = 40, .height = 16, .language = LANGUAGE_RUSSIAN}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct driver_setup setup = cases[i].setup;
        setup.level = "puzzles/40-expedition";
        struct driver *driver = open_game(setup);
        give_up(driver);
        driver_snapshot(driver, cases[i].name);
        driver_wait(driver, 1000);
        driver_keys(driver, "esc");
        assert_shows(driver, tr("Best walk"));
        driver_wait(driver, 1000);
        driver_click(driver, tr("Show mine"));
        assert_shows(driver, tr("Your walk"));
        driver_stop(driver);
    }
}

TEST(the_solution_of_a_large_course_fits_a_small_window)
{
    struct driver *driver = open_game((struct driver_setup){
        .level_text = "[units]\n[puzzle]\nwidth = 64\nheight = 64\ncubes = 32",
        .width = 40,
        .height = 16});
    give_up(driver);
    assert_shows(driver, "Best walk");
    assert_shows(driver, "Restart");
    driver_stop(driver);
}

TEST(a_puzzle_that_was_given_up_leads_to_the_next)
{
    struct driver *driver = open_game((struct driver_setup){.level = "puzzles/29-puddle"});
    give_up(driver);
    driver_wait(driver, 1000);
    driver_click(driver, "Next");
    driver_settle(driver);
    assert_shows(driver, "Dry feet");
    driver_stop(driver);
}

TEST(keys_are_heard_while_a_missing_solution_is_looked_for)
{
    struct driver *driver = open_game((struct driver_setup){
        .level_text = "[units]\n[puzzle]\ncubes = 2\npar = 99\n[course]\nS..1\n.::.",
        .pace = PACE_OFF});
    driver_keys(driver, "y");
    driver_wait(driver, 1000);
    driver_keys(driver, "left enter");
    assert_shows(driver, "Looking for the solution");
    driver_keys(driver, "right c");
    assert_shows(driver, "Looking for the solution");
    const struct units_puzzle *puzzle =
        units_puzzle(session_state(play_session(driver_play(driver))));
    assert_int_equal(puzzle->cubes_left, 1);
    driver_settle(driver);
    assert_shows(driver, "Best walk: 9");
    assert_false(driver_shows(driver, "Looking"));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_is_painted_by_mouse_and_by_keys),
        cmocka_unit_test(ground_shows_at_every_zoom_without_colour),
        cmocka_unit_test(mud_shows_under_a_route_without_colour),
        cmocka_unit_test(giving_up_shows_the_best_walk_at_every_size),
        cmocka_unit_test(the_solution_of_a_large_course_fits_a_small_window),
        cmocka_unit_test(a_puzzle_that_was_given_up_leads_to_the_next),
        cmocka_unit_test(keys_are_heard_while_a_missing_solution_is_looked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
