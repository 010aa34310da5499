/* `troika map`. */
#include "cli/console.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <string.h>

TEST(a_count_gives_the_floors_of_the_following_seeds)
{
    struct buffer both = {0};
    sandbox_renew();
    buffer_add(&both, console_ok("map --seed 4294967295 --floor 5 --json", ""));
    buffer_add(&both, console_ok("map --seed 0 --floor 5 --json", ""));
    assert_contains(both.bytes, "{\"seed\":4294967295,\"floor\":5,\"size\":21,");
    assert_string_equal(console_ok("map --seed 4294967295 --floor 5 --count 2 --json", ""),
                        both.bytes);
    assert_null(strstr(both.bytes, "stages"));
    buffer_free(&both);
}

TEST(stages_and_sizes_are_drawn)
{
    sandbox_renew();
    const char *out = console_ok("map --seed 1 --size 14 --stages", "");
    assert_contains(out, "Seed 1, floor 1: The Cellars\nStage 1");
    const char *legend = strstr(out, "  # Wall (wall)");
    assert_non_null(legend);
    assert_int_equal(console_count(out, "<") - console_count(legend, "<"), 3);
    assert_int_equal(console_count(out, "\n") - console_count(legend, "\n"), 1 + 3 * (14 + 2));
    assert_contains(console_ok("map --size 252 --stages --json", ""), "\"stages\":[[\"#");
    assert_contains(console_ok("map --floor 0 --lang ru", ""), "этаж 0: Лагерь");
}

TEST(the_map_shows_the_floor_that_is_played)
{
    struct buffer rows = {0};
    sandbox_renew();
    const char *map = strstr(console_ok("map --seed 9 --floor 0 --json", ""), "\"rows\"");
    buffer_add_bytes(&rows, map, (size_t)(strchr(map, ']') - map));
    assert_contains(console_ok("hexed --json --seed 9", ""), rows.bytes);
    buffer_free(&rows);
}

TEST(floors_and_sizes_that_do_not_exist_are_refused)
{
    sandbox_renew();
    console_fails("map --floor 11", CLI_USAGE, "from 0 to 10");
    console_fails("map --size 20", CLI_USAGE, "multiple of 7");
    console_fails("map --size 0", CLI_USAGE, "size");
    console_fails("map --size 259", CLI_USAGE, "252");
    console_fails("map --level nowhere", CLI_FAILURE, "nowhere");
}

TEST(a_region_gives_its_own_floors_and_no_others)
{
    sandbox_renew();
    sandbox_write("mine.ini", "[hexed]\nroutes = yes\n[region tomb]\nname = Tomb\nfrom = 4\n"
                              "[mark my_mark]\n[feature my_way]\nrole = route\nelites = 1\n"
                              "[feature my_path]\nrole = route\nelites = 1\n");
    const char *out = console_ok("map --level @/mine.ini --seed 1 --count 20 --floor 5 --json", "");
    assert_in_range(console_count(out, "\"region\":\"tomb\""), 1, 19);
    out = console_ok("map --level @/mine.ini --seed 1 --count 20 --floor 4 --region crypt --json",
                     "");
    assert_int_equal(console_count(out, "\"region\":\"crypt\",\"route\":\"my_"), 20);
    assert_int_equal(console_count(out, "\"mark\":\"my_mark\",\"squad\":"), 20);
    assert_contains(console_ok("map --region mill --seed 1", ""), "floor 4: The Drowned Mill");
    console_fails("map --region crpyt", CLI_FAILURE, "crypt");
    console_fails("map --region crypt --floor 7", CLI_FAILURE, "crypt has no floor 7");
    console_fails("map --region crypt --floor 500", CLI_FAILURE, "no floor 500");
    console_fails("map --region crpyt --floor 4", CLI_FAILURE, "crypt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_gives_the_floors_of_the_following_seeds),
        cmocka_unit_test(stages_and_sizes_are_drawn),
        cmocka_unit_test(the_map_shows_the_floor_that_is_played),
        cmocka_unit_test(floors_and_sizes_that_do_not_exist_are_refused),
        cmocka_unit_test(a_region_gives_its_own_floors_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
