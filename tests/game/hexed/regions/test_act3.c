/* The Clockworks and the Counting House: each rule, enemy and boss does what its text says. */
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/test.h"

/* Ends inside [hexed]. With no hero, the arena's own blade and prices hold. */
#define NEW "[edition 2]\n[hexed]\nhero = none\n"

#define TOUGH(enemy) "[enemy " enemy "]\nhealth = 99\n"
#define FRAIL(enemy) "[enemy " enemy "]\nhealth = 1\n"

/* A boss each of whose phases ends with one strike of the arena's blade. */
#define BRITTLE(boss) "[enemy " boss "]\nhealth = 12\n"

#define HIT "strike right, "
#define WAIT_4 "wait, wait, wait, wait, "

TEST(the_chime_pays_the_hero_who_meets_it_exactly)
{
    RUN({"@9>", NULL, "chime", HIT HIT "wait, wait, strike right",
         "affected hero hurry 2; acted hero strike 1; !spent post deposit", NEW});
}

TEST(the_chime_pays_the_enemies_of_a_hero_who_overshoots)
{
    RUN({"@9>", NULL, "chime", HIT HIT "strike right",
         "spent post deposit -2; !affected hero hurry", NEW});
}

TEST(the_chime_is_silent_outside_a_fight)
{
    RUN({"@1>", "1 vent", "chime", WAIT_4 WAIT_4 "wait", "!terrain; !affected hero hurry", NEW});
}

TEST(vents_and_trapdoors_work_at_the_chime)
{
    RUN({"@91>", "1 vent", "chime", "shove right, " WAIT_4 "wait", "thrown post; !hurt post", NEW},
        {"@91>", "1 vent", "chime", "shove right, " WAIT_4 "wait, wait, wait",
         "terrain steam; hurt post steam 5; terrain vent", NEW},
        {"@1.9>", "1 vent", "chime", "move right, until terrain steam", "hurt hero steam 5", NEW},
        {"@91.9>", "1 trapdoor", "chime", "shove right, until died post, until terrain trapdoor",
         "terrain open_trapdoor; died post open_trapdoor", NEW},
        {"@1.9>", "1 trapdoor", "chime", "move right, until affected hero hurry", "!terrain", NEW},
        {"@1.>", "1 walker+trapdoor", "chime", "until affected hero hurry", "!terrain",
         NEW "[enemy walker]\nquirks = heavy\n"});
}

TEST(the_cuckoo_works_the_machinery_and_pays_the_others)
{
    RUN({"@.291>", "1 cuckoo, 2 vent", NULL, WAIT_4 "wait, wait",
         "attacked cuckoo cuckoo_call; spent post deposit -2; terrain steam", NEW});
}

TEST(the_timekeeper_makes_every_price_three_within_three_cells)
{
    RUN({"..@..1>", "1 timekeeper", NULL, "wait, move left, wait",
         "acted hero wait 3; acted hero step 3; acted hero wait 1",
         NEW "[enemy timekeeper]\ngait = still\n"});
}

TEST(the_horologist_swaps_prices_and_backs_away)
{
    RUN({"@1...>", "1 horologist", NULL, HIT "move right",
         "acted hero strike 2; hurt horologist; thrown horologist; acted hero step 3", NEW});
}

TEST(the_horologist_then_plays_the_hero_back)
{
    RUN({"@1# ... ... ..>", "1 horologist", NULL,
         HIT "move down, move down, until attacked afterimage, until died afterimage",
         "affected horologist phase; spawned afterimage; acted hero step 2; "
         "attacked afterimage old_blow",
         NEW BRITTLE("horologist")});
}

TEST(every_tenth_ap_of_his_later_phases_brings_a_wound_and_a_ghost)
{
    RUN({"@1# ... ..>", "1 horologist", NULL, WAIT_4 WAIT_4 WAIT_4 "wait",
         "!spawned afterimage; !hurt hero horologist", NEW},
        {"@1# ... ..>", "1 horologist", NULL, HIT WAIT_4 WAIT_4 "wait",
         "spawned afterimage; acted hero wait; spawned afterimage; hurt hero horologist 1",
         NEW BRITTLE("horologist")});
}

TEST(the_horologist_ends_with_midnight)
{
    RUN({"@1# ... ..>", "1 horologist", NULL, HIT HIT "move down, until hurt hero midnight_stroke",
         "affected horologist phase; affected horologist phase; acted hero step 2",
         NEW BRITTLE("horologist")});
}

TEST(each_boss_leaves_a_relic)
{
    static const char *const legends[] = {"1 horologist", "1 treasurer"};
    for (size_t i = 0; i < COUNT_OF(legends); i++) {
        struct arena arena = arena_open(&(struct scene){
            "@1#>", legends[i],
            .text = NEW BRITTLE("horologist") BRITTLE("treasurer") "[relic prize]\nweight = 1\n"});
        arena_play(&arena, HIT HIT "strike right");
        assert_int_equal(arena.state->pending.kind, HEXED_CHOICE_RELIC);
        arena_close(&arena);
    }
}

TEST(interest_is_one_on_three_and_two_on_six)
{
    RUN({"@1>", "1 brute", "interest", "wait, wait", "!spent brute deposit", NEW},
        {"@1>", "1 brute", "interest", "wait, wait, wait, wait",
         "spent brute deposit -1; spent brute deposit -1; hurt hero slam", NEW},
        {"@1>", "1 brute", "interest", "wait", "spent brute deposit -2; !spent brute deposit -1",
         NEW "wait_cost = 6\n"});
}

TEST(the_furniture_of_the_counting_house_does_what_it_says)
{
    RUN({"@19>", "1 loose_change", NULL, "move right, strike right",
         "terrain floor; affected hero hurry 3; acted hero strike 1", NEW},
        {"@12>", "1 brute, 2 strongbox", NULL, "wait, shove right",
         "hurt brute strongbox 4; spent brute drain 1; gold", NEW},
        {"@919>", "1 ledgers", NULL, "shove right",
         "hurt post ledgers 4; hurt post ledgers 4; affected post delay 2; !hurt hero", NEW});
}

TEST(the_bailiff_makes_steps_dear_from_beside_the_hero)
{
    RUN({"..@1>", "1 bailiff", NULL, "move left, move left", "acted hero step 4; acted hero step 2",
         NEW "[enemy bailiff]\ngait = still\n"});
}

TEST(the_clerk_bills_waits_only)
{
    RUN({"@9.1>", "1 clerk", NULL, "wait", "spent post deposit -2; !spent clerk deposit", NEW},
        {"@9.1>", "1 clerk", NULL, "strike right", "!spent post deposit", NEW});
}

TEST(the_lender_lends_and_collects_from_the_neighbours_too)
{
    RUN({"@9..1>", "1 lender", NULL, "until hurt post call_in, wait",
         "affected hero hurry 3; hurt hero call_in 4; affected hero hurry 3", NEW});
}

TEST(the_assessor_taxes_only_dear_actions)
{
    RUN({"@1#>", "1 assessor", NULL, HIT "shove right", "acted hero strike 4; acted hero shove 2",
         NEW TOUGH("assessor")});
}

TEST(the_piggy_bank_pays_out_or_bursts)
{
    RUN({"@19>", "1 piggy_bank", NULL, "until attacked piggy_bank", "spent post deposit -6", NEW},
        {"@19>", "1 piggy_bank", NULL, WAIT_4 "wait, strike right",
         "died piggy_bank; hurt post piggy_bank 5; !hurt hero", NEW});
}

TEST(the_insurer_pays_on_every_death_but_his_own)
{
    RUN({"@291>", "1 insurer, 2 straw", NULL, "strike right",
         "died straw; spent post deposit -3; affected post shield 3", NEW},
        {"@19>", "1 insurer", NULL, "strike right", "died insurer; !affected post shield",
         NEW FRAIL("insurer")});
}

TEST(the_porter_is_armoured_by_his_bank_against_strikes_only)
{
    RUN({"@1#>", "1 porter", NULL, HIT HIT "shove right",
         "hurt porter blade 4; hurt porter blade 1; hurt porter shove 2", NEW TOUGH("porter")});
}

TEST(the_treasurer_lends_and_takes_the_debt_in_health)
{
    RUN({"@1>", "1 treasurer", NULL, HIT HIT HIT HIT WAIT_4 "wait, wait",
         "acted hero strike 2; hurt hero treasurer 3", NEW "[enemy treasurer]\nactions = none\n"});
}

TEST(a_death_cancels_the_debt)
{
    RUN({"2@1>", "1 treasurer, 2 straw", NULL, HIT HIT "shove left, " WAIT_4 WAIT_4 "wait",
         "died straw; !hurt hero", NEW "[enemy treasurer]\nactions = none\n"});
}

TEST(the_treasurer_then_charges_more_and_calls_a_bailiff)
{
    RUN({"@1> ... ...", "1 treasurer", NULL, HIT "wait",
         "affected treasurer phase; spawned bailiff; acted hero wait 2", NEW BRITTLE("treasurer")});
}

TEST(the_treasurer_ends_by_foreclosing)
{
    RUN({"@1> ... ...", "1 treasurer", NULL, HIT HIT "wait, move down, until hurt hero wax_seal",
         "affected treasurer phase; affected treasurer phase; acted hero wait 1; terrain wax_seal",
         NEW BRITTLE("treasurer") "on_phase = none\n"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chime_pays_the_hero_who_meets_it_exactly),
        cmocka_unit_test(the_chime_pays_the_enemies_of_a_hero_who_overshoots),
        cmocka_unit_test(the_chime_is_silent_outside_a_fight),
        cmocka_unit_test(vents_and_trapdoors_work_at_the_chime),
        cmocka_unit_test(the_cuckoo_works_the_machinery_and_pays_the_others),
        cmocka_unit_test(the_timekeeper_makes_every_price_three_within_three_cells),
        cmocka_unit_test(the_horologist_swaps_prices_and_backs_away),
        cmocka_unit_test(the_horologist_then_plays_the_hero_back),
        cmocka_unit_test(every_tenth_ap_of_his_later_phases_brings_a_wound_and_a_ghost),
        cmocka_unit_test(the_horologist_ends_with_midnight),
        cmocka_unit_test(each_boss_leaves_a_relic),
        cmocka_unit_test(interest_is_one_on_three_and_two_on_six),
        cmocka_unit_test(the_furniture_of_the_counting_house_does_what_it_says),
        cmocka_unit_test(the_bailiff_makes_steps_dear_from_beside_the_hero),
        cmocka_unit_test(the_clerk_bills_waits_only),
        cmocka_unit_test(the_lender_lends_and_collects_from_the_neighbours_too),
        cmocka_unit_test(the_assessor_taxes_only_dear_actions),
        cmocka_unit_test(the_piggy_bank_pays_out_or_bursts),
        cmocka_unit_test(the_insurer_pays_on_every_death_but_his_own),
        cmocka_unit_test(the_porter_is_armoured_by_his_bank_against_strikes_only),
        cmocka_unit_test(the_treasurer_lends_and_takes_the_debt_in_health),
        cmocka_unit_test(a_death_cancels_the_debt),
        cmocka_unit_test(the_treasurer_then_charges_more_and_calls_a_bailiff),
        cmocka_unit_test(the_treasurer_ends_by_foreclosing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
