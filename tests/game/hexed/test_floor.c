/* The generator, and the sections that feed it. */
#include "game/hexed/flood.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed_floor.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 21, FLOORS = 9 };

#define ROOM(row) "#+++++#\n+.....+\n+.....+\n" row "\n+.....+\n+.....+\n#+++++#\n"
#define MINE(keys) "[block mine]\nregion = cellars\n" keys "\n[cells mine]\n"
#define RATS "rat/rat/rat/rat/"
#define ONE_FLOOR "[hexed]\ncamp = no\nfloors = 1\n"

static const struct floor_orders plain = {-1, HEXED_NONE, HEXED_NONE, 0, HEXED_NONE};

static int count_kind(const struct hexed_level *level, const struct floor_plan *plan,
                      const char *id)
{
    int count = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        count += strcmp(level->definitions[plan->placements[i].definition].entry.id, id) == 0;
    }
    return count;
}

/* Enemies, or else items and objects, in one block. */
static int count_in_block(const struct hexed_level *level, const struct floor_plan *plan,
                          struct point block, bool enemies)
{
    int count = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct floor_placement placement = plan->placements[i];
        count +=
            placement.at.x / 7 == block.x && placement.at.y / 7 == block.y &&
            (level->definitions[placement.definition].entry.kind == HEXED_KIND_ENEMY) == enemies;
    }
    return count;
}

static void assert_whole(const struct hexed_level *level, uint32_t seed, int number, int side)
{
    struct floor_plan plan = floor_plan_create(level, seed, number, side, &plain);
    const char *fault = flood_find_fault(level, &plan);
    if (fault != NULL) {
        fail_msg("seed %u, floor %d, size %d: %s", seed, number, side, fault);
    }
    assert_int_equal(plan.terrain.width, side);
    floor_plan_free(&plan);
}

TEST(ten_thousand_floors_can_be_walked)
{
    struct level *level = play_level(&hexed_rules, "[hexed]");
    for (uint32_t seed = 0; seed < 10000; seed++) {
        assert_whole(level_data(level), seed, 1 + (int)seed % FLOORS, SIDE);
    }
    for (int side = 7; side <= HEXED_SIDE_LIMIT; side += 7) {
        for (uint32_t seed = 0; seed < (side < SIDE ? 300U : 2U); seed++) {
            assert_whole(level_data(level), seed, 1 + ((int)seed + side / 7) % FLOORS, side);
        }
    }
    level_release(level);
}

TEST(the_flood_notices_a_walled_exit)
{
    struct level *level = play_level(&hexed_rules, "[hexed]");
    struct floor_plan plan = floor_plan_create(level_data(level), 1, 1, SIDE, &plain);
    grid_set(&plan.terrain, point_step(plan.exit, DIRECTION_UP), plan.terrain.cells[0]);
    assert_contains(flood_find_fault(level_data(level), &plan), "exit");
    floor_plan_free(&plan);
    level_release(level);
}

TEST(the_flood_notices_a_reward_behind_spikes_and_an_enemy_behind_pits)
{
    struct level *level = play_level(
        &hexed_rules, "[floor 1]\npuzzle = yes\nlegend = $ gold\n"
                      "[map 1]\n#<###\n#.^$#\n#.###\n#.^h#\n#>###\n"
                      "[floor 2]\nlegend = p pit\n[map 2]\n#<###\n#.^h#\n#.###\n#.ph#\n#>###\n");
    const char *const faults[] = {"a reward cannot be reached", "an enemy is shut in"};
    for (int number = 1; number <= 2; number++) {
        struct floor_plan plan = floor_plan_create(level_data(level), 1, number, SIDE, &plain);
        assert_string_equal(flood_find_fault(level_data(level), &plan), faults[number - 1]);
        floor_plan_free(&plan);
    }
    level_release(level);
}

struct census {
    int loops;
    int rewarded;
    int enemies[FLOORS + 1];
    uint32_t entries;
    uint32_t exits;
};

static void take_census(const struct hexed_level *level, uint32_t seed, int number,
                        struct census *census)
{
    struct floor_layout layout;
    struct floor_plan plan = floor_generate(level, seed, number, SIDE, &plain, &layout);
    int links = 0;
    bool rewarded = false;
    for (size_t i = 0; i < grid_size(&layout.blocks); i++) {
        const struct point block = grid_point(&layout.blocks, i);
        const int enemies = count_in_block(level, &plan, block, true);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            if (floor_layout_links(&layout, block, side)) {
                links++;
                assert_true(enemies + count_in_block(level, &plan, point_step(block, side), true) <=
                            4);
            }
        }
        if (floor_layout_is_dead_end(&layout, block)) {
            assert_true(count_in_block(level, &plan, block, false) > 0);
            rewarded = true;
        }
        census->enemies[number] += enemies;
    }
    assert_int_equal(count_in_block(level, &plan, floor_layout_block(plan.entry), true), 0);
    assert_int_equal(count_kind(level, &plan, "merchant"), number % 3 == 2);
    assert_int_equal(count_kind(level, &plan, "butcher"), number == 3);
    assert_int_equal(count_kind(level, &plan, "bellringer"), number == 6);
    assert_int_equal(count_kind(level, &plan, "horologist"), number == 9);
    census->loops += links / 2 >= 9; /* a tree of nine blocks has eight links */
    census->rewarded += rewarded;
    census->entries |= 1U << plan.entry.x;
    census->exits |= 1U << plan.exit.x;
    floor_plan_free(&plan);
    grid_free(&layout.blocks);
}

TEST(floors_have_loops_rewards_bosses_and_no_crowds)
{
    enum { SEEDS = 100, COLUMNS = 0x3E | 0x3E << 7 | 0x3E << 14 };
    struct level *level = play_level(&hexed_rules, "[hexed]");
    struct census census = {0};
    for (uint32_t seed = 0; seed < SEEDS * FLOORS; seed++) {
        take_census(level_data(level), seed, 1 + (int)seed % FLOORS, &census);
    }
    assert_true(census.loops > SEEDS * FLOORS * 3 / 4);
    assert_true(census.rewarded > SEEDS * FLOORS * 9 / 10);
    assert_int_equal(census.entries, COLUMNS);
    assert_int_equal(census.exits, COLUMNS);
    assert_in_range(census.enemies[1], 4 * SEEDS, 6 * SEEDS);
    assert_in_range(census.enemies[8], 8 * SEEDS, 12 * SEEDS);
    level_release(level);
}

TEST(every_block_can_be_forced)
{
    struct level *level = play_level(&hexed_rules, "[hexed]");
    const struct hexed_level *content = level_data(level);
    for (size_t i = 0; i < content->floors->block_count; i++) {
        content->floors->blocks[i].always = true;
        for (uint32_t seed = 0; seed < 4; seed++) {
            assert_whole(content, seed, 1, SIDE);
        }
        content->floors->blocks[i].always = false;
    }
    level_release(level);
}

TEST(a_designers_block_appears_in_all_eight_turns)
{
    struct level *level = play_level(
        &hexed_rules,
        MINE("always = yes\nweight = 0\nlegend = K keeper") "#######\n#.K...#\n#.....#\n"
                                                            "#.....#\n#.....#\n#.....#\n###+###\n");
    const struct hexed_level *content = level_data(level);
    uint64_t places = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        struct floor_plan plan =
            floor_plan_create(content, seed, 1 + (int)seed % FLOORS, SIDE, &plain);
        assert_int_equal(count_kind(content, &plan, "keeper"), 1);
        assert_null(flood_find_fault(content, &plan));
        for (size_t i = 0; i < plan.placement_count; i++) {
            if (plan.placements[i].definition == hexed_content_find(content, "keeper")) {
                places |= 1ULL << (plan.placements[i].at.y % 7 * 7 + plan.placements[i].at.x % 7);
            }
        }
        floor_plan_free(&plan);
    }
    assert_int_equal(__builtin_popcountll(places), 8);
    level_release(level);
}

TEST(a_region_without_blocks_has_bare_rooms)
{
    struct level *level =
        play_level(&hexed_rules, "[region void]\nname = Void\nfrom = 2\n"
                                 "extra_candle = 5\nboss_floor = 3\nboss_candle = 7\n"
                                 "wall = statue\nground = ash\ndoor = web");
    const struct hexed_level *content = level_data(level);
    struct floor_plan plan = floor_plan_create(content, 5, 2, SIDE, &plain);
    assert_null(flood_find_fault(content, &plan));
    assert_int_equal(plan.placement_count, 0);
    assert_int_equal(plan.terrain.cells[0], hexed_content_find(content, "statue"));
    assert_int_equal(grid_get(&plan.terrain, (struct point){3, 3}),
                     hexed_content_find(content, "ash"));
    assert_int_equal(floor_info(content, 2, -1).extra_candle, 5);
    assert_int_equal(floor_info(content, 3, -1).extra_candle, 12);
    assert_string_equal(floor_info(content, 3, -1).name, "Void");
    assert_string_equal(floor_info(content, 4, -1).name, "The Crypt");
    floor_plan_free(&plan);
    level_release(level);
}

TEST(letters_are_drawn_for_each_cell_and_digits_once)
{
    struct level *level = play_level(&hexed_rules, ONE_FLOOR
                                     "[floor 1]\nregion = crypt\nname = Mine\nawake = yes\n"
                                     "legend = x rat/floor, 1 bat/floor, w hound+water, ! loot\n"
                                     "[map 1]\n@xx11w!O>\n");
    const struct hexed_level *content = level_data(level);
    unsigned rats = 0;
    unsigned bats = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        struct floor_plan plan = floor_plan_create(content, seed, 1, SIDE, &plain);
        rats |= 1U << count_kind(content, &plan, "rat");
        bats |= 1U << count_kind(content, &plan, "bat");
        assert_int_equal(count_kind(content, &plan, "ogre"), 1);
        assert_int_equal(plan.terrain.cells[5], hexed_content_find(content, "water"));
        const int32_t loot = plan.placements[plan.placement_count - 2].definition;
        assert_int_equal(content->definitions[loot].entry.kind, HEXED_KIND_ITEM);
        assert_int_equal(plan.exit.x, 8);
        floor_plan_free(&plan);
    }
    assert_int_equal(rats, 7);
    assert_int_equal(bats, 5);
    const struct floor_info info = floor_info(content, 1, -1);
    assert_string_equal(info.name, "Mine");
    assert_int_equal(info.ink, HEXED_INK_PURPLE);
    assert_true(info.drawn && info.awake);
    level_release(level);
}

static const struct {
    const char *text;
    const char *error;
} mistakes[] = {
    {"[hexed]\nsize = 22", "2:8: size must be a multiple of 7"},
    {"[region cellars]\nfrom = 2", "floor 1 has neither"},
    {"[region cellars]\nground = spikes", "2:10: spikes cannot be walked on"},
    {"[region cellars]\nwall = water", "2:8: water is not solid"},
    {"[terrain wall]\nglyph = !", "solid terrain with the glyph '#'"},
    {"[terrain floor]\nglyph = !", "walkable terrain with the glyph '.'"},
    {"[block mine]\nregion = crypts", "2:10: "},
    {"[block mine]\nregion = crypt", "1:1: [block mine] needs a [cells mine]"},
    {"[cells mine]\n.", "needs a [block mine]"},
    {"[floor 4]\nname = x", "needs a [map 4]"},
    {MINE("") "...\n", "4:1: a block is 7x7 cells, but this one is 3x1"},
    {MINE("") ROOM("+..)..+"), "8:4: ')' is not a cell"},
    {MINE("") ROOM("+..>..+"), "8:4: a block cannot hold"},
    {MINE("") ROOM("h.....+"), "8:1: only terrain"},
    {MINE("") "#+++++#\n+..h..+\n+.....+\n+hhhhh+\n+.....+\n+.....+\n#+++++#",
     "8:6: a block holds at most 5"},
    {MINE("") ROOM("+^^^^^+"), "cannot always be reached"},
    {MINE("legend = v floor/pit") ROOM("+##v##+"), "cannot always be reached"},
    {MINE("") ROOM("+##C##+"), "cannot always be reached"},
    {MINE("") "#+++++#\n+.....+\n+..#..+\n+.#$#.+\n+..#..+\n+.....+\n#+++++#", "8:4: this cell"},
    {MINE("") "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#.....#\n#######", "needs a way in"},
    {MINE("role = boss") ROOM("#.....+"), "8:1: a boss's block"},
    {MINE("legend = v hond") ROOM("+.....+"), "hound"},
    {MINE("legend = hound") ROOM("+.....+"), "3:10: a legend's entry"},
    {MINE("legend = v rat, v bat") ROOM("+.....+"), "3:17: 'v' is in this legend twice"},
    {MINE("legend = v rat+pit") ROOM("+.....+"), "nothing can start on pit"},
    {MINE("legend = v " RATS RATS RATS RATS "rat") ROOM("+.....+"), "at most 16"},
    {"[map 1]\n@..", "'>' is missing"},
    {"[map 1]\n@.<>", "2:3: a map has only one '<'"},
    {"[map 1]\n@^>", "2:3: this cell cannot always be reached"},
    {"[map 100]\n@>", "99"},
    {"[map 1]\n@>\n[map 01]\n@>", "drawn twice"},
};

TEST(mistakes_are_named_where_they_are)
{
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        struct buffer said = {0};
        if (play_try_level(&hexed_rules, mistakes[i].text, &error) != NULL) {
            fail_msg("accepted: %s", mistakes[i].text);
        }
        buffer_format(&said, "%d:%d: %s", error.line, error.column, error.cause);
        assert_contains(buffer_text(&said), mistakes[i].error);
        buffer_free(&said);
    }
    level_release(play_level(&hexed_rules, "[floor 1]\npuzzle = yes\n[map 1]\n@^>"));
}

static void describe(const struct level *level, uint32_t seed, int number, struct buffer *out)
{
    struct game_error error;
    struct hexed_floor *floor = hexed_floor_create(level, seed, number, 0, &error);
    struct json json = {.out = out};
    assert_non_null(floor);
    hexed_floor_describe(floor, &json);
    hexed_floor_describe_stages(floor, &json);
    hexed_floor_destroy(floor);
}

TEST(a_floor_is_described_whole)
{
    struct level *level =
        play_level(&hexed_rules, ONE_FLOOR "[floor 1]\nlegend = C chest\n[map 1]\n<hC\n~.>\n");
    struct buffer text = {0};
    describe(level, 7, 1, &text);
    assert_contains(text.bytes, "\"seed\":7,\"floor\":1,\"size\":3");
    assert_contains(text.bytes, "\"rows\":[\"<.&\",\"~.>\"],\"walkable\":\".<>+");
    assert_contains(text.bytes, "\"entry\":[0,0],\"exit\":[2,1],"
                                "\"enemies\":[{\"kind\":\"hound\",\"x\":1,\"y\":0,"
                                "\"mark\":null,\"squad\":0}],"
                                "\"objects\":[{\"kind\":\"chest\",\"x\":2,\"y\":0}]");
    assert_contains(text.bytes, "[\"<##\",\"##>\"],[\"<hC\",\"~.>\"]]");
    struct game_error error;
    assert_null(hexed_floor_create(level, 7, 0, 0, &error));
    assert_contains(error.cause, "from 1 to 1");
    assert_null(hexed_floor_create(level, 7, 1, 20, &error));
    assert_null(hexed_floor_create(level, 7, 1, 259, &error));
    assert_contains(error.cause, "from 7 to 252");
    buffer_free(&text);
    level_release(level);
}

static bool follow_stars(struct grid *picture, struct point at)
{
    const int cell = grid_contains(picture, at) ? grid_get(picture, at) : '#';
    if (cell != '*' && cell != '<') {
        return cell == '>';
    }
    grid_set(picture, at, '#');
    bool found = false;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        found |= follow_stars(picture, point_step(at, side));
    }
    return found;
}

TEST(the_second_stage_joins_the_ends_of_the_first)
{
    struct level *level = play_level(&hexed_rules, "[hexed]");
    for (uint32_t seed = 0; seed < 50; seed++) {
        struct game_error error;
        struct hexed_floor *floor = hexed_floor_create(level, seed, 2, 28, &error);
        struct floor_plan plan = floor_plan_create(level_data(level), seed, 2, 28, &plain);
        for (enum hexed_stage stage = 0; stage <= HEXED_STAGE_PATH; stage++) {
            struct grid picture = hexed_floor_draw(floor, stage);
            assert_int_equal(grid_get(&picture, plan.entry), '<');
            assert_int_equal(grid_get(&picture, plan.exit), '>');
            assert_int_equal(follow_stars(&picture, plan.entry), stage == HEXED_STAGE_PATH);
            grid_free(&picture);
        }
        floor_plan_free(&plan);
        hexed_floor_destroy(floor);
    }
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_floors_can_be_walked),
        cmocka_unit_test(the_flood_notices_a_walled_exit),
        cmocka_unit_test(the_flood_notices_a_reward_behind_spikes_and_an_enemy_behind_pits),
        cmocka_unit_test(floors_have_loops_rewards_bosses_and_no_crowds),
        cmocka_unit_test(every_block_can_be_forced),
        cmocka_unit_test(a_designers_block_appears_in_all_eight_turns),
        cmocka_unit_test(a_region_without_blocks_has_bare_rooms),
        cmocka_unit_test(letters_are_drawn_for_each_cell_and_digits_once),
        cmocka_unit_test(mistakes_are_named_where_they_are),
        cmocka_unit_test(a_floor_is_described_whole),
        cmocka_unit_test(the_second_stage_joins_the_ends_of_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
