/* Routes, surprises and tiers do what they say. See arena.c for the cast and the prices. */
#include "game/hexed/arena.h"
#include "support/test.h"

#define LATER "[edition 2]\n"
#define FOUR_WAITS "wait, wait, wait, wait"

static const struct scene surprises[] = {
    {"1@1>", "1 dog", "one_brood", "wait, wait, move right", "reeled dog; reeled dog; !hurt hero",
     LATER},
    {"@1.>", "1 false_stairs", "false_exit",
     "until candle -4, move right, move right, move right, move right",
     "candle -4; spawned stair_mimic; !descended", LATER "[enemy stair_mimic]\nhealth = 99"},
    {"@1>", "1 stair_mimic", "false_exit", "move right, move right, move right, " FOUR_WAITS,
     "died stair_mimic; gold stair_mimic 25; candle 40; !candle -4", LATER},
    {"9@...>", NULL, "cave_in", "move right, move right, move left, " FOUR_WAITS ", move right",
     "terrain falling_roof; hurt hero falling_roof 2; terrain rubble; acted hero step 4", LATER},
    {"@..>", NULL, "cave_in", "move right", "!terrain", LATER},
    {"@...9.9>", NULL, "night_watch", "until woke",
     "used night_watch trigger; woke post; woke post", LATER, .asleep = true},
    {">@9....#", NULL, "hard_frost", "wait, shove right, move right, move right, move right",
     "acted hero wait 3; thrown post; !acted hero strike", LATER},
    {".1. 1@1 .>.", "1 straw", "unquiet_dead",
     "move left, move right, move up, until spawned skeleton",
     "died straw; died straw; died straw; spawned heap; spawned skeleton", LATER},
    {"@1>", "1 dog", "poppy_smoke", "until affected dog sleep",
     "spent dog nibble 3; affected dog sleep 3", LATER},
    {"@9>", NULL, "broken_step", "wait, wait, move right, move right",
     "acted hero wait 3; acted hero strike 2; acted hero strike 5", LATER},
    {"@...>", NULL, "broken_step", "move right, move right", "acted hero step 2; acted hero step 2",
     LATER},
    {"@1>", "1 straw", "last_inch", "move right", "died straw; candle 25", LATER},
    {"@19>", "1 dog", "bad_blood", "until attacked", "hurt hero nibble; hurt post bad_blood 2",
     LATER},
};

TEST(each_surprise_does_what_it_says)
{
    arena_run(surprises, COUNT_OF(surprises));
}

TEST(the_dark_hides_what_is_four_cells_off_and_spares_the_candle)
{
    struct arena arena = arena_open(&(struct scene){"@...9>", NULL, "blackout", .text = LATER});
    struct hexed_enemy_view enemy;
    assert_int_equal(arena.state->max_candle, 520);
    assert_false(hexed_next_enemy(arena.state, &(int32_t){0}, &enemy));
    arena_play(&arena, "move right");
    assert_true(hexed_next_enemy(arena.state, &(int32_t){0}, &enemy));
    arena_close(&arena);
}

TEST(each_route_keeps_its_promise)
{
    RUN({"@1>", "1 straw", "champion heir", "move right, choose 1", "died straw; offered; chose",
         LATER},
        {"@1>", "1 straw", "champion", "move right", "died straw; !offered", LATER},
        {"1@2>", "1 straw, 2 brute", "pay_day", "move left",
         "gold pay_day 7; spent brute deposit -1", LATER},
        {"@1>", "1 straw", "back_stairs", "move right", "gold straw 5", LATER},
        {"@1>", "1 warm_spring", "spring", "interact", "acted hero interact 12; healed hero 10",
         LATER},
        {"@1>", "1 captive", "gaol", "interact", "acted hero interact 10; said; unlocked", LATER},
        {"@1>", "1 time_lock", "vault", "interact, choose 1", "chose; !sealed", LATER},
        {"@1>", "1 time_lock", "vault", "until sealed, interact", "sealed; !offered", LATER},
        {"@1>", "1 chapel_font", "chapel glass", "interact, choose 1", "candle -60; feat glass",
         LATER},
        {"@1>", "1 shrine", NULL, "interact, choose 4, choose 1", "gold rich_offering -90; chose",
         LATER "[action rich_offering]\nprice = 90"},
        {"@1>", "1 smith", "smithy sword", "interact, choose 1", "gold; wielded", LATER});
}

TEST(each_tier_adds_its_rule_to_those_before)
{
    RUN({"@1>", "1 dog", "gentle", "until hurt, until hurt",
         "spent dog nibble 4; spent dog nibble 5", LATER},
        {"@1>", "1 dog", "dusk", "until hurt", "!candle", LATER},
        {"@1>", "1 dog", "midnight", "until hurt", "hurt hero; candle -6", LATER},
        {"1@2>", "1 straw, 2 brute", "witching_hour", "move left, until hurt",
         "spent brute deposit -1; candle -6", LATER},
        {"@1>", "1 dog", "wolf_hour", "wait, wait, wait, move right, until hurt hero",
         "reeled dog; spent dog nibble 3; !acted hero wait 2", LATER},
        {"@9>", NULL, "dead_of_night", "wait, wait", "acted hero wait 1; acted hero wait 2", LATER},
        {"@.>", NULL, "dead_of_night", "wait, wait", "!acted hero wait 2", LATER},
        {"1@9>", "1 straw", "thirteenth_hour", "move left, until spent post deposit -2",
         "spent post deposit -1; acted hero wait 2; used thirteenth_hour trigger", LATER});
}

static int32_t count_elites(const char *tier)
{
    struct arena arena = arena_open(&(struct scene){"@>", NULL, tier, .text = LATER});
    const int32_t elites = arena.state->hero.traits.of[TRAIT_ELITES];
    arena_close(&arena);
    return elites;
}

TEST(from_dusk_on_each_floor_is_ordered_with_one_more_elite)
{
    assert_int_equal(count_elites("gentle"), 0);
    assert_int_equal(count_elites("dusk"), 1);
    assert_int_equal(count_elites("thirteenth_hour"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_surprise_does_what_it_says),
        cmocka_unit_test(the_dark_hides_what_is_four_cells_off_and_spares_the_candle),
        cmocka_unit_test(each_route_keeps_its_promise),
        cmocka_unit_test(each_tier_adds_its_rule_to_those_before),
        cmocka_unit_test(from_dusk_on_each_floor_is_ordered_with_one_more_elite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
