/* Solid units on the screen. */
#include "support/test.h"
#include "ui/driver.h"
#include "ui/units/screen.h"
#include "ui/units/sprites.h"
#include "ui/units/view.h"

static struct driver *open_game(struct driver_setup setup)
{
    return driver_start_game(&units_screen, setup);
}

static struct units_summary summary_of(struct driver *driver)
{
    return units_summarize(units_of(play_view(driver_play(driver))));
}

static void click_cell(struct driver *driver, struct point cell)
{
    driver_click_at(driver, driver_locate(driver, UNITS_BOARD, cell), MOUSE_LEFT);
}

TEST(the_switches_work_by_key_and_by_mouse_in_any_window)
{
    struct driver *driver = open_game((struct driver_setup){0});
    driver_keys(driver, "z G");
    assert_true(summary_of(driver).solid && summary_of(driver).own_goals);
    driver_click(driver, "Solid");
    driver_click(driver, "Own goals");
    assert_false(summary_of(driver).solid || summary_of(driver).own_goals);
    driver_resize(driver, 40, 16);
    driver_click(driver, "Solid");
    driver_click(driver, "More");
    driver_wait(driver, 1000);
    driver_click(driver, "Own goals");
    assert_true(summary_of(driver).solid && summary_of(driver).own_goals);
    driver_stop(driver);
}

TEST(the_panel_has_the_arrivals_and_their_bounds_and_marks_have_their_units_colours)
{
    struct driver *driver = open_game((struct driver_setup){
        .level_text = "[units]\nsolid = yes\ngoals = own\ngather = yes\n[board]\n.....\n##.##\n"
                      "[crowd]\n0 0 4 0\n4 0 0 0\n"});
    driver_wait(driver, 1200);
    assert_shows(driver, " 6 ≥ 4");
    assert_shows(driver, " 11 ≥ 8");
    const struct point mark = driver_locate(driver, UNITS_BOARD, (struct point){4, 0});
    assert_int_equal(canvas_cell(driver_canvas(driver), mark.x, mark.y)->style.background,
                     INK_TINT(sprite_ink(1)));
    driver_settle(driver);
    assert_int_equal(summary_of(driver).arrived, 2);
    driver_stop(driver);
}

TEST(without_a_plan_the_panel_says_so_and_the_clock_rests_until_the_cube_is_gone)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver =
            open_game((struct driver_setup){.level = "passing-place", .language = language});
        click_cell(driver, (struct point){4, 0});
        driver_settle(driver);
        assert_shows(driver, language == LANGUAGE_ENGLISH ? "No plan exists" : "Плана нет");
        driver_resize(driver, 40, 16);
        assert_int_equal(summary_of(driver).impossible, 4);
        click_cell(driver, (struct point){4, 0});
        driver_settle(driver);
        assert_int_equal(summary_of(driver).arrived, 4);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_switches_work_by_key_and_by_mouse_in_any_window),
        cmocka_unit_test(
            the_panel_has_the_arrivals_and_their_bounds_and_marks_have_their_units_colours),
        cmocka_unit_test(
            without_a_plan_the_panel_says_so_and_the_clock_rests_until_the_cube_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
