/* The Cellars and the Garden: each rule, ground, enemy and boss phase does what it says. */
#include "game/hexed/arena.h"
#include "support/test.h"

#define NEW "[edition 2]\n"
#define TOUGH(enemy) "[enemy " enemy "]\nhealth = 99\n"

/* One strike ends a phase of this boss. */
#define BRIEF(boss) NEW "[enemy " boss "]\nhealth = 12\n"

/* It aims through a friend, so it keeps a bank while it stands second in line. */
#define PIKEMAN                                                                                    \
    "[enemy pikeman]\nhealth = 99\nactions = long_jab\n"                                           \
    "[action long_jab]\ncost = 9\nshape = line\nrange = 2\neffects = damage 1\n"

#define WAIT_5 "wait, wait, wait, wait, wait"

static void a_collision_in_the_cellars_spills_both_banks(void **unused)
{
    (void)unused;
    RUN({"@12.>", "1 brute, 2 pikeman", "hard_knocks", "wait, wait, wait, shove right",
         "hurt brute shove; spent brute drain 3; hurt pikeman shove; spent pikeman drain 3",
         NEW PIKEMAN},
        {"@1..>", "1 brute", "hard_knocks", "wait, shove right", "thrown brute; !spent brute drain",
         NEW},
        {"@1..>", "1 brute", "hard_knocks", "wait, strike right", "hurt brute; !spent brute drain",
         NEW});
}

static void a_cask_spills_brandy_that_slides_and_burns(void **unused)
{
    (void)unused;
    RUN({"@91.:>", "1 cask", NULL, "shove right, shove right", "terrain brandy; died post pit",
         NEW},
        {"@..1119>", "1 brandy", "kindle", "ability right",
         "terrain fire; terrain fire; terrain fire; terrain fire; terrain fire", NEW});
}

static void the_cellars_enemies_do_what_they_say(void **unused)
{
    (void)unused;
    RUN({"@1#>", "1 cooper", NULL, "strike right, strike right, until hurt hero mallet 2",
         "hurt cooper sword 4; hurt cooper sword 1", NEW TOUGH("cooper")},
        {"@1#>", "1 cooper", NULL, "wait, wait, wait, wait, strike right",
         "blocked cooper; !reeled", NEW},
        {"@1#>", "1 cooper", NULL, "wait, wait, wait, shove right", "hurt cooper shove 2", NEW},
        {"@1> 9..", "1 tippler", NULL, "wait, wait, wait, " WAIT_5 ", wait",
         "hurt hero haymaker 3; hurt post haymaker 3; affected tippler sleep 6; !woke", NEW},
        {"@1>", "1 tippler", NULL, "until affected tippler sleep, until woke tippler",
         "affected tippler sleep; spent tippler rest; woke tippler", NEW},
        {"@1>", "1 ferret", NULL, "wait, wait", "spent ferret deposit -2; hurt hero ferret_bite 2",
         NEW},
        {"@1>", "1 ferret", NULL, "strike right", "!spent ferret deposit; !hurt hero",
         NEW TOUGH("ferret")},
        {"^.@1>", "1 doorman", NULL, "until hurt hero throw_out 1, wait",
         "thrown hero; hurt hero spikes; acted hero wait 3", NEW});
}

static void the_butcher_hooks_overcharges_and_chops(void **unused)
{
    (void)unused;
    RUN({"@...1>", "1 butcher", NULL, "until hurt hero cleave",
         "said butcher; hurt hero hook; thrown hero; acted hero wait 3", NEW},
        {"@1..> .....", "1 butcher", NULL, "strike right, strike right",
         "acted hero strike 3; affected butcher phase 2; acted hero strike 4", BRIEF("butcher")},
        {"@1..> .....", "1 butcher", NULL, "strike right, until hurt hero stamp",
         "affected butcher phase 2; !attacked butcher chop", BRIEF("butcher")},
        {"@1..> .....", "1 butcher", NULL,
         "strike right, strike right, until hurt hero chop, strike right",
         "affected butcher phase 3; hurt hero chop; candle -10; died butcher", BRIEF("butcher")},
        {"@21.> .....", "1 butcher, 2 post", "hard_knocks", "wait, wait, shove right",
         "hurt butcher shove; spent butcher drain", NEW});
}

/* Behind a statue a boss can do nothing but count. */
static void each_boss_calls_for_help_on_its_count(void **unused)
{
    (void)unused;
    static const struct {
        const char *legend;
        const char *script;
        int32_t count;
    } bosses[] = {
        {"1 butcher", "until spawned hound", 18},
        {"1 may_queen", "until spawned bee", 14},
    };
    for (size_t i = 0; i < COUNT_OF(bosses); i++) {
        struct arena arena = arena_open(&(struct scene){"@..I1.>", bosses[i].legend, .text = NEW});
        arena_play(&arena, bosses[i].script);
        assert_int_equal(arena_sum(&arena, "acted hero"), bosses[i].count);
        arena_close(&arena);
    }
}

static void the_garden_grows_on_every_sixth_point(void **unused)
{
    (void)unused;
    RUN({"@1>", "1 flower_bed", "growing_season", WAIT_5, "!terrain", NEW},
        {"@1>", "1 flower_bed", "growing_season", "move right, until terrain flower_bed",
         "terrain buds; terrain brambles; hurt hero brambles 3", NEW},
        {"@1>", "1 post+buds", "growing_season", WAIT_5 ", wait", "hurt post brambles 3", NEW},
        {"@1>", "1 post+seeds", "growing_season", "until terrain floor", "hurt post nettles 3",
         NEW},
        {"@91>", "1 gourd", "growing_season", "shove right, until terrain gourd",
         "terrain gourd_vine; hurt post gourd 2; affected post delay 3; !hurt hero", NEW});
}

static void the_gardens_enemies_do_what_they_say(void **unused)
{
    (void)unused;
    RUN({"@..1>", "1 egg", NULL, "until spawned spider", "spent egg hatch 10", NEW},
        {"@:1>", "1 bee", NULL, "until died bee", "spent bee bee_sting 4; hurt hero bee_sting 2",
         NEW},
        {"@1>", "1 topiary", NULL, "strike right, until hurt hero thrash",
         "hurt topiary sword 4; healed topiary 1", NEW},
        {"@9..1>", "1 snapdragon", NULL,
         WAIT_5 ", " WAIT_5 ", " WAIT_5 ", " WAIT_5 ", " WAIT_5 ", wait",
         "spent snapdragon spit_pips 7; hurt post spit_pips 2; spent snapdragon spit_pips 6; "
         "spent snapdragon spit_pips 5; spent snapdragon spit_pips 4; "
         "spent snapdragon spit_pips 4; !moved",
         NEW},
        {"..@=1>", "1 snail", NULL, "move left, move left", "acted hero step 3; acted hero step 2",
         NEW},
        {"@1>", "1 snail", NULL, "strike right, until hurt hero rasp", "acted hero strike 3", NEW},
        {".@1>", "1 mantis", NULL, "move left", "spent mantis deposit -2", NEW},
        {"@1>", "1 mantis", NULL, "until hurt hero mantis_claws", "!spent mantis deposit", NEW},
        {"1.@2>", "1 sunflower, 2 brute", NULL, "wait, wait, wait",
         "spent brute deposit -1; hurt hero slam; !moved", NEW},
        {"@...1>", "1 gardener", NULL, "move right, until hurt hero nettles",
         "attacked gardener sow; terrain seeds; attacked gardener watering", NEW});
}

static void the_may_queen_has_three_seasons(void **unused)
{
    (void)unused;
    RUN({"@.1.> .....", "1 may_queen", NULL, "move right, until hurt hero nettles",
         "said may_queen; attacked may_queen furrows; hurt hero tendril; attacked may_queen "
         "watering; "
         "!spent may_queen deposit; !candle",
         NEW},
        {"@1..> .....", "1 may_queen", NULL, "strike right, until hurt hero maypole",
         "affected may_queen phase 2; spent may_queen deposit -1; !candle", BRIEF("may_queen")},
        {"@1..> .....", "1 may_queen", NULL,
         "strike right, strike right, until hurt hero sickle, strike right",
         "affected may_queen phase 3; candle -3; candle -1; died may_queen", BRIEF("may_queen")});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collision_in_the_cellars_spills_both_banks),
        cmocka_unit_test(a_cask_spills_brandy_that_slides_and_burns),
        cmocka_unit_test(the_cellars_enemies_do_what_they_say),
        cmocka_unit_test(the_butcher_hooks_overcharges_and_chops),
        cmocka_unit_test(each_boss_calls_for_help_on_its_count),
        cmocka_unit_test(the_garden_grows_on_every_sixth_point),
        cmocka_unit_test(the_gardens_enemies_do_what_they_say),
        cmocka_unit_test(the_may_queen_has_three_seasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
