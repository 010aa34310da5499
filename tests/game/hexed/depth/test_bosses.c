/* What makes a boss, an elite and a squad, apart from any shipped one. */
#include "game/hexed/arena.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>

#define KING "[enemy king]\nhealth = 30\ngait = still\n"

TEST(a_blow_stops_at_the_end_of_a_phase_and_the_next_has_its_own_actions)
{
    RUN({"@1>", "1 king", NULL,
         "move right, until attacked king, move right, until attacked king, move right",
         "hurt king blade 10; affected king phase 2; said king Two.; attacked king loose; "
         "hurt king blade 10; affected king phase 3; attacked king loose; hurt king blade 99; died "
         "king; "
         "!attacked king slam",
         KING "phases = 3\nactions = slam\nactions_2 = loose\nsay_2 = Two.\n[item blade]\neffects "
              "= damage 99"});
}

TEST(phases_share_any_health_without_skipping_or_sticking)
{
    for (int health = 1; health <= 20; health++) {
        char text[128];
        snprintf(text, sizeof text,
                 "[enemy post]\nhealth = %d\nphases = 3\n[item blade]\neffects = damage 99",
                 health);
        struct arena arena = arena_open(&(struct scene){"@9>", .text = text});
        int blows = 0;
        for (; arena.state->enemy_count > 0; blows++) {
            arena_play(&arena, "move right");
        }
        assert_int_equal(blows, health < 3 ? health : 3);
        arena_close(&arena);
    }
}

TEST(each_drain_and_delay_does_less_to_one_that_hardens)
{
    RUN({"@1>", "1 king", NULL,
         "wait, wait, wait, wait, move right, move right, move right, move right",
         "spent king drain 3; affected king resist 1; spent king drain 2; affected king resist 2; "
         "spent king drain 1; affected king resist 3",
         KING "quirks = hardens\nactions = slam\n[action slam]\ncost = 50\n[item blade]\neffects = "
              "drain 3"},
        {"@1>", "1 king", NULL, "wait, move right, move right, move right",
         "affected king delay 2; affected king delay 1; affected king resist 2",
         KING "quirks = hardens\nactions = slam\n[item blade]\neffects = delay 2"});
}

TEST(a_steady_enemy_has_no_beat)
{
    RUN({"@1>", "1 dog", NULL, "wait, wait, wait, move right", "hurt dog; !reeled",
         "[enemy dog]\nquirks = steady"});
}

TEST(one_that_looms_waits_until_it_is_seen_then_greets_and_stays_in_sight)
{
    struct arena arena =
        arena_open(&(struct scene){"..@+..1 ######>", "1 king", .asleep = true,
                                   .text = KING "quirks = looms\nsay = Come in.\nactions = slam"});
    arena_play(&arena, "wait, wait");
    assert_true(arena.state->enemies[0].awake);
    assert_int_equal(arena.state->enemies[0].bank, 0);
    arena_expect(&arena, "!said");
    arena_play(&arena, "move right, move left, move left, move left");
    arena_expect(&arena, "sighted king; said king Come in.");
    assert_int_equal(arena_sum(&arena, "said"), 1);
    assert_true(arena_enemy(&arena, 0).awake);
    arena_close(&arena);
}

TEST(a_squad_wakes_together_on_different_counts)
{
    struct arena arena =
        arena_open(&(struct scene){"@.1#1 ...#1 >..#1", "1 walker", .asleep = true});
    for (int32_t i = 0; i < 3; i++) {
        arena.state->enemies[i].squad = 1;
    }
    arena_play(&arena, "wait");
    for (int32_t i = 0; i < 3; i++) {
        assert_true(arena.state->enemies[i].awake);
        assert_int_equal(arena.state->enemies[i].surcharge, i);
    }
    assert_false(arena.state->enemies[3].awake);
    arena_close(&arena);
}

TEST(a_sleeper_that_dies_of_the_first_blow_raises_no_alarm)
{
    struct arena arena = arena_open(&(struct scene){"@1#9 >.##", "1 straw", .asleep = true});
    arena.state->enemies[0].squad = 1;
    arena.state->enemies[1].squad = 1;
    arena_play(&arena, "move right, wait");
    assert_false(arena.state->enemies[0].awake);
    arena_close(&arena);
}

TEST(a_ghost_plays_back_the_last_five_moves_from_where_they_began)
{
    struct arena arena =
        arena_open(&(struct scene){"@...9 ..... ....>", NULL, "lamp",
                                   .text = "[item lamp]\ncost = 1\neffects = summon shade\n[enemy "
                                           "shade]\nstep = 1\ngait = retrace\nactions = poke\n"
                                           "[action poke]\nshape = bolt\neffects = damage 1"});
    arena_play(&arena, "move right, move right, move right, move right, move down, use 1");
    assert_int_equal(arena_enemy(&arena, 1).at.x, 1);
    for (int32_t x = 2; x <= 3; x++) {
        arena_play(&arena, "wait");
        assert_int_equal(arena_enemy(&arena, 1).at.x, x);
    }
    /* Its step down would be into the hero, so it is a strike. */
    arena_play(&arena, "wait, wait");
    arena_expect(&arena, "hurt post poke 1; hurt hero poke 1; died shade");
    assert_int_equal(arena.state->deeds[DEED_KILLS], 0);
    arena_close(&arena);
}

TEST(an_enemy_can_change_a_price_but_not_make_it_free)
{
    RUN({"@.9 >..", NULL, NULL, "wait, move right, move right",
         "acted hero wait 1; acted hero step 3; acted hero strike 2",
         "[enemy post]\non_pay = exchange"},
        {"@.9>", NULL, NULL, "move right", "acted hero step 1",
         "[enemy post]\non_pay = discount 9"});
}

TEST(a_mark_adds_health_quirks_bounty_and_triggers_with_counters_of_their_own)
{
    struct arena arena = arena_open(&(struct scene){
        "@9>", NULL, "odd",
        .text = "[enemy post]\nhealth = 4\non_ap = every 5: shield 1\n"
                "[mark odd]\nhealth = 50\nbounty = 7\nquirks = heavy\non_ap = every 2: gold 1"});
    assert_int_equal(arena_enemy(&arena, 0).max_health, 6);
    arena_play(&arena, "wait, wait, wait, shove right");
    assert_int_equal(arena_enemy(&arena, 0).countdown, 2);
    arena_play(&arena, "move right, move right");
    arena_expect(&arena, "gold odd 1; refused heavy; died post; gold post 7");
    arena_close(&arena);
}

TEST(a_feature_lends_triggers_and_its_blows_are_its_own)
{
    RUN({"@.9>", NULL, "law", "wait", "affected post shield 2",
         "[feature law]\nenemy_on_turn = shield 2"},
        {"@.1>", "1 straw", "law odd", "wait", "died straw law; !healed",
         "[feature law]\non_wait = damage 1 to all\n[relic odd]\non_kill = if yours: heal 1"});
}

TEST(the_new_keys_refuse_what_the_rules_could_not_play)
{
    static const char *const mistakes[][2] = {
        {"[enemy odd]\nactions_2 = bite", "need 'phases = 2'"},
        {"[mark odd]\nquirks = boss", "a mark cannot give"},
        {"[feature odd]\nenemy_on_ap = every 2: heal 1", "cannot count"},
        {"[feature odd]\nenemy_on_ap = charge 1", "has no meaning"},
        {"[tier odd]\nwith = odd", "longer than the limit"},
        {"[hero odd]\nweapon = potion", "weapon = yes"},
        {"[hero odd]\nability = hardy", "must have effects"},
        {"[item sword]\nimprovements = potion", "weapon = yes"},
        {"[ending odd]\nfloor = 50", "needs a [map 50]"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        assert_null(play_try_level(&hexed_rules, mistakes[i][0], &error));
        assert_contains(error.cause, mistakes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_stops_at_the_end_of_a_phase_and_the_next_has_its_own_actions),
        cmocka_unit_test(phases_share_any_health_without_skipping_or_sticking),
        cmocka_unit_test(each_drain_and_delay_does_less_to_one_that_hardens),
        cmocka_unit_test(a_steady_enemy_has_no_beat),
        cmocka_unit_test(one_that_looms_waits_until_it_is_seen_then_greets_and_stays_in_sight),
        cmocka_unit_test(a_squad_wakes_together_on_different_counts),
        cmocka_unit_test(a_sleeper_that_dies_of_the_first_blow_raises_no_alarm),
        cmocka_unit_test(a_ghost_plays_back_the_last_five_moves_from_where_they_began),
        cmocka_unit_test(an_enemy_can_change_a_price_but_not_make_it_free),
        cmocka_unit_test(a_mark_adds_health_quirks_bounty_and_triggers_with_counters_of_their_own),
        cmocka_unit_test(a_feature_lends_triggers_and_its_blows_are_its_own),
        cmocka_unit_test(the_new_keys_refuse_what_the_rules_could_not_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
