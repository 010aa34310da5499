/* What Hexed says is what its rules do. */
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/tell.h"
#include "text/hexed/words.h"

#include <ctype.h>
#include <stdlib.h>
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

static void strike_as_described(const struct hexed_entry *weapon, const struct hexed_entry *hex)
{
    struct buffer text = {0};
    buffer_format(&text, "%s %s", weapon->id, hex->id);
    struct arena arena = arena_open(&(struct scene){row, "1 post", buffer_text(&text)});
    const struct hexed_figures figures = hexed_figures(arena.state, hexed_view(arena.state).weapon);
    buffer_clear(&text);
    buffer_format(&text, "%s: %d AP, %d damage.", weapon->name, figures.cost, figures.damage);
    assert_contains(ask(&arena, "hero"), buffer_text(&text));
    arena_play(&arena, "strike right");
    assert_int_equal(arena.state->clock, figures.cost);
    buffer_clear(&text);
    buffer_format(&text, "hurt post %s %d", weapon->id, figures.damage);
    arena_expect(&arena, buffer_text(&text));
    buffer_free(&text);
    arena_close(&arena);
}

TEST(the_sheet_agrees_with_a_real_strike_for_every_weapon_and_hex)
{
    struct arena content = arena_open(&(struct scene){row, "1 post"});
    const struct hexed_entry *item = NULL;
    const struct hexed_entry *hex = NULL;
    for (int32_t i = 0; (item = hexed_entry_at(content.state, HEXED_KIND_ITEM, i)) != NULL; i++) {
        for (int32_t k = 0;
             item->weapon && (hex = hexed_entry_at(content.state, HEXED_KIND_HEX, k)) != NULL;
             k++) {
            strike_as_described(item, hex);
        }
    }
    arena_close(&content);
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

/* The width of the beat is written with the 1 AP that it always has. */
static bool has_number(const struct hexed_definition *definition, const struct hexed_traits *traits,
                       long number)
{
    bool found = traits->of[TRAIT_BEAT_WINDOW] > 0 && traits->of[TRAIT_BEAT_WINDOW] + 1 == number;
    for (int32_t trait = 0; trait < TRAIT_COUNT; trait++) {
        found |= abs(traits->of[trait]) == number;
    }
    for (int32_t i = 0; i < definition->effect_count; i++) {
        found |= definition->effects[i].amount == number;
    }
    return found;
}

TEST(every_figure_in_a_shipped_description_is_one_of_its_rules)
{
    struct level *level = play_shipped_level(&hexed_rules, "descent");
    const struct hexed_level *content = level_data(level);
    int32_t checked = 0;
    for (int32_t i = 0; i < content->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *definition = &content->definitions[i];
        const struct hexed_entry *entry = &definition->entry;
        const char *const texts[] = {entry->curse, entry->gift, entry->description};
        /* This one names the least that any action costs, which is no number of its own. */
        const bool exempt = strcmp(entry->id, "quicksilver") == 0;
        for (size_t k = 0; !exempt && k < COUNT_OF(texts); k++) {
            for (const char *c = texts[k]; *c != '\0'; c++) {
                if (!isdigit((unsigned char)*c) ||
                    (c > texts[k] && isdigit((unsigned char)c[-1]))) {
                    continue;
                }
                checked++;
                if (!has_number(definition, k == 0 ? &definition->curse : &definition->traits,
                                strtol(c, NULL, 10))) {
                    fail_msg("%s: %s", entry->id, texts[k]);
                }
            }
        }
    }
    assert_true(checked > 30);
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
        cmocka_unit_test(every_figure_in_a_shipped_description_is_one_of_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
