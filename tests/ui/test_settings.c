/* The screens for settings and keys, over the toy game. */
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};
static const struct driver_setup at_menu = {0};

TEST(settings_apply_at_once_and_last)
{
    struct driver *driver = toy_start(at_menu);
    driver_click(driver, "Settings");
    driver_click(driver, "Theme");
    driver_keys(driver, "down left down left down enter");
    assert_shows(driver, "+-----");
    driver_keys(driver, "home left");
    assert_shows(driver, "Русский");
    assert_string_equal(tr("Settings"), "Настройки");
    toy_restart(driver, at_menu);
    assert_string_equal(tr("Settings"), "Настройки");
    assert_int_equal(app_wishes(driver_app(driver)).theme, THEME_LIGHT);
    assert_false(app_wishes(driver_app(driver)).mouse);
    assert_true(driver_canvas(driver)->ascii);
    assert_int_equal(stage_pace(play_stage(driver_play(driver))), PACE_OFF);
    driver_stop(driver);
}

TEST(the_inheritance_is_forgotten_only_when_confirmed)
{
    struct driver *driver = toy_start(new_game);
    toy_finish(driver);
    toy_restart(driver, at_menu);
    driver_click(driver, "Settings");
    driver_click(driver, "Forget");
    driver_keys(driver, "enter");
    assert_int_equal(profile_get(slot_inheritance(driver_play(driver)->slot), "games"), 1);
    driver_keys(driver, "enter left enter");
    assert_int_equal(profile_get(slot_inheritance(driver_play(driver)->slot), "games"), 0);
    driver_stop(driver);
}

static void open_rebinding(struct driver *driver, const char *action)
{
    driver_keys(driver, "esc");
    driver_click(driver, "Settings");
    driver_click(driver, "Keys");
    driver_click(driver, action);
}

TEST(a_rebound_key_works_lasts_and_shows_in_help_and_hints)
{
    struct driver *driver = toy_start(new_game);
    open_rebinding(driver, "Roll");
    assert_shows(driver, "It replaces: r");
    driver_keys(driver, "up");
    assert_shows(driver, "cannot be bound");
    driver_keys(driver, "ж");
    toy_restart(driver, new_game);
    driver_keys(driver, "r semicolon");
    assert_int_equal(toy_moves(driver), 1);
    assert_shows(driver, "; roll");
    driver_keys(driver, "?");
    assert_shows(driver, ";         Roll");
    driver_keys(driver, "esc");
    open_rebinding(driver, "Reset all keys");
    driver_keys(driver, "left enter esc esc esc r");
    assert_int_equal(toy_moves(driver), 2);
    driver_stop(driver);
}

TEST(a_conflict_is_caught_and_the_key_moves_only_when_confirmed)
{
    struct driver *driver = toy_start(new_game);
    open_rebinding(driver, "Roll");
    driver_keys(driver, "q");
    assert_shows(driver, "q already means “Save and exit”");
    driver_keys(driver, "enter");
    assert_shows(driver, "q Ctrl-C");
    driver_keys(driver, "enter q left enter");
    toy_restart(driver, new_game);
    driver_keys(driver, "q");
    assert_int_equal(toy_moves(driver), 1);
    driver_keys(driver, "ctrl-c");
    assert_true(app_is_done(driver_app(driver)));
    driver_stop(driver);
}

TEST(a_mistake_in_the_settings_is_shown_with_its_place)
{
    static const char *const cases[][2] = {
        {"[keys toy]\nrol = x\n", "roll"},
        {"[keys toy]\nroll = x hyper\n", "'hyper'"},
        {"[keys toy]\nroll = x\nbank = x\n", "already bound"},
        {"[keys toy]\nroll = x\nbank = ч\n", "already bound"}, /* one key, in two layouts */
        {"[keys toy]\nroll = enter\n", "'activate'"},
        {"[keys toy]\nroll = 1 2 3 4 5\n", "4 keys"},
        {"[keys chess]\nroll = x\n", "'chess'"},
        {"[settings]\ntheme = drak\n", "dark"},
    };
    struct driver *driver = toy_start(at_menu);
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        driver_write(driver, "settings.ini", cases[index][0]);
        toy_restart(driver, (struct driver_setup){.width = 200});
        assert_shows(driver, "settings.ini:");
        assert_shows(driver, cases[index][1]);
    }
    driver_stop(driver);
}

TEST(rebinding_rewrites_only_the_actions_that_it_changes)
{
    struct driver *driver = toy_start(at_menu);
    driver_write(driver, "settings.ini",
                 "[keys]\nHelp: F1  ? ; as I like it\n[keys toy]\nroll = t ; dice\n");
    toy_restart(driver, new_game);
    open_rebinding(driver, "Roll");
    driver_keys(driver, "b left enter");
    driver_expect_file(
        driver, "settings.ini",
        "[keys]\nHelp: F1  ? ; as I like it\n[keys toy]\nroll = b ; dice\nbank = none\n");
    driver_stop(driver);
}

TEST(rebinding_lasts_when_the_file_repeats_the_action)
{
    struct driver *driver = toy_start(at_menu);
    driver_write(driver, "settings.ini", "[keys toy]\nroll = t\nroll = y\n");
    toy_restart(driver, new_game);
    driver_keys(driver, "esc");
    open_rebinding(driver, "Roll");
    driver_keys(driver, "x");
    toy_restart(driver, new_game);
    driver_keys(driver, "esc x");
    assert_int_equal(toy_moves(driver), 1);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_apply_at_once_and_last),
        cmocka_unit_test(the_inheritance_is_forgotten_only_when_confirmed),
        cmocka_unit_test(a_rebound_key_works_lasts_and_shows_in_help_and_hints),
        cmocka_unit_test(a_conflict_is_caught_and_the_key_moves_only_when_confirmed),
        cmocka_unit_test(a_mistake_in_the_settings_is_shown_with_its_place),
        cmocka_unit_test(rebinding_rewrites_only_the_actions_that_it_changes),
        cmocka_unit_test(rebinding_lasts_when_the_file_repeats_the_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
