/* From the launcher a newcomer is playing in two presses, and a returning player in one. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"
#include "ui/hexed/screen.h"
#include "ui/play/play_private.h"
#include "ui/units/screen.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

static const struct game_screen *const screens[] = {&cards_screen, &hexed_screen, &units_screen,
                                                    NULL};

enum { GAME_COUNT = COUNT_OF(screens) - 1, SAVED_SEED = 4711 };

static const struct driver_setup windows[] = {
    {.screens = screens, .pace = PACE_OFF, .width = 80, .height = 24},
    {.screens = screens, .pace = PACE_OFF, .width = 40, .height = 16},
    {.screens = screens, .pace = PACE_OFF, .width = 80, .height = 24, .language = LANGUAGE_RUSSIAN},
    {.screens = screens, .pace = PACE_OFF, .width = 40, .height = 16, .language = LANGUAGE_RUSSIAN},
};

static const struct door_case {
    const char *digit;
    size_t game;
    const char *label;
    const char *level; /* of a daily; NULL for Continue */
} doors[] = {
    {"8", 0, "Continue"},
    {"9", 1, "Continue"},
    {"0", 2, "Continue"},
    {"4", 0, "Daily", "gauntlet"},
    {"5", 0, "Daily adventure", "adventure"},
    {"6", 1, "Daily", "descent"},
    {"7", 2, "Daily", "daily"},
};

/* Fails unless that game is in play, with no question over it. */
static const struct session *expect_playing(struct driver *driver, size_t game)
{
    const struct play *play = driver_play(driver);
    assert_non_null(play);
    assert_ptr_equal(play->screen, screens[game]);
    assert_non_null(play_view(play));
    assert_int_equal(play_stage(play)->open.count, play->menu_depth + 1);
    return play_session(play);
}

static const char *save_of(struct driver *driver, size_t game)
{
    static const char *const names[GAME_COUNT] = {"cards.save", "hexed.save", "units.save"};
    return driver_path(driver, names[game]);
}

/* Leaves an unfinished game of each kind, of which `latest` was played last. */
static struct driver *start_with_saves(const struct driver_setup *window, size_t latest)
{
    struct driver *driver = driver_start(window);
    for (size_t game = 0; game < GAME_COUNT; game++) {
        driver_restart(driver, &(struct driver_setup){screens[game], screens, APP_NEW,
                                                      .seed = SAVED_SEED, .pace = PACE_OFF});
    }
    driver_restart(driver, window);
    for (size_t game = 0; game < GAME_COUNT; game++) {
        const struct timespec times[2] = {{1}, {game == latest ? 2 : 1}};
        assert_int_equal(utimensat(AT_FDCWD, save_of(driver, game), times, 0), 0);
    }
    driver_restart(driver, window);
    return driver;
}

/* Every game has a Continue and a Daily, so a door is found by the digit before its label. */
static void click_door(struct driver *driver, const struct door_case *door)
{
    struct buffer text = {0};
    buffer_format(&text, "%s %s", door->digit, tr(door->label));
    driver_click(driver, text.bytes);
    buffer_free(&text);
}

TEST(a_newcomer_is_in_any_game_after_two_keys_or_two_clicks)
{
    static const char *const keys[GAME_COUNT] = {"enter enter", "2 enter", "3"};
    for (size_t round = 0; round < COUNT_OF(windows) * GAME_COUNT; round++) {
        const size_t game = round % GAME_COUNT;
        struct driver *driver = driver_start(&windows[round / GAME_COUNT]);
        assert_false(driver_shows(driver, tr("Daily")));
        driver_keys(driver, keys[game]);
        expect_playing(driver, game);
        driver_stop(driver);

        driver = driver_start(&windows[round / GAME_COUNT]);
        driver_click(driver, tr(screens[game]->words->title));
        if (!screens[game]->deals_at_once) {
            driver_click(driver, tr(screens[game]->start_label));
        }
        expect_playing(driver, game);
        driver_stop(driver);
    }
}

TEST(enter_goes_on_with_the_game_that_was_played_last)
{
    for (size_t game = 0; game < GAME_COUNT; game++) {
        struct driver *driver = start_with_saves(&windows[game], game);
        driver_keys(driver, "enter");
        assert_int_equal(session_origin(expect_playing(driver, game))->seed, SAVED_SEED);
        driver_stop(driver);
    }
}

TEST(each_unfinished_game_and_each_daily_is_one_key_or_one_click_away)
{
    for (size_t round = 0; round < COUNT_OF(windows) * 2; round++) {
        const struct driver_setup *window = &windows[round / 2];
        struct driver *driver = start_with_saves(window, 0);
        for (const struct door_case *door = doors; door < doors + COUNT_OF(doors); door++) {
            driver_restart(driver, window);
            if (door->level != NULL) {
                remove(save_of(driver, door->game)); /* or a daily would ask before ending it */
            }
            if (round % 2 == 0) {
                driver_keys(driver, door->digit);
            } else {
                click_door(driver, door);
            }
            const struct session *session = expect_playing(driver, door->game);
            if (door->level == NULL) {
                assert_int_equal(session_origin(session)->seed, SAVED_SEED);
            } else {
                assert_int_equal(session_origin(session)->daily, DRIVER_TODAY);
                assert_string_equal(level_id(session_level(session)), door->level);
            }
        }
        driver_stop(driver);
    }
}

TEST(a_daily_asks_before_it_ends_a_game_with_moves)
{
    struct driver *driver = start_with_saves(&windows[0], 0);
    driver_keys(driver, "enter left");
    driver_restart(driver, &windows[0]);
    driver_keys(driver, "4");
    assert_shows(driver, "Starting a new game ends the one in progress.");
    driver_keys(driver, "esc esc enter");
    assert_int_equal(session_origin(expect_playing(driver, 0))->seed, SAVED_SEED);
    driver_stop(driver);
}

TEST(a_finished_daily_is_ticked_and_leaves_nothing_to_continue)
{
    struct driver *driver = driver_start(&(struct driver_setup){
        screens[0], screens, APP_NEW, .daily = DRIVER_TODAY, .pace = PACE_OFF});
    while (!session_status(play_session(driver_play(driver))).over) {
        struct game_commands legal = {0};
        session_list_legal(play_session(driver_play(driver)), &legal);
        assert_null(play_apply(driver_play(driver), &legal.items[0]));
        commands_free(&legal);
    }
    driver_restart(driver, &windows[0]);
    assert_shows(driver, "4 Daily              ✓");
    assert_false(driver_shows(driver, "Continue"));
    driver_stop(driver);
}

TEST(a_damaged_save_is_named_behind_its_door)
{
    struct driver *driver = driver_start(&windows[0]);
    driver_write(driver, "cards.save", "nonsense");
    driver_restart(driver, &windows[0]);
    driver_keys(driver, "enter");
    assert_shows(driver, "The file will not be overwritten.");
    driver_expect_file(driver, "cards.save", "nonsense");
    driver_stop(driver);
}

TEST(a_returning_player_s_launcher_shows_every_door_at_every_size)
{
    for (size_t window = 0; window < COUNT_OF(windows); window += 2) {
        struct driver *driver = start_with_saves(&windows[window], 1);
        for (int32_t width = STAGE_LEAST_WIDTH; width < 100; width += 1 + width / 70 * 6) {
            for (int32_t height = STAGE_LEAST_HEIGHT; height < 40; height += 1 + height / 25 * 3) {
                driver_resize(driver, width, height);
                assert_shows(driver, tr("Daily adventure"));
            }
        }
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_is_in_any_game_after_two_keys_or_two_clicks),
        cmocka_unit_test(enter_goes_on_with_the_game_that_was_played_last),
        cmocka_unit_test(each_unfinished_game_and_each_daily_is_one_key_or_one_click_away),
        cmocka_unit_test(a_daily_asks_before_it_ends_a_game_with_moves),
        cmocka_unit_test(a_finished_daily_is_ticked_and_leaves_nothing_to_continue),
        cmocka_unit_test(a_damaged_save_is_named_behind_its_door),
        cmocka_unit_test(a_returning_player_s_launcher_shows_every_door_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
