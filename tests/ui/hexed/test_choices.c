/* Choices on Hexed's screen: the swap, keys that were meant for something else, and the cursor. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/desk.h"
#include "ui/hexed/screen.h"

#include <string.h>

static const struct driver_setup still = {.pace = PACE_OFF};

static const char stall[] = "#####\n<M..#\n#...>\n#####";
static const char full[] =
    "gold = 500\npack = bomb, knife, net, caltrops, gale, chart, mirror, taper";

static uint32_t under_cursor(struct driver *driver)
{
    const struct canvas *canvas = driver_canvas(driver);
    return canvas_cell(canvas, canvas->cursor.x, canvas->cursor.y)->character;
}

TEST(a_swap_is_made_by_clicks_and_cancelled_by_escape)
{
    struct driver *driver = arena_start(still, full, stall);
    driver_keys(driver, "e");
    assert_shows(driver, "pack 8/8");
    driver_keys(driver, "1");
    assert_shows(driver, "Swap for: Healing draught · $15");
    driver_keys(driver, "esc");
    assert_shows(driver, "$500 · pack 8/8");
    driver_click(driver, "Healing draught");
    for (int32_t click = 0; click < 2; click++) {
        driver_wait(driver, ARENA_READING_MS);
        driver_click(driver, "Caltrops");
    }
    assert_int_equal(arena_hero(driver).gold, 485);
    assert_string_equal(arena_hero(driver).pack[3]->id, "gale");
    assert_string_equal(arena_hero(driver).pack[7]->id, "potion");
    driver_stop(driver);
}

TEST(the_smallest_window_shows_what_a_swap_is_for_and_reaches_every_slot)
{
    static const char *const titles[] = {[LANGUAGE_ENGLISH] = "Swap for: Healing draught",
                                         [LANGUAGE_RUSSIAN] = "Взамен: Целебный настой"};
    for (enum language language = LANGUAGE_ENGLISH; language <= LANGUAGE_RUSSIAN; language++) {
        struct driver *driver = arena_start(
            (struct driver_setup){
                .width = 40, .height = 16, .language = language, .pace = PACE_OFF},
            full, stall);
        driver_keys(driver, "e 1");
        assert_shows(driver, titles[language]);
        driver_keys(driver, "down down down down down down down enter");
        assert_string_equal(arena_hero(driver).pack[6]->id, "mirror");
        assert_string_equal(arena_hero(driver).pack[7]->id, "potion");
        driver_stop(driver);
    }
}

TEST(a_doubled_key_answers_one_question)
{
    struct driver *driver = arena_start(still, "gold = 500", stall);
    arena_tap(driver, "e enter enter enter");
    assert_int_equal(arena_hero(driver).pack_count, 1);
    driver_stop(driver);

    driver = arena_start(still, full, stall);
    arena_tap(driver, "e 1 1");
    assert_int_equal(arena_hero(driver).gold, 500);
    driver_stop(driver);
}

TEST(a_key_that_goes_on_being_dropped_says_why)
{
    struct driver *driver = arena_start(still, full, stall);
    arena_tap(driver, "e enter enter");
    assert_false(driver_shows(driver, "Pause, then"));
    driver_wait(driver, 400);
    arena_tap(driver, "enter");
    assert_shows(driver, "Pause, then press it again.");
    /* On the last row, where it hides no message. */
    assert_string_equal(strchr(strstr(driver_text(driver), "Pause, then"), '\n'), "\n");
    assert_int_equal(arena_hero(driver).gold, 500);
    driver_wait(driver, ARENA_READING_MS);
    arena_tap(driver, "enter");
    assert_false(driver_shows(driver, "Pause, then"));
    assert_int_equal(arena_hero(driver).gold, 485);
    driver_stop(driver);
}

TEST(a_floor_with_no_name_is_called_by_its_number_alone)
{
    struct driver *driver = driver_start(
        &(struct driver_setup){.game = &hexed_screen,
                               .opening = APP_NEW,
                               .pace = PACE_OFF,
                               .level_text = "[hexed]\ncamp = no\nfloors = 1\n[map 1]\n<.>"});
    assert_shows(driver, "Floor 1 of 1");
    assert_false(driver_shows(driver, "Floor 1 of 1 ·"));
    driver_stop(driver);
}

TEST(the_keypad_moves_the_hero_and_picks_in_a_choice_but_never_both)
{
    struct driver *driver = arena_start(still, "", "####\n<..#\n#..#\n##>#");
    arena_tap(driver, "6 2 8 4");
    assert_int_equal(arena_hero(driver).clock, 8);
    assert_int_equal(arena_hero(driver).hero.x, 0);
    arena_tap(driver, "6 6 2 2 2 2");
    const struct desk *desk = play_view(driver_play(driver));
    const struct hexed_entry *second = desk->choice.options[1].entry;
    assert_int_equal(desk->choice.kind, HEXED_CHOICE_HEX);
    arena_tap(driver, "8");
    assert_int_equal(desk->option, 0);
    arena_tap(driver, "2");
    assert_ptr_equal(arena_hero(driver).hexes[0].entry, second);
    driver_stop(driver);
}

TEST(the_cursor_rests_on_the_hero_the_examined_cell_or_the_chosen_option)
{
    static const struct point sizes[] = {{40, 16}, {80, 24}, {130, 44}, {200, 60}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct driver *driver = arena_start(
            (struct driver_setup){
                .width = sizes[i].x, .height = sizes[i].y, .pace = PACE_OFF, .no_colour = true},
            "", stall);
        assert_int_equal(under_cursor(driver), '@');
        driver_keys(driver, "x right");
        assert_int_equal(under_cursor(driver), 'M');
        driver_keys(driver, "esc e down");
        assert_int_equal(under_cursor(driver), U'▸');
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_is_made_by_clicks_and_cancelled_by_escape),
        cmocka_unit_test(the_smallest_window_shows_what_a_swap_is_for_and_reaches_every_slot),
        cmocka_unit_test(a_doubled_key_answers_one_question),
        cmocka_unit_test(a_key_that_goes_on_being_dropped_says_why),
        cmocka_unit_test(a_floor_with_no_name_is_called_by_its_number_alone),
        cmocka_unit_test(the_keypad_moves_the_hero_and_picks_in_a_choice_but_never_both),
        cmocka_unit_test(the_cursor_rests_on_the_hero_the_examined_cell_or_the_chosen_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
