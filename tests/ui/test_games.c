/* The shared scenes over the real games: their menus, lists and keys, and a storm through it all.
 */
#include "game/bot.h"
#include "game/memory.h"
#include "support/test.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"
#include "ui/hexed/screen.h"
#include "ui/play/play_private.h"
#include "ui/units/screen.h"

#include <stdlib.h>

static const struct game_screen *const screens[] = {&cards_screen, &hexed_screen, &units_screen,
                                                    NULL};

enum { GAME_COUNT = COUNT_OF(screens) - 1 };

TEST(every_default_key_is_real_and_means_one_thing)
{
    struct driver *driver = driver_start(&(struct driver_setup){.screens = screens});
    const struct keymap *keymap = &driver_app(driver)->stage.keymap;
    for (size_t index = 0; index < keymap->count; index++) {
        const struct key_binding *binding = &keymap->bindings[index];
        for (size_t key = 0; key < binding->key_count; key++) {
            if (binding->keys[key] == 0 ||
                keymap_conflict(keymap, binding, binding->keys[key]) != NULL) {
                fail_msg("%s %s: %s", binding->scope, binding->definition->name,
                         binding->definition->keys);
            }
        }
    }
    driver_stop(driver);
}

static void page_through(struct driver *driver)
{
    for (int page = 0; page < 8; page++) {
        driver_keys(driver, "page-down");
    }
}

/* Opens each entry of the menu that is on top, and pages through whatever that shows. */
static void open_every_entry(struct driver_setup setup, const char *way_there)
{
    struct driver *driver = driver_start(&setup);
    int entries = 0;
    for (bool is_last = false; !is_last; entries++) {
        driver_restart(driver, &setup);
        driver_keys(driver, way_there);
        for (int step = 0; step < entries; step++) {
            driver_keys(driver, "down");
        }
        driver_keys(driver, "enter");
        is_last = app_is_done(driver_app(driver));
        page_through(driver);
        assert_true(entries < 30);
    }
    assert_true(entries >= 5);
    driver_stop(driver);
}

TEST(all_that_the_menus_lead_to_fits_the_smallest_window_in_both_languages)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        for (size_t game = 0; game < GAME_COUNT; game++) {
            struct driver_setup setup = {screens[game],   screens,      .seed = 1,
                                         .width = 40,     .height = 16, .language = language,
                                         .pace = PACE_OFF};
            if (!screens[game]->deals_at_once) {
                open_every_entry(setup, "home");
            }
            setup.opening = APP_NEW;
            open_every_entry(setup, "esc home");
        }
    }
}

TEST(the_launcher_and_the_keys_fit_every_size_in_both_languages)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver = driver_start(&(struct driver_setup){
            .screens = screens, .language = language, .pace = PACE_OFF, .ascii = language > 0});
        for (int32_t width = STAGE_LEAST_WIDTH; width < 100; width += 1 + width / 70 * 6) {
            for (int32_t height = STAGE_LEAST_HEIGHT; height < 40; height += 1 + height / 25 * 3) {
                driver_resize(driver, width, height);
                assert_contains(driver_text(driver), tr(screens[GAME_COUNT - 1]->words->title));
            }
        }
        driver_resize(driver, STAGE_LEAST_WIDTH, STAGE_LEAST_HEIGHT);
        driver_keys(driver, "left left enter end up enter");
        page_through(driver);
        assert_contains(driver_text(driver), tr("Reset all keys"));
        driver_stop(driver);
    }
}

static void play_to_the_end(struct driver *driver, const char *bot_name)
{
    struct play *play = driver_play(driver);
    const struct game_bot *bot = bot_find(play->rules, bot_name);
    void *memory = memory_allocate(bot->memory_size + 1, 1);
    struct random random = random_stream(1, 0);
    struct game_command command;
    while (!session_status(play_session(play)).over) {
        assert_true(bot->choose(session_state(play_session(play)), memory, &random, &command));
        assert_null(play_apply(play, &command));
    }
    free(memory);
    driver_keys(driver, "f12");
}

TEST(a_daily_s_result_and_replay_fit_the_smallest_window_in_both_languages)
{
    static const char *const bots[] = {"random", "runner"};
    for (size_t round = 0; round < COUNT_OF(bots) * LANGUAGE_COUNT; round++) {
        const size_t game = round / LANGUAGE_COUNT;
        struct driver *driver = driver_start(
            &(struct driver_setup){screens[game], screens, APP_NEW, .daily = DRIVER_TODAY,
                                   .width = 40, .height = 16, .language = round % LANGUAGE_COUNT});
        play_to_the_end(driver, bots[game]);
        page_through(driver);
        assert_contains(driver_text(driver), "2026-03-14");
        driver_click(driver, tr("Replay"));
        driver_wait(driver, 3000);
        driver_keys(driver, "9 3 right left end");
        driver_settle(driver);
        driver_keys(driver, "esc");
        assert_contains(driver_text(driver), tr("Restart"));
        driver_stop(driver);
    }
}

TEST(a_solved_puzzle_offers_the_next_and_counts_in_the_menu)
{
    struct driver *driver = driver_start(&(struct driver_setup){&cards_screen, .pace = PACE_OFF});
    assert_contains(driver_text(driver), " 0/");
    driver_click(driver, "Puzzles");
    assert_contains(driver_text(driver), "par ");
    driver_keys(driver, "enter");
    assert_contains(level_id(session_level(play_session(driver_play(driver)))), "puzzles/01");
    play_to_the_end(driver, "planner");
    assert_contains(driver_text(driver), "Solved");
    driver_keys(driver, "enter");
    assert_contains(level_id(session_level(play_session(driver_play(driver)))), "puzzles/02");
    driver_keys(driver, "esc");
    driver_click(driver, "Main menu");
    assert_contains(driver_text(driver), " 1/");
    driver_click(driver, "Puzzles");
    assert_contains(driver_text(driver), "★");
    driver_stop(driver);
}

TEST(a_long_menu_keeps_its_large_title_in_the_usual_window)
{
    struct driver *driver = driver_start(&(struct driver_setup){&cards_screen, .pace = PACE_OFF});
    assert_shows(driver, "Exit");
    assert_false(driver_shows(driver, "─ Cards ─"));
    driver_resize(driver, 64, STAGE_LEAST_HEIGHT);
    assert_shows(driver, "─ Cards ─");
    driver_stop(driver);
}

/* STORM_SEEDS=100 in the environment makes a longer one. */
TEST(a_storm_of_keys_clicks_and_resizes_breaks_nothing)
{
    const char *wanted = getenv("STORM_SEEDS");
    const uint32_t seeds = wanted != NULL ? (uint32_t)strtoul(wanted, NULL, 10) : 2;
    for (uint32_t seed = 0; seed < seeds * (GAME_COUNT + 1); seed++) {
        const uint32_t round = seed / (GAME_COUNT + 1);
        const struct game_screen *game = screens[seed % (GAME_COUNT + 1)];
        struct driver *driver = driver_start(
            &(struct driver_setup){game, screens, game != NULL ? APP_CONTINUE : APP_LAUNCHER,
                                   .seed = seed + 1, .language = round % LANGUAGE_COUNT,
                                   .ascii = round % 3 == 2, .no_colour = round % 5 == 4});
        driver_storm(driver, seed, 800);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_key_is_real_and_means_one_thing),
        cmocka_unit_test(all_that_the_menus_lead_to_fits_the_smallest_window_in_both_languages),
        cmocka_unit_test(the_launcher_and_the_keys_fit_every_size_in_both_languages),
        cmocka_unit_test(a_daily_s_result_and_replay_fit_the_smallest_window_in_both_languages),
        cmocka_unit_test(a_solved_puzzle_offers_the_next_and_counts_in_the_menu),
        cmocka_unit_test(a_long_menu_keeps_its_large_title_in_the_usual_window),
        cmocka_unit_test(a_storm_of_keys_clicks_and_resizes_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
