/* Adventure, a base and a level's own daily, from the command line. */
#include "cli/console.h"
#include "store/date.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdio.h>

TEST(a_hero_and_a_tier_are_open_only_where_nothing_is_kept)
{
    sandbox_renew();
    const char *state = console_ok("cards --json --level adventure --hero tinker --tier hex", "");
    assert_contains(state, "\"hero\":\"tinker\"");
    assert_contains(state, "\"won\":false,\"tier\":\"hex\"");
    console_fails("cards --json --data-dir @ --level adventure --hero tinker", CLI_FAILURE,
                  "Win two Adventures.");
    console_fails("cards --json --level adventure --hero tinkr", CLI_USAGE, "tinker");
}

TEST(a_level_goes_on_from_its_base)
{
    sandbox_renew();
    sandbox_write("mine.ini", "[cards]\nbase = dungeon\nhealth = 7\n");
    const char *state = console_ok("cards --json --level @/mine.ini", "");
    assert_contains(state, "\"difficulty\":2,\"health\":7");
    assert_int_equal(console_count(state, "charge"), 0);
    sandbox_write("mine.ini", "[cards]\nbase = Adventure\n[hero knight]\nhealth = 33\n");
    state = console_ok("cards --json --level @/mine.ini", "");
    assert_contains(state, "\"health\":33");
    assert_contains(state, "\"acts\":3");
    sandbox_write("mine.ini", "[cards]\nbase = dungen\n");
    console_fails("check @/mine.ini", CLI_FAILURE,
                  "2:8: a base is a built-in level; the nearest is 'dungeon'");
}

static const char *lose_daily(const char *level, int32_t date)
{
    char line[128];
    char day[DATE_TEXT_SIZE];
    snprintf(line, sizeof line, "cards --plain --new --data-dir @ --level @/%s --daily=%s", level,
             date_spell(date, day));
    return console_ok(line, "move right\n");
}

TEST(each_level_has_its_own_daily_and_streak)
{
    const int32_t today = date_today();
    sandbox_renew();
    sandbox_write("one.ini", "[cards]\nname = One\n[board]\n@ -99\n? ?\n");
    sandbox_write("two.ini", "[cards]\nname = Two\n[board]\n@ -99\n? ?\n");
    assert_contains(lose_daily("one.ini", date_previous(today)), "Troika Cards (One) ");
    const char *told = lose_daily("two.ini", today);
    assert_int_equal(console_count(told, "streak"), 0);
    told = lose_daily("one.ini", today);
    assert_contains(told, "(streak: 2 days)");
    assert_int_equal(console_count(told, "not the first attempt"), 0);
    assert_contains(lose_daily("two.ini", today), "not the first attempt");
    const char *scores = console_ok("scores cards --json --data-dir @", "");
    assert_contains(scores, "\"streak\":0,\"dailies\":[]");
    assert_contains(scores, "one.ini\",\"streak\":2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_and_a_tier_are_open_only_where_nothing_is_kept),
        cmocka_unit_test(a_level_goes_on_from_its_base),
        cmocka_unit_test(each_level_has_its_own_daily_and_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
