/* Where two rules of a deep run meet, and what a save of one may not say. */
#include "game/hexed/arena.h"
#include "game/hexed/world/query.h"
#include "support/play.h"
#include "support/test.h"

enum { SEEDS = 20 };

TEST(a_tier_that_a_level_adds_is_opened_by_a_win_on_the_hardest_before_it)
{
    struct level *level = play_level(
        &hexed_rules, "[edition 2]\n[hexed]\ncamp = no\nfloors = 1\n[tier mine]\n[map 1]\n@>");
    struct profile profile = {0};
    profile_set(&profile, "known.thirteenth_hour", 1);
    profile_set(&profile, "carried.thirteenth_hour", 1);
    struct session *session = session_create(level, &(struct session_start){.profile = &profile});
    play(session, "move right");
    hexed_rules.bequeath(session_state(session), &profile);
    assert_int_equal(profile_get(&profile, "known.mine"), 1);
    session_destroy(session);
    profile_free(&profile);
    level_release(level);
}

TEST(no_shop_sells_the_relic_that_the_corpse_on_its_floor_holds)
{
    struct level *level = play_level(
        &hexed_rules, "[hexed]\ncamp = no\nfloors = 1\nhero = me\ncorpse = body\n[hero me]\n"
                      "[relic gem]\n[relic pearl]\n[object body]\nrole = cache\n"
                      "[object stall]\nrole = shop\nrelics = 1\n"
                      "[floor 1]\nlegend = 1 stall, 2 body\n[map 1]\n1@2\n.>.");
    struct profile profile = {0};
    profile_set(&profile, "corpse_floor", 1);
    profile_set(&profile, "corpse.gem", 1);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct session *session =
            session_create(level, &(struct session_start){seed, .profile = &profile});
        const void *state = session_state(session);
        play(session, "interact left");
        assert_string_equal(hexed_cell(state, (struct point){2, 0}).prize->id, "gem");
        assert_string_equal(hexed_choice(state).options[0].entry->id, "pearl");
        session_destroy(session);
    }
    profile_free(&profile);
    level_release(level);
}

TEST(a_hex_that_is_shed_takes_its_traits_along_before_the_next_choice)
{
    struct arena arena = arena_open(
        &(struct scene){"@>", NULL, "roomy plain", NULL, NULL,
                        "[hexed]\nhexes = yes\nhexes_stay = yes\nhex_limit = 1\nhealth = 10\n"
                        "[hex roomy]\ngift_traits = hex_room 1, health 30\n[hex plain]"});
    arena_play(&arena, "move right, choose 1, choose 1");
    assert_int_equal(hexed_choice(arena.state).kind, HEXED_CHOICE_SHED);
    assert_int_equal(hexed_view(arena.state).health, 10);
    session_destroy(play_reload(arena.session));
    arena_play(&arena, "choose 1");
    assert_int_equal(hexed_view(arena.state).hex_total, 1);
    arena_close(&arena);
}

/* In 1.0.1 the last price is kept only while something that is carried asks for it. */
TEST(later_enemies_that_set_prices_do_not_make_an_old_level_keep_the_last_price)
{
    RUN({"@1.>", "1 thrift", NULL, "move right, move right, move left",
         "acted hero step 2; took thrift; acted hero step 2; acted hero step 1",
         "[item thrift]\non_pay = if same_price: discount 1"});
}

TEST(a_save_with_a_choice_or_a_burden_that_no_run_could_have_is_refused)
{
    static const char *const changes[] = {
        "floor = 1\nchoice = route",
        "floor = 1\nchoice = ending",
        "floor = 1\nchoice = relic",
        "floor = 1\nchoice = smith",
        "floor = 1\nchoice = cache",
        "floor = 1\nchoice = hero",
        "floor = 1\ngratis = yes",
        "floor = 1\nending = tomorrow",
        "floor = 10",
        "floor = 1\nregion = nowhere",
        "floor = 1\nrelics = abacus, abacus",
        "floor = 1\nrule = abacus",
        "floor = 1\nkeepsake = hound",
    };
    struct arena arena = arena_open(&(struct scene){"@.>", .text = "[edition 2]\n[hexed]"});
    struct game_error error;
    struct session *fair =
        play_tampered(arena.session, "floor = 1", "floor = 1\nrelics = abacus", &error);
    assert_non_null(fair);
    session_destroy(fair);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (play_tampered(arena.session, "floor = 1", changes[i], &error) != NULL) {
            fail_msg("'%s' was accepted", changes[i]);
        }
        assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tier_that_a_level_adds_is_opened_by_a_win_on_the_hardest_before_it),
        cmocka_unit_test(no_shop_sells_the_relic_that_the_corpse_on_its_floor_holds),
        cmocka_unit_test(a_hex_that_is_shed_takes_its_traits_along_before_the_next_choice),
        cmocka_unit_test(
            later_enemies_that_set_prices_do_not_make_an_old_level_keep_the_last_price),
        cmocka_unit_test(a_save_with_a_choice_or_a_burden_that_no_run_could_have_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
