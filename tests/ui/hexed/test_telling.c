/* That what the screen says of a move is whole, true and said once. */
#include "support/test.h"
#include "text/hexed/verdict.h"
#include "text/hexed/words.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/screen.h"

#include <string.h>

#define ONE_FLOOR "[edition 2]\n[hexed]\ncamp = no\nfloors = 1\nsurprises = 0\n"

static struct driver *start(const char *level, enum pace pace)
{
    return driver_start(&(struct driver_setup){&hexed_screen, .opening = APP_NEW, .seed = 1,
                                               .pace = pace, .level_text = level});
}

TEST(names_from_different_rows_do_not_cover_each_other)
{
    struct driver *driver =
        start(ONE_FLOOR "pack = my_flint\n"
                        "[item my_flint]\nname = Flintlock\non_wait = gold 1\n"
                        "[enemy my_owl]\nname = Barnowl\nglyph = o\nhealth = 9\ngait = still\n"
                        "actions = bite\non_turn = deposit 1 to self\n"
                        "[floor 1]\nawake = yes\npuzzle = yes\nlegend = o my_owl\n[map 1]\n"
                        "#########\n#.......#\n#.......#\n#.......#\n#.......#\n"
                        "#...@...>\n#....o..#\n#########\n",
              PACE_FULL);
    driver_keys(driver, ".");
    driver_wait(driver, 12 * TWEEN_FRAME_MS);
    const char *screen = driver_text(driver);
    const char *log = strstr(screen, "Takes effect");
    assert_non_null(log);
    assert_true(strstr(screen, "Flintlock") != NULL && strstr(screen, "Flintlock") < log);
    assert_true(strstr(screen, "Barnowl") < strstr(screen, "Your move"));
    assert_non_null(strstr(strstr(screen, "Barnowl") + 1, "Barnowl"));
    driver_stop(driver);
}

TEST(a_long_message_keeps_the_wounds_of_both_sides)
{
    struct driver *driver =
        start(ONE_FLOOR "[enemy my_ox]\nname = Ox\nglyph = o\nhealth = 50\nactions = my_gore\n"
                        "[action my_gore]\nname = Gore\ncost = 2\nshape = bolt\n"
                        "effects = damage 1, delay 1, drain 5, delay 1, drain 5, delay 1\n"
                        "[floor 1]\nawake = yes\npuzzle = yes\ncandle = 200\nlegend = o my_ox\n"
                        "[map 1]\n#####\n#@o.>\n#####\n",
              PACE_OFF);
    arena_think(driver, "d");
    assert_shows(driver, "(m)");
    assert_shows(driver, "Ox takes");
    assert_shows(driver, "You lose 1 health");
    driver_stop(driver);
}

TEST(a_step_is_never_said_to_do_nothing)
{
    struct hexed_forecast forecast = {.command = {HEXED_MOVE}, .deflected = true, .shielded = true};
    struct buffer text = {0};
    hexed_forecast_gist(&forecast, &text);
    assert_string_equal(buffer_text(&text), "shield is hit");
    buffer_clear(&text);
    /* The row has the diamond already. */
    hexed_forecast_hint(&forecast, &text);
    assert_string_equal(buffer_text(&text), "");
    forecast.strikes = true;
    hexed_forecast_gist(&forecast, &text);
    assert_string_equal(buffer_text(&text), "does nothing");
    buffer_free(&text);
}

TEST(a_hex_that_will_displace_another_says_so_first)
{
    struct driver *driver = start("[hexed]\ncamp = no\nfloors = 3\nhex_limit = 1\n"
                                  "[map 1]\n##\n<>\n##\n[map 2]\n##\n<>\n##\n[map 3]\n##\n<>\n##\n",
                                  PACE_OFF);
    arena_think(driver, "d");
    assert_shows(driver, "The stairs take their toll");
    arena_think(driver, "1 d");
    assert_shows(driver, "you must give up one of yours");
    driver_stop(driver);
}

TEST(a_boss_struck_from_afar_says_each_line_once)
{
    struct driver *driver =
        start(ONE_FLOOR "pack = my_doll\n[item my_doll]\nname = Doll\n"
                        "on_wait = first 1: damage 20 to nearest\n"
                        "[enemy my_king]\nname = King\nglyph = K\nhealth = 30\nphases = 3\n"
                        "notice = 9\nquirks = boss, looms\nactions = bite\n"
                        "say = Welcome.\nsay_2 = Rude.\n"
                        "[floor 1]\npuzzle = yes\nlegend = K my_king\n"
                        "[map 1]\n##########\n#@......K>\n##########\n",
              PACE_OFF);
    arena_think(driver, ". d d d . m");
    const char *said = strstr(driver_text(driver), "│ King: Rude.");
    assert_non_null(said);
    assert_null(strstr(said + 1, "│ King: Rude."));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_from_different_rows_do_not_cover_each_other),
        cmocka_unit_test(a_long_message_keeps_the_wounds_of_both_sides),
        cmocka_unit_test(a_step_is_never_said_to_do_nothing),
        cmocka_unit_test(a_hex_that_will_displace_another_says_so_first),
        cmocka_unit_test(a_boss_struck_from_afar_says_each_line_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
