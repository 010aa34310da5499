/* The lab on the screen. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/draw/rgb.h"
#include "ui/driver.h"
#include "ui/units/lab/film.h"
#include "ui/units/lab/shades.h"
#include "ui/units/screen.h"

#include <stdio.h>
#include <string.h>

static struct driver *open_with(struct driver_setup setup)
{
    return driver_start_game(&units_screen, setup);
}

static struct units_view *view_of(struct driver *driver)
{
    return play_view(driver_play(driver));
}

static const struct lab_setup *setup_of(struct driver *driver)
{
    return &lab_of(view_of(driver))->setup;
}

static void mouse(struct driver *driver, enum input_type type, int32_t pane, struct point cell)
{
    driver_input(driver, (struct input){type, .at = driver_locate(driver, LAB_BOARD + pane, cell)});
}

static void drag(struct driver *driver, struct point from, struct point to)
{
    mouse(driver, INPUT_PRESS, 0, from);
    mouse(driver, INPUT_DRAG, 0, to);
    mouse(driver, INPUT_RELEASE, 0, to);
}

TEST(a_step_is_one_visit_and_going_back_restores_the_picture)
{
    struct driver *driver = open_with((struct driver_setup){.level = "lab"});
    driver_keys(driver, "< . . .");
    assert_shows(driver, "f 12 = g 2 + h 10");
    struct buffer before = {0};
    buffer_add(&before, driver_text(driver));
    driver_click(driver, "[+1]");
    assert_shows(driver, "step 4");
    driver_keys(driver, ",");
    assert_string_equal(driver_text(driver), before.bytes);
    driver_keys(driver, "p");
    driver_wait(driver, 1000);
    assert_in_range(film_step(view_of(driver)) - 3, film_rate(view_of(driver)) - 1,
                    film_rate(view_of(driver)) + 2);
    driver_settle(driver);
    assert_int_equal(film_step(view_of(driver)), 185);
    driver_click(driver, "━━");
    assert_true(view_of(driver)->lab.paused && film_step(view_of(driver)) < 185);
    buffer_free(&before);
    driver_stop(driver);
}

TEST(walls_and_ends_are_dragged_while_it_plays_by_mouse_and_by_keys)
{
    struct driver *driver = open_with((struct driver_setup){.level = "lab"});
    driver_wait(driver, 500);
    const int32_t step = film_step(view_of(driver));
    const int32_t cubes = units_summarize(units_of(view_of(driver))).cubes;
    drag(driver, (struct point){4, 5}, (struct point){1, 1});
    drag(driver, (struct point){1, 0}, (struct point){1, 3});
    assert_true(point_equal(setup_of(driver)->start, (struct point){1, 1}));
    assert_int_equal(units_summarize(units_of(view_of(driver))).cubes, cubes + 3);
    driver_wait(driver, 100);
    assert_in_range(film_step(view_of(driver)), step + 1, step + 60);

    /* A drag that strays into the next pane paints nothing there. */
    mouse(driver, INPUT_PRESS, 0, (struct point){18, 0});
    mouse(driver, INPUT_DRAG, 1, (struct point){0, 0});
    assert_int_equal(units_summarize(units_of(view_of(driver))).cubes, cubes + 4);

    mouse(driver, INPUT_PRESS, 1, (struct point){16, 5});
    driver_keys(driver, "enter enter left left left left left enter up");
    assert_true(point_equal(setup_of(driver)->goal, (struct point){11, 5}));
    driver_stop(driver);
}

TEST(the_lab_opens_on_a_units_walk_and_hands_the_field_back)
{
    struct driver *driver = open_with((struct driver_setup){
        .level_text = "[units]\n[board]\nU..#...\n...#...\n...#.*.\n.......\n"});
    driver_keys(driver, "g v");
    driver_settle(driver);
    assert_true(point_equal(setup_of(driver)->goal, (struct point){5, 2}));
    assert_shows(driver, "9  sure to be cheapest");
    assert_int_equal(units_summarize(units_of(view_of(driver))).tick, 0);
    drag(driver, (struct point){3, 3}, (struct point){3, 3});
    assert_shows(driver, "No path");
    driver_click(driver, "Dijkstra ▾");
    driver_click(driver, "Weighted A*");
    driver_click(driver, "1.5 × h");
    assert_shows(driver, "A* ×1.5");
    driver_keys(driver, "esc");
    assert_null(lab_of(view_of(driver)));
    assert_int_equal(units_summarize(units_of(view_of(driver))).cubes, 4);
    driver_stop(driver);
}

static const struct {
    const char *id;
    const char *keys;
} lessons[] = {
    {"1-frontier", "enter enter left left left left left down down down enter"},
    {"2-prices", "enter b left left left b"},
    {"3-greedy", "up right right b right right right right b"},
    {"4-best-of-both", "m 4"},
    {"5-trap", "right right right up up up b down down down down down down b"},
    {"6-guess", "m 3"},
    {"7-weight", "m 4"},
    {"8-jumps", "tab right up up up enter"},
};

TEST(every_lesson_is_passed_by_keys_in_any_window_and_is_remembered)
{
    static const struct point sizes[] = {{80, 24}, {40, 16}, {160, 48}};
    for (size_t i = 0; i < COUNT_OF(lessons) * COUNT_OF(sizes) * LANGUAGE_COUNT; i++) {
        const size_t lesson = i % COUNT_OF(lessons);
        const struct point size = sizes[i / COUNT_OF(lessons) % COUNT_OF(sizes)];
        char id[64];
        snprintf(id, sizeof id, "lessons/%s", lessons[lesson].id);
        struct driver *driver =
            open_with((struct driver_setup){.level = id,
                                            .width = size.x,
                                            .height = size.y,
                                            .language = i / COUNT_OF(lessons) / COUNT_OF(sizes)});
        driver_settle(driver);
        assert_int_equal(view_of(driver)->lab.hides_task, size.x == 40);
        driver_keys(driver, size.x == 40 ? "esc y" : "y");
        assert_false(session_status(play_session(driver_play(driver))).over);
        assert_int_equal(view_of(driver)->lab.cell_width, size.x == 160 ? 6 : 3);
        driver_keys(driver, lessons[lesson].keys);
        driver_keys(driver, "y");
        driver_settle(driver);
        if (!session_status(play_session(driver_play(driver))).won) {
            fail_msg("not passed:\n%s", driver_text(driver));
        }
        if (i == 0) {
            driver_restart(driver, &(struct driver_setup){&units_screen, .opening = APP_MENU});
            driver_keys(driver, "esc");
            assert_shows(driver, "1/8");
        }
        driver_stop(driver);
    }
}

TEST(floor_visits_cubes_and_frontier_differ_in_brightness_and_in_sign)
{
    static const enum shade shades[] = {SHADE_FLOOR, SHADE_VISITED, SHADE_CUBE, SHADE_FRONTIER};
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        for (size_t a = 1; a < COUNT_OF(shades); a++) {
            for (size_t b = 0; b < a; b++) {
                assert_in_range(
                    rgb_contrast(theme_rgb(theme, shade_look(theme, shades[a])->ground),
                                 theme_rgb(theme, shade_look(theme, shades[b])->ground)),
                    145, 2100);
            }
        }
    }
    struct driver *driver = open_with((struct driver_setup){
        .level = "lab", .seed = 1, .ascii = true, .no_colour = true, .pace = PACE_OFF});
    driver_snapshot(driver, "units/lab-ascii");
    driver_stop(driver);
}

TEST(large_cells_show_all_three_numbers)
{
    struct driver *driver = open_with((struct driver_setup){
        .level = "lessons/7-weight", .width = 160, .height = 48, .pace = PACE_OFF});
    assert_shows(driver, " 1+9");
    driver_keys(driver, "+");
    assert_shows(driver, "f  10");
    assert_shows(driver, "g   1");
    assert_shows(driver, "h   9");
    driver_stop(driver);
}

TEST(a_key_on_a_huge_field_waits_for_a_slice_of_the_search_only)
{
    struct driver *driver = open_with(
        (struct driver_setup){.level_text = "[units]\nside = 700\nunits = 0", .pace = PACE_OFF});
    driver_keys(driver, "v");
    const struct explorer *search = lab_of(view_of(driver))->searches[0];
    assert_int_equal(explorer_result(search).outcome, OUTCOME_PENDING);
    driver_settle(driver);
    assert_int_equal(explorer_result(search).steps, 700 * 700);
    assert_shows(driver, "1398");
    driver_stop(driver);
}

TEST(every_arrangement_fits_and_a_storm_of_input_breaks_nothing)
{
    static const char *const levels[] = {"lab", "lab", "lessons/8-jumps", "lessons/4-best-of-both"};
    for (uint32_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = open_with((struct driver_setup){
            .level = levels[i], .language = i % LANGUAGE_COUNT, .ascii = i == 2, .pace = PACE_OFF});
        for (int32_t step = 0; i < 2 && step < 80; step++) {
            driver_keys(driver, step % 3 == 0 ? "n /" : "n");
            driver_resize(driver, 40 + step * 3 % 125, 16 + step * 7 % 33);
        }
        driver_storm(driver, i, 500);
        assert_string_equal(buffer_text(&driver_canvas(driver)->clipped), "");
        driver_stop(driver);
    }
}

TEST(a_lesson_ends_on_what_was_learnt_and_leads_on)
{
    struct driver *driver =
        open_with((struct driver_setup){.level = "lessons/7-weight", .seed = 1});
    driver_keys(driver, "m 4 y");
    driver_settle(driver);
    driver_wait(driver, 1000);
    driver_snapshot(driver, "units/lesson-end");
    assert_null(strstr(driver_text(driver), "record"));
    driver_click(driver, "[ Next ]");
    driver_settle(driver);
    driver_wait(driver, 1000);
    driver_keys(driver, "tab right up up up enter y");
    driver_settle(driver);
    driver_wait(driver, 1000);
    assert_shows(driver, "On priced ground, use A*.");
    driver_click(driver, "Search lab");
    driver_settle(driver);
    assert_null(lab_lesson(lab_of(view_of(driver))));
    driver_stop(driver);
}

TEST(every_tool_of_a_lesson_can_be_reached)
{
    struct driver *driver = open_with((struct driver_setup){
        .level_text = "[units]\n[board]\n.#.\n...\n[lab]\nstart = 0, 0\ngoal = 2, 0\n"
                      "pane_1 = weighted\n[lesson]\ntask_text = Try.\ntools = heuristic, weight\n"
                      "aims = changes = 2\n"});
    driver_keys(driver, "m");
    driver_click(driver, "Zero");
    driver_click(driver, "1.5 × h");
    assert_shows(driver, "✓ Changes made: 2. Aim: exactly 2");
    driver_keys(driver, "enter");
    assert_shows(driver, "1,0: a cube");
    driver_stop(driver);
}

TEST(the_screen_follows_a_lab_that_someone_else_opens_and_closes)
{
    struct driver *driver = open_with((struct driver_setup){.level = "rooms", .pace = PACE_OFF});
    const struct camera before = view_of(driver)->camera;
    assert_null(play_apply(driver_play(driver), &(struct game_command){UNITS_VERB_LAB}));
    driver_resize(driver, 80, 24);
    assert_shows(driver, "sure to be cheapest");
    assert_null(play_apply(driver_play(driver), &(struct game_command){UNITS_VERB_LAB}));
    driver_resize(driver, 80, 24);
    assert_shows(driver, "Gather");
    assert_int_equal(view_of(driver)->camera.zoom, before.zoom);
    driver_stop(driver);
}

TEST(narrow_panes_keep_their_names_and_the_table_its_columns)
{
    struct driver *driver = open_with(
        (struct driver_setup){.level_text = "[units]\n[board]\n..\n..\n..\n..\n..\n..\n"
                                            "[lab]\nstart = 0, 0\ngoal = 0, 2\npanes = 4\n",
                              .width = 40,
                              .height = 16});
    driver_keys(driver, "< . . .");
    assert_shows(driver, "Greedy …");
    assert_shows(driver, "  Dijkstra          visits 3   cost –");
    assert_shows(driver, "  A*                visits 3   cost 2");
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_one_visit_and_going_back_restores_the_picture),
        cmocka_unit_test(walls_and_ends_are_dragged_while_it_plays_by_mouse_and_by_keys),
        cmocka_unit_test(the_lab_opens_on_a_units_walk_and_hands_the_field_back),
        cmocka_unit_test(every_lesson_is_passed_by_keys_in_any_window_and_is_remembered),
        cmocka_unit_test(floor_visits_cubes_and_frontier_differ_in_brightness_and_in_sign),
        cmocka_unit_test(large_cells_show_all_three_numbers),
        cmocka_unit_test(a_key_on_a_huge_field_waits_for_a_slice_of_the_search_only),
        cmocka_unit_test(every_arrangement_fits_and_a_storm_of_input_breaks_nothing),
        cmocka_unit_test(a_lesson_ends_on_what_was_learnt_and_leads_on),
        cmocka_unit_test(every_tool_of_a_lesson_can_be_reached),
        cmocka_unit_test(the_screen_follows_a_lab_that_someone_else_opens_and_closes),
        cmocka_unit_test(narrow_panes_keep_their_names_and_the_table_its_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
