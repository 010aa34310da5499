/* The Crypt and the Drowned Mill do what their descriptions say. */
#include "game/hexed/arena.h"
#include "support/test.h"

#define EDITION "[edition 2]\n"
/* Three phases of one strike each. */
#define FRAIL(boss) EDITION "[enemy " boss "]\nhealth = 12\n"
/* One strike ends a phase, and the boss is then left alone. */
#define TO_PHASE_2 "move right, "
#define TO_PHASE_3 "move right, move right, "

/* What the lines of a scene's log that start so add up to. */
static int32_t total(struct scene scene, const char *start)
{
    struct arena arena = arena_open(&scene);
    arena_play(&arena, scene.script);
    const int32_t sum = arena_sum(&arena, start);
    arena_close(&arena);
    return sum;
}

/* The bank of the first enemy after a scene. */
static int32_t bank_after(struct scene scene)
{
    struct arena arena = arena_open(&scene);
    arena_play(&arena, scene.script);
    const int32_t bank = arena_enemy(&arena, 0).bank;
    arena_close(&arena);
    return bank;
}

TEST(the_dead_leave_their_banks_to_the_nearest_unless_a_pit_takes_them)
{
    RUN({"1@2.3>", "1 brute, 2 heap, 3 post", "last_will", "wait, wait, wait, wait, move right",
         "died heap; spent brute deposit -4; hurt hero slam 3; !spent post deposit", EDITION},
        {"1@2:>", "1 brute, 2 heap", "last_will", "wait, wait, shove right",
         "died heap; !spent brute deposit", EDITION});
}

TEST(an_urn_drains_the_banks_around_and_a_sarcophagus_leaves_a_pit)
{
    RUN({"@u.> .1..", "u urn, 1 brute", NULL, "wait, wait, wait, wait, strike right",
         "terrain ash; spent brute drain 4; !hurt hero", EDITION},
        {"@9c.>", "c sarcophagus", NULL, "shove right, shove right", "terrain pit; died post",
         EDITION});
}

TEST(the_mourner_follows_you_over_heads_and_each_death_hurries_her)
{
    const struct scene quiet = {"@9..m> ......",  "m mourner", NULL,
                                "until attacked", NULL,        EDITION};
    const struct scene bereaved = {
        "@1..m> ......", "m mourner, 1 straw", NULL, "move right, until attacked", NULL, EDITION};
    assert_int_equal(total(quiet, "acted") - total(bereaved, "acted"), 3);
    RUN({"@...m> .9....", "m mourner", NULL, "wait, move right, until attacked",
         "hurt hero wail 3; hurt post wail 3", EDITION});
}

TEST(a_bell_swings_at_friend_and_foe_and_falls_with_its_ringer)
{
    RUN({"@b9>", "b bell", NULL, "until attacked", "hurt hero bell_swing 3; hurt post bell_swing 3",
         EDITION},
        {"@B..b>", "b bell, B bellringer", NULL, TO_PHASE_3 "move right",
         "died bellringer; died bell; offered", FRAIL("bellringer")});
}

TEST(the_bellringer_tolls_on_every_twelfth_ap_while_a_bell_hangs)
{
    struct arena arena =
        arena_open(&(struct scene){"@.b#B#>", "b bell, B bellringer", "sense_all", NULL, NULL,
                                   EDITION "[item sense_all]\ntraits = sense 9\n"});
    arena_play(&arena, "until hurt hero");
    assert_int_equal(arena_sum(&arena, "acted"), 12);
    arena_play(&arena, "until hurt hero");
    assert_int_equal(arena_sum(&arena, "acted"), 24);
    assert_int_equal(arena_sum(&arena, "hurt hero bellringer"), 2);
    arena_play(&arena, "move right, move right");
    arena_expect(&arena, "said bellringer; died bell");
    for (int i = 0; i < 24; i++) {
        arena_play(&arena, "wait");
    }
    assert_int_equal(arena_sum(&arena, "hurt hero"), 2);
    arena_close(&arena);
}

TEST(the_tide_turns_every_ten_ap_and_a_race_hurts_whoever_it_catches)
{
    const struct scene bank = {"@fwrR>", "f mudflat, w floodwater, r dry_race, R millrace",
                               "tide",   "until terrain, until terrain",
                               NULL,     EDITION};
    assert_int_equal(total(bank, "acted"), 20);
    RUN({"@fwrR>", "f mudflat, w floodwater, r dry_race, R millrace", "tide", "until terrain",
         "terrain floodwater; terrain mudflat; terrain millrace; terrain dry_race", EDITION},
        {"@r1>", "r dry_race, 1 post+dry_race", "tide", "move right, until terrain",
         "hurt hero millrace 4; hurt post millrace 4", EDITION});
}

TEST(an_enemy_in_floodwater_is_paid_one_more_for_each_action)
{
    assert_int_equal(bank_after((struct scene){"@1>", "1 brute+floodwater", "tide", "wait, wait",
                                               NULL, EDITION}),
                     4);
    assert_int_equal(
        bank_after((struct scene){"@1>", "1 brute+mudflat", "tide", "wait, wait", NULL, EDITION}),
        2);
}

TEST(a_wheel_hurts_and_delays_whoever_is_thrown_against_it)
{
    RUN({"@1F>", "1 dog, F mill_wheel", NULL, "shove right",
         "hurt dog mill_wheel 2; affected dog delay 3", EDITION});
}

TEST(steps_cost_more_only_while_a_drowner_is_beside_you)
{
    RUN({".@d..>", "d drowner", NULL, "move left", "acted hero step 4", EDITION},
        {".@.d.>", "d drowner", NULL, "move left", "acted hero step 2", EDITION},
        {".@d..>", "d drowner", NULL, "move right", "acted hero strike 3", EDITION});
}

TEST(the_eel_shocks_friend_and_foe_every_seven_ap)
{
    const struct scene twice = {"@e9>", "e eel", NULL, "until attacked, until attacked",
                                NULL,   EDITION};
    assert_int_equal(total(twice, "acted"), 14);
    assert_int_equal(total(twice, "hurt hero eel_shock"), 6);
    assert_int_equal(total(twice, "hurt post eel_shock"), 6);
}

TEST(the_crab_shrugs_off_slow_blows_but_not_quick_ones_or_shoves)
{
    RUN({"@c#>", "c crab", NULL, "move right", "hurt crab sword 1", EDITION},
        {"@c#>", "c crab", NULL, "move right", "hurt crab sword 4",
         EDITION "[item sword]\ncost = 2\n"},
        {"@c#>", "c crab", NULL, "shove right", "hurt crab shove 2",
         EDITION "[hexed]\nshove_cost = 4\n"});
}

TEST(the_heron_is_paid_double_for_steps_and_nothing_for_waits)
{
    assert_int_equal(bank_after((struct scene){"@.h>", "h heron", NULL, "move right, wait, wait",
                                               NULL, EDITION}),
                     4);
    RUN({"9@9h>", "h heron", NULL, "move left, move left",
         "hurt post heron_bill 3; hurt hero heron_bill 3", EDITION});
}

TEST(the_bargee_poles_you_into_what_lies_behind)
{
    RUN({"R.@.b>", "R millrace, b bargee", NULL, "until attacked",
         "hurt hero barge_pole 2; thrown hero; hurt hero millrace 4", EDITION});
}

TEST(the_nixie_floods_your_ground_and_can_be_hurt_only_out_of_the_water)
{
    RUN({"@n.>", "n nixie+floodwater", NULL, "move right", "blocked nixie; !hurt nixie", EDITION},
        {"@n.>", "n nixie+floodwater", NULL, "shove right, move right, move right", "died nixie",
         EDITION},
        {"@..n>", "n nixie", NULL, "until attacked", "hurt hero nixie_wave 3; terrain floodwater",
         EDITION});
}

TEST(the_sluicer_turns_the_tide_and_pays_the_others_unless_it_is_hit)
{
    RUN({"@r9s>", "r dry_race, s sluicer", NULL, "until attacked",
         "spent sluicer open_sluice 7; spent post deposit -3; terrain millrace", EDITION},
        {"@s9>", "s sluicer", NULL, "wait, wait, wait, wait, wait, shove right",
         "spent sluicer drain 5; !attacked sluicer", EDITION});
}

TEST(the_bellringer_hangs_a_bell_in_each_phase_and_changes_his_attacks)
{
    RUN({"...... @B...>", "B bellringer", NULL, "until attacked, until attacked",
         "hurt hero clapper 3; hurt hero bell_rope 2; !spawned", EDITION},
        {"...... @B...>", "B bellringer", NULL, TO_PHASE_2 "until attacked bellringer clapper",
         "affected bellringer phase 2; said bellringer; spawned bell; spawned bat;"
         "hurt hero toll 3",
         FRAIL("bellringer")},
        {"...... @B...>", "B bellringer", NULL, TO_PHASE_3 "until hurt hero death_knell",
         "spawned bell; affected bellringer phase 3; said bellringer; spawned bell; hurt hero peal",
         FRAIL("bellringer") "[enemy bell]\nactions = none\n"});
}

TEST(in_the_last_phase_the_bellringer_charges_for_a_repeated_price)
{
    RUN({"@B...>", "B bellringer", NULL, TO_PHASE_3 "move right",
         "acted hero strike 3; acted hero strike 3; acted hero strike 5", FRAIL("bellringer")},
        {"@B...>", "B bellringer", NULL, TO_PHASE_3 "wait, move right",
         "died bellringer; !acted hero strike 5", FRAIL("bellringer")});
}

TEST(the_miller_takes_his_toll_of_every_fourth_action)
{
    RUN({"@B>", "B miller", NULL, "wait, wait, wait", "said miller; !acted hero wait 3", EDITION},
        {"@B>", "B miller", NULL, "wait, wait, wait, wait, wait",
         "acted hero wait 3; hurt hero miller_flail 2; acted hero wait 1", EDITION});
}

TEST(the_miller_then_works_the_tide_and_at_last_drags_you_to_his_stones)
{
    RUN({"...@B.f> ........", "B miller, f mudflat", NULL, TO_PHASE_2 "until terrain",
         "affected miller phase 2; spawned drowner; hurt hero paddle 1; thrown hero;"
         "terrain floodwater",
         FRAIL("miller")},
        {"...@B>", "B miller", NULL, TO_PHASE_3 "move left, move left",
         "affected miller phase 3; attacked miller undertow; thrown hero; hurt hero miller 1",
         FRAIL("miller")},
        {"@B>", "B miller", NULL, TO_PHASE_3 "until hurt hero millstones, move right",
         "hurt hero millstones 2; died miller; offered", FRAIL("miller")});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_leave_their_banks_to_the_nearest_unless_a_pit_takes_them),
        cmocka_unit_test(an_urn_drains_the_banks_around_and_a_sarcophagus_leaves_a_pit),
        cmocka_unit_test(the_mourner_follows_you_over_heads_and_each_death_hurries_her),
        cmocka_unit_test(a_bell_swings_at_friend_and_foe_and_falls_with_its_ringer),
        cmocka_unit_test(the_bellringer_tolls_on_every_twelfth_ap_while_a_bell_hangs),
        cmocka_unit_test(the_tide_turns_every_ten_ap_and_a_race_hurts_whoever_it_catches),
        cmocka_unit_test(an_enemy_in_floodwater_is_paid_one_more_for_each_action),
        cmocka_unit_test(a_wheel_hurts_and_delays_whoever_is_thrown_against_it),
        cmocka_unit_test(steps_cost_more_only_while_a_drowner_is_beside_you),
        cmocka_unit_test(the_eel_shocks_friend_and_foe_every_seven_ap),
        cmocka_unit_test(the_crab_shrugs_off_slow_blows_but_not_quick_ones_or_shoves),
        cmocka_unit_test(the_heron_is_paid_double_for_steps_and_nothing_for_waits),
        cmocka_unit_test(the_bargee_poles_you_into_what_lies_behind),
        cmocka_unit_test(the_nixie_floods_your_ground_and_can_be_hurt_only_out_of_the_water),
        cmocka_unit_test(the_sluicer_turns_the_tide_and_pays_the_others_unless_it_is_hit),
        cmocka_unit_test(the_bellringer_hangs_a_bell_in_each_phase_and_changes_his_attacks),
        cmocka_unit_test(in_the_last_phase_the_bellringer_charges_for_a_repeated_price),
        cmocka_unit_test(the_miller_takes_his_toll_of_every_fourth_action),
        cmocka_unit_test(the_miller_then_works_the_tide_and_at_last_drags_you_to_his_stones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
