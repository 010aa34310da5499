/* What the third edition changes does what its descriptions say. */
#include "game/hexed/builds/trial.h"
#include "support/test.h"

#define THIRD "[edition 3]\n"
#define WAIT_5 "wait, wait, wait, wait, wait"

static const struct trial trials[] = {
    {"spear", "@999>", "x", "4", "4 6"},
    {"boar_spear", "@9.>", "xx", "4 4", "5 5 2"},
    {"crossbow", "@....99>", "x", "7", "9"},
    {"arbalest", "@....99>", "x", "7", "8 8"},
    {"monk blade slide_rule", "@9>", "xwxwwx", "3 0 3 0 1 3", "4 4 6"},

    {"holed_pouch", "@...9>", "rlrl", .wounds = "2", "affected post delay 2"},
    {"oiled_sheath", "@.....+9>", "rrrrrrxx", "2 2 2 2 2 2 0 3", "7 4"},
    {"tax_stamp", ".3.. .@1> ....", "wwwwx",
     .log = "died straw; affected hero hurry 3; affected hero hurry 3; spent brute drain 3"},
    {"prayer_mat", "@9>", "wxww", .log = "hurt post; affected hero shield 2"},
    {"hand_bellows", "@9>", "xwwwwwx", .wounds = "4 3 6"},
    {"ember_heart", "@..4>", "wwwww", .wounds = "3"},
    {"skipping_stone", "9....@1.99.9>", "x", .wounds = "4 3 3"},
    {"spare_key stoneskin", "@.9>", "1", .wounds = "2"},
    {"last_straw", "@2>", "xwx", "3 1 2", .health = 39},
    {"candle_end", "@9>", "xx", .wounds = "4 6", .candle = 124},
};

TEST(each_weapon_and_relic_does_what_it_says)
{
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        struct trial trial = trials[i];
        trial.third_edition = true;
        trial_run(&trial, 1);
    }
}

TEST(a_drummer_with_nobody_to_drum_for_calls_a_hound)
{
    RUN({"@...1.> .......", "1 drummer", NULL, WAIT_5 ", wait, wait", "!spawned", THIRD},
        {"@...1.> .......", "1 drummer", NULL,
         WAIT_5 ", wait, wait, wait, until attacked drummer drum",
         "spawned hound; attacked drummer drum", THIRD},
        {"@...19> .......", "1 drummer", NULL, WAIT_5 ", " WAIT_5, "!spawned", THIRD});
}

TEST(a_droplet_that_is_left_swells_into_a_slime)
{
    RUN({"@1.> ....", "1 slime", NULL, "move right, " WAIT_5, "spawned droplet; !spawned slime",
         THIRD},
        {"@1.> ....", "1 slime", NULL, "move right, until spawned slime",
         "spawned droplet; affected droplet trigger; spawned slime", THIRD});
}

TEST(a_last_boss_gives_its_one_relic_with_two_phases_still_to_fight)
{
    static const char *const legends[] = {"1 horologist", "1 treasurer"};
    for (size_t i = 0; i < COUNT_OF(legends); i++) {
        struct arena arena = arena_open(&(struct scene){"@1#>", legends[i], .text = THIRD});
        arena.state->enemies[0].max_health = 12;
        arena.state->enemies[0].health = 12;
        arena_play(&arena, "strike right");
        assert_int_equal(arena.state->pending.kind, HEXED_CHOICE_RELIC);
        arena_play(&arena, "choose 1, strike right, strike right");
        arena_expect(&arena, i == 0 ? "died horologist" : "died treasurer");
        assert_int_equal(arena.state->hero.relic_count, 1);
        assert_int_equal(arena.state->pending.kind, HEXED_CHOICE_NONE);
        arena_close(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_and_relic_does_what_it_says),
        cmocka_unit_test(a_drummer_with_nobody_to_drum_for_calls_a_hound),
        cmocka_unit_test(a_droplet_that_is_left_swells_into_a_slime),
        cmocka_unit_test(a_last_boss_gives_its_one_relic_with_two_phases_still_to_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
