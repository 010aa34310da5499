/* Hexes, relics, vaults, smiths, routes and endings, as choices. */
#include "game/hexed/arena.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/vision.h"
#include "support/play.h"
#include "support/test.h"

#include <string.h>

#define HEXES "[hexed]\nhexes = yes\nhexes_stay = yes\nhex_limit = 1\nrefusal = 40\n"
#define RELICS "[relic one]\nprice = 30\n[relic two]\n[relic three]\n[relic four]\n"

enum { SEEDS = 40 };

TEST(a_hex_can_be_refused_for_candle)
{
    RUN({"@>", NULL, NULL, "move right, choose 4", "offered; candle -40; refused; !chose", HEXES});
}

TEST(a_broken_hex_frees_its_place_and_is_never_shed)
{
    struct arena arena =
        arena_open(&(struct scene){"@>", NULL, "odd", .text = HEXES "[hex odd]\ndeed = floors"});
    arena_play(&arena, "move right, choose 1");
    assert_int_equal(hexed_view(arena.state).hex_total, 2);
    arena.state->hero.hexes[1].progress = 0;
    arena.state->hero.hexes[1].broken = false;
    arena.state->hero.hexes[1].kind = (int16_t)hexed_content_find(arena.state->level, "giant");
    arena_play(&arena, "move right, choose 1");
    assert_int_equal(hexed_choice(arena.state).kind, HEXED_CHOICE_SHED);
    assert_int_equal(hexed_choice(arena.state).total, 1);
    arena_play(&arena, "choose 1");
    arena_expect(&arena, "feat odd; shed giant; !shed odd");
    arena_close(&arena);
}

TEST(relics_that_are_owed_are_offered_one_choice_after_another)
{
    RUN({"@1>", "1 straw", NULL, "move right, choose 1, choose 1, wait",
         "died straw; offered; chose; offered; chose; acted hero wait; !refused",
         RELICS "[enemy straw]\non_death = relic, relic"},
        {"@1>", "1 straw", NULL, "move right, wait", "died straw; acted hero wait; !offered",
         "[enemy straw]\non_death = relic"});
}

TEST(a_vault_shuts_on_its_last_ap_and_not_before)
{
#define VAULT "[object safe]\nrole = cache\nlasts = 5\n[relic one]"
    RUN({"@..1>", "1 safe", NULL, "move right, move right, interact, choose 1",
         "chose one; !sealed", VAULT},
        {"@..1>", "1 safe", NULL, "wait, move right, move right, interact",
         "sealed safe; refused nothing", VAULT},
        {"@+.1 ###>", "1 safe", NULL,
         "wait, wait, wait, wait, wait, move right, move right, interact, choose 1",
         "chose one; !sealed", VAULT});
}

TEST(a_smith_asks_the_price_of_the_improvement_and_a_gift_asks_nothing)
{
#define BLADES "[item blade]\nimprovements = axe, whip\n[item whip]\nprice = 30\n"
    RUN({"@1>", "1 forge", NULL, "interact, choose 2, interact, choose 2",
         "gold whip -30; wielded whip; refused no_option", BLADES "[object forge]\nrole = smith"},
        {"@1>", "1 forge", NULL, "interact, choose 2", "wielded whip; !gold",
         BLADES "[object forge]\neffects = improve"});
}

TEST(an_offer_needs_the_candle_that_it_burns)
{
    RUN({"@1>", "1 stone", NULL, "interact, choose 1, interact, choose 1",
         "candle -200; gold boon 1; refused too_dear",
         "[object stone]\nrole = offer\noffers = boon\n[action boon]\nburns = 200\neffects = gold "
         "1"});
}

TEST(the_debtor_can_always_open_his_pack_before_his_debt_falls_due)
{
    RUN({"@9# >##", NULL, "debtor", "shove right, shove right, inventory, wait",
         "acted hero wait 6", "[edition 2]\n[hexed]"});
}

static void go_down(struct session *session)
{
    struct turn turn = hexed_turn((struct hexed_state *)session_state(session), NULL);
    hexed_run_descend(&turn);
    hexed_look(&turn);
    hexed_settle_sight(&turn);
}

static struct session *reload(struct session *session)
{
    struct session *again = play_reload(session);
    session_destroy(session);
    return again;
}

static void expect_fresh(const struct hexed_choice_view *offer,
                         const char *last[HEXED_OPTION_LIMIT])
{
    for (int32_t i = 0; i < offer->count && offer->options[i].entry != NULL; i++) {
        for (size_t k = 0; k < HEXED_OPTION_LIMIT && last[k] != NULL; k++) {
            assert_string_not_equal(offer->options[i].entry->id, last[k]);
        }
    }
}

static void expect_in_reach(const struct hexed_state *state, const struct hexed_entry *entry)
{
    const struct hexed_definition *hex = (const struct hexed_definition *)entry;
    if (entry != NULL && strstr(hexed_deed_names[hex->deed], "floors") != NULL) {
        assert_true(state->floor + hex->goal <= 9);
    }
}

/* Checks the pending offer against the `last` of its kind, which it replaces. */
static struct hexed_choice_view expect_offer(struct session *session, enum hexed_choice kind,
                                             int32_t count, const char **last)
{
    const struct hexed_choice_view offer = hexed_choice(session_state(session));
    assert_int_equal(offer.kind, kind);
    assert_int_equal(offer.count, count);
    expect_fresh(&offer, last);
    for (int32_t i = 0; i < offer.count; i++) {
        last[i] = offer.options[i].entry == NULL ? NULL : offer.options[i].entry->id;
    }
    return offer;
}

static void take_route(struct session *session, int32_t number, const char **last)
{
    const struct hexed_choice_view offer = expect_offer(session, HEXED_CHOICE_ROUTE, 2, last);
    assert_null(session_apply(session, &(struct game_command){HEXED_CHOOSE, 1, {number}}));
    const struct hexed_view view = hexed_view(session_state(session));
    assert_ptr_equal(view.features[HEXED_FEATURE_ROUTE], offer.options[number - 1].entry);
    assert_string_equal(view.region_name, offer.options[number - 1].region_name);
}

static void refuse_hexes(struct session *session, const char **last)
{
    const struct hexed_choice_view offer = expect_offer(session, HEXED_CHOICE_HEX, 4, last);
    for (int32_t i = 0; i < offer.count; i++) {
        expect_in_reach(session_state(session), offer.options[i].entry);
    }
    assert_null(session_apply(session, &(struct game_command){HEXED_CHOOSE, 1, {offer.count}}));
}

TEST(each_descent_offers_two_floors_then_hexes_and_neither_repeats)
{
    struct level *level = play_shipped_level(&hexed_rules, "descent");
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        const char *last_routes[HEXED_OPTION_LIMIT] = {NULL};
        const char *last_hexes[HEXED_OPTION_LIMIT] = {NULL};
        go_down(session);
        assert_int_equal(hexed_choice(session_state(session)).kind, HEXED_CHOICE_NONE);
        for (int32_t floor = 2; floor <= 9; floor++) {
            go_down(session);
            assert_int_equal(((const struct hexed_state *)session_state(session))->enemy_count, 0);
            take_route(session, 1 + (int32_t)seed % 2, last_routes);
            refuse_hexes(session, last_hexes);
        }
        session_destroy(session);
    }
    level_release(level);
}

TEST(an_ending_with_a_deed_is_offered_once_that_is_done_and_leads_on)
{
    static const char text[] =
        "[hexed]\ncamp = no\nfloors = 1\n[map 1]\n$@>\n[floor 1]\nlegend = $ gold\n[map 7]\n@>\n"
        "[ending home]\n[ending deep]\ndeed = gold\ngoal = 25\nfloor = 7\nending_text = Deep.";
    static const struct {
        const char *script;
        const char *ending;
        int32_t floor;
    } cases[] = {
        {"move left, move right, move right, choose 1", "home", 1},
        {"move left, move right, move right, choose 2, move right", "deep", 7},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct session *session = play_start(&hexed_rules, text, 1);
        struct ini_span rest = ini_span_of(cases[i].script);
        for (struct ini_span item; ini_next_item(&rest, &item); session = reload(session)) {
            char line[COMMAND_TEXT_SIZE] = "";
            memcpy(line, item.text, item.length);
            assert_null(session_apply_line(session, line));
        }
        assert_true(session_status(session).won);
        assert_int_equal(hexed_view(session_state(session)).floor, cases[i].floor);
        assert_string_equal(hexed_summary(session_state(session)).ending_entry->id,
                            cases[i].ending);
        session_destroy(session);
    }
    struct session *hasty = play_start(&hexed_rules,
                                       "[hexed]\ncamp = no\nfloors = 1\n[map 1]\n@>\n[map 7]\n@>\n"
                                       "[ending home]\n[ending deep]\ndeed = kills\nfloor = 7",
                                       1);
    play(hasty, "move right");
    assert_true(session_status(hasty).won);
    session_destroy(hasty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hex_can_be_refused_for_candle),
        cmocka_unit_test(a_broken_hex_frees_its_place_and_is_never_shed),
        cmocka_unit_test(relics_that_are_owed_are_offered_one_choice_after_another),
        cmocka_unit_test(a_vault_shuts_on_its_last_ap_and_not_before),
        cmocka_unit_test(a_smith_asks_the_price_of_the_improvement_and_a_gift_asks_nothing),
        cmocka_unit_test(an_offer_needs_the_candle_that_it_burns),
        cmocka_unit_test(the_debtor_can_always_open_his_pack_before_his_debt_falls_due),
        cmocka_unit_test(each_descent_offers_two_floors_then_hexes_and_neither_repeats),
        cmocka_unit_test(an_ending_with_a_deed_is_offered_once_that_is_done_and_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
