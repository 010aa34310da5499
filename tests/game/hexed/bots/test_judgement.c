/* What the bots make of routes, relics, vaults, debts, tolls and shifting ground. */
#include "game/hexed/bots/trial.h"
#include "game/hexed/bots/watch.h"
#include "game/hexed/bots/words.h"
#include "game/hexed/fight/effect.h"
#include "game/hexed/floor/library.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

/* A hero with no rule and a plain sword, whatever the shipped ones are. */
#define RUN(keys)                                                                                  \
    "[edition 2]\n[hero nobody]\n[item blade]\nweapon = yes\ncost = 3\nshape = bolt\n"             \
    "effects = damage 4\nimprovements = keen_blade, blunt_blade\n"                                 \
    "[item keen_blade]\nweapon = yes\nweight = 0\nprice = 50\ncost = 3\nshape = bolt\n"            \
    "effects = damage 6\n"                                                                         \
    "[item blunt_blade]\nweapon = yes\nweight = 0\nprice = 50\ncost = 3\nshape = bolt\n"           \
    "effects = damage 5\n"                                                                         \
    "[hexed]\ncamp = no\nfloors = 1\nhealth = 12\nhero = nobody\nweapon = blade\n"                 \
    "step_cost = 2\nwait_cost = 1\nsurprises = 0\nmore_surprises = 0\n" keys "\n"
#define FLOOR(keys) "[floor 1]\npuzzle = yes\n" keys "\n[map 1]\n"

TEST(every_word_that_bots_value_is_an_effect)
{
    for (const struct words_effect *effect = words_effects; effect->name != NULL; effect++) {
        struct game_error error;
        int32_t row = 0;
        if (!trigger_find(hexed_grammar.effects, "effect", ini_span_of(effect->name), &row,
                          &error)) {
            fail_msg("%s", error.cause);
        }
    }
}

TEST(a_debt_counts_against_the_hero_and_a_store_for)
{
    struct level *level =
        play_level(&hexed_rules,
                   RUN("") "[relic owing]\non_pay = if waiting: markup charge, discharge\n"
                           "[relic storing]\non_hit = boost charge\n"
                           "[relic bleeding]\non_ap = every 10: damage 1 to self\n" FLOOR("") "@>");
    const struct hexed_level *content = level_data(level);
    const struct trigger_list *owing =
        content->definitions[hexed_content_find(content, "owing")].entry.triggers;
    const struct trigger_list *storing =
        content->definitions[hexed_content_find(content, "storing")].entry.triggers;
    const struct trigger_list *bleeding =
        content->definitions[hexed_content_find(content, "bleeding")].entry.triggers;
    assert_int_equal(words_counter_worth(content, owing, COUNTER_CHARGE).time, -100);
    assert_true(words_counter_worth(content, storing, COUNTER_CHARGE).points > 0);
    assert_int_equal(words_counter_worth(content, bleeding, bleeding->items[0].counter).points,
                     -10);
    assert_true(words_triggers_worth(content, bleeding) < 0);
    level_release(level);
}

#define SMITHY                                                                                     \
    "[object anvil_man]\nrole = smith\n" FLOOR("legend = Q anvil_man") "@...>\n.....\n..Q.."

TEST(a_smith_is_visited_only_with_the_price)
{
    trial_expect("planner", RUN("gold = 50") SMITHY, "wielded keen_blade,");
    trial_expect_none("planner", RUN("gold = 49") SMITHY, "interact");
}

#define VAULT(time)                                                                                \
    RUN("")                                                                                        \
    "[object safe]\nrole = cache\nonce = yes\nlasts = " time "\n"                                  \
    "[enemy post]\nhealth = 30\ngait = still\n" FLOOR(                                             \
        "awake = yes\nlegend = Q safe, 9 post") ">.....9@.....Q"

TEST(a_vault_comes_before_a_fight_unless_it_would_shut_first)
{
    struct hexed_summary summary;
    assert_int_equal(trial_win("planner", VAULT("14"), &summary).relic_count, 1);
    trial_expect_none("planner", VAULT("6"), "move right");
}

#define EVENT(candle)                                                                              \
    RUN("candle = " candle)                                                                        \
    "[object hermit]\nrole = offer\nonce = yes\noffers = lesson\n"                                 \
    "[action lesson]\nburns = 100\neffects = relic\n" FLOOR("legend = Q hermit") "Q@..>"

TEST(candle_is_spent_only_when_it_can_be_spared)
{
    struct hexed_summary summary;
    assert_int_equal(trial_win("planner", EVENT("300"), &summary).relic_count, 1);
    assert_int_equal(trial_win("planner", EVENT("120"), &summary).relic_count, 0);
}

TEST(people_are_freed)
{
    trial_expect("planner",
                 RUN("") "[object cage]\nonce = yes\neffects = free\n" FLOOR(
                     "legend = Q cage") "@..>\n....\nQ...",
                 "interact");
}

TEST(the_planner_silences_a_bell_first)
{
    trial_expect("planner",
                 RUN("") "[enemy gong]\nhealth = 4\ngait = still\nquirks = looms\n"
                         "[enemy ringer]\nhealth = 40\ngait = still\nquirks = boss, heavy, looms\n"
                         "on_ap = if any gong every 6: damage 1 to hero\n" FLOOR(
                             "legend = Q ringer, 9 gong") "9...@..Q.>",
                 "died gong,move right,");
}

TEST(a_phase_that_brings_a_helper_is_not_put_off)
{
    trial_expect("planner",
                 RUN("") "[enemy post]\nhealth = 30\ngait = still\n"
                         "[enemy ringer]\nhealth = 8\nphases = 2\ngait = still\n"
                         "quirks = boss, heavy, looms\non_phase = summon post\n" FLOOR(
                             "legend = Q ringer") "@Q..\n....\n...>",
                 "move right,move right,died ringer,");
}

#define TIDE                                                                                       \
    RUN("")                                                                                        \
    "[terrain shoal]\nglyph = .\nrole = plain\nshifted = surf\n[terrain surf]\nglyph = ^\nrole = " \
    "plain\neffects = damage 3\nshifted = shoal\n"                                                 \
    "[feature swell]\nrole = rule\non_ap = every 7: shift\n" FLOOR(                                \
        "rule = swell\nlegend = Q shoal")

TEST(shifting_ground_is_gone_round_or_crossed_in_time)
{
    struct hexed_summary summary;
    trial_win("runner", TIDE "@.QQQQ.>\n........", &summary);
    assert_int_equal(summary.damage_taken, 0);
    trial_win("planner", TIDE "@..QQ....>", &summary);
    assert_int_equal(summary.damage_taken, 0);
}

TEST(what_has_grown_across_the_way_is_cut_down)
{
    trial_expect(
        "runner",
        RUN("") "[terrain hedgerow]\nglyph = I\nrole = plain\nsolid = yes\nbroken = floor\n" FLOOR(
            "legend = Q hedgerow") "@.Q.>\n.#...",
        "strike right,move right,");
}

struct choices {
    int32_t offered[HEXED_CHOICE_ENDING + 1];
    int32_t strays; /* floors of the second act in another region than was asked for */
    int32_t region;
    int32_t deepest;
};

static void count_choices(void *observer, const struct watch_move *move)
{
    struct choices *choices = observer;
    choices->deepest = move->after->floor;
    choices->offered[move->before->pending.kind]++;
    choices->strays +=
        move->arrival && move->after->floor == 4 && move->after->region != choices->region;
}

/* The hero cannot die, so that this holds however hard the shipped floors are. */
TEST(a_whole_run_takes_the_plain_ending_unless_it_is_steered)
{
    struct level *level = play_shipped_level(&hexed_rules, hexed_rules.default_level);
    const struct hexed_level *content = level_data(level);
    const struct floor_regions *regions = &content->floors->regions;
    bool onward = false;
    for (int32_t i = 0; i < regions->count; i++) {
        if (regions->items[i].from != 4) {
            continue;
        }
        struct choices choices = {.region = i};
        const struct watch_orders orders = {bot_find(&hexed_rules, "planner"),
                                            {.regions = {i}, .region_count = 1, .onward = onward},
                                            .lives = 99,
                                            .observe = count_choices,
                                            .observer = &choices};
        const struct watch_report report = watch_run(level, &orders, 1);
        assert_null(report.fault);
        assert_true(report.status.won);
        assert_int_equal(choices.deepest, content->tuning.floors + onward);
        assert_int_equal(choices.strays, 0);
        assert_int_equal(choices.offered[HEXED_CHOICE_ROUTE], content->tuning.floors - 1);
        assert_true(report.relics >= 3);
        onward = !onward;
    }
    level_release(level);
}

/* The option that the planner takes of one hex with these keys, and the refusal. */
static int32_t answer_to_hex(const char *keys)
{
    const struct game_bot *bot = bot_find(&hexed_rules, "planner");
    struct buffer text = {0};
    buffer_format(&text, "%s[hex burden]\n%s\n%s", RUN("refusal = 40"), keys, FLOOR("") "@>");
    struct session *session = play_start(&hexed_rules, buffer_text(&text), 1);
    struct hexed_state *state = (struct hexed_state *)session_state(session);
    void *memory = memory_allocate(1, bot->memory_size);
    struct game_command command;
    state->pending.kind = HEXED_CHOICE_HEX;
    state->pending.offers[0] = (int16_t)hexed_content_find(state->level, "burden");
    assert_int_equal(hexed_choice(state).total, 2);
    assert_true(bot->choose(state, memory, &(struct random){0}, &command));
    free(memory);
    session_destroy(session);
    buffer_free(&text);
    return command.arguments[0];
}

TEST(a_hex_is_refused_when_its_curse_outweighs_its_gift)
{
    assert_int_equal(answer_to_hex("curse_traits = step_price 1\ngift_traits = damage 3"), 1);
    assert_int_equal(answer_to_hex("curse_traits = step_price 1\ngift_traits = gold 10"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_that_bots_value_is_an_effect),
        cmocka_unit_test(a_debt_counts_against_the_hero_and_a_store_for),
        cmocka_unit_test(a_smith_is_visited_only_with_the_price),
        cmocka_unit_test(a_vault_comes_before_a_fight_unless_it_would_shut_first),
        cmocka_unit_test(candle_is_spent_only_when_it_can_be_spared),
        cmocka_unit_test(people_are_freed),
        cmocka_unit_test(the_planner_silences_a_bell_first),
        cmocka_unit_test(a_phase_that_brings_a_helper_is_not_put_off),
        cmocka_unit_test(shifting_ground_is_gone_round_or_crossed_in_time),
        cmocka_unit_test(what_has_grown_across_the_way_is_cut_down),
        cmocka_unit_test(a_whole_run_takes_the_plain_ending_unless_it_is_steered),
        cmocka_unit_test(a_hex_is_refused_when_its_curse_outweighs_its_gift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
