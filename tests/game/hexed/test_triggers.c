/* Behaviour that is written as data alone. The blade does 4 for 3 AP; see arena.c for the rest. */
#include "game/hexed/arena.h"
#include "game/hexed/content/sections.h"
#include "game/hexed/fight/effect.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/examine.h"
#include "text/hexed/sheet.h"
#include "text/translate.h"

#include <string.h>

#define RELIC(keys) "[item relic]\n" keys "\n"

static const struct scene synergies[] = {
    /* Overkill drains a neighbour. */
    {"@1> .2.", "1 straw, 2 brute", "relic", "wait, wait, wait, move right",
     "died straw; used relic trigger; spent brute drain 3",
     RELIC("on_kill = drain overkill to neighbour")},
    /* Overkill that runs on down a row is a chain. */
    {"@1111>", "1 straw", "relic", "move right",
     "hurt straw blade 4; hurt straw relic 3; hurt straw relic 2; hurt straw relic 1",
     RELIC("on_kill = damage overkill to neighbours")},
    /* A beat spreads to those on the same count, and each is a beat for another relic. */
    {"21@1>", "1 dog, 2 brute", "relic tabor", "wait, wait, wait, move right",
     "reeled dog; used relic; reeled dog; gold tabor 5; gold tabor 5; !reeled brute",
     RELIC("on_beat = reel to same_count") "[item tabor]\non_beat = gold 5"},
    /* The third action at one price is free. */
    {"@....>", NULL, "relic",
     "move right, move right, wait, move right, move left, move right, wait",
     "acted hero step 2; acted hero step 2; acted hero wait 1; acted hero step 2; acted hero step "
     "2; acted hero step; acted hero wait 1",
     RELIC("on_pay = if same_price streak 2: discount price")},
    /* Waits are stored, and come out as one blow. */
    {"@9>", NULL, "relic", "wait, wait, wait, move right, move right",
     "hurt post blade 10; hurt post blade 4",
     RELIC("on_wait = charge 2\non_hit = boost charge, discharge")},
    /* A bell tolls on every seventh AP. */
    {"@9>", NULL, NULL, "move right, move right, wait",
     "acted hero wait; affected post trigger; hurt hero post 5",
     "[enemy post]\non_ap = every 7: damage 5 to hero"},
    /* An heir to the banks of its allies. */
    {"@1.2>", "1 brute, 2 dog", NULL, "wait, wait, move right", "died brute; spent dog deposit -2",
     "[enemy brute]\nhealth = 1\n[enemy dog]\ngait = still\non_kill = deposit bank"},
    /* One that cannot be hit on the beat. */
    {"@1>", "1 dog", NULL, "wait, wait, wait, move right, move right", "blocked dog; !reeled",
     "[enemy dog]\non_threat = if yours and on_beat: soften blow"},
    /* A boss's second phase. */
    {"@9>", NULL, NULL, "move right, move right", "hurt post; hurt post; spawned brute",
     "[enemy post]\nhealth = 10\non_hurt = if health_below 50: become brute"},
};

static const struct scene words[] = {
    {"@..>", NULL, "relic", "move right, move right", "terrain fire",
     RELIC("on_step = terrain fire to behind")},
    {"@9..>", NULL, "relic", "shove right", "thrown post; hurt post relic 1",
     RELIC("on_shove = damage 1")},
    {"@9>", NULL, "relic potion", "use 2", "used potion; hurt post slam 3", RELIC("on_use = slam")},
    {"@.1 ..>", "1 bowman", "relic", "wait, move down, until attacked", "hurt bowman relic 2",
     RELIC("on_dodge = damage 2")},
    {"@1>", "1 dog", "relic", "until hurt", "hurt hero nibble 1; hurt dog relic 1",
     RELIC("on_threat = soften 1\non_hurt = damage blow")},
    {"@^>", NULL, "relic", "move right", "affected hero revive 7; !died",
     RELIC("on_death = revive 7") "[terrain spikes]\neffects = damage 99"},
    {"@>", NULL, "relic", "wait, inventory, wait", "acted hero wait 1; acted hero wait 3",
     RELIC("on_pay = if not waited and charged 1: markup 2\non_act = if not waited: charge 1 | if "
           "charged 9: discharge") "[hexed]\nhandle_cost = 1"},
    {"9.@9..9>", NULL, "relic", "wait",
     "hurt post relic 1; hurt post relic 1; hurt post relic 2; hurt post relic 3; !gold",
     RELIC("on_wait = damage 1 to around 2, damage 2 to nearest | if crowded 3: damage 3 to all | "
           "if crowded 4: gold 1")},
    {"1@9>", "1 straw", "relic", "move right, move left",
     "hurt post; died straw; gold relic 3; !gold relic 1",
     RELIC("on_strike = if is straw: gold 3 | if boss: gold 1\non_kill = if fiery: gold 1 | if "
           "shoved: gold 1")},
    {"@.>", NULL, "relic", "wait, move right", "acted hero step; gold relic 1",
     RELIC("on_pay = if dearer: charge 1\non_act = if candle_below 299 and charged 2: gold 1")},
    {"@..1>", "1 walker", NULL, "until moved", "moved walker; affected walker shield 2",
     "[enemy walker]\non_step = shield 2"},
    {"@1>", "1 dog", NULL, "until attacked", "hurt hero; affected dog shield 1",
     "[enemy dog]\non_act = shield 1"},
};

TEST(synergies_are_data)
{
    arena_run(synergies, COUNT_OF(synergies));
}

TEST(the_other_moments_conditions_and_targets_work)
{
    arena_run(words, COUNT_OF(words));
}

TEST(a_trigger_pushes_outwards_whatever_the_shape_of_its_item)
{
    struct arena arena = arena_open(&(struct scene){
        "..... .9@9. ....>", .text = "[item blade]\nshape = arc\non_wait = push 1 to around 1"});
    arena_play(&arena, "wait");
    assert_true(point_equal(arena.state->enemies[0].at, (struct point){0, 1}));
    assert_true(point_equal(arena.state->enemies[1].at, (struct point){4, 1}));
    arena_close(&arena);
}

TEST(with_no_opponent_the_hero_faces_the_way_of_a_step)
{
    RUN({"@..9>", NULL, "relic", "move right", "hurt post loose 2", RELIC("on_step = loose")});
}

TEST(a_floor_begins_with_the_enemies_in_sight_as_targets)
{
    struct arena arena = arena_open(&(struct scene){
        ">@9#9", NULL, "relic", .text = RELIC("on_floor = damage 3 to all"), .asleep = true});
    arena_play(&arena, "move left");
    assert_int_equal(arena.state->enemies[0].health, 99 - 3);
    assert_int_equal(arena.state->enemies[1].health, 99);
    arena_close(&arena);
}

TEST(an_enemy_can_ask_about_itself)
{
    RUN({"@9.>", NULL, NULL, "wait, wait", "spawned straw; died straw; !died post",
         "[enemy post]\non_ap = first 1: summon straw | if summoned: perish\n"
         "[enemy straw]\non_ap = if summoned: perish"});
}

TEST(a_blow_softened_to_nothing_is_not_put_down_to_a_shield)
{
    RUN({"@1>", "1 dog", "relic", "until attacked, move right",
         "blocked hero immune; blocked dog immune",
         RELIC("on_threat = soften 9") "[enemy dog]\non_threat = soften 9"});
}

TEST(a_word_that_could_never_work_at_its_moment_is_refused)
{
    static const char *const texts[] = {
        RELIC("on_strike = if fiery: gold 1"), RELIC("on_dodge = if yours: gold 1"),
        RELIC("on_wait = gold bank"),          RELIC("on_wait = if boss: gold 1"),
        "[enemy imp]\non_death = become imp",  "[enemy imp]\non_death = gold 1, perish",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct game_error error;
        assert_null(play_try_level(&hexed_rules, texts[i], &error));
        assert_contains(error.cause, "has no meaning");
    }
}

TEST(whatever_is_carried_has_triggers_and_a_curse_ends_with_its_feat)
{
    struct arena arena = arena_open(&(struct scene){
        "@1>", "1 straw", "odd knack trick hour flask",
        .text = "[hex odd]\ndeed = kills\ngift_on_wait = gold 1\ncurse_on_wait = gold 2\n"
                "[ability knack]\non_wait = gold 4\n[ability trick]\neffects = heal 1\non_wait = "
                "gold 8\n"
                "[tier hour]\non_wait = gold 16\n[item blade]\non_wait = gold 32\n"
                "[item flask]\neffects = shield 1\non_wait = gold 64\n[enemy straw]\nbounty = 0"});
    arena_play(&arena, "wait");
    assert_int_equal(arena.state->hero.gold, 100 + 127);
    arena_play(&arena, "move right, use 1, wait");
    assert_int_equal(arena.state->hero.gold, 100 + 127 + 127 - 2 - 64);
    arena_close(&arena);
}

TEST(a_floor_begins_once_and_renews_what_comes_first)
{
    struct arena arena = arena_open(&(struct scene){
        "@>", NULL, "relic",
        .text = RELIC("on_floor = shield 3\non_wait = first 2: vigour 1") "[hexed]\nhexes = yes"});
    arena_play(&arena, "wait, wait, wait, move right, choose 1, wait, wait, wait");
    assert_int_equal(arena_sum(&arena, "affected hero shield"), 3);
    assert_int_equal(arena.state->hero.vigour, 4);
    arena_close(&arena);
}

TEST(a_price_shows_its_discount_and_asking_counts_for_nothing)
{
    struct arena arena = arena_open(
        &(struct scene){"@9>", NULL, "relic", .text = RELIC("on_pay = every 2: discount price")});
    const struct game_command strike = {HEXED_STRIKE, 1, {DIRECTION_RIGHT}};
    arena_play(&arena, "wait");
    for (int i = 0; i < 2; i++) {
        const struct hexed_price price = hexed_price(arena.state, &strike);
        assert_int_equal(price.total, 0);
        assert_string_equal(price.parts[1].cause->id, "relic");
        assert_int_equal(price.parts[1].amount, -3);
    }
    arena_play(&arena, "strike right");
    assert_int_equal(arena.state->clock, 1);
    arena_close(&arena);
}

TEST(what_is_out_of_sight_is_no_target_and_keeps_no_time)
{
    struct arena arena = arena_open(&(struct scene){
        "@#9>", NULL, "relic",
        .text = RELIC("on_wait = damage 5 to all | if crowded 1: gold 1") "[enemy post]\non_ap = "
                                                                          "damage 1 to hero"});
    arena_play(&arena, "wait");
    arena_expect(&arena, "acted; !used; !gold; !hurt");
    assert_int_equal(arena.state->enemies[0].health, 99);
    arena_close(&arena);
}

TEST(a_trigger_that_an_unseen_enemy_sets_off_stays_out_of_the_preview)
{
    struct arena arena = arena_open(&(struct scene){
        "@..1>", "1 straw", "relic",
        .text = RELIC("on_kill = gold 7") "[hexed]\nsight = 1\n[ability ray]\nshape = line\nrange "
                                          "= 5\neffects = damage 1"});
    struct game_events preview = {0};
    arena.state->hero.active = (int16_t)hexed_content_find(arena.state->level, "ray");
    assert_null(session_preview(
        arena.session, &(struct game_command){HEXED_ABILITY, 1, {DIRECTION_RIGHT}}, &preview));
    for (size_t i = 0; i < preview.count; i++) {
        assert_int_not_equal(preview.items[i].type, HEXED_EVENT_GOLD);
        assert_false(preview.items[i].kind != NULL && strcmp(preview.items[i].kind, "relic") == 0);
    }
    arena_play(&arena, "ability right");
    arena_expect(&arena, "used relic trigger; gold relic 7");
    events_free(&preview);
    arena_close(&arena);
}

TEST(a_chain_stops_at_its_depth_and_an_action_at_its_length)
{
    struct arena deep =
        arena_open(&(struct scene){"@9>", .text = "[enemy post]\non_hurt = damage 1 to self"});
    arena_play(&deep, "move right");
    assert_int_equal(arena_sum(&deep, "hurt post post"), TRIGGER_DEPTH_LIMIT);
    arena_close(&deep);
    struct arena wide =
        arena_open(&(struct scene){"@>", NULL, "relic relic relic",
                                   .text = RELIC("on_ap = gold 1") "[hexed]\nwait_cost = 99"});
    arena_play(&wide, "wait, wait");
    assert_int_equal(arena_sum(&wide, "gold"), 2 * TRIGGER_CHAIN_LIMIT);
    arena_close(&wide);
}

TEST(a_player_reads_triggers_in_either_language)
{
    struct arena arena = arena_open(
        &(struct scene){"@>", NULL, "relic odd",
                        .text = RELIC("on_kill = if not summoned every 2: drain overkill to "
                                      "neighbour") "[hex odd]\ncurse_on_step = noise 3\n[enemy "
                                                   "post]\non_ap = every 9: do slam\non_death = "
                                                   "slam"});
    struct buffer text = {0};
    hexed_sheet_pack(arena.state, &text);
    hexed_sheet_hero(arena.state, (struct hexed_layout){"", ""}, &text);
    hexed_examine_entry(arena.state, hexed_find(arena.state, "post"), HEXED_FULL, &text);
    language_set(LANGUAGE_RUSSIAN);
    hexed_sheet_hero(arena.state, (struct hexed_layout){"", ""}, &text);
    language_set(LANGUAGE_ENGLISH);
    assert_contains(text.bytes,
                    "1. relic. When an enemy dies, unless the enemy was summoned, once in every 2: "
                    "drain X AP (one enemy beside the opponent; X is the damage to spare).\n");
    assert_contains(text.bytes, "Curse: After a step: wake sleepers within 3.\n");
    assert_contains(text.bytes,
                    "\nFor each AP that you spend, once in every 9: do at once: slam.\n");
    assert_contains(text.bytes, "После шага: разбудить спящих в радиусе 3.");
    buffer_free(&text);
    arena_close(&arena);
}

/* Renaming a shipped id, and the fingerprint, find ids by the word before them. */
TEST(the_keys_know_every_word_that_takes_an_id)
{
    const struct field *field = hexed_sections[1 + HEXED_KIND_ENEMY].fields;
    while (strcmp(field->key, "on_hurt") != 0) {
        field++;
    }
    const struct trigger_table tables[] = {hexed_grammar.effects, hexed_grammar.conditions};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (int32_t row = 0; trigger_word(tables[i], row)->name != NULL; row++) {
            const struct trigger_word *word = trigger_word(tables[i], row);
            struct game_error error;
            int32_t index = 0;
            assert_int_equal(ini_choice(ini_span_of(word->name), "", field->leads, &index, &error),
                             word->argument == TRIGGER_ID);
        }
    }
}

TEST(a_level_may_carry_more_hexes_than_the_old_view_holds)
{
    struct arena arena = arena_open(&(struct scene){"@>", NULL, "glass midas shell briar",
                                                    .text = "[hexed]\nhexes = yes\nhex_limit = 5"});
    struct hexed_hex_view hex;
    arena_play(&arena, "move right, choose 1, move right, choose 1");
    assert_int_equal(hexed_choice(arena.state).kind, HEXED_CHOICE_SHED);
    assert_int_equal(hexed_choice(arena.state).count, 5);
    session_destroy(play_reload(arena.session));
    arena_play(&arena, "choose 4");
    arena_expect(&arena, "chose; shed briar; chose");
    assert_int_equal(hexed_view(arena.state).hex_count, HEXED_HEX_LIMIT);
    assert_int_equal(hexed_view(arena.state).hex_total, 5);
    assert_true(hexed_hex_at(arena.state, 4, &hex));
    assert_false(hexed_hex_at(arena.state, 5, &hex));
    arena_close(&arena);
}

TEST(a_level_may_offer_and_unlock_any_number_of_abilities)
{
    struct buffer text = {0};
    buffer_add(&text, "[object rack]\nrole = passives\n");
    for (int i = 0; i < 60; i++) {
        buffer_format(&text, "[ability a%d]\n%s", i, i % 2 == 0 ? "deed = kills\n" : "");
    }
    struct arena arena = arena_open(&(struct scene){"1@2>", "1 straw, 2 rack", .text = text.bytes});
    struct hexed_option option;
    arena_play(&arena, "move left, interact right");
    const struct hexed_choice_view choice = hexed_choice(arena.state);
    assert_int_equal(choice.count, HEXED_OPTION_LIMIT);
    assert_true(choice.total > 60 && hexed_option_at(arena.state, choice.total - 1, &option));
    assert_null(option.entry);
    assert_null(
        session_apply(arena.session, &(struct game_command){HEXED_CHOOSE, 1, {choice.total - 1}}));
    assert_string_equal(hexed_view(arena.state).passive->id, "a59");
    assert_int_equal(hexed_summary(arena.state).unlocked_count, HEXED_UNLOCK_LIMIT);
    assert_string_equal(hexed_unlocked_at(arena.state, 29)->id, "a58");
    buffer_free(&text);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(synergies_are_data),
        cmocka_unit_test(the_other_moments_conditions_and_targets_work),
        cmocka_unit_test(a_trigger_pushes_outwards_whatever_the_shape_of_its_item),
        cmocka_unit_test(with_no_opponent_the_hero_faces_the_way_of_a_step),
        cmocka_unit_test(a_floor_begins_with_the_enemies_in_sight_as_targets),
        cmocka_unit_test(an_enemy_can_ask_about_itself),
        cmocka_unit_test(a_blow_softened_to_nothing_is_not_put_down_to_a_shield),
        cmocka_unit_test(a_word_that_could_never_work_at_its_moment_is_refused),
        cmocka_unit_test(whatever_is_carried_has_triggers_and_a_curse_ends_with_its_feat),
        cmocka_unit_test(a_floor_begins_once_and_renews_what_comes_first),
        cmocka_unit_test(a_price_shows_its_discount_and_asking_counts_for_nothing),
        cmocka_unit_test(what_is_out_of_sight_is_no_target_and_keeps_no_time),
        cmocka_unit_test(a_trigger_that_an_unseen_enemy_sets_off_stays_out_of_the_preview),
        cmocka_unit_test(a_chain_stops_at_its_depth_and_an_action_at_its_length),
        cmocka_unit_test(a_player_reads_triggers_in_either_language),
        cmocka_unit_test(the_keys_know_every_word_that_takes_an_id),
        cmocka_unit_test(a_level_may_carry_more_hexes_than_the_old_view_holds),
        cmocka_unit_test(a_level_may_offer_and_unlock_any_number_of_abilities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
