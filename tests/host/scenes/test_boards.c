/* The boards, game over's line about them, and the shared levels. */
#include "host/data/boards/shared.h"
#include "host/scenes/ranking_private.h"
#include "host/scenes/rig.h"
#include "program.h"
#include "store/date.h"
#include "store/disk/file.h"
#include "support/test.h"
#include "ui/play/play_private.h"

#include <string.h>

enum { TO_THE_END = 10000 };

static const struct driver_setup usual = {0};

static const struct ranking *open_board(const struct rig_visit *visit)
{
    const struct scenes *open = &visit->hall->app->stage.open;
    assert_ptr_equal(open->items[open->count - 1].type->draw, ranking_draw);
    return open->items[open->count - 1].self;
}

static void expect_text(struct rig_visit *visit, const char *format, long long one, long long other)
{
    struct buffer text = {0};
    buffer_format(&text, format, one, other);
    rig_await(visit, buffer_text(&text));
    buffer_free(&text);
}

TEST(game_over_tells_the_place_and_leads_to_the_board_and_its_replays)
{
    static const char *const names[] = {"Boris", "Clara", "Dmitri", "Elke"};
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    int64_t scores[4];
    for (uint32_t index = 0; index < 4; index++) {
        scores[index] = rig_finish_game(names[index], index + 1, 0);
    }
    driver_keys(anna->driver, "1 enter");
    rig_play(anna, TO_THE_END);
    const int64_t score = session_status(play_session(driver_play(anna->driver))).score;
    long long rank = 1;
    for (size_t index = 0; index < 4; index++) {
        rank += scores[index] >= score;
    }
    expect_text(anna, "Place %lld of %lld this week", rank, 5);
    driver_wait(anna->driver, 2000);
    driver_click(anna->driver, "[ Board");
    assert_int_equal(open_board(anna)->menu.chosen, rank - 1);
    driver_keys(anna->driver, "enter end");
    expect_text(anna, "The end: score %lld", score, 0);
    rig_leave(anna);
}

TEST(ones_own_place_shows_from_any_page_and_one_key_goes_there)
{
    enum { PLAYERS = BOARD_PAGE_LIMIT + 2 };
    char name[NAME_SIZE];
    char last[NAME_SIZE];
    int64_t lowest = INT64_MAX;
    for (uint32_t index = 0; index < PLAYERS; index++) {
        snprintf(name, sizeof name, "p%c%c", 'a' + index / 8 * 2 % 26, '2' + index % 8);
        const int64_t score = rig_finish_game(name, index, 0);
        if (score <= lowest) {
            lowest = score;
            memcpy(last, name, sizeof last);
        }
    }
    struct rig_visit *visit = rig_arrive_as(last, usual);
    driver_click(visit->driver, "Boards");
    expect_text(visit, "%lld players", PLAYERS, 0);
    snprintf(name, sizeof name, "102 %.3s", last);
    assert_shows(visit->driver, name);
    driver_keys(visit->driver, "0");
    assert_int_equal(open_board(visit)->skipped + (int64_t)open_board(visit)->menu.chosen, 101);
    driver_keys(visit->driver, "end enter");
    assert_int_equal(open_board(visit)->skipped, 0);
    driver_keys(visit->driver, "end enter");
    assert_int_equal(open_board(visit)->page.entries[0].rank, 101);
    rig_leave(visit);
}

TEST(the_chips_choose_the_week_the_open_board_a_level_and_a_day)
{
    rig_finish_game("Boris", 1, 0);
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_click(anna->driver, "Boards");
    driver_keys(anna->driver, "3");
    assert_shows(anna->driver, "This week");
    assert_shows(anna->driver, "Boris");
    driver_click(anna->driver, "This week");
    assert_shows(anna->driver, "Nobody played this then.");
    driver_keys(anna->driver, "?");
    assert_shows(anna->driver, "All time, or a week");
    driver_keys(anna->driver, "esc 3 4");
    assert_shows(anna->driver, "No replay has been submitted");
    driver_keys(anna->driver, "4 1");
    driver_click(anna->driver, "Daily adventure");
    driver_keys(anna->driver, "2 down enter");
    assert_string_equal(open_board(anna)->key.level, program_screens[0]->words->second_daily);
    assert_int_equal(open_board(anna)->key.daily, date_previous(date_today()));
    assert_shows(anna->driver, "Nobody played this then.");
    driver_click(anna->driver, "Hexed");
    assert_string_equal(open_board(anna)->key.game, "hexed");
    assert_shows(anna->driver, "Be the first.");
    rig_leave(anna);
}

TEST(a_dailys_replay_opens_only_after_ones_own_attempt)
{
    rig_finish_game("Boris", 0, date_today());
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    driver_click(anna->driver, "Boards");
    driver_keys(anna->driver, "1 home enter");
    driver_click(anna->driver, "Boris");
    assert_shows(anna->driver, "daily");
    assert_shows(anna->driver, "[ Close ]");
    rig_finish_game("Anna", 0, date_today());
    driver_keys(anna->driver, "esc enter end");
    assert_shows(anna->driver, "The end: ");
    assert_shows(anna->driver, "Boris  |‹");
    rig_leave(anna);
}

TEST(a_level_goes_from_the_editor_to_another_players_board_and_is_withdrawn)
{
    static const char name[] = "%n ; \"it's\" # [x]";
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    struct rig_visit *boris = rig_arrive_as("Boris", usual);
    driver_click(anna->driver, "Levels");
    driver_keys(anna->driver, "2");
    assert_shows(anna->driver, "You have no level");
    driver_keys(anna->driver, "3 enter esc");
    driver_click(anna->driver, "Publish");
    rig_await(anna, "under this name");
    driver_type(anna->driver, name);
    driver_keys(anna->driver, "enter");
    assert_shows(anna->driver, "Published.");
    rig_leave(anna);

    driver_click(boris->driver, "Levels");
    assert_shows(boris->driver, name);
    driver_keys(boris->driver, "enter");
    assert_false(driver_shows(boris->driver, "Withdraw"));
    driver_keys(boris->driver, "1");
    rig_play(boris, TO_THE_END);
    rig_await(boris, "Place 1 of 1");
    rig_leave(boris);

    anna = rig_arrive_as("Anna", usual);
    driver_click(anna->driver, "Levels");
    assert_shows(anna->driver, "1 player");
    driver_keys(anna->driver, "enter 2");
    assert_shows(anna->driver, "Boris");
    driver_keys(anna->driver, "esc enter 3 left enter");
    assert_shows(anna->driver, "No level is shared yet.");
    rig_leave(anna);
}

TEST(ones_own_level_is_published_once_and_its_text_stays_text)
{
    struct rig_visit *anna = rig_arrive_as("Anna", usual);
    struct game_error error;
    assert_true(file_make_parents("players/1/levels/cards/mine.ini", &error));
    FILE *file = fopen("players/1/levels/cards/mine.ini", "w");
    fputs("[cards]\nname = Mine\ndescription = a\x1b[2J %s\f b\nhealth = 3\n", file);
    fclose(file);
    driver_click(anna->driver, "Levels");
    driver_keys(anna->driver, "2 1 enter");
    assert_shows(anna->driver, "Published.");
    driver_keys(anna->driver, "x");
    assert_shows(anna->driver, "[2J %s");
    assert_null(strpbrk(driver_text(anna->driver), "\x1b\f"));
    driver_keys(anna->driver, "2 1 enter");
    assert_shows(anna->driver, "published already");
    rig_leave(anna);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(game_over_tells_the_place_and_leads_to_the_board_and_its_replays),
        RIG_TEST(ones_own_place_shows_from_any_page_and_one_key_goes_there),
        RIG_TEST(the_chips_choose_the_week_the_open_board_a_level_and_a_day),
        RIG_TEST(a_dailys_replay_opens_only_after_ones_own_attempt),
        RIG_TEST(a_level_goes_from_the_editor_to_another_players_board_and_is_withdrawn),
        RIG_TEST(ones_own_level_is_published_once_and_its_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
