/* One visitor watches another. */
#include "game/bot.h"
#include "game/memory.h"
#include "game/units.h"
#include "host/scenes/following.h"
#include "host/scenes/rig.h"
#include "store/date.h"
#include "support/play.h"
#include "support/test.h"
#include "ui/preferences.h"

#include <stdlib.h>

enum { BEHIND_MS = 100, NOTICE_MS = 2000, TO_THE_END = 10000 };

static const struct driver_setup usual = {0};

static void watch_first(struct rig_visit *watcher)
{
    driver_click(watcher->driver, "[ Watch");
    driver_keys(watcher->driver, "enter");
    driver_wait(watcher->driver, BEHIND_MS);
}

static bool sees_a_game(const struct rig_visit *watcher)
{
    return following_is_shown(watcher->hall->following);
}

static void expect_same_state(struct rig_visit *player, struct rig_visit *watcher)
{
    struct buffer played = {0};
    struct buffer seen = {0};
    assert_true(sees_a_game(watcher));
    assert_string_equal(play_describe(play_session(watcher->hall->following->play), &seen),
                        play_describe(play_session(driver_play(player->driver)), &played));
    buffer_free(&played);
    buffer_free(&seen);
}

TEST(a_late_joiner_has_the_players_state_and_keeps_up_in_every_game)
{
    static const char *const openings[] = {"1 enter", "2 enter", "3"};
    for (size_t game = 0; game < 3; game++) {
        struct rig_visit *anna = rig_arrive_as("Anna", usual);
        driver_keys(anna->driver, openings[game]);
        rig_play(anna, 5);
        struct rig_visit *boris =
            rig_arrive_as("Boris", (struct driver_setup){.width = 40, .height = 16});
        watch_first(boris);
        for (int32_t turn = 0; turn < 6; turn++) {
            expect_same_state(anna, boris);
            rig_play(anna, 1 + turn % 2);
            driver_keys(boris->driver, "up x space");
            driver_wait(boris->driver, BEHIND_MS);
        }
        driver_resize(boris->driver, 160, 48);
        driver_wait(boris->driver, 1000);
        expect_same_state(anna, boris);
        rig_leave(anna);
        rig_leave(boris);
    }
}

static void watch_a_bot(const char *door, const char *level, const char *name)
{
    enum { MOVES_A_LOOK = 9 };
    const struct driver_setup cramped = {.width = 40, .height = 16, .language = LANGUAGE_RUSSIAN};
    struct rig_visit *anna = rig_arrive_as("Anna", cramped);
    driver_keys(anna->driver, door);
    struct play *play = driver_play(anna->driver);
    play_start_level(play, level);
    play->request.prepares = false;
    app_refresh(play->app);
    driver_wait(anna->driver, 1);
    struct rig_visit *boris = rig_arrive_as("Boris", cramped);
    driver_click(boris->driver, "Смотреть");
    driver_keys(boris->driver, "enter");

    const struct game_bot *bot = bot_find(play->rules, name);
    void *memory = memory_allocate(1, bot->memory_size + 1);
    struct random random = random_stream(1, 0);
    struct game_command command;
    for (int32_t move = 1; !session_status(play_session(play)).over; move++) {
        assert_true(bot->choose(session_state(play_session(play)), memory, &random, &command));
        assert_null(play_apply(play, &command));
        if (move % MOVES_A_LOOK == 0) {
            rig_play(anna, 0);
            driver_wait(boris->driver, BEHIND_MS);
        }
    }
    rig_play(anna, 0);
    driver_wait(boris->driver, BEHIND_MS);
    expect_same_state(anna, boris);
    rig_await(anna, "1 из 1");
    free(memory);
    rig_leave(anna);
    rig_leave(boris);
}

/* Bots get as far as shops and choices. The smallest window also has to hold the player's place. */
TEST(a_whole_run_is_followed_to_its_end)
{
    watch_a_bot("1", "adventure", "greedy");
    watch_a_bot("2", NULL, "brawler");
}

TEST(a_watcher_goes_on_to_the_next_game_and_hears_when_the_player_leaves)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "1 enter");
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    rig_play(anna, TO_THE_END);
    driver_wait(boris->driver, BEHIND_MS);
    assert_shows(boris->driver, "The end: ");

    driver_wait(anna->driver, 2000);
    driver_click(anna->driver, "Restart");
    driver_wait(boris->driver, BEHIND_MS);
    expect_same_state(anna, boris);
    assert_false(driver_shows(boris->driver, "The end: "));

    driver_keys(anna->driver, "esc");
    driver_click(anna->driver, "Main menu");
    driver_keys(anna->driver, "esc");
    driver_wait(boris->driver, NOTICE_MS);
    assert_shows(boris->driver, "Anna is between games.");
    driver_click(anna->driver, "Account");
    driver_keys(anna->driver, "1 A n y a enter 2 enter");
    driver_wait(boris->driver, 2 * NOTICE_MS);
    expect_same_state(anna, boris);
    assert_shows(boris->driver, "Anya · Hexed");

    rig_leave(anna);
    driver_wait(boris->driver, NOTICE_MS);
    assert_shows(boris->driver, "Anya has left.");
    rig_leave(boris);
}

TEST(the_player_counts_watchers_hears_cheers_and_can_refuse)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "1 enter");
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    driver_wait(anna->driver, NOTICE_MS);
    assert_shows(anna->driver, "1 watcher");

    const size_t scenes = anna->hall->app->stage.open.count;
    driver_click(boris->driver, "Nice move!");
    driver_keys(boris->driver, "4");
    assert_shows(boris->driver, "Wait a moment");
    driver_wait(anna->driver, NOTICE_MS);
    assert_shows(anna->driver, "Boris: Nice move!");
    assert_int_equal(anna->hall->app->stage.open.count, scenes);
    driver_wait(anna->driver, 2 * NOTICE_MS);
    assert_shows(anna->driver, "1 watcher");

    driver_keys(anna->driver, "esc");
    driver_click(anna->driver, "Refuse watchers");
    driver_wait(boris->driver, NOTICE_MS);
    assert_false(sees_a_game(boris));
    assert_shows(boris->driver, "does not want to be watched");
    assert_false(driver_shows(anna->driver, "1 watcher"));
    rig_leave(anna);

    anna = rig_arrive_as("Anna", usual);
    assert_true(anna->visitor.player.refuses_watchers);
    rig_leave(anna);
    rig_leave(boris);
}

TEST(no_frame_of_a_daily_shows_before_the_watchers_own_attempt)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "1 enter");
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    play_start_daily(driver_play(anna->driver), NULL, date_today());
    driver_keys(anna->driver, "x");
    rig_play(anna, 1);
    assert_int_equal(session_origin(play_session(driver_play(anna->driver)))->daily, date_today());

    /* The database is slow to answer, and the journal is read first. */
    int64_t (*attend_at_once)(void *, int64_t) = boris->hooks.attend;
    boris->hooks.attend = boris->hall->hooks.attend;
    for (int32_t time = 0; time < BEHIND_MS; time++) {
        driver_wait(boris->driver, 1);
        assert_true(!sees_a_game(boris) ||
                    session_origin(play_session(boris->hall->following->play))->daily == 0);
    }
    boris->hooks.attend = attend_at_once;
    driver_wait(boris->driver, NOTICE_MS);
    assert_false(sees_a_game(boris));
    assert_shows(boris->driver, "daily");

    rig_finish_game("Boris", 0, date_today());
    driver_wait(boris->driver, 2 * NOTICE_MS);
    expect_same_state(anna, boris);
    rig_leave(anna);
    rig_leave(boris);
}

TEST(a_change_to_the_account_in_one_visit_holds_for_the_other)
{
    struct rig_visit *desk = rig_arrive_as("Anna", usual);
    struct rig_visit *laptop = rig_arrive_as("Anna", usual);
    driver_keys(desk->driver, "1 enter");
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    driver_click(laptop->driver, "Account");
    driver_keys(laptop->driver, "1 A n y a enter");
    driver_wait(boris->driver, NOTICE_MS);
    expect_same_state(desk, boris);
    assert_shows(boris->driver, "Anya · Cards");

    driver_keys(desk->driver, "esc");
    driver_click(desk->driver, "Refuse watchers");
    driver_wait(laptop->driver, 2 * NOTICE_MS);
    driver_keys(laptop->driver, "enter");
    driver_click(laptop->driver, "Allow watchers");
    driver_keys(desk->driver, "esc");
    driver_click(desk->driver, "Main menu");
    driver_keys(desk->driver, "esc");
    assert_shows(desk->driver, "Anya");
    assert_false(desk->visitor.player.refuses_watchers);
    rig_leave(desk);
    rig_leave(laptop);
    rig_leave(boris);
}

static void place_cube(struct rig_visit *player, struct rig_visit *watcher, struct point cell)
{
    const struct game_command command = {UNITS_VERB_CUBE, 2, {cell.x, cell.y}};
    assert_null(play_apply(driver_play(player->driver), &command));
    rig_play(player, 0);
    driver_wait(watcher->driver, BEHIND_MS);
}

/* Fails unless the cell is in sight. */
static struct point locate(struct rig_visit *watcher, struct point cell)
{
    return driver_locate(watcher->driver, ACTION_LOCAL, cell);
}

TEST(a_large_field_shows_each_edit_until_the_watcher_looks_round_it)
{
    const struct point corner = {0, 0};
    const struct point far = {31, 31};
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "3");
    play_start_text(driver_play(anna->driver), "large",
                    "[units]\nwidth = 32\nheight = 32\nunits = 0\n", 1);
    rig_play(anna, 0);
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    assert_shows(boris->driver, "scroll");
    assert_false(driver_shows(boris->driver, "Pause"));
    place_cube(anna, boris, far);
    locate(boris, far);

    driver_keys(boris->driver, "left left up up");
    const struct point place = locate(boris, corner);
    place_cube(anna, boris, (struct point){far.x - 1, far.y});
    assert_true(point_equal(locate(boris, corner), place));
    driver_click_at(boris->driver, locate(boris, (struct point){23, 21}), MOUSE_LEFT);
    locate(boris, far);

    driver_click(boris->driver, "[ - ]");
    assert_false(driver_shows(boris->driver, "scroll"));
    driver_keys(boris->driver, "+");
    assert_shows(boris->driver, "scroll");
    expect_same_state(anna, boris);
    rig_leave(anna);
    rig_leave(boris);
}

TEST(no_input_of_a_watcher_changes_a_field_a_puzzle_or_the_lab)
{
    static const char *const levels[] = {"maze", "puzzles/40-expedition", "lab"};
    static const char *const names[] = {"Anna", "Clara", "Elke"};
    static const char keys[] = "+ + left W D c m x u g v o tab - - - - - 0 down space . +";
    for (size_t index = 0; index < COUNT_OF(levels); index++) {
        struct rig_visit *anna = rig_arrive_as(names[index], usual);
        driver_keys(anna->driver, "3");
        play_start_level(driver_play(anna->driver), levels[index]);
        rig_play(anna, 0);
        assert_string_equal(level_id(session_level(play_session(driver_play(anna->driver)))),
                            levels[index]);
        struct rig_visit *boris = rig_arrive_as("Boris", usual);
        watch_first(boris);
        for (int32_t cell = 0; cell < 80 * 22; cell += 13) {
            driver_click_at(boris->driver, (struct point){cell % 80, 1 + cell / 80}, MOUSE_LEFT);
        }
        driver_resize(boris->driver, 40, 16);
        driver_keys(boris->driver, keys);
        expect_same_state(anna, boris);
        rig_leave(anna);
        rig_leave(boris);
    }
}

TEST(a_cheer_bears_the_name_that_its_sender_took_in_another_visit)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "1 enter");
    struct rig_visit *desk = rig_arrive_as("Boris", usual);
    watch_first(desk);
    struct rig_visit *laptop = rig_arrive_as("Boris", usual);
    driver_click(laptop->driver, "Account");
    driver_keys(laptop->driver, "1 B o b enter");
    driver_wait(desk->driver, NOTICE_MS);
    driver_keys(desk->driver, "2");
    driver_wait(anna->driver, NOTICE_MS);
    assert_shows(anna->driver, "Bob: Nice move!");
    rig_leave(laptop);
    rig_leave(desk);
    rig_leave(anna);
}

/* The pace at which a watcher is shown the next move, once so many watch in all. */
static enum pace pace_among(size_t watchers, struct rig_visit *player, struct rig_visit *watcher)
{
    struct presence *others[64];
    const struct guest game = {player->visitor.player, .board.game = "cards"};
    for (size_t i = 1; i < watchers; i++) {
        others[i] = presence_enter(VISITOR_DIRECTORY, &(struct player){0});
        presence_watch(others[i], &game);
    }
    driver_keys(player->driver, "x");
    driver_wait(player->driver, NOTICE_MS);
    driver_wait(watcher->driver, NOTICE_MS);
    rig_play(player, 1);
    driver_wait(watcher->driver, BEHIND_MS);
    expect_same_state(player, watcher);
    for (size_t i = 1; i < watchers; i++) {
        presence_leave(others[i]);
    }
    return watcher->hall->following->play->timeline.pace;
}

TEST(the_more_watch_a_game_the_fewer_frames_each_is_sent)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_keys(anna->driver, "1 enter");
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    watch_first(boris);
    assert_int_equal(pace_among(17, anna, boris), PACE_OFF); /* never more than his own setting */
    settings_override(boris->visitor.store, SETTING_ANIMATION, PACE_FULL);
    preferences_apply(boris->hall->app);
    assert_int_equal(pace_among(17, anna, boris), PACE_SHORT);
    assert_int_equal(pace_among(16, anna, boris), PACE_FULL);
    assert_int_equal(pace_among(49, anna, boris), PACE_OFF);
    driver_keys(boris->driver, "esc");
    assert_int_equal(stage_pace(&boris->hall->app->stage), PACE_FULL);
    rig_leave(anna);
    rig_leave(boris);
}

TEST(a_watcher_is_not_told_to_move_or_which_keys_to_press)
{
    static const struct {
        const char *opening;
        const char *common;
        const char *orders[4];
    } games[] = {
        {"1", "Whirl", {"e: Whirl", "Take a card"}},
        {"2", "move, in AP", {"Your move", "g  exit", "   z"}},
    };
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        struct rig_visit *anna = rig_arrive_as("Anna", usual);
        driver_keys(anna->driver, games[game].opening);
        play_start_level(driver_play(anna->driver), game == 0 ? "adventure" : NULL);
        driver_play(anna->driver)->request.prepares = false;
        rig_play(anna, 0);
        struct rig_visit *boris = rig_arrive_as("Boris", usual);
        watch_first(boris);
        assert_shows(boris->driver, games[game].common);
        for (size_t i = 0; games[game].orders[i] != NULL; i++) {
            assert_shows(anna->driver, games[game].orders[i]);
            assert_false(driver_shows(boris->driver, games[game].orders[i]));
        }
        rig_leave(anna);
        rig_leave(boris);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_late_joiner_has_the_players_state_and_keeps_up_in_every_game),
        RIG_TEST(a_whole_run_is_followed_to_its_end),
        RIG_TEST(a_watcher_is_not_told_to_move_or_which_keys_to_press),
        RIG_TEST(a_watcher_goes_on_to_the_next_game_and_hears_when_the_player_leaves),
        RIG_TEST(the_player_counts_watchers_hears_cheers_and_can_refuse),
        RIG_TEST(no_frame_of_a_daily_shows_before_the_watchers_own_attempt),
        RIG_TEST(a_change_to_the_account_in_one_visit_holds_for_the_other),
        RIG_TEST(a_cheer_bears_the_name_that_its_sender_took_in_another_visit),
        RIG_TEST(the_more_watch_a_game_the_fewer_frames_each_is_sent),
        RIG_TEST(a_large_field_shows_each_edit_until_the_watcher_looks_round_it),
        RIG_TEST(no_input_of_a_watcher_changes_a_field_a_puzzle_or_the_lab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
