#include "game/search/methods/method.h"
#include "game/units/model.h"
#include "support/sandbox.h"
#include "support/test.h"

#define PATH_COMMAND "cd \"$SANDBOX\" && \"$TROIKA\" path a.map a.scen --data-dir data"

TEST(every_row_of_a_generated_scenario_gets_its_length)
{
    struct random random = random_stream(1, 0);
    struct grid grid = model_grid(&random, 47, 31, 33);
    struct buffer text = {0};
    struct buffer lengths = {0};
    sandbox_renew();
    buffer_add(&text, "type octile\nheight 31\nwidth 47\nmap\n");
    ini_write_grid(&text, &grid, ".@");
    sandbox_write("a.map", buffer_text(&text));
    buffer_clear(&text);
    buffer_add(&text, "version 1\n");
    for (int row = 0; row < 2500; row++) {
        const struct point from = model_cell(&random, &grid);
        const struct point to = model_cell(&random, &grid);
        buffer_format(&text, "0\ta.map\t47\t31\t%d\t%d\t%d\t%d\t0\n", from.x, from.y, to.x, to.y);
        buffer_format(&lengths, "%d\n", model_distance(&grid, from, to));
    }
    sandbox_write("a.scen", buffer_text(&text));
    assert_string_equal(sandbox_run(PATH_COMMAND), buffer_text(&lengths));
    buffer_free(&text);
    buffer_free(&lengths);
    grid_free(&grid);
}

TEST(a_method_and_diagonals_can_be_chosen_and_the_work_counted)
{
    sandbox_renew();
    sandbox_write("a.map", "height 3\nwidth 4\nmap\n....\n.@..\n....\n");
    sandbox_write("a.scen", "version 1\n0 a 4 3 0 0 3 2 0\n0 a 4 3 0 1 1 0 0\n0 a 4 3 0 0 1 1 0\n");
    assert_string_equal(sandbox_run(PATH_COMMAND " --octile 2>&1"), "4.414214\n2.000000\n-1\n");
    for (size_t i = 0; i < METHOD_COUNT; i++) {
        assert_string_equal(
            sandbox_run(PATH_COMMAND " --method %s 2>/dev/null", method_table[i].name),
            "5\n2\n-1\n");
    }
    assert_contains(sandbox_run(PATH_COMMAND " --method astar --stats 2>&1 >/dev/null"),
                    "method=astar rows=3 found=2 visited=9 scanned=28 seconds=");
    assert_contains(sandbox_run(PATH_COMMAND " --method bfs --octile 2>&1 >/dev/null"),
                    "bfs counts a diagonal as 1, so its paths may not be the shortest");
    assert_contains(sandbox_run(PATH_COMMAND " --method dijkstro 2>&1; test $? = 2"), "dijkstra");
    assert_contains(sandbox_run(PATH_COMMAND " --method bfs --heuristic zero 2>&1; test $? = 2"),
                    "--heuristic does not go with bfs");
}

TEST(a_bad_or_missing_file_is_named_and_no_length_is_printed)
{
    sandbox_renew();
    sandbox_write("a.map", "height 1\nwidth 2\nmap\n..\n");
    assert_contains(sandbox_run(PATH_COMMAND " 2>&1; test $? = 1"), "a.scen");
    sandbox_write("a.scen", "version 1\n0 a 2 1 0 0 1 0 1\n0 a 2 1 0 0 2 0 2\n");
    assert_contains(sandbox_run(PATH_COMMAND " 2>&1; test $? = 1"), "a.scen:3:13: ");
    assert_string_equal(sandbox_run(PATH_COMMAND " 2>/dev/null; test $? = 1"), "");
}

TEST(the_work_places_of_a_warehouse_can_be_walked_on)
{
    sandbox_renew();
    sandbox_write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.E.\n@S@\n");
    sandbox_write("a.scen", "version 1\n0 a.map 3 2 0 0 2 0 2\n0 a.map 3 2 1 0 1 1 1\n");
    assert_string_equal(sandbox_run(PATH_COMMAND), "2\n1\n");
}

TEST(check_takes_a_scenario_with_the_map_that_it_is_given)
{
    static const char *const fitting[] = {
        "map/a.map scen/a.map.scen",
        "scen/a.map.scen map/a.map",
        "map/a.map b.map scen/a.map.scen",
        "b.map map/c.map scen/a.map.scen",
        "map/a.map b.scen",
        "scen/a.map.scen map/c.map b.map",
        "other/a.map map/a.map scen/rows.txt",
    };
    static const char check[] = "cd \"$SANDBOX\" && \"$TROIKA\" check --data-dir data %s 2>&1%s";
    sandbox_renew();
    assert_non_null(sandbox_run("cd \"$SANDBOX\" && mkdir map scen other"));
    sandbox_write("map/a.map", "height 1\nwidth 2\nmap\n..\n");
    sandbox_write("map/c.map", "height 1\nwidth 2\nmap\n..\n");
    sandbox_write("other/a.map", "height 1\nwidth 3\nmap\n...\n");
    sandbox_write("b.map", "height 1\nwidth 3\nmap\n...\n");
    sandbox_write("b.scen", "version 1\n0 b.map 3 1 0 0 1 0 1\n");
    sandbox_write("scen/a.map.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
    sandbox_write("scen/rows.txt", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
    for (size_t i = 0; i < sizeof fitting / sizeof fitting[0]; i++) {
        assert_non_null(sandbox_run(check, fitting[i], ""));
    }
    assert_contains(sandbox_run(check, "b.map scen/a.map.scen", "; test $? = 1"),
                    "scen/a.map.scen:2:9: this row is for a map of 2x1");
    assert_string_equal(
        sandbox_run(check, "scen/a.map.scen", "; test $? = 1"),
        "scen/a.map.scen: this scenario's map is not beside it; name the map too\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_of_a_generated_scenario_gets_its_length),
        cmocka_unit_test(a_method_and_diagonals_can_be_chosen_and_the_work_counted),
        cmocka_unit_test(a_bad_or_missing_file_is_named_and_no_length_is_printed),
        cmocka_unit_test(the_work_places_of_a_warehouse_can_be_walked_on),
        cmocka_unit_test(check_takes_a_scenario_with_the_map_that_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
