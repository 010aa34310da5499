#include "game/units/model.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define MAP_HEAD "type octile\nheight 2\nwidth 4\nmap\n"
#define MAP MAP_HEAD ".G@T\nSOW.\n"
#define ROW(ends) "0\ta.map\t4\t2\t" ends "\t1.5\n"

static struct game_import import_of(const char *map, const char *scenario, int32_t count)
{
    struct game_import import = {{"maps/a.map", map, strlen(map)}, .count = count};
    if (scenario != NULL) {
        import.scenario = (struct game_source){"a.scen", scenario, strlen(scenario)};
    }
    return import;
}

static void assert_imports(struct game_import import, const char *level)
{
    struct buffer text = {0};
    struct game_error error;
    assert_true(units_rules.import(&import, &text, &error));
    assert_string_equal(buffer_text(&text), level);
    session_destroy(play_start(&units_rules, level, 1));
    buffer_free(&text);
}

static void assert_import_fails(struct game_import import, const char *message)
{
    struct buffer text = {0};
    struct game_error error;
    assert_false(units_rules.import(&import, &text, &error));
    buffer_clear(&text);
    buffer_format(&text, "%s:%d:%d: %s", error.file, error.line, error.column, error.cause);
    assert_contains(buffer_text(&text), message);
    buffer_free(&text);
}

TEST(a_field_is_written_as_the_level_that_it_came_from)
{
    const char level[] = "[units]\nname = Mine\n\n[board]\nU.#\n&%*\n\n[crowd]\n0 0\n0 1\n";
    struct session *session = play_start(&units_rules, level, 1);
    struct buffer text = {0};
    assert_int_equal(units_count(session_state(session)), 4);
    units_write_level(session_state(session), "Mine", &text);
    assert_string_equal(buffer_text(&text), level);
    buffer_free(&text);
    session_destroy(session);
}

static void check_recipe(struct units_recipe recipe, uint32_t seed)
{
    struct buffer text = {0};
    units_write_recipe(&recipe, &text);
    struct session *session = play_start(&units_rules, buffer_text(&text), seed);
    const struct grid *field = units_field(session_state(session));
    const struct units_summary summary = units_summarize(session_state(session));
    const int32_t cells = recipe.width * recipe.height;
    assert_int_equal(field->width, recipe.width);
    assert_int_equal(field->height, recipe.height);
    assert_int_equal(summary.units, recipe.units);
    assert_int_equal(summary.marks, cells - summary.cubes < 4 ? cells - summary.cubes : 4);
    int32_t *distances = model_distances(field, units_unit(session_state(session), 0).cell);
    for (size_t i = 0; i < grid_size(field); i++) {
        assert_int_equal(distances[i] == PATH_NONE, field->cells[i] == UNITS_CUBE);
    }
    if (recipe.terrain == UNITS_TERRAIN_EMPTY) {
        assert_int_equal(summary.cubes, 0);
    } else if (recipe.width > 60 && recipe.height > 60) {
        assert_in_range(100 * summary.cubes / cells, 15, 60);
    }
    free(distances);
    session_destroy(session);
    buffer_free(&text);
}

TEST(generated_fields_of_any_size_are_in_one_piece)
{
    static const int32_t sides[] = {1, 2, 3, 4, 9, 20, 65, 258};
    for (uint32_t i = 0; i < 3 * 8 * 8; i++) {
        check_recipe((struct units_recipe){"New", i % 3, sides[i / 3 % 8], sides[i / 24], 3, 4}, i);
    }
}

TEST(a_maze_without_loops_is_a_tree)
{
    struct session *session =
        play_start(&units_rules, "[units]\nterrain = maze\nside = 21\nloops = 0", 7);
    const int32_t rooms = 11 * 11;
    assert_int_equal(21 * 21 - units_summarize(session_state(session)).cubes, rooms + rooms - 1);
    session_destroy(session);
}

TEST(mistakes_in_a_level_are_named_and_placed)
{
    model_refuses("[units]\nside = 2049", 2, 8, "2048");
    model_refuses("[units]\nside = 9 to 5", 2, 13, "9");
    model_refuses("[units]\nside = 5 or 9", 2, 10, "5 to 10");
    model_refuses("[units]\nside = 5 to", 2, 12, "missing");
    model_refuses("[units]\nunits = 1 to 2 3", 2, 16, "one word too many");
    model_refuses("[units]\nunits = 10001", 2, 9, "10000");
    model_refuses("[units]\nunits = 10000\n[board]\n..\n.U", 5, 2, "limit of 10000");
    model_refuses("[units]\nterrain = maze\n[board]\nU.", 2, 11, "no effect");
    model_refuses("[units]\n[board]\nU.x", 3, 3, "not a cell");
    model_refuses("[units]\n[board]\n#%", 2, 1, "without a cube");
    model_refuses("[units]\n[crowd]\n0 0", 2, 1, "needs a [board]");
    model_refuses("[units]\n[board]\n.#\n[crowd]\n# one\n1 0", 6, 1, "in a cube");
    model_refuses("[units]\n[board]\n.#\n[crowd]\n0 1", 5, 3, "y");
    model_refuses("[units]\n[board]\n.#\n[puzzle]", 2, 1, "cannot go with");
}

TEST(published_forms_of_a_map_all_give_one_level)
{
    static const char *const maps[] = {
        MAP,
        MAP "\n",
        "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.G@T\r\nSOW.",
        "height 2\nwidth 4\nmap\n..TT\n.TT.\n",
    };
    static const char *const scenarios[] = {
        "version 1\n" ROW("1\t0\t0\t1") ROW("1\t0\t2\t0") ROW("3\t0\t0\t1"),
        "version 1.0\r\n7 /no such/b.map 4 2 1 0 0 1 5\r\n0 b 4 2  1 0 2 0 0\r\n"
        "3 b 4 2 3 0 0 1 2.00000000\r\n\r\n",
    };
    for (size_t i = 0; i < 8; i++) {
        /* The third start is in a wall, and steps out of it. */
        assert_imports(
            import_of(maps[i / 2], scenarios[i % 2], 0),
            "[units]\nname = a\n\n[board]\n..%#\n*##.\n\n[crowd]\n1 0 0 1\n1 0 2 0\n3 1 0 1\n");
    }
    assert_imports(import_of(MAP, scenarios[0], 1),
                   "[units]\nname = a\n\n[board]\n..##\n*##.\n\n[crowd]\n1 0 0 1\n");
    assert_imports(import_of(MAP, NULL, 0),
                   "[units]\nname = a\nunits = 1\n\n[board]\n..##\n.##.\n");
    assert_imports(import_of(MAP, NULL, 9),
                   "[units]\nname = a\nunits = 9\n\n[board]\n..##\n.##.\n");
}

TEST(a_long_scenario_is_read_whole_but_fills_the_field_only_to_its_limit)
{
    struct buffer scenario = {0};
    struct buffer text = {0};
    struct game_error error;
    struct units_survey survey;
    buffer_add(&scenario, "version 1\n");
    for (int i = 0; i < 2500; i++) {
        buffer_add(&scenario, ROW("0\t0\t1\t0"));
    }
    const struct game_import import = import_of(MAP, buffer_text(&scenario), 0);
    assert_true(units_survey_read(&import, &survey, &error));
    assert_int_equal(survey.query_count, 2500);
    assert_true(units_rules.import(&import, &text, &error));
    struct session *session = play_start(&units_rules, buffer_text(&text), 1);
    assert_int_equal(units_count(session_state(session)), UNITS_UNIT_LIMIT);
    assert_import_fails(import_of(MAP, buffer_text(&scenario), 10001), "limit of 10000");
    session_destroy(session);
    const struct game_import whole = import_of(MAP, buffer_text(&scenario), UNITS_CROWD_LIMIT);
    buffer_free(&text);
    assert_true(units_rules.import(&whole, &text, &error));
    session = play_start(&units_rules, buffer_text(&text), 1);
    assert_int_equal(units_count(session_state(session)), 2500);
    session_destroy(session);
    units_survey_free(&survey);
    buffer_free(&scenario);
    buffer_free(&text);
}

TEST(mistakes_in_a_map_are_placed_in_its_own_file)
{
    static const char *const cases[][2] = {
        {"", "a.map:1:1: a map begins"},
        {"type octile-corner\n", "a.map:1:6: maps of type 'octile-corner'"},
        {"height 2\nmap\n", "a.map:2:1: a map begins"},
        {"height 2\nheight 2\n", "a.map:2:1: 'height' is given twice"},
        {"height 2\nwidth 2049\n", "a.map:2:7:"},
        {"depth 2\n", "a.map:1:1: expected"},
        {MAP_HEAD "....\n", "a.map:6:1: the map's height is 2, but its rows end after 1"},
        {MAP_HEAD "....\n...\n", "a.map:6:4: this row's length is 3"},
        {MAP_HEAD "....\n.....\n", "a.map:6:5: this row's length is 5"},
        {MAP_HEAD "....\n..?.\n", "a.map:6:3: this is not a cell"},
        {MAP "....\n", "a.map:7:1: the map has more rows"},
        {MAP_HEAD "@@@@\n@@@@\n", "no cell to walk on"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_import_fails(import_of(cases[i][0], NULL, 0), cases[i][1]);
    }
}

TEST(mistakes_in_a_scenario_are_placed_in_its_own_file)
{
    static const char *const cases[][2] = {
        {"", "a.scen:1:1: a scenario begins"},
        {"version 2\n", "a.scen:1:1: a scenario begins"},
        {"version 1\n0 a 4 2 0 0 1 1\n", "a.scen:2:1: a row needs"},
        {"version 1\nx a 4 2 0 0 1 1 1\n", "a.scen:2:1:"},
        {"version 1\n0 a x 2 0 0 1 1 1\n", "a.scen:2:5:"},
        {"version 1\n0 a 2 4 0 0 1 1 1\n", "a.scen:2:5: this row is for a map of 2x4"},
        {"version 1\n\n0 a 4 2 0 0 4 1 1\n", "a.scen:3:13:"},
        {"version 1\n0 a 4 2 0 0 1 1 far\n", "a.scen:2:17: 'far' is not a length"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_import_fails(import_of(MAP, cases[i][0], 0), cases[i][1]);
    }
}

/*
 * The hashes come from Troika 1.0. They hold the puzzles of a solver that runs out of effort, the
 * choice among equally good gatherings, and the targets that wanderers draw.
 */
TEST(seeds_give_the_games_that_they_always_gave)
{
    static const struct {
        const char *level;
        uint32_t seeds;
        uint64_t hash;
    } known[] = {
        {"[units]\n[puzzle]\ncubes = 4", 40, 0xc7731e2779a75a8c},
        {"[units]\n[puzzle]\ncubes = 8", 8, 0x817d6699ac99af40},
        {"[units]\n[puzzle]\ncubes = 5\nwidth = 20\nheight = 12", 8, 0xdc15aa87b69a0401},
        {"[units]\nside = 12\nunits = 9\nmarks = 30\ngather = yes", 8, 0x334ab85e1a940332},
        {"[units]\nside = 24\nterrain = maze\nunits = 9", 8, 0xc67dd164fdaf5ed8},
    };
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        uint64_t hash = 0;
        for (uint32_t seed = 0; seed < known[i].seeds; seed++) {
            struct session *session = play_start(&units_rules, known[i].level, seed);
            const struct units_puzzle *puzzle = units_puzzle(session_state(session));
            if (puzzle == NULL) {
                play(session, "tick 50");
            }
            const uint64_t digest = units_rules.digest(session_state(session));
            hash = random_mix(hash, (int64_t)(digest + (puzzle != NULL && puzzle->proved)));
            session_destroy(session);
        }
        assert_int_equal(hash, known[i].hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_is_written_as_the_level_that_it_came_from),
        cmocka_unit_test(generated_fields_of_any_size_are_in_one_piece),
        cmocka_unit_test(a_maze_without_loops_is_a_tree),
        cmocka_unit_test(mistakes_in_a_level_are_named_and_placed),
        cmocka_unit_test(published_forms_of_a_map_all_give_one_level),
        cmocka_unit_test(a_long_scenario_is_read_whole_but_fills_the_field_only_to_its_limit),
        cmocka_unit_test(mistakes_in_a_map_are_placed_in_its_own_file),
        cmocka_unit_test(mistakes_in_a_scenario_are_placed_in_its_own_file),
        cmocka_unit_test(seeds_give_the_games_that_they_always_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
