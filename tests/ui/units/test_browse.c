/* What somebody sees and may do who only watches a game of Units. */
#include "support/play.h"
#include "support/test.h"
#include "ui/driver.h"
#include "ui/play/play_private.h"
#include "ui/units/screen.h"
#include "ui/units/view.h"

static const char large_field[] = "[units]\nside = 200\nunits = 0\n";

/* The scene of a watcher on the host, without the host. A sandbox leaves no replay. */
static struct play *watched;

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    (void)self;
    play_draw_for_onlooker(watched, canvas, area);
}

static bool input(void *self, const struct intent *intent)
{
    (void)self;
    play_browse(watched, intent);
    return false;
}

static void destroy(void *self)
{
    (void)self;
    struct session *session = watched->followed;
    play_destroy(watched);
    session_destroy(session);
}

static struct driver *watch(const char *level)
{
    static const struct scene_type type = {1, .draw = draw, .input = input, .destroy = destroy};
    struct driver *driver = driver_start(&(struct driver_setup){.game = &units_screen});
    watched = play_create(driver_app(driver), &units_screen);
    watched->followed = play_start(&units_rules, level, 1);
    play_open_view(watched);
    stage_push(play_stage(watched), &type);
    driver_resize(driver, 80, 24);
    return driver;
}

/* A command of the player who is watched. */
static void see(struct driver *driver, const char *command)
{
    play(watched->followed, command);
    play_animate(watched, session_events(watched->followed));
    driver_resize(driver, 80, 24);
}

static const struct units_view *view_of(void)
{
    return play_view(watched);
}

static bool shows_cell(struct point cell)
{
    return rect_contains(view_of()->camera.cells, cell);
}

TEST(the_camera_goes_to_each_edit_until_it_is_scrolled)
{
    struct driver *driver = watch(large_field);
    assert_false(shows_cell((struct point){3, 3}));
    see(driver, "cube 3 3");
    assert_true(shows_cell((struct point){3, 3}));
    const struct rect before = view_of()->camera.cells;
    driver_keys(driver, "right S");
    see(driver, "cube 190 190");
    assert_int_equal(view_of()->camera.cells.x, before.x + before.width / 3);
    assert_int_equal(view_of()->camera.cells.y, before.y + before.height / 3);
    driver_stop(driver);
}

TEST(clicks_and_zooming_move_the_camera_and_edit_nothing)
{
    struct driver *driver = watch(large_field);
    const struct units_view *view = view_of();
    const struct point far = {190, 10};
    driver_click_at(driver, mosaic_locate(&view->minimap, far), MOUSE_LEFT);
    assert_true(shows_cell(far));
    driver_keys(driver, "- - - -");
    assert_false(camera_is_cropped(&view->camera));
    const struct rect place = camera_locate(&view->camera, (struct point){50, 150});
    driver_click_at(driver, (struct point){place.x, place.y}, MOUSE_LEFT);
    assert_int_equal(view->camera.zoom, 1);
    assert_true(shows_cell((struct point){50, 150}));
    driver_keys(driver, "c");
    assert_int_equal(units_summarize(units_of(view)).cubes, 0);
    driver_stop(driver);
}

TEST(the_lab_has_no_buttons_or_menus_but_its_panes_can_be_picked)
{
    struct driver *driver = watch(large_field);
    see(driver, "lab");
    see(driver, "panes 3");
    assert_shows(driver, "Greedy");
    assert_false(driver_shows(driver, "[") || driver_shows(driver, "▾"));
    driver_resize(driver, 40, 16);
    assert_false(driver_shows(driver, "["));
    driver_click(driver, "Dijkstra");
    assert_int_equal(view_of()->lab.pane, 0);
    const struct canvas *canvas = driver_canvas(driver);
    driver_click_at(driver, (struct point){canvas->width / 2, 5}, MOUSE_LEFT);
    assert_int_equal(view_of()->camera.zoom, 1);
    driver_stop(driver);
}

TEST(a_puzzle_that_was_given_up_shows_either_walk)
{
    struct driver *driver = watch("[units]\n[puzzle]\ncubes = 1\n[course]\n.....\nS...1\n");
    see(driver, "submit");
    assert_shows(driver, "Best walk");
    driver_click(driver, "Show mine");
    assert_shows(driver, "Your walk");
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_goes_to_each_edit_until_it_is_scrolled),
        cmocka_unit_test(clicks_and_zooming_move_the_camera_and_edit_nothing),
        cmocka_unit_test(the_lab_has_no_buttons_or_menus_but_its_panes_can_be_picked),
        cmocka_unit_test(a_puzzle_that_was_given_up_shows_either_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
