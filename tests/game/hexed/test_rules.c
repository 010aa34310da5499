/* The rules of Hexed, on small floors and with numbers of the tests' own. */
#include "game/hexed/arena.h"
#include "game/hexed/fight/ground.h"
#include "game/hexed/world/strip.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

TEST(a_cell_has_the_properties_of_its_type)
{
    RUN({"@.#>", NULL, NULL, "move right, move right", "moved hero; refused blocked"},
        {"@:>", NULL, NULL, "move right, move up", "refused blocked; refused blocked; !acted"},
        {"@m.>", NULL, NULL, "move right", "acted hero step 7; hurt hero mire 3",
         "[terrain mire]\nglyph = m\ncost = 5\neffects = damage 3"});
}

TEST(actions_have_their_own_prices)
{
    RUN({"@.9 ..>", NULL, NULL, "inventory, wait, move right, move right, shove right",
         "acted hero inventory 1; acted hero wait 1; acted hero step 2; acted hero strike 3; hurt "
         "post blade 4; acted hero shove 2"});
    struct session *session = play_start(&hexed_rules, "[hexed]", 1);
    const struct hexed_state *state = session_state(session);
    play(session, "inventory, wait, move down");
    assert_int_equal(state->clock, 1 + 1 + 2);
    assert_int_equal(hexed_view(state).weapon->cost, 3);
    session_destroy(session);
}

TEST(a_bank_pays_for_all_that_it_covers_and_keeps_the_rest)
{
    struct arena arena = arena_open(&(struct scene){"@......1> .........", "1 walker",
                                                    .text = "[hexed]\nsight = 12\nwait_cost = 7"});
    arena_play(&arena, "inventory");
    assert_int_equal(arena_enemy(&arena, 0).bank, 1);
    assert_int_equal(arena_enemy(&arena, 0).left, 2);
    arena_play(&arena, "wait");
    assert_int_equal(arena_enemy(&arena, 0).at.x, 5);
    assert_int_equal(arena_enemy(&arena, 0).bank, 2);
    arena_play(&arena, "inventory");
    assert_int_equal(arena_enemy(&arena, 0).at.x, 4);
    assert_int_equal(arena_enemy(&arena, 0).bank, 0);
    arena_close(&arena);
    RUN({"@..9>", NULL, NULL, "move right", "acted hero step 2; moved hero; spent post rest 2"});
}

TEST(short_forms_are_the_keys_of_the_screen)
{
    RUN({"@9...>", NULL, "kindle", "., r right, f right, z right",
         "acted hero wait; acted hero strike; acted hero shove; acted hero ability"},
        {"@.>", NULL, NULL, "g", "descended"});
}

TEST(a_blocked_move_is_told_and_free)
{
    struct arena arena = arena_open(&(struct scene){"#@.1>", "1 dog"});
    struct buffer before = {0};
    struct buffer after = {0};
    session_save(arena.session, &before);
    assert_string_equal(session_apply_line(arena.session, "move left")->message,
                        "A wall is in the way.");
    session_save(arena.session, &after);
    assert_string_equal(before.bytes, after.bytes);
    buffer_free(&before);
    buffer_free(&after);
    arena_close(&arena);
}

TEST(interacting_needs_a_direction_only_among_several)
{
    RUN({"@1>", "1 potion", NULL, "interact", "acted hero interact 1; took potion"},
        {"2@1>", "1 potion, 2 keeper", NULL, "interact", "refused ambiguous; !acted"},
        {"2@1>", "1 potion, 2 keeper", NULL, "interact left, interact up",
         "said keeper; refused nothing; !took"},
        {"@1>", "1 keeper", NULL, "move right", "refused blocked"},
        {"@.1>", "1 potion", NULL, "interact", "refused nothing"});
}

TEST(the_pack_holds_eight_and_what_is_dropped_stays_down)
{
    RUN({"@1.>", "1 bomb", "net net net net net net net net", "interact, choose 9, move right",
         "offered; moved hero; !took"},
        {"@..>", NULL, "net", "drop 2, drop 1, move right, move left",
         "refused empty_slot; dropped net; !took"},
        {"@..>", NULL, "net", "drop 1, interact, use 1",
         "dropped net; took net; refused no_direction"},
        {"@1.>", "1 chest", "net net net net net net net net", "interact", "dropped; !took"},
        {"@1.9>", "1 spear", "boots", "use 1, move right, use 2, strike right, use 2",
         "refused passive; took spear; acted hero use 1; wielded spear; hurt post spear; wielded "
         "blade"});
    RUN({"@..>", NULL, NULL, "strike right, shove right, ability, choose 1",
         "refused no_target; refused no_target; refused no_ability; refused no_choice"});
}

TEST(nothing_is_wasted_and_no_bargain_is_fatal)
{
    RUN({"@1>", "1 fountain", "potion holy_water taper", "interact, use 1, use 2, use 3",
         "refused useless; refused useless; refused useless; refused useless; !acted",
         "[hexed]\nhealth = 9\ncandle = 0"},
        {"@1>", "1 altar", NULL, "interact, choose 1", "refused useless; !hurt",
         "[hexed]\nhealth = 1"});
}

TEST(a_run_goes_from_exit_to_exit_and_ends_in_a_win_or_a_death)
{
    RUN({"@>", NULL, NULL, "move right, move right, move right, move right, move right",
         "healed hero 2; descended 2; descended 3; descended 4; descended 5; won"});
    struct arena arena = arena_open(&(struct scene){"@1>", "1 dog"});
    arena.state->hero.health = 3;
    arena_play(&arena, "until died hero");
    const struct game_status status = session_status(arena.session);
    assert_true(status.over && !status.won);
    assert_string_equal(status.cause, "dog");
    assert_string_equal(hexed_summary(arena.state).blow->id, "nibble");
    assert_int_equal(hexed_summary(arena.state).damage_taken, 4);
    arena_close(&arena);
}

TEST(enemies_grow_with_depth)
{
    struct arena arena =
        arena_open(&(struct scene){"9......@>", .text = "[hexed]\ngrowth = 100", .asleep = true});
    assert_int_equal(arena_enemy(&arena, 0).health, 99);
    arena_play(&arena, "move right, move right, move right, move right");
    assert_int_equal(arena_enemy(&arena, 0).health, 198);
    arena_close(&arena);
}

TEST(an_attack_is_announced_with_its_countdown_and_cells)
{
    struct arena arena = arena_open(&(struct scene){"@1. ... ..>", "1 brute"});
    arena_play(&arena, "wait");
    const struct hexed_enemy_view brute = arena_enemy(&arena, 0);
    assert_string_equal(brute.action->id, "slam");
    assert_int_equal(brute.left, 5);
    assert_int_equal(brute.damage, 3);
    assert_int_equal(brute.mark_count, 5);
    arena_play(&arena, "wait, wait, wait, wait");
    arena_expect(&arena, "announced brute slam 5; !hurt");
    arena_play(&arena, "wait");
    arena_expect(&arena, "spent brute slam 6; hurt hero slam 3");
    arena_close(&arena);
}

TEST(an_aimed_blow_lands_on_whoever_is_there_by_then)
{
    RUN({"@..1 ...>", "1 bowman", NULL, "wait, move down, wait", "attacked bowman loose; !hurt"},
        {"@.9..1 .....>", "1 bowman", NULL, "wait", "!announced"},
        {".....> @....1 ..9... ......", "1 bowman", NULL,
         "wait, move down, move down, move right, move right, shove up",
         "attacked bowman; thrown post; !hurt hero", "[action loose]\ncost = 9"},
        {".....> @....1 ..9... ......", "1 bowman", NULL,
         "wait, move down, move down, move right, move right, shove up",
         "thrown post; hurt post loose 2", "[action loose]\ncost = 11"});
}

TEST(a_shoved_enemy_takes_its_aim_along)
{
    RUN({"@1..>", "1 brute", NULL, "wait, shove right, until attacked brute",
         "thrown brute; !hurt hero"},
        {"@1.9>", "1 brute", NULL, "wait, shove right, until attacked brute", "hurt post slam 3"});
}

TEST(a_shove_uses_pits_walls_and_other_bodies)
{
    RUN({"@9:>", NULL, NULL, "shove right", "thrown post; died post pit"},
        {"@1:>", "1 straw", NULL, "shove right", "died straw pit; !gold"},
        {"@9#>", NULL, NULL, "shove right", "hurt post shove 2; !thrown"},
        {"@91>", "1 walker", NULL, "shove right", "hurt post shove 2; hurt walker shove 2"},
        {"@9:>", NULL, NULL, "shove right", "thrown post; !died", "[enemy post]\nquirks = flying"},
        {"@9:>", NULL, NULL, "shove right", "refused heavy", "[enemy post]\nquirks = heavy"},
        {":@1>", "1 dog", NULL, "until hurt hero", "hurt hero pit 3; !thrown",
         "[action nibble]\neffects = push 1"});
}

TEST(a_tracker_keeps_its_bank_and_catches_a_runner)
{
    RUN({"1@.......>", "1 dog", NULL, "move right, move right, move right, move right",
         "moved dog; moved dog; moved dog; moved dog; hurt hero nibble 2; !spent dog rest"},
        {"1^@> ....", "1 dog", NULL, "until hurt", "hurt hero nibble; !hurt dog"},
        {"1:@>", "1 dog", NULL, "wait, wait", "spent dog rest 1; !moved"},
        {"19@> ....", "1 dog", NULL, "until hurt", "hurt hero nibble"});
}

TEST(the_exit_is_shut_while_an_awake_mortal_is_within_five_steps)
{
    RUN({"9...@>", NULL, NULL, "move right", "refused shut"},
        {"9....@>", NULL, NULL, "move right", "descended"},
        {"9...@>", NULL, NULL, "move right", "descended", .asleep = true},
        {"9#@>", NULL, NULL, "move right", "descended"},
        {"9...@>", NULL, NULL, "move right", "descended", "[enemy post]\nquirks = immortal"},
        {"9#......@>", NULL, NULL, "move right", "refused shut", "[enemy post]\nquirks = boss"});
}

TEST(a_hit_on_the_beat_cancels_an_attack_once)
{
    RUN({"@1>", "1 dog", NULL, "wait, wait, wait, move right",
         "reeled dog nibble; spent dog reel 6; !hurt hero"},
        {"@1>", "1 dog", NULL, "wait, wait, move right", "hurt hero; !reeled"});
    struct arena arena = arena_open(&(struct scene){"@1>", "1 dog"});
    arena_play(&arena, "wait, wait, wait, move right");
    assert_false(arena_enemy(&arena, 0).beat_left);
    arena_play(&arena, "wait, wait, wait, move right");
    assert_int_equal(arena_sum(&arena, "reeled"), 1);
    assert_int_equal(arena_sum(&arena, "hurt hero"), 2);
    arena_close(&arena);
}

TEST(the_candle_turns_to_gold_or_calls_the_stalker)
{
    RUN({"@>", NULL, NULL, "move right", "gold candle 59"},
        {"@.#..> ..#...", NULL, NULL, "until candle, until hurt hero",
         "spawned snuffer; moved snuffer; hurt hero", "[hexed]\ncandle = 8"},
        {"@1.>", "1 snuffer", NULL, "move right",
         "acted hero step; moved hero; moved snuffer; !attacked hero"},
        {"@1.>", "1 snuffer", "whip", "wait, strike right",
         "blocked snuffer immune; !spent snuffer drain"},
        {"@9.1> #####", "1 snuffer", NULL, "until hurt hero", "moved snuffer"},
        {"@...................91> .......................", "1 snuffer", NULL, "until hurt hero",
         "moved snuffer"});
}

TEST(a_sleeper_spends_the_action_that_wakes_it)
{
    RUN({"@......1>", "1 dog", NULL, "move right, move right",
         "spent dog rest 2; woke dog; spent dog wake 2; !moved dog", .asleep = true});
}

TEST(no_blow_comes_from_an_enemy_that_was_not_in_sight)
{
    RUN({"@+..1>", "1 bowman", NULL, "move right",
         "sighted bowman; spent bowman rest 9; announced bowman loose 4; !hurt",
         "[hexed]\nstep_cost = 9"});
}

TEST(a_preview_shows_harm_and_hides_the_unseen)
{
    struct arena arena =
        arena_open(&(struct scene){"1@+.2>", "1 dog, 2 bowman", .text = "[hexed]\nstep_cost = 5"});
    struct game_events events = {0};
    bool bitten = false;
    assert_null(session_preview(arena.session,
                                &(struct game_command){HEXED_MOVE, 1, {DIRECTION_RIGHT}}, &events));
    for (size_t i = 0; i < events.count; i++) {
        bitten |= events.items[i].type == HEXED_EVENT_HURT;
        assert_string_not_equal(events.items[i].kind, "bowman");
    }
    assert_true(bitten);
    assert_int_equal(arena.state->clock, 0);
    assert_null(hexed_cell(arena.state, (struct point){3, 0}).terrain);
    events_free(&events);
    arena_close(&arena);
}

TEST(prices_are_itemised)
{
    struct arena arena = arena_open(&(struct scene){
        "@m..>", NULL, "slow",
        .text = "[hex slow]\ncurse_traits = step_price 1\n[terrain mire]\nglyph = m\ncost = 4"});
    arena.state->hero.surcharge = 3;
    const struct hexed_price price =
        hexed_price(arena.state, &(struct game_command){HEXED_DESCEND});
    assert_int_equal(price.count, 4);
    assert_int_equal(price.total, 2 + 1 + 4 + 3);
    assert_string_equal(price.parts[1].cause->id, "slow");
    assert_string_equal(price.parts[2].cause->id, "mire");
    assert_int_equal(price.parts[3].amount, 3);
    arena_play(&arena, "move right, move right");
    arena_expect(&arena, "acted hero step 10; acted hero step 3");
    arena_close(&arena);
}

TEST(journeys_stop_for_news_and_before_harm)
{
    RUN({"@...>", NULL, NULL, "descend", "descended"},
        {"@.+.>", NULL, NULL, "travel 4 0, travel 0 0, travel -5 999999",
         "refused no_route; refused arrived; refused no_route"},
        {"@#>", NULL, NULL, "descend", "refused no_exit"},
        {".+@ ##. ##+ >..", NULL, NULL, "descend, descend", "descended"},
        {"@.^.> .....", NULL, NULL, "descend", "descended; !hurt"},
        {"@.^.>", NULL, NULL, "descend, travel 2 0, travel 2 0",
         "refused no_route; moved hero; refused harm; !hurt"},
        {"@.1.>", "1 gold", NULL, "explore, explore", "gold gold; refused explored"},
        {"@9..>", NULL, NULL, "descend", "refused blocked; !hurt"},
        {"1@...>", "1 dog", NULL, "wait, wait, wait, descend", "refused harm"});
    struct arena arena =
        arena_open(&(struct scene){"@..+...9. #######.. #######.>", .asleep = true});
    arena_play(&arena, "explore");
    assert_int_equal(arena.state->hero.at.x, 3);
    arena_play(&arena, "explore, explore");
    assert_int_equal(arena.state->hero.at.x, 6);
    arena_expect(&arena, "sighted post; refused blocked");
    arena_close(&arena);
}

TEST(a_journey_stops_for_a_low_candle_and_feels_its_way_to_a_seen_exit)
{
    RUN({"@=> .#. +#. ...", NULL, NULL, "descend", "terrain doorway; descended"});
    struct arena arena = arena_open(&(struct scene){"@.....>"});
    arena.state->candle = HEXED_CANDLE_LOW + 3;
    arena_play(&arena, "descend");
    assert_int_equal(arena.state->hero.at.x, 2);
    arena_close(&arena);
}

TEST(each_descent_forces_one_hex_of_three_and_three_is_the_most)
{
    struct arena arena = arena_open(&(struct scene){"@>", .text = "[hexed]\nhexes = yes"});
    struct game_commands legal = {0};
    for (int32_t carried = 0; carried < 4; carried++) {
        arena_play(&arena, "move right");
        const struct hexed_choice_view choice = hexed_choice(arena.state);
        assert_int_equal(choice.count, 3);
        assert_ptr_not_equal(choice.options[0].entry, choice.options[1].entry);
        session_list_legal(arena.session, &legal);
        assert_int_equal(legal.count, 3);
        play_refused(arena.session, "wait", "choosing");
        play_refused(arena.session, "choose 4", "no_option");
        arena_play(&arena, "choose 2");
        if (carried == 3) {
            assert_int_equal(hexed_choice(arena.state).kind, HEXED_CHOICE_SHED);
            arena_play(&arena, "choose 1");
        }
        const struct hexed_view view = hexed_view(arena.state);
        assert_int_equal(view.hex_count, carried < 3 ? carried + 1 : 3);
        assert_ptr_equal(view.hexes[view.hex_count - 1].entry, choice.options[1].entry);
    }
    commands_free(&legal);
    arena_close(&arena);
}

TEST(a_feat_breaks_the_curse_and_keeps_the_gift)
{
    RUN({"9 @ 1 >", "1 straw", "odd", "move down, move up",
         "acted hero strike 5; feat odd; acted hero strike 3; hurt post blade 5",
         "[hex odd]\ncurse_traits = strike_price 2\ngift_traits = damage 1\ndeed = kills"});
}

static struct session *start_with(struct level *level, const struct profile *profile)
{
    return session_create(level, &(struct session_start){.seed = 7, .profile = profile});
}

TEST(a_death_leaves_gold_abilities_and_the_bestiary)
{
    struct arena arena = arena_open(
        &(struct scene){"1 @ 2 >", "1 straw, 2 dog",
                        .text = "[ability knack]\ndeed = kills\ntraits = health 5\n[ability "
                                "trick]\ndeed = kills\neffects = heal 1\ncooldown = 2"});
    struct profile profile = {0};
    arena.state->hero.health = 2;
    arena_play(&arena, "move up, until died hero");
    arena_expect(&arena, "unlocked knack; unlocked trick");
    assert_int_equal(hexed_summary(arena.state).legacy_gold, 8);
    assert_string_equal(hexed_summary(arena.state).unlocked[0]->id, "knack");
    hexed_rules.bequeath(arena.state, &profile);

    struct session *next = start_with(session_level(arena.session), &profile);
    const struct hexed_view view = hexed_view(session_state(next));
    assert_int_equal(view.gold, 100 + 8);
    assert_int_equal(view.health, 55);
    assert_string_equal(view.active->id, "trick");
    assert_false(hexed_knows(session_state(next), hexed_find(session_state(next), "ogre")));
    assert_int_equal(profile_get(&profile, "known.dog"), 1);
    play(next, "ability");
    play_refused(next, "ability", "cooling");
    play(next, "wait, wait, ability");
    session_destroy(next);
    profile_free(&profile);
    arena_close(&arena);
}

TEST(a_level_may_leave_nothing)
{
    struct arena arena = arena_open(
        &(struct scene){"@1>", "1 dog", .text = "[hexed]\ninheritance = no\nhealth = 1"});
    struct profile profile = {0};
    arena_play(&arena, "until died hero");
    hexed_rules.bequeath(arena.state, &profile);
    assert_int_equal(profile.count, 0);
    arena_close(&arena);
}

TEST(each_win_opens_a_tier_and_the_camp_remembers_the_choice)
{
    struct level *level = play_level(
        &hexed_rules,
        "[hexed]\nfloors = 1\n[floor 0]\nlegend = F ferryman\n[map 0]\nF@>\n[map 1]\n@>");
    struct profile profile = {0};
    static const char *const scripts[] = {"interact, choose 4", "interact, choose 1",
                                          "interact, choose 2", "interact, choose 2"};
    static const char *const tiers[] = {NULL, "dusk", "midnight", NULL};
    for (size_t run = 0; run < COUNT_OF(scripts); run++) {
        struct session *session = start_with(level, &profile);
        assert_int_equal(hexed_view(session_state(session)).floor, 0);
        play(session, scripts[run]);
        assert_ptr_equal(hexed_view(session_state(session)).tier,
                         hexed_find(session_state(session), tiers[run]));
        play(session, "move right, move right");
        assert_true(session_status(session).won);
        hexed_rules.bequeath(session_state(session), &profile);
        assert_int_equal(profile_get(&profile, "known.witching_hour"), run >= 2);
        session_destroy(session);
    }
    profile_free(&profile);
    level_release(level);
}

TEST(a_bot_sees_no_more_than_the_player)
{
    struct arena arena = arena_open(&(struct scene){"9@+^19.>", "1 potion"});
    hexed_ground_change(&(struct turn){arena.state}, (struct point){6, 0},
                        hexed_content_find(arena.state->level, "fire"));
    struct hexed_state copy = {0};
    hexed_state_assign(&copy, arena.state);
    hexed_state_strip(&copy);
    assert_int_equal(copy.enemy_count, 1);
    assert_int_equal(copy.object_count, 0);
    assert_int_equal(copy.timer_count, 0);
    assert_true(hexed_terrain_at(&copy, (struct point){3, 0})->entry.solid);
    assert_false(grid_contains(&copy.terrain, copy.exit));
    assert_int_equal(arena.state->enemy_count, 2);
    hexed_state_release(&copy);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_has_the_properties_of_its_type),
        cmocka_unit_test(actions_have_their_own_prices),
        cmocka_unit_test(a_bank_pays_for_all_that_it_covers_and_keeps_the_rest),
        cmocka_unit_test(short_forms_are_the_keys_of_the_screen),
        cmocka_unit_test(a_blocked_move_is_told_and_free),
        cmocka_unit_test(interacting_needs_a_direction_only_among_several),
        cmocka_unit_test(the_pack_holds_eight_and_what_is_dropped_stays_down),
        cmocka_unit_test(nothing_is_wasted_and_no_bargain_is_fatal),
        cmocka_unit_test(a_run_goes_from_exit_to_exit_and_ends_in_a_win_or_a_death),
        cmocka_unit_test(enemies_grow_with_depth),
        cmocka_unit_test(an_attack_is_announced_with_its_countdown_and_cells),
        cmocka_unit_test(an_aimed_blow_lands_on_whoever_is_there_by_then),
        cmocka_unit_test(a_shoved_enemy_takes_its_aim_along),
        cmocka_unit_test(a_shove_uses_pits_walls_and_other_bodies),
        cmocka_unit_test(a_tracker_keeps_its_bank_and_catches_a_runner),
        cmocka_unit_test(the_exit_is_shut_while_an_awake_mortal_is_within_five_steps),
        cmocka_unit_test(a_hit_on_the_beat_cancels_an_attack_once),
        cmocka_unit_test(the_candle_turns_to_gold_or_calls_the_stalker),
        cmocka_unit_test(a_sleeper_spends_the_action_that_wakes_it),
        cmocka_unit_test(no_blow_comes_from_an_enemy_that_was_not_in_sight),
        cmocka_unit_test(a_preview_shows_harm_and_hides_the_unseen),
        cmocka_unit_test(prices_are_itemised),
        cmocka_unit_test(journeys_stop_for_news_and_before_harm),
        cmocka_unit_test(a_journey_stops_for_a_low_candle_and_feels_its_way_to_a_seen_exit),
        cmocka_unit_test(each_descent_forces_one_hex_of_three_and_three_is_the_most),
        cmocka_unit_test(a_feat_breaks_the_curse_and_keeps_the_gift),
        cmocka_unit_test(a_death_leaves_gold_abilities_and_the_bestiary),
        cmocka_unit_test(a_level_may_leave_nothing),
        cmocka_unit_test(each_win_opens_a_tier_and_the_camp_remembers_the_choice),
        cmocka_unit_test(a_bot_sees_no_more_than_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
