/* The first visit, the lobby and the account. */
#include "host/data/accounts/links.h"
#include "host/scenes/rig.h"
#include "store/date.h"
#include "support/test.h"
#include "ui/play/play_private.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

static const struct driver_setup usual = {0};

static const struct session *game_of(const struct rig_visit *visit)
{
    assert_non_null(driver_play(visit->driver));
    assert_non_null(play_session(driver_play(visit->driver)));
    return play_session(driver_play(visit->driver));
}

/* With a pause before each, as a player would: a repeated key is dropped on a new screen. */
static void press(struct rig_visit *visit, const char *key)
{
    driver_wait(visit->driver, 1000);
    driver_keys(visit->driver, key);
}

TEST(a_newcomer_gives_a_name_and_plays_any_game_in_two_presses)
{
    static const char *const names[] = {"Anna", "Борис", "c3"};
    static const char *const presses[][2] = {{"enter", "enter"}, {"2", "enter"}, {"3", ""}};
    for (size_t game = 0; game < 3; game++) {
        struct rig_visit *visit = rig_arrive(names[game], usual);
        assert_shows(visit->driver, "What is your name?");
        driver_type(visit->driver, names[game]);
        press(visit, "enter");
        assert_string_equal(visit->visitor.player.name, names[game]);
        press(visit, presses[game][0]);
        press(visit, presses[game][1]);
        assert_ptr_equal(session_rules(game_of(visit)),
                         visit->hall->app->screens[game]->words->rules);
        rig_leave(visit);
    }
}

TEST(a_name_that_is_refused_stays_in_the_field_with_the_reason)
{
    rig_leave(rig_arrive_as("Anna", usual));
    struct rig_visit *visit = rig_arrive("new key", usual);
    driver_keys(visit->driver, "enter");
    assert_shows(visit->driver, "Type a name first.");
    driver_type(visit->driver, "anna");
    press(visit, "enter");
    assert_shows(visit->driver, "> anna");
    assert_shows(visit->driver, "taken");
    assert_int_equal(visit->visitor.player.id, 0);
    driver_type(visit->driver, "-q");
    driver_click(visit->driver, "OK");
    assert_string_equal(visit->visitor.player.name, "anna-q");
    rig_leave(visit);
}

TEST(a_code_from_the_account_links_a_second_key)
{
    struct rig_visit *first = rig_arrive_as("Anna", usual);
    struct rig_visit *second = rig_arrive("laptop", usual);
    char code[LINK_CODE_SIZE] = "";
    driver_click(first->driver, "Account");
    driver_keys(first->driver, "2");
    const char *dash = strchr(strstr(driver_text(first->driver), "Link another key"), '-');
    memcpy(code, dash - (LINK_CODE_SIZE - 1) / 2, LINK_CODE_SIZE - 1);

    driver_click(second->driver, "I have a link code");
    driver_type(second->driver, code);
    press(second, "enter");
    assert_int_equal(second->visitor.player.id, first->visitor.player.id);
    assert_shows(second->driver, "Who is here");
    rig_leave(first);
    rig_leave(second);
}

TEST(one_press_reaches_the_unfinished_game_or_any_daily)
{
    struct rig_visit *visit = rig_arrive_as("Anna", usual);
    driver_keys(visit->driver, "2 enter");
    rig_play(visit, 3);
    const uint64_t run = session_origin(game_of(visit))->run;
    rig_leave(visit);

    visit = rig_arrive_as("Anna", usual);
    driver_keys(visit->driver, "enter");
    assert_int_equal(session_origin(game_of(visit))->run, run);
    rig_leave(visit);

    static const char *const dailies[][2] = {
        {"4", "cards"}, {"5", "cards"}, {"6", "hexed"}, {"7", "units"}};
    for (size_t index = 0; index < 4; index++) {
        visit = rig_arrive_as("Boris", usual);
        driver_keys(visit->driver, dailies[index][0]);
        assert_int_equal(session_origin(game_of(visit))->daily, date_today());
        assert_string_equal(session_rules(game_of(visit))->name, dailies[index][1]);
        rig_leave(visit);
    }
}

TEST(the_arrows_reach_every_door_and_button_in_each_layout)
{
    enum { TARGETS = 3 + 4 + 6, STEPS = 400 };
    static const char *const arrows[] = {"up", "down", "left", "right"};
    static const struct point sizes[] = {{40, 16}, {80, 24}};
    for (size_t size = 0; size < 2; size++) {
        struct rig_visit *visit = rig_arrive_as(
            "Anna", (struct driver_setup){.width = sizes[size].x, .height = sizes[size].y});
        struct random random = random_stream(1, 0);
        bool seen[24][80] = {{false}};
        int32_t count = 0;
        for (int32_t step = 0; step < STEPS && count < TARGETS; step++) {
            driver_keys(visit->driver, arrows[random_below(&random, 4)]);
            const struct point at = driver_canvas(visit->driver)->cursor;
            count += !seen[at.y][at.x];
            seen[at.y][at.x] = true;
        }
        assert_int_equal(count, TARGETS);
        rig_leave(visit);
    }
}

TEST(others_see_who_plays_what_and_a_new_name)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    assert_shows(boris->driver, "in the lobby");
    driver_click(anna->driver, "Account");
    driver_keys(anna->driver, "1");
    driver_type(anna->driver, "Anya");
    press(anna, "enter");
    assert_shows(anna->driver, "Your name is now Anya.");
    driver_keys(anna->driver, "2 enter");
    driver_wait(boris->driver, 3000);
    assert_shows(boris->driver, "Anya");
    assert_shows(boris->driver, "floor 0");
    assert_shows(boris->driver, "1 playing");
    rig_leave(anna);
    rig_leave(boris);
}

TEST(deleting_is_asked_twice_and_enter_alone_never_does_it)
{
    struct rig_visit *visit = rig_arrive_as("Anna", usual);
    driver_click(visit->driver, "Account");
    driver_keys(visit->driver, "5 left enter");
    assert_shows(visit->driver, "Are you sure?");
    press(visit, "enter");
    assert_false(visit->visitor.is_deleting);
    press(visit, "enter");
    driver_keys(visit->driver, "5 left enter left enter");
    assert_true(visit->visitor.is_deleting);
    assert_true(app_is_done(driver_app(visit->driver)));
    rig_leave(visit);
}

TEST(a_key_is_answered_while_the_database_keeps_a_write_waiting)
{
    struct rig_visit *visit = rig_arrive_as("Anna", usual);
    sqlite3 *other = NULL;
    assert_int_equal(sqlite3_open(DB_FILE, &other), SQLITE_OK);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    db_set_patience(visit->visitor.db, INT32_MAX);
    visit->hooks.attend = visit->hall->hooks.attend;
    driver_click(visit->driver, "Account");
    driver_keys(visit->driver, "1 x enter 4");
    assert_non_null(game_of(visit));
    assert_string_equal(visit->visitor.player.name, "Anna");
    sqlite3_close(other);
    rig_await(visit, "Your name is now x.");
    rig_leave(visit);
}

TEST(an_idle_visitor_wakes_once_a_minute_and_draws_nothing)
{
    enum { MINUTE = 60000, MINUTES = 10 };
    static const char *const places[] = {"", "1 enter"};
    for (size_t place = 0; place < 2; place++) {
        struct rig_visit *visit = rig_arrive_as("Anna", usual);
        struct app *app = driver_app(visit->driver);
        driver_keys(visit->driver, places[place]);
        driver_wait(visit->driver, (int64_t)MINUTES * MINUTE);
        int32_t wakings = 0;
        const int64_t end = driver_now(visit->driver) + (int64_t)MINUTES * MINUTE;
        for (int64_t now = app_deadline(app); now <= end; now = app_deadline(app), wakings++) {
            app_advance(app, now);
            app_after_frame(app, now);
            assert_false(app_is_stale(app));
        }
        assert_int_equal(wakings, MINUTES);
        rig_leave(visit);
    }
}

TEST(no_error_or_warning_names_a_folder)
{
    struct rig_visit *visit = rig_arrive_as("Anna", usual);
    FILE *save = fopen("players/1/cards.save", "w");
    fputs("nonsense\n", save);
    fclose(save);
    driver_keys(visit->driver, "1 enter");
    assert_shows(visit->driver, "cards.save");
    assert_false(driver_shows(visit->driver, "players"));
    rig_leave(visit);

    visit = rig_arrive_as("Anna", usual);
    driver_keys(visit->driver, "2 enter");
    assert_int_equal(rename("players", "elsewhere"), 0);
    fclose(fopen("players", "w"));
    rig_play(visit, 1);
    app_finish(driver_app(visit->driver));
    assert_contains(app_farewell(driver_app(visit->driver)), "not being saved");
    assert_null(strstr(app_farewell(driver_app(visit->driver)), "players"));
    rig_leave(visit);
}

/* Closings are asked for too, since the kernel would merge two openings in a row. */
TEST(the_lobby_reads_a_games_records_once)
{
    struct buffer path = {0};
    char events[BUFSIZ];
    rig_finish_game("Anna", 0, date_today());
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_click(anna->driver, "News");
    player_folder(VISITOR_DIRECTORY, anna->visitor.player.id, &path);
    buffer_add(&path, "/cards.records");
    const int watch = inotify_init1(IN_NONBLOCK);
    assert_true(inotify_add_watch(watch, path.bytes, IN_OPEN | IN_CLOSE) >= 0);
    press(anna, "esc");
    assert_shows(anna->driver, "✓");
    assert_int_equal(read(watch, events, sizeof events), 2 * sizeof(struct inotify_event));
    close(watch);
    buffer_free(&path);
    rig_leave(anna);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_newcomer_gives_a_name_and_plays_any_game_in_two_presses),
        RIG_TEST(a_name_that_is_refused_stays_in_the_field_with_the_reason),
        RIG_TEST(a_code_from_the_account_links_a_second_key),
        RIG_TEST(one_press_reaches_the_unfinished_game_or_any_daily),
        RIG_TEST(the_arrows_reach_every_door_and_button_in_each_layout),
        RIG_TEST(others_see_who_plays_what_and_a_new_name),
        RIG_TEST(the_lobby_reads_a_games_records_once),
        RIG_TEST(deleting_is_asked_twice_and_enter_alone_never_does_it),
        RIG_TEST(a_key_is_answered_while_the_database_keeps_a_write_waiting),
        RIG_TEST(an_idle_visitor_wakes_once_a_minute_and_draws_nothing),
        RIG_TEST(no_error_or_warning_names_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
