/* What Hexed's screen shows and does, one rule at a time. */
#include "support/test.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/desk.h"
#include "ui/hexed/screen.h"

#include <string.h>

static const struct driver_setup still = {.pace = PACE_OFF};

static const char hall[] = "#########\n<.......#\n#......~>\n#########";
static const char ogre_den[] = "#######\n#.....#\n#.@O:.>\n#.....#\n#######";
static const char two_chests[] = "#######\n#.C...#\n#.@C..>\n#######";

static const struct cell *cell_at(struct driver *driver, struct point cell, int32_t column)
{
    const struct point middle = driver_locate(driver, DESK_MAP, cell);
    return canvas_cell(driver_canvas(driver), middle.x - 1 + column, middle.y);
}

TEST(a_blocked_move_is_told_and_costs_nothing)
{
    struct driver *driver = arena_start(still, "", hall);
    driver_keys(driver, "up");
    assert_contains(driver_text(driver), "is in the way");
    assert_int_equal(arena_hero(driver).clock, 0);
    driver_keys(driver, "right d l");
    assert_int_equal(arena_hero(driver).hero.x, 3);
    assert_int_equal(arena_hero(driver).clock, 6);
    driver_stop(driver);
}

TEST(an_announced_blow_shows_its_countdown_its_cells_and_the_price_of_each_key)
{
    struct driver *driver = arena_start(still, "health = 12", ogre_den);
    arena_tap(driver, ". . . .");
    assert_int_equal(cell_at(driver, (struct point){3, 2}, 1)->character, '2');
    assert_int_equal(cell_at(driver, (struct point){2, 1}, 0)->character, '!');
    assert_int_equal(cell_at(driver, (struct point){1, 2}, 0)->character, U'·');
    assert_contains(driver_text(driver), "O2 Ogre 8♥ smashes in 2");
    assert_contains(driver_text(driver), "↑  step    2  -3♥ Ogre");
    assert_contains(driver_text(driver), "←  step    2  safe");
    assert_contains(driver_text(driver), "→  strike  3┫ -3♥ deals 4");
    assert_contains(driver_text(driver), ".  wait    1  Smash in 1");
    assert_contains(driver_text(driver), "f→ shove   2  kills Ogre");
    arena_tap(driver, ".");
    assert_contains(driver_text(driver), "→  strike  3┫ 4 on the beat!");
    driver_click(driver, "kills Ogre");
    assert_contains(driver_text(driver), "Ogre dies (Pit).");
    assert_int_equal(arena_hero(driver).health, 12);
    driver_stop(driver);
}

TEST(the_soonest_enemy_is_listed_first)
{
    struct driver *driver = arena_start(still, "", "########\n#O@h...>\n#......#\n########");
    driver_keys(driver, ".");
    assert_non_null(strstr(driver_text(driver), "smashes in 5"));
    assert_true(strstr(driver_text(driver), "bites in 3") <
                strstr(driver_text(driver), "smashes in 5"));
    driver_stop(driver);
}

TEST(several_neighbours_light_up_and_cancelling_is_free)
{
    struct driver *driver = arena_start(still, "", two_chests);
    driver_keys(driver, "right");
    assert_contains(driver_text(driver), "To talk or open, interact (e).");
    driver_keys(driver, "e");
    assert_int_equal(cell_at(driver, (struct point){2, 1}, 0)->style.background,
                     INK_SOLID(INK_TEAL));
    assert_int_equal(cell_at(driver, (struct point){3, 2}, 0)->style.background,
                     INK_SOLID(INK_TEAL));
    assert_int_not_equal(cell_at(driver, (struct point){1, 2}, 0)->style.background,
                         INK_SOLID(INK_TEAL));
    assert_contains(driver_text(driver), "↑  use     3  Chest");
    driver_keys(driver, "esc");
    assert_int_equal(arena_hero(driver).clock, 0);
    driver_keys(driver, "e up");
    assert_int_equal(arena_hero(driver).gold, 5);
    driver_keys(driver, "e");
    assert_int_equal(arena_hero(driver).gold, 10);
    driver_stop(driver);
}

TEST(a_held_key_stops_before_harm_and_a_fresh_press_goes_on)
{
    struct driver *driver = arena_start(still, "health = 12", "#######\n<..^..#\n#.....>\n#######");
    driver_keys(driver, "right right right right right");
    assert_int_equal(arena_hero(driver).hero.x, 2);
    assert_contains(driver_text(driver), "Stopped");
    driver_wait(driver, 300);
    driver_keys(driver, "right");
    assert_true(arena_hero(driver).health < 12);
    driver_stop(driver);
}

TEST(exploring_stops_for_an_attack_and_asks_when_the_candle_is_low)
{
    struct driver *driver = arena_start(still, "", ogre_den);
    arena_tap(driver, ". o");
    assert_contains(driver_text(driver), "You are under attack");
    assert_int_equal(arena_hero(driver).clock, 1);
    driver_stop(driver);

    driver = arena_start(still, "", "##>####\n<..+..#\n#######");
    for (int32_t wait = 0; wait < 140; wait++) {
        driver_keys(driver, ".");
    }
    assert_contains(driver_text(driver), "Your candle is low: 60 AP left");
    arena_tap(driver, "d d o");
    assert_contains(driver_text(driver), "go to the exit (g), or pause and repeat to explore.");
    assert_int_equal(arena_hero(driver).hero.x, 2);
    arena_tap(driver, "o");
    assert_int_equal(arena_hero(driver).hero.x, 2);
    driver_wait(driver, ARENA_READING_MS);
    arena_tap(driver, "o");
    assert_true(arena_hero(driver).hero.x > 2);
    driver_stop(driver);
}

TEST(a_deadly_move_must_be_given_twice)
{
    struct driver *driver = arena_start(still, "health = 3", ogre_den);
    arena_tap(driver, ". . . . . . . .");
    assert_contains(driver_text(driver), "That would kill you. Pause, then repeat to do it.");
    assert_false(driver_shows(driver, "press it again"));
    assert_int_equal(arena_hero(driver).health, 3);
    driver_wait(driver, ARENA_READING_MS);
    arena_tap(driver, ".");
    assert_contains(driver_text(driver), "What ended it: Ogre (Smash).");
    assert_contains(driver_text(driver), "The next run starts with 10 coins.");
    driver_stop(driver);
}

TEST(clicks_travel_wait_open_and_examine)
{
    struct driver *driver = arena_start(still, "", "##>#####\n<.....~#\n#....C.#\n########");
    arena_click(driver, (struct point){3, 1}, MOUSE_LEFT);
    assert_int_equal(arena_hero(driver).clock, 6);
    arena_click(driver, (struct point){3, 1}, MOUSE_LEFT);
    assert_int_equal(arena_hero(driver).clock, 7);
    driver_click(driver, "Chest");
    assert_int_equal(arena_hero(driver).gold, 5);
    arena_click(driver, (struct point){5, 1}, MOUSE_LEFT);
    const int32_t clock = arena_hero(driver).clock;
    assert_contains(driver_text(driver), "≈ Water");
    arena_click(driver, (struct point){6, 1}, MOUSE_RIGHT);
    assert_contains(driver_text(driver), "Step: 3 AP (base 2, Water +1).");
    assert_int_equal(arena_hero(driver).clock, clock);
    driver_stop(driver);
}

TEST(the_cursor_finds_things_and_travels_by_keys)
{
    struct driver *driver = arena_start(still, "", "##>#####\n<......#\n#....C.#\n########");
    driver_keys(driver, "x x");
    assert_contains(driver_text(driver), "Chest.");
    driver_keys(driver, "up g");
    assert_true(point_equal(arena_hero(driver).hero, (struct point){5, 1}));
    driver_stop(driver);
}

TEST(the_inventory_costs_a_point_and_uses_aims_and_drops)
{
    struct driver *driver =
        arena_start(still, "pack = potion, bomb", "########\n<...O..>\n########");
    driver_keys(driver, "i");
    assert_int_equal(arena_hero(driver).clock, 1);
    driver_keys(driver, "2");
    assert_contains(driver_text(driver), "deals 5");
    driver_keys(driver, "right");
    assert_contains(driver_text(driver), "Ogre takes 5, with 3 left.");
    driver_keys(driver, "i");
    driver_click(driver, "Drop something");
    driver_keys(driver, "1");
    assert_int_equal(arena_hero(driver).pack_count, 0);
    driver_stop(driver);
}

TEST(a_shop_sells_says_why_not_and_is_left_with_escape)
{
    struct driver *driver = arena_start(still, "gold = 20", "#####\n<M..#\n#...>\n#####\n");
    driver_keys(driver, "e");
    driver_click(driver, "Healing draught");
    assert_int_equal(arena_hero(driver).gold, 5);
    driver_keys(driver, "1");
    assert_int_equal(arena_hero(driver).pack_count, 1);
    assert_contains(driver_text(driver), "$5 · pack 1/8");
    driver_keys(driver, "esc");
    assert_false(driver_shows(driver, " · pack "));
    driver_stop(driver);
}

TEST(a_hex_cannot_be_escaped_and_waits_through_a_restart)
{
    struct driver *driver = arena_start(still, "", "###\n<.>\n###");
    driver_keys(driver, "right right esc esc");
    assert_contains(driver_text(driver), "Curse:");
    driver_restart(driver, &(struct driver_setup){&hexed_screen, .opening = APP_CONTINUE});
    driver_keys(driver, "down enter");
    assert_int_equal(arena_hero(driver).hex_count, 1);
    driver_keys(driver, "esc"); /* the picture of the act */
    assert_contains(driver_text(driver), arena_hero(driver).hexes[0].entry->name);
    driver_stop(driver);
}

TEST(the_history_outlives_a_dropped_line)
{
    struct driver *driver = arena_start(still, "", ogre_den);
    driver_keys(driver, "right");
    driver_restart(driver, &(struct driver_setup){&hexed_screen, .opening = APP_CONTINUE});
    driver_keys(driver, "f right m");
    assert_contains(driver_text(driver), "Ogre takes 4, with 4 left.");
    assert_contains(driver_text(driver), "Ogre dies (Pit).");
    driver_stop(driver);
}

TEST(a_move_that_costs_shield_says_so)
{
    struct driver *driver =
        arena_start(still, "pack = ward\n[item ward]\ncost = 1\neffects = shield 5", ogre_den);
    arena_tap(driver, "i 1 . .");
    assert_contains(driver_text(driver), "↑  step    2  -◊ shield is hit");
    assert_contains(driver_text(driver), "←  step    2  safe");
    driver_stop(driver);
}

TEST(a_blow_moves_and_the_next_key_does_not_wait_for_it)
{
    struct driver *driver = arena_start((struct driver_setup){0}, "", ogre_den);
    const struct timeline *timeline = play_timeline(driver_play(driver));
    driver_keys(driver, "right");
    driver_wait(driver, 3 * TWEEN_FRAME_MS);
    assert_contains(driver_text(driver), "-4");
    assert_true(timeline->count > 0);
    driver_keys(driver, "left");
    assert_int_equal(arena_hero(driver).hero.x, 1);
    driver_wait(driver, 500);
    assert_int_equal(timeline->count, 0);
    assert_int_equal(cell_at(driver, (struct point){1, 2}, 0)->character, '@');
    driver_stop(driver);
}

TEST(what_is_out_of_sight_is_remembered_without_its_enemies)
{
    struct driver *driver = arena_start((struct driver_setup){.no_colour = true}, "",
                                        "#########\n#..#....#\n<..+...h>\n#########");
    assert_int_equal(cell_at(driver, (struct point){5, 2}, 0)->character, ' ');
    assert_false(driver_shows(driver, "Hound"));
    const uint32_t lit = cell_at(driver, (struct point){1, 2}, 0)->style.foreground;
    driver_keys(driver, "right right right right");
    driver_settle(driver);
    assert_contains(driver_text(driver), "Hound");
    driver_keys(driver, "right up");
    driver_settle(driver);
    assert_int_equal(cell_at(driver, (struct point){1, 1}, 0)->character, U'·');
    assert_int_not_equal(cell_at(driver, (struct point){1, 1}, 0)->style.foreground, lit);
    driver_stop(driver);
}

TEST(a_long_floor_scrolls_and_a_large_window_has_large_cells)
{
    static const char corridor[] = "##################################################\n"
                                   "<................................................>\n"
                                   "##################################################";
    struct driver *driver = arena_start(
        (struct driver_setup){.width = 40, .height = 16, .pace = PACE_OFF}, "", corridor);
    for (int32_t x = 2; x < 48; x += 2) {
        arena_click(driver, (struct point){x, 1}, MOUSE_LEFT);
        assert_int_equal(cell_at(driver, (struct point){x, 1}, 0)->character, '@');
    }
    driver_resize(driver, 160, 48);
    assert_int_equal(driver_locate(driver, DESK_MAP, (struct point){46, 1}).x -
                         driver_locate(driver, DESK_MAP, (struct point){45, 1}).x,
                     4);
    driver_stop(driver);
}

TEST(the_menu_picture_moves_then_rests_and_new_game_opens_in_the_camp)
{
    struct driver *driver = driver_start(&(struct driver_setup){.game = &hexed_screen});
    struct buffer first = {0};
    buffer_add(&first, driver_text(driver));
    driver_settle(driver);
    assert_string_not_equal(buffer_text(&first), driver_text(driver));
    driver_click(driver, "Continue");
    assert_null(play_view(driver_play(driver)));
    driver_click(driver, "New game");
    driver_settle(driver);
    assert_int_equal(arena_hero(driver).floor, 0);
    assert_false(driver_shows(driver, "New game"));
    buffer_free(&first);
    driver_stop(driver);
}

TEST(random_input_breaks_and_clips_nothing)
{
    static const char crowd[] = "###########\n#.M..O..:.#\n#.@..h..a.#\n#.K.C...~.>\n###########";
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver = arena_start((struct driver_setup){.language = language},
                                            "gold = 99\npack = potion, bomb, spear", crowd);
        driver_storm(driver, language + 1, 500);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blocked_move_is_told_and_costs_nothing),
        cmocka_unit_test(an_announced_blow_shows_its_countdown_its_cells_and_the_price_of_each_key),
        cmocka_unit_test(the_soonest_enemy_is_listed_first),
        cmocka_unit_test(several_neighbours_light_up_and_cancelling_is_free),
        cmocka_unit_test(a_held_key_stops_before_harm_and_a_fresh_press_goes_on),
        cmocka_unit_test(exploring_stops_for_an_attack_and_asks_when_the_candle_is_low),
        cmocka_unit_test(a_deadly_move_must_be_given_twice),
        cmocka_unit_test(clicks_travel_wait_open_and_examine),
        cmocka_unit_test(the_cursor_finds_things_and_travels_by_keys),
        cmocka_unit_test(the_inventory_costs_a_point_and_uses_aims_and_drops),
        cmocka_unit_test(a_shop_sells_says_why_not_and_is_left_with_escape),
        cmocka_unit_test(a_hex_cannot_be_escaped_and_waits_through_a_restart),
        cmocka_unit_test(the_history_outlives_a_dropped_line),
        cmocka_unit_test(a_move_that_costs_shield_says_so),
        cmocka_unit_test(a_blow_moves_and_the_next_key_does_not_wait_for_it),
        cmocka_unit_test(what_is_out_of_sight_is_remembered_without_its_enemies),
        cmocka_unit_test(a_long_floor_scrolls_and_a_large_window_has_large_cells),
        cmocka_unit_test(the_menu_picture_moves_then_rests_and_new_game_opens_in_the_camp),
        cmocka_unit_test(random_input_breaks_and_clips_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
