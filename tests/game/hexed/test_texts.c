/* What Hexed says is what its rules do. */
#include "game/hexed/arena.h"
#include "game/hexed/world/hero.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/tell.h"
#include "text/hexed/words.h"

#include <string.h>

static const char row[] = "##### <1..> #####";

static struct buffer said;

static const char *say(void (*words)(const struct session *, struct buffer *),
                       const struct session *session)
{
    buffer_clear(&said);
    words(session, &said);
    return buffer_text(&said);
}

static const char *ask(const struct arena *arena, const char *question)
{
    buffer_clear(&said);
    assert_true(hexed_words.answer(arena->session, question, &said));
    return buffer_text(&said);
}

/* The sheet gives a weapon's numbers before triggers, which it spells out below them. */
static void strike_as_described(struct arena *arena, const struct hexed_entry *weapon,
                                const struct hexed_entry *hex)
{
    struct hexed_state *state = arena->state;
    struct buffer text = {0};
    state->hero.weapon = hexed_place_of(state, weapon);
    state->hero.hexes[state->hero.hex_count++] = (struct hexed_hex){hexed_place_of(state, hex)};
    hexed_hero_sum(state);
    const uint32_t moments = hexed_definition(state, state->hero.weapon)->moments |
                             hexed_definition(state, state->hero.hexes[0].kind)->moments;
    const struct hexed_figures figures = hexed_figures(state, weapon);
    buffer_format(&text, "%s: %d AP, %d damage.", weapon->name, figures.cost, figures.damage);
    assert_contains(ask(arena, "hero"), buffer_text(&text));
    buffer_clear(&arena->log);
    buffer_add(&arena->log, "\n");
    arena_play(arena, "strike right");
    if ((moments >> MOMENT_PAY & 1U) == 0) {
        assert_int_equal(state->clock, figures.cost);
    }
    if ((moments >> MOMENT_HIT & 1U) == 0) {
        buffer_clear(&text);
        buffer_format(&text, "hurt post %s %d", weapon->id, figures.damage);
        arena_expect(arena, buffer_text(&text));
    }
    buffer_free(&text);
}

TEST(the_sheet_agrees_with_a_real_strike_for_every_weapon_and_hex)
{
    static const char *const editions[] = {"[hexed]", "[edition 2]\n[hexed]\nhero = none"};
    for (size_t edition = 0; edition < COUNT_OF(editions); edition++) {
        struct arena arena = arena_open(&(struct scene){row, "1 post", .text = editions[edition]});
        struct hexed_state start = {0};
        hexed_state_assign(&start, arena.state);
        const struct hexed_entry *item = NULL;
        const struct hexed_entry *hex = NULL;
        for (int32_t i = 0; (item = hexed_entry_at(&start, HEXED_KIND_ITEM, i)) != NULL; i++) {
            for (int32_t k = 0;
                 item->weapon && (hex = hexed_entry_at(&start, HEXED_KIND_HEX, k)) != NULL; k++) {
                hexed_state_assign(arena.state, &start);
                strike_as_described(&arena, item, hex);
            }
        }
        hexed_state_release(&start);
        arena_close(&arena);
    }
}

TEST(descriptions_count_what_the_hero_carries)
{
    static const struct {
        const char *legend;
        const char *carry;
        const char *question;
        const char *answer;
    } cases[] = {
        {"1 post", "whip usury", "hero", "Whip: 2 AP, 3 damage."},
        {"1 whip", "heavy_hand", "examine 1 1", "4 damage for 3 AP."},
        {"1 post", "bomb midas", "pack", "Bomb: 6 AP, 5 damage."},
        {"1 post", "dash midas", "hero", "Dash: 4 AP."},
        {"1 gold", "midas", "examine 1 1", "Gold +12."},
        {"1 brute", "glass treacle", "examine 1 1", ": 7 AP, 6 damage."},
        {"1 post", "long_shadow", "bestiary", "Health 123."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = arena_open(&(struct scene){row, cases[i].legend, cases[i].carry});
        assert_contains(ask(&arena, cases[i].question), cases[i].answer);
        arena_close(&arena);
    }
}

TEST(a_bargain_costs_and_brings_what_it_says)
{
    struct arena arena = arena_open(&(struct scene){row, "1 altar", "glass midas"});
    arena_play(&arena, "interact");
    assert_contains(say(hexed_words.glance, arena.session), "Gold +70.\n6 damage.\n");
    arena_play(&arena, "choose 1");
    arena_expect(&arena, "hurt hero blood_for_gold 6; gold blood_for_gold 70");
    arena_close(&arena);
}

TEST(a_swap_in_words_names_the_price_once_and_counts_what_is_put_down)
{
    struct arena arena = arena_open(&(struct scene){
        "##### <1..> #####", "1 merchant", "bomb knife net caltrops gale chart mirror taper",
        .text = "[item potion]\nprice = 30"});
    arena.state->hero.spares[0] = 2;
    arena_play(&arena, "interact, choose 1");
    const char *text = say(hexed_words.glance, arena.session);
    assert_contains(text, "To make room for: Healing draught, 30 coins.");
    assert_contains(text, "choose 1 = Bomb x3. ");
    assert_contains(text, "choose 9 = Keep what you have.");
    arena_play(&arena, "choose 1, choose 5");
    assert_contains(say(hexed_words.glance, arena.session), "Bomb x3, under you");
    arena_close(&arena);
}

TEST(events_are_told_as_what_they_are)
{
    static const char full[] = "bomb knife net caltrops gale chart mirror taper";
    static const struct scene scenes[] = {
        {row, "1 lever", NULL, "interact", "You use: Lever. Opens every gate"},
        {row, "1 ferryman", "dusk", "interact, choose 1", "You will go down by daylight."},
        {row, "1 potion", full, "move right",
         "All 8 slots of your pack are taken. On the floor: Healing draught."},
        {row, "1 potion", full, "interact, choose 1", "On the floor: Bomb. Into your pack: Heal"},
        {row, "1 hound", NULL, "wait", "Hound stirs, still half asleep.", .asleep = true},
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        struct arena arena = arena_open(&scenes[i]);
        hexed_learn(arena.state, hexed_content_find(arena.state->level, "dusk"));
        arena_play(&arena, scenes[i].script);
        assert_contains(say(hexed_tell_all, arena.session), scenes[i].expected);
        arena_close(&arena);
    }
}

TEST(an_enemy_is_called_a_sleeper_for_as_long_as_it_counts_as_one)
{
    for (int32_t waits = 0; waits < 3; waits++) {
        struct arena arena = arena_open(&(struct scene){row, "1 straw", .asleep = true});
        for (int32_t i = 0; i < waits; i++) {
            arena_play(&arena, "wait");
        }
        const bool called = strstr(say(hexed_words.glance, arena.session), "sleep") != NULL;
        arena_play(&arena, "strike right");
        assert_int_equal(arena.state->deeds[DEED_SLEEPER_KILLS], called);
        assert_int_equal(called, waits < 2);
        arena_close(&arena);
    }
}

TEST(a_daily_run_promises_nothing_to_later_runs)
{
    struct level *level = play_level(
        &hexed_rules, "[hexed]\ncamp = no\nfloors = 2\n[floor 1]\n[map 1]\n###\n<.>\n###\n");
    for (int32_t daily = 0; daily < 2; daily++) {
        struct session *session =
            session_create(level, &(struct session_start){.seed = 1, .daily = daily * 20260314});
        play(session, "move right, move right");
        assert_int_equal(strstr(say(hexed_tell_all, session), "later runs") == NULL, daily);
        session_destroy(session);
    }
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sheet_agrees_with_a_real_strike_for_every_weapon_and_hex),
        cmocka_unit_test(descriptions_count_what_the_hero_carries),
        cmocka_unit_test(a_bargain_costs_and_brings_what_it_says),
        cmocka_unit_test(a_swap_in_words_names_the_price_once_and_counts_what_is_put_down),
        cmocka_unit_test(events_are_told_as_what_they_are),
        cmocka_unit_test(an_enemy_is_called_a_sleeper_for_as_long_as_it_counts_as_one),
        cmocka_unit_test(a_daily_run_promises_nothing_to_later_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
