/* The editor on the screen. The driver fails any frame with words that do not fit. */
#include "game/memory.h"
#include "store/disk/file.h"
#include "support/test.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"
#include "ui/editor/editor_private.h"
#include "ui/hexed/screen.h"
#include "ui/units/screen.h"

#include <string.h>

/* The disk has a clock of its own, so this has no limit on the driver's. */
static void settle(struct driver *driver)
{
    while (app_deadline(driver_app(driver)) != TIME_NEVER) {
        driver_wait(driver, 1);
    }
}

static struct driver *start(struct driver_setup setup, const char *name)
{
    setup.pace = PACE_OFF;
    struct driver *driver = driver_start(&setup);
    editor_open(driver_play(driver), name);
    driver_resize(driver, setup.width > 0 ? setup.width : 80, setup.height > 0 ? setup.height : 24);
    return driver;
}

static struct editor *editor_of(struct driver *driver)
{
    const struct stage *stage = play_stage(driver_play(driver));
    return stage->open.items[stage->open.count - 1].self;
}

static const char *text_of(struct driver *driver)
{
    return buffer_text(&editor_of(driver)->work->document.text);
}

static void mouse(struct driver *driver, enum input_type type, enum mouse_button button, int32_t x,
                  int32_t y)
{
    driver_input(driver,
                 (struct input){type, .button = button,
                                .at = driver_locate(driver, REGION_BOARD, (struct point){x, y})});
}

static void drag(struct driver *driver, enum mouse_button button, struct point from,
                 struct point to)
{
    mouse(driver, INPUT_PRESS, button, from.x, from.y);
    mouse(driver, INPUT_DRAG, button, to.x, to.y);
    mouse(driver, INPUT_RELEASE, button, to.x, to.y);
}

static struct point find_region(struct driver *driver, int32_t action, int32_t value)
{
    const struct canvas *canvas = driver_canvas(driver);
    const struct region *region = canvas->regions;
    while (region->action != action || region->value != value) {
        assert_true(++region < canvas->regions + canvas->region_count);
    }
    return (struct point){region->area.x, region->area.y};
}

static void click_region(struct driver *driver, int32_t action, int32_t value)
{
    driver_click_at(driver, find_region(driver, action, value), MOUSE_LEFT);
}

TEST(the_mouse_drags_erases_moves_and_resizes)
{
    struct driver *driver = start((struct driver_setup){&units_screen}, "new/puzzle");
    drag(driver, MOUSE_LEFT, (struct point){1, 0}, (struct point){5, 0});
    drag(driver, MOUSE_RIGHT, (struct point){2, 0}, (struct point){3, 0});
    drag(driver, MOUSE_LEFT, (struct point){0, 2}, (struct point){0, 4});
    assert_contains(text_of(driver), "\n.#..##...\n.........\n........1\n.........\nS........\n");
    assert_int_equal(editor_of(driver)->work->changes.count, 3);
    driver_click(driver, "Checkpoint");
    drag(driver, MOUSE_LEFT, (struct point){1, 1}, (struct point){1, 1});
    drag(driver, MOUSE_LEFT, (struct point){2, 1}, (struct point){2, 1});
    driver_click(driver, "Mud");
    driver_click(driver, "Rectangle");
    drag(driver, MOUSE_LEFT, (struct point){5, 1}, (struct point){5, 1});
    drag(driver, MOUSE_LEFT, (struct point){8, 3}, (struct point){8, 3});
    click_region(driver, REGION_GROW, DIRECTION_LEFT);
    click_region(driver, REGION_SHRINK, DIRECTION_UP);
    assert_contains(text_of(driver), "]\n..23..::::\n......:..1\n......::::\n.S........\n");
    driver_stop(driver);
}

TEST(the_keys_do_the_same_and_escape_drops_a_shape)
{
    struct driver *driver = start((struct driver_setup){&cards_screen}, "new/puzzle");
    driver_keys(driver, "right space + + down n 2 enter right right enter");
    assert_contains(text_of(driver), "@  -3  .   .\n.  +1  +1  +1\n");
    driver_keys(driver, "enter up");
    assert_shows(driver, "end here");
    driver_keys(driver, "esc p right");
    assert_shows(driver, "add a column");
    driver_keys(driver, "enter left left left left i down down space");
    assert_contains(text_of(driver),
                    "@  -3  .   .     .\n.  +1  +1  +1    .\n.  -3  .   door  .\n");
    driver_keys(driver, "b b o m enter 0 1 2 enter left space z 4 x 4 enter u y");
    assert_contains(text_of(driver), "bomb12  -3  .   door\n.       .   .   .\n");
    driver_stop(driver);
}

TEST(the_form_steps_types_refuses_and_resets)
{
    struct driver *driver = start((struct driver_setup){&cards_screen}, "new/puzzle");
    driver_keys(driver, "e down right");
    assert_shows(driver, "health at the start. (1 to 9999)");
    driver_keys(driver, "enter 0 enter");
    assert_shows(driver, "health must be a whole number");
    driver_keys(driver, "esc");
    driver_click(driver, "[ + ]");
    driver_click(driver, "refill");
    driver_click(driver, "Reset");
    driver_click(driver, "hero");
    driver_click(driver, "[ + ]");
    driver_keys(driver, "esc");
    assert_contains(text_of(driver), "[cards]\ngoal = exit\nhealth = 5\nhero = knight\n\n");
    driver_stop(driver);
}

TEST(a_trial_comes_back_to_the_same_place_and_leaves_no_file)
{
    struct driver *driver = start((struct driver_setup){&cards_screen}, "puzzles/01-first-steps");
    driver_keys(driver, "down tab right r");
    driver_wait(driver, 1000);
    driver_keys(driver, "right right");
    settle(driver);
    assert_shows(driver, "Solved");
    assert_false(driver_shows(driver, "record"));
    driver_wait(driver, 2000);
    driver_keys(driver, "tab");
    assert_int_equal(editor_of(driver)->cursor.y, 1);
    driver_wait(driver, 2000);
    driver_keys(driver, "tab right esc esc 2");
    assert_shows(driver, "Record");
    assert_false(file_exists(driver_path(driver, "cards.save")));
    assert_false(file_exists(driver_path(driver, "cards.records")));
    driver_stop(driver);
}

TEST(a_mistake_is_named_and_stops_play_and_the_code)
{
    struct driver *driver = start((struct driver_setup){&cards_screen}, "new/puzzle");
    driver_keys(driver, "x");
    settle(driver);
    assert_shows(driver, "✗ the board has no player");
    driver_keys(driver, "tab");
    assert_shows(driver, "cannot be played yet");
    driver_keys(driver, "c");
    assert_shows(driver, "cannot be shared yet");
    driver_stop(driver);
}

TEST(a_hang_up_leaves_a_draft_that_the_menu_offers)
{
    const struct driver_setup setup = {&hexed_screen, .pace = PACE_OFF};
    struct driver *driver = start(setup, "tutorial");
    driver_keys(driver, "t 6");
    mouse(driver, INPUT_PRESS, MOUSE_LEFT, 3, 1);
    driver_restart(driver, &setup);
    driver_click(driver, "Editor");
    driver_click(driver, "draft");
    assert_shows(driver, "edits are back");
    assert_contains(text_of(driver), "\n# # # h . . . . # #");
    driver_stop(driver);
}

TEST(a_sandbox_is_saved_through_the_editor_which_asks_before_replacing)
{
    struct driver *driver =
        driver_start(&(struct driver_setup){&units_screen, .level = "two-ways", .pace = PACE_OFF});
    driver_write(driver, "levels/units/old.ini", "[units]\n");
    driver_keys(driver, "e o l d enter");
    assert_shows(driver, "already");
    driver_click(driver, "Replace");
    settle(driver);
    assert_shows(driver, "Saved as old");
    driver_expect_file(driver, "levels/units/old.ini", "[board]");
    driver_keys(driver, "esc 2 esc");
    assert_shows(driver, "My levels");
    driver_stop(driver);
}

TEST(saving_a_sandbox_leaves_other_drafts_alone)
{
    struct driver *driver =
        driver_start(&(struct driver_setup){&units_screen, .level = "two-ways", .pace = PACE_OFF});
    editor_open(driver_play(driver), "new/field");
    driver_keys(driver, "z 3 x 2 enter esc 2 e esc esc 2 e");
    assert_shows(driver, "level-2");
    driver_keys(driver, "enter");
    settle(driver);
    driver_keys(driver, "esc up up enter");
    assert_shows(driver, "Not saved yet");
    assert_shows(driver, "level-1");
    driver_click(driver, "New drawn field");
    assert_shows(driver, "3×2");
    driver_stop(driver);
}

TEST(a_large_field_scrolls_with_the_cursor_the_wheel_and_the_arrows)
{
    struct driver *driver = start((struct driver_setup){&units_screen}, "new/field");
    driver_keys(driver, "z 9 9 enter end end end end end page-down space");
    const struct editor *editor = editor_of(driver);
    assert_int_equal(editor->cursor.x, 98);
    assert_true(editor->shown.x > 0 && rect_contains(editor->shown, editor->cursor));
    const struct rect shown = editor->shown;
    click_region(driver, REGION_SCROLL, DIRECTION_LEFT);
    driver_input(driver, (struct input){INPUT_WHEEL, .at = {50, 10}, .wheel = 1});
    assert_true(editor->shown.x < shown.x && editor->shown.y > shown.y);
    const struct point cell = {editor->shown.x, editor->shown.y};
    drag(driver, MOUSE_LEFT, cell, cell);
    assert_string_equal(paint_load_at(editor->work, cell).brush->id, "cube");
    driver_stop(driver);
}

static const struct {
    const struct game_screen *game;
    const char *name;
} samples[] = {{&cards_screen, "puzzles/22-restock"},
               {&cards_screen, "board-7"},
               {&units_screen, "puzzles/02-two-doors"},
               {&units_screen, "new/field"},
               {&hexed_screen, "new/room"},
               {&hexed_screen, "new/block"}};

TEST(every_dialog_fits_at_every_size_in_both_languages)
{
    static const struct point sizes[] = {{40, 16}, {72, 16}, {80, 24}, {132, 30}};
    static const char *const visits[] = {"b esc", "z esc", "0 esc esc", "? esc", "o esc", "v esc"};
    for (size_t i = 0; i < COUNT_OF(samples) * LANGUAGE_COUNT; i++) {
        const struct driver_setup setup = {samples[i / 2].game, .language = (enum language)(i % 2),
                                           .ascii = i % 3 == 0};
        struct driver *driver = start(setup, samples[i / 2].name);
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            driver_resize(driver, sizes[size].x, sizes[size].y);
            const size_t depth = play_stage(driver_play(driver))->open.count;
            for (size_t visit = 0; visit < COUNT_OF(visits); visit++) {
                driver_keys(driver, visits[visit]);
                if (play_stage(driver_play(driver))->open.count > depth) {
                    driver_keys(driver, "esc");
                }
            }
            driver_keys(driver, "r ] e");
            for (int32_t row = 0; size == 0 && row < 60; row++) {
                driver_keys(driver, "down");
            }
            driver_keys(driver, "enter esc");
            stage_unwind(play_stage(driver_play(driver)), depth);
        }
        driver_keys(driver, "esc up up enter");
        assert_shows(driver, tr("Copy a built-in level"));
        driver_stop(driver);
    }
}

TEST(the_editor_looks_as_it_did)
{
    static const struct driver_setup setups[] = {
        {.width = 80, .height = 24},
        {.width = 40, .height = 16, .language = LANGUAGE_RUSSIAN, .ascii = true}};
    struct buffer screens = {0};
    for (size_t i = 0; i < COUNT_OF(samples) * 2; i += i % 2 == 0 ? 1 : 3) {
        struct driver_setup setup = setups[i % 2];
        setup.game = samples[i / 2].game;
        struct driver *driver = start(setup, samples[i / 2].name);
        settle(driver);
        buffer_format(&screens, "%s\n", driver_text(driver));
        driver_stop(driver);
    }
    driver_compare("shared/editor", screens.bytes);
    buffer_free(&screens);
}

/* Any of the editor's keys, or the mouse anywhere. It never quits. */
static void act_at_random(struct driver *driver, struct random *random)
{
    static const char keys[] = "hjklhjkl   \n\nxipnrf[]b-+0uyzteo\tvc1379\033\033";
    static const enum input_type types[] = {INPUT_PRESS, INPUT_PRESS, INPUT_DRAG, INPUT_RELEASE,
                                            INPUT_WHEEL};
    const struct canvas *canvas = driver_canvas(driver);
    struct input input = input_of_key((uint32_t)keys[random_below(random, sizeof keys - 1)]);
    if (random_below(random, 2) == 0) {
        input = (struct input){types[random_below(random, COUNT_OF(types))]};
        input.button = random_below(random, 4) == 0 ? MOUSE_RIGHT : MOUSE_LEFT;
        input.at.x = (int32_t)random_below(random, canvas->width);
        input.at.y = (int32_t)random_below(random, canvas->height);
        input.wheel = input.type == INPUT_WHEEL ? 1 - 2 * (input.at.x % 2) : 0;
    }
    driver_input(driver, input);
    driver_wait(driver, random_below(random, 8) == 0 ? 44 : 0);
}

TEST(random_input_breaks_nothing)
{
    enum { STEPS = 250 };
    for (uint32_t i = 0; i < COUNT_OF(samples); i++) {
        const struct driver_setup setup = {samples[i].game, .width = i % 3 == 1 ? 40 : 80,
                                           .language = (enum language)(i % 2)};
        struct driver *driver = start(setup, samples[i].name);
        struct play *play = driver_play(driver);
        const size_t depth = play_stage(play)->open.count;
        const void *editor = editor_of(driver);
        struct random random = random_stream(i, 0);
        for (int32_t step = 0; step < STEPS; step++) {
            act_at_random(driver, &random);
            struct stage *stage = play_stage(play);
            if (stage->open.count < depth || stage->open.items[depth - 1].self != editor) {
                stage_unwind(stage, depth - 1);
                stage_tidy(stage);
                editor_open(play, samples[i].name);
                editor = editor_of(driver);
                driver_keys(driver, "p");
            }
        }
        driver_stop(driver);
    }
}

static struct point place_of(struct driver *driver, int32_t x, int32_t y)
{
    return driver_locate(driver, REGION_BOARD, (struct point){x, y});
}

TEST(the_legend_does_not_contradict_the_count_of_solutions)
{
    struct driver *driver = start((struct driver_setup){&units_screen}, "new/puzzle");
    settle(driver);
    assert_shows(driver, "par 10, 7 solutions");
    assert_shows(driver, "░░ one of them");
    struct game_error error;
    assert_true(work_replace(editor_of(driver)->work,
                             "[units]\n[puzzle]\ncubes = 1\n[course]\nS.1\n...\n", &error));
    driver_keys(driver, "down");
    settle(driver);
    assert_shows(driver, "1 solution");
    assert_shows(driver, "░░ this solution");
    driver_stop(driver);
}

TEST(the_form_has_a_generators_key_beside_a_sheet_only_until_it_is_reset)
{
    struct driver *driver = start((struct driver_setup){&cards_screen, .height = 50}, "new/puzzle");
    struct game_error error;
    assert_true(
        work_replace(editor_of(driver)->work, "[cards]\nwidth = 2\n[board]\n@ .\n. .\n", &error));
    driver_keys(driver, "e");
    assert_false(driver_shows(driver, "height"));
    driver_click(driver, "width");
    driver_click(driver, "Reset");
    assert_false(driver_shows(driver, "width"));
    driver_keys(driver, "esc esc");
    driver_click(driver, "Remove this sheet");
    driver_keys(driver, "e");
    assert_shows(driver, "height");
    driver_stop(driver);
}

TEST(neither_cells_nor_handles_move_when_a_side_does)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        struct driver *driver = start((struct driver_setup){&units_screen}, "new/field");
        driver_keys(driver, "z 1 6 x 9 enter down down right right");
        const struct editor *editor = editor_of(driver);
        const struct point cell = place_of(driver, 2, 2);
        for (int32_t action = REGION_GROW; action <= REGION_SHRINK; action++) {
            const struct point handle = find_region(driver, action, (int32_t)side);
            driver_click_at(driver, handle, MOUSE_LEFT);
            driver_click_at(driver, handle, MOUSE_LEFT);
            const struct grid *cells = &editor->work->sheet.cells;
            assert_int_equal(cells->width + cells->height, action == REGION_GROW ? 27 : 25);
            assert_string_equal(paint_load_at(editor->work, editor->cursor).brush->id, "unit");
            assert_true(point_equal(place_of(driver, editor->cursor.x, editor->cursor.y), cell));
        }
        driver_stop(driver);
    }
}

TEST(a_field_that_outgrows_the_screen_keeps_its_handle)
{
    struct driver *driver = start((struct driver_setup){&units_screen}, "new/field");
    const struct point handle = find_region(driver, REGION_GROW, DIRECTION_RIGHT);
    for (int32_t i = 0; i < 30; i++) {
        driver_click_at(driver, handle, MOUSE_LEFT);
    }
    assert_int_equal(editor_of(driver)->work->sheet.cells.width, 42);
    assert_true(editor_of(driver)->shown.x > 0);
    driver_stop(driver);
}

TEST(a_deck_stays_in_place_when_it_gains_a_row)
{
    struct driver *driver =
        start((struct driver_setup){&cards_screen, .width = 80, .height = 50}, "new/puzzle");
    driver_keys(driver, "esc");
    driver_click(driver, "Add a deck");
    const struct point first = place_of(driver, 0, 0);
    for (int32_t x = 0; x < SHEET_LIST_WIDTH; x++) {
        drag(driver, MOUSE_LEFT, (struct point){x, 0}, (struct point){x, 0});
        assert_true(point_equal(place_of(driver, 0, 0), first));
    }
    assert_int_equal(editor_of(driver)->work->sheet.cells.height, 2);
    driver_stop(driver);
}

TEST(a_unit_is_led_to_its_mark_by_the_mouse_and_by_keys)
{
    struct driver *driver = start((struct driver_setup){&units_screen}, "new/field");
    driver_click(driver, "Unit and goal");
    drag(driver, MOUSE_LEFT, (struct point){1, 0}, (struct point){4, 1});
    assert_shows(driver, "Floor, Mark 3");
    driver_keys(driver, "space down down space up up");
    assert_shows(driver, "Floor, Mark 3, Unit 4");
    assert_contains(text_of(driver), "[crowd]\n1 0 4 1\n4 1 4 3\n");
    drag(driver, MOUSE_RIGHT, (struct point){4, 1}, (struct point){4, 1});
    assert_contains(text_of(driver), "[crowd]\n1 0\n");
    assert_false(driver_shows(driver, "Floor, "));
    driver_stop(driver);
}

TEST(a_mistake_of_units_is_marked_on_its_own_cell)
{
    static const char *const cases[][2] = {{"new/puzzle", "8 space"},
                                           {"new/field", "7 space space 1 space"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct driver *driver = start((struct driver_setup){&units_screen}, cases[i][0]);
        driver_keys(driver, "down right right right");
        driver_keys(driver, cases[i][1]);
        driver_keys(driver, "down down");
        settle(driver);
        const struct canvas *canvas = driver_canvas(driver);
        const struct placement *placement = &editor_of(driver)->placement;
        const int32_t x = placement->corner.x + 4 * placement->pitch.x - 2;
        const int32_t y = placement->corner.y + placement->pitch.y;
        assert_int_equal(canvas->cells[y * canvas->width + x].character, '!');
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_drags_erases_moves_and_resizes),
        cmocka_unit_test(the_keys_do_the_same_and_escape_drops_a_shape),
        cmocka_unit_test(the_form_steps_types_refuses_and_resets),
        cmocka_unit_test(a_trial_comes_back_to_the_same_place_and_leaves_no_file),
        cmocka_unit_test(a_mistake_is_named_and_stops_play_and_the_code),
        cmocka_unit_test(a_hang_up_leaves_a_draft_that_the_menu_offers),
        cmocka_unit_test(a_sandbox_is_saved_through_the_editor_which_asks_before_replacing),
        cmocka_unit_test(saving_a_sandbox_leaves_other_drafts_alone),
        cmocka_unit_test(a_large_field_scrolls_with_the_cursor_the_wheel_and_the_arrows),
        cmocka_unit_test(every_dialog_fits_at_every_size_in_both_languages),
        cmocka_unit_test(the_editor_looks_as_it_did),
        cmocka_unit_test(random_input_breaks_nothing),
        cmocka_unit_test(the_legend_does_not_contradict_the_count_of_solutions),
        cmocka_unit_test(the_form_has_a_generators_key_beside_a_sheet_only_until_it_is_reset),
        cmocka_unit_test(neither_cells_nor_handles_move_when_a_side_does),
        cmocka_unit_test(a_field_that_outgrows_the_screen_keeps_its_handle),
        cmocka_unit_test(a_deck_stays_in_place_when_it_gains_a_row),
        cmocka_unit_test(a_unit_is_led_to_its_mark_by_the_mouse_and_by_keys),
        cmocka_unit_test(a_mistake_of_units_is_marked_on_its_own_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
