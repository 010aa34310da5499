/* --hero and --tier. */
#include "cli/console.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <string.h>

#define LEVEL " --level @/mine.ini --seed 1 "
#define KEPT "hexed --json --data-dir @" LEVEL

/* One step wins. The health tells who is playing, and on which tier. */
static void write_level(void)
{
    sandbox_renew();
    sandbox_write("mine.ini",
                  "[hexed]\ncamp = no\nfloors = 1\nhealth = 100\nhero = my_squire\n"
                  "[hero my_squire]\n[hero my_ox]\ntraits = health 10\n"
                  "[hero my_giant]\ntraits = health 20\ndeed = floors\nfeat = Leave a floor.\n"
                  "[tier my_easy]\nrank = -1\ntraits = health 1\n"
                  "[tier my_hard]\nrank = 9\ntraits = health 2\nfeat = Win nine times.\n"
                  "[ability hardy]\ndealt = no\n[map 1]\n@>\n");
}

static void assert_health(const char *line, const char *input, const char *health)
{
    assert_contains(console_last_state(console_ok(line, input)), health);
}

TEST(without_an_inheritance_all_are_open_and_a_restart_keeps_them)
{
    write_level();
    assert_health("hexed --json" LEVEL, "", "\"max_health\":100");
    assert_health("hexed --json" LEVEL "--hero my_giant --tier my_hard", "", "\"max_health\":122");
    const char *out =
        console_ok("hexed --json" LEVEL "--hero MY_OX --tier my_hard", "move right\nrestart");
    assert_null(strstr(console_last_state(out), "\"seed\":1,"));
    assert_contains(console_last_state(out), "\"max_health\":112");
    assert_contains(
        console_ok("sim hexed --bot runner --games 1 --json --hero my_giant --tier my_hard" LEVEL,
                   ""),
        "\"hero\":\"my_giant\",\"tier\":\"my_hard\"");
}

TEST(what_is_locked_is_refused_with_its_feat_until_it_is_earned)
{
    write_level();
    console_fails(KEPT "--hero my_giant", CLI_FAILURE, "to open it: Leave a floor.");
    console_fails(KEPT "--tier my_hard", CLI_FAILURE, "'my_hard' is still locked");
    assert_health(KEPT "--hero my_ox --tier my_easy", "move right", "\"max_health\":111");
    assert_health(KEPT "--new", "", "\"max_health\":111");
    assert_health(KEPT "--new --hero my_giant --tier normal", "", "\"max_health\":120");
}

TEST(an_unfinished_game_goes_on_only_if_it_is_the_one_asked_for)
{
    write_level();
    console_ok(KEPT "--hero my_ox", "wait");
    assert_health(KEPT "--hero my_ox", "", "\"max_health\":110");
    console_fails(KEPT "--hero my_squire", CLI_FAILURE, "--new replaces it");
    console_fails(KEPT "--new --hero my_giant", CLI_FAILURE, "locked");
    assert_health(KEPT, "", "\"max_health\":110");
}

TEST(what_does_not_exist_is_a_mistake_of_usage)
{
    write_level();
    console_fails("hexed --json" LEVEL "--hero my_gaint", CLI_USAGE, "my_giant");
    console_fails("sim hexed --bot runner --games 1 --tier my_hrad" LEVEL, CLI_USAGE, "my_hard");
    console_fails("hexed --json --level tutorial --hero fencer", CLI_USAGE, "no heroes");
    console_fails("units --hero knight", CLI_USAGE, "--hero does not go with units");
    console_fails("cards --hero knight", CLI_USAGE, "no heroes");
    console_fails("sim cards --bot greedy --games 1 --tier x", CLI_USAGE, "tier");
    console_fails("hexed --daily --hero fencer", CLI_USAGE, "exclude");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_an_inheritance_all_are_open_and_a_restart_keeps_them),
        cmocka_unit_test(what_is_locked_is_refused_with_its_feat_until_it_is_earned),
        cmocka_unit_test(an_unfinished_game_goes_on_only_if_it_is_the_one_asked_for),
        cmocka_unit_test(what_does_not_exist_is_a_mistake_of_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
