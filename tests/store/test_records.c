/* Records, streaks and dates, with no files. */
#include "game/memory.h"
#include "store/date.h"
#include "store/games/records.h"
#include "support/test.h"

#include <stdio.h>

static struct game_error error;

static void add(struct records *records, struct result result)
{
    static uint64_t run;
    result.run = ++run;
    result.over = true;
    assert_true(records_add(records, &result));
    assert_false(records_add(records, &result));
}

TEST(a_puzzle_keeps_its_fewest_moves_and_knows_a_win_with_help)
{
    struct records records = {0};
    int64_t best = 0;
    add(&records, (struct result){"p", .score = 2, .won = true, .assisted = true});
    assert_true(records_find(&records, "p")->won);
    assert_false(records_best(&records, "p", &best));
    for (int64_t score = 7; score <= 12; score++) {
        add(&records, (struct result){"p", .score = score % 5 + 3, .won = true, .counts = true,
                                      .lower_is_better = true});
    }
    assert_true(records_best(&records, "p", &best));
    assert_int_equal(best, 3);
    records_free(&records);
}

TEST(a_streak_runs_over_months_and_years_and_waits_a_day)
{
    static const int32_t dates[] = {20280301, 20280228, 20280229, 20271231, 20280101, 20280226};
    static const int32_t streaks[][2] = {{20280301, 3}, {20280302, 3}, {20280303, 0},
                                         {20280227, 1}, {20280101, 2}, {20271230, 0}};
    struct records records = {0};
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        add(&records, (struct result){"d", .daily = dates[i], .score = 5, .counts = true});
    }
    for (size_t i = 0; i < COUNT_OF(streaks); i++) {
        assert_int_equal(records_streak(&records, "", streaks[i][0]), streaks[i][1]);
    }
    assert_null(records_find(&records, "d"));
    records_free(&records);
}

TEST(dates_agree_with_the_c_library)
{
    enum { DAY = 86400, DAYS = 60000 };
    for (int64_t day = 1; day < DAYS; day++) {
        char text[DATE_TEXT_SIZE];
        int32_t parsed = 0;
        const int32_t date = date_of_time(day * DAY);
        assert_int_equal(date_previous(date), date_of_time(day * DAY - 1));
        assert_true(date_parse(date_spell(date, text), &parsed) && parsed == date);
    }
    static const char *const wrong[] = {"2100-02-29",  "2030-13-01", "2030-1-01", "2030-01-00",
                                        "2030-01-011", "0000-01-01", ""};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(date_parse(wrong[i], &(int32_t){0}));
    }
}

TEST(full_tables_stay_readable_and_impossible_ones_are_refused)
{
    struct records records = {0};
    int32_t date = 20400101;
    for (int32_t i = 0; i < RECORDS_DAILY_LIMIT + 2; i++, date = date_previous(date)) {
        struct result result = {.time = i, .score = 1, .counts = true};
        snprintf(result.level, sizeof result.level, "%d", i % (RECORDS_LEVEL_LIMIT + 2));
        add(&records, result);
        result.daily = date;
        add(&records, result);
    }
    struct buffer text = {0};
    struct records again = {0};
    records_write(&records, &text);
    assert_true(records_parse(&(struct game_source){"r", text.bytes, text.length}, &again, &error));
    assert_int_equal(again.level_count, RECORDS_LEVEL_LIMIT);
    assert_int_equal(again.history_count, RECORDS_HISTORY_LIMIT);
    assert_int_equal(again.daily_count, RECORDS_DAILY_LIMIT);
    records_free(&again);
    records_free(&records);

    buffer_clear(&text);
    records_write(&(struct records){.played = 1, .wins = 2}, &text);
    assert_false(
        records_parse(&(struct game_source){"r", text.bytes, text.length}, &again, &error));
    assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_keeps_its_fewest_moves_and_knows_a_win_with_help),
        cmocka_unit_test(a_streak_runs_over_months_and_years_and_waits_a_day),
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(full_tables_stay_readable_and_impossible_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
