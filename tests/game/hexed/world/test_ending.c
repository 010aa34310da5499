/* The last boss bends prices one way in each phase, and the true ending lies behind her. */
#include "game/hexed/arena.h"
#include "support/test.h"

/* One strike ends each of her first two phases. */
#define FRAIL "[edition 2]\n[enemy beloved]\nhealth = 12\n"
#define LATER "[edition 2]\n"

static const char hall[] = "....... .@B.... ......>";
static const char cast[] = "B beloved, h stolen_hour, 1 dial_shadow, 2 dial_dusk";

TEST(in_the_morning_each_action_costs_what_the_one_before_should_have)
{
    RUN({hall, cast, NULL, "wait, wait, strike right, wait, move up, wait",
         "said beloved; acted hero strike 1; acted hero wait 3; acted hero step 1; "
         "acted hero wait 2",
         LATER});
}

TEST(at_noon_every_action_costs_three)
{
    RUN({hall, cast, NULL, "strike right, wait, inventory",
         "affected beloved phase; acted hero wait 3; acted hero inventory 3; !acted hero wait 1",
         FRAIL});
}

TEST(in_the_evening_prices_climb_until_a_wait)
{
    RUN({hall, cast, NULL,
         "strike right, strike right, inventory, inventory, inventory, wait, inventory",
         "affected beloved phase; affected beloved phase; acted hero inventory 1; acted hero "
         "inventory 2; "
         "acted hero inventory 3; acted hero wait 1; acted hero inventory 1",
         FRAIL});
}

TEST(the_shadow_falls_on_dusk_and_spares_her)
{
    RUN({"@2..#. ###.B>", "B beloved+dial_dusk, 2 dial_dusk", "sundial",
         "move right, until hurt hero dial_shadow",
         "terrain dial_shadow; hurt hero dial_shadow 2; !hurt beloved",
         LATER "[enemy beloved]\ngait = still\nactions = hold_on"});
}

TEST(the_death_of_an_hour_brings_her_beat_back)
{
    struct arena arena = arena_open(&(struct scene){"h@B>", cast, .text = LATER});
    arena.state->enemies[1].beaten = true;
    arena_play(&arena, "strike left");
    arena_expect(&arena, "died stolen_hour; candle 15");
    assert_false(arena.state->enemies[0].beaten);
    arena_close(&arena);
}

static struct arena reach_last_exit(int32_t feats)
{
    struct arena arena = arena_open(&(struct scene){"@>", .text = LATER "[hexed]\nfloors = 1"});
    arena.state->deeds[DEED_FEATS] = feats;
    arena_play(&arena, "move right");
    return arena;
}

TEST(seven_feats_open_the_last_door_and_six_do_not)
{
    struct arena arena = reach_last_exit(6);
    arena_expect(&arena, "won; !offered");
    arena_close(&arena);

    arena = reach_last_exit(7);
    arena_play(&arena, "choose 1");
    arena_expect(&arena, "offered; won; !descended");
    arena_close(&arena);

    arena = reach_last_exit(7);
    arena_play(&arena, "choose 2");
    arena_expect(&arena, "offered; descended 10; !won");
    assert_string_equal(hexed_entry_of(arena.state, arena.state->enemies[0].kind)->id, "beloved");
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_morning_each_action_costs_what_the_one_before_should_have),
        cmocka_unit_test(at_noon_every_action_costs_three),
        cmocka_unit_test(in_the_evening_prices_climb_until_a_wait),
        cmocka_unit_test(the_shadow_falls_on_dusk_and_spares_her),
        cmocka_unit_test(the_death_of_an_hour_brings_her_beat_back),
        cmocka_unit_test(seven_feats_open_the_last_door_and_six_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
