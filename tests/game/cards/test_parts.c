/* Cards made of parts: one mechanism, within bounds whatever is written. Goals and fresh puzzles.
 */
#include "game/cards/table.h"

#include "game/cards/play/vocabulary.h"
#include "game/memory.h"

#include <string.h>

#define DUNGEON "[cards]\nhealth = 40\nwidth = 4\nextras = a, b, c, d, e, f, g\n"
#define SHARE "chance = 9%\n"

TEST(an_effect_is_only_a_short_way_to_write_triggers)
{
    static const char named[] =
        DUNGEON "[card a]\neffect = heal\ngrowth = -1\n" SHARE
                "[card b]\neffect = harm\ngrowth = 1\n" SHARE "[card c]\neffect = blade\n" SHARE
                "[card d]\neffect = shield\n" SHARE "[card e]\neffect = poison\n" SHARE
                "[card f]\neffect = coins\n" SHARE "[card g]\neffect = bomb\n" SHARE;
    static const char written[] =
        DUNGEON "[card a]\non_take = heal value, cure\non_turn = wither 1\n" SHARE
                "[card b]\non_take = harm\non_turn = grow 1\n" SHARE
                "[card c]\non_take = arm value\n" SHARE "[card d]\non_take = shield value\n" SHARE
                "[card e]\non_take = poison value\n" SHARE "[card f]\non_take = coins value\n" SHARE
                "[card g]\non_take = strike value\non_fuse = blast value\nremains = blank\n" SHARE;
    struct level *levels[] = {play_level(&cards_rules, named), play_level(&cards_rules, written)};
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct session *one = session_create(levels[0], &(struct session_start){seed});
        struct session *other = session_create(levels[1], &(struct session_start){seed});
        struct random random = random_stream(seed, 0);
        for (int32_t move = 0; move < 300 && !session_status(one).over; move++) {
            const struct cards_view a = table_view(one);
            const struct cards_view b = table_view(other);
            assert_true(a.health == b.health && a.blade == b.blade && a.shields == b.shields &&
                        a.poison == b.poison && a.coins == b.coins);
            for (int32_t cell = 0; cell < 12; cell++) {
                const struct cards_card card = table_card(one, cell % 4, cell / 4);
                assert_card(other, cell % 4, cell / 4, card.kind->id, card.value);
            }
            const enum direction way = random_below(&random, DIRECTION_COUNT);
            assert_int_equal(table_move(one, way), table_move(other, way));
        }
        assert_int_equal(session_status(one).over, session_status(other).over);
        session_destroy(one);
        session_destroy(other);
    }
    level_release(levels[0]);
    level_release(levels[1]);
}

static const struct trigger_word *any_word(struct random *random, struct trigger_table table,
                                           uint32_t given)
{
    int32_t count = 0;
    while (trigger_word(table, count)->name != NULL) {
        count++;
    }
    for (;;) {
        const struct trigger_word *word = trigger_word(table, random_below(random, count));
        if ((word->needs & ~given) == 0) {
            return word;
        }
    }
}

static void add_term(struct buffer *out, struct random *random, struct trigger_table table,
                     uint32_t given)
{
    static const char *const ids[] = {"a", "b", "c", "z", "red", "bomb", "chest", "stone", "door"};
    static const int32_t numbers[] = {1, 1, 2, 3, 999};
    const struct trigger_word *word = any_word(random, table, given);
    buffer_add(out, word->name);
    if (word->argument == TRIGGER_ID) {
        buffer_format(out, " %s", ids[random_below(random, COUNT_OF(ids))]);
    } else if (word->argument == TRIGGER_NUMBER && random_below(random, 3) == 0) {
        buffer_format(out, " %s", any_word(random, cards_grammar.quantities, given)->name);
    } else if (word->argument == TRIGGER_NUMBER) {
        buffer_format(out, " %d", numbers[random_below(random, COUNT_OF(numbers))]);
    }
    if (word->target != NULL) {
        buffer_format(out, " to %s", any_word(random, cards_grammar.targets, given)->name);
    }
}

/* Writes triggers for a third of the moments whose bits are set. */
static void add_triggers(struct buffer *out, struct random *random, uint32_t moments, uint32_t own)
{
    int32_t counters = 0;
    for (int32_t moment = 0; moment < MOMENT_COUNT; moment++) {
        const struct trigger_word *word = trigger_word(cards_grammar.moments, moment);
        if ((moments >> moment & 1U) == 0 ||
            (moment != ON_ABILITY && random_below(random, 3) > 0)) {
            continue;
        }
        buffer_format(out, "%s = ", word->name);
        if (random_below(random, 3) == 0) {
            buffer_add(out, "if ");
            add_term(out, random, cards_grammar.conditions, own | word->gives);
            buffer_add(out, counters++ < COUNTER_LIMIT ? " every 2: " : ": ");
        }
        for (int32_t left = random_between(random, 1, 4); left > 0; left--) {
            add_term(out, random, cards_grammar.effects, own | word->gives);
            buffer_add(out, left > 1 ? ", " : "\n");
        }
    }
}

static void write_random_level(struct buffer *out, struct random *random, bool has_acts)
{
    const uint32_t own = 1U << ON_DEATH | 1U << ON_FUSE | 1U << ON_ARRIVE;
    const uint32_t held = ((1U << ON_ABILITY) - 1) & ~own;
    const uint32_t laid = (held | own) & ~(1U << ON_GAIN | 1U << ON_ACT);
    buffer_format(
        out, "[cards]\nwidth = %d\nhealth = 9999\nmax_health = 9999\nhero = h\nrelics = r\n%s\n",
        random_between(random, 2, CARDS_SIDE_LIMIT),
        has_acts ? "acts = one, one\nmerchant = merchant" : "extras = a, b, c, z");
    for (const char *id = "abc"; *id != '\0'; id++) {
        buffer_format(out, "[card %c]\nchance = 20%%\n%s", *id,
                      *id == 'a' ? "effect = harm\n" : "");
        add_triggers(out, random, laid, GIVEN_CARD | GIVEN_SELF);
    }
    buffer_add(out, "[boss z]\nchance = 5%\nvalue_base = 6\n");
    add_triggers(out, random, laid & ~(1U << ON_FUSE), GIVEN_CARD | GIVEN_SELF);
    buffer_add(out, "[relic r]\n");
    add_triggers(out, random, held, 0);
    buffer_add(out, "[act one]\nboss = z\nshop_at = 2\nboss_at = 5\n");
    add_triggers(out, random, held, 0);
    buffer_add(out, "[hero h]\ndeck = a, a, b, c, red 3\naimed = yes\ncharge = 2\n");
    add_triggers(out, random, held | 1U << ON_ABILITY, 0);
}

static void check_board(const struct session *session)
{
    const struct cards_view view = table_view(session);
    assert_int_equal(table_card(session, view.player.x, view.player.y).id, CARDS_PLAYER_ID);
    assert_true(view.health <= view.max_health && view.blade >= 0 && view.coins >= 0);
    for (int32_t i = 0; i < view.width * view.height; i++) {
        const struct cards_card card = table_card(session, i % view.width, i / view.width);
        assert_true(card.id == CARDS_PLAYER_ID ||
                    (card.id > 0 && (card.value > 0) == card.kind->has_value));
        for (int32_t k = 0; k < i; k++) {
            assert_int_not_equal(card.id, table_card(session, k % view.width, k / view.width).id);
        }
    }
    /* A trigger has 4 effects here, and each reports at most 3 things of a cell. */
    assert_in_range(session_events(session)->count, 0, 2 * TRIGGER_CHAIN_LIMIT * 4 * 3 * 21);
}

/* A new act may bring triggers of its own, which no forecast runs. */
static void apply_as_forecast(struct session *session, const struct game_command *command)
{
    const int32_t act = table_view(session).act_number;
    struct cards_forecast forecast;
    const bool has_forecast = cards_forecast(session_state(session), command, &forecast);
    assert_int_equal(has_forecast, command->verb != CARDS_CHOOSE);
    assert_null(session_apply(session, command));
    const struct cards_view view = table_view(session);
    if (has_forecast && !forecast.is_uncertain && view.act_number == act) {
        assert_int_equal(forecast.health, view.health);
        assert_int_equal(forecast.outcome, view.outcome);
        assert_int_equal(forecast.coins, view.coins);
    }
}

TEST(random_triggers_end_and_leave_a_whole_board_that_can_be_saved)
{
    struct buffer text = {0};
    struct game_commands legal = {0};
    int64_t played = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        struct random random = random_stream(seed, 0);
        buffer_clear(&text);
        write_random_level(&text, &random, seed % 2 == 0);
        struct session *session = play_start(&cards_rules, text.bytes, seed);
        for (int32_t i = 0; i < 80 && !session_status(session).over; i++, played++) {
            session_list_legal(session, &legal);
            assert_true(legal.count > 0);
            apply_as_forecast(session, &legal.items[random_below(&random, (int32_t)legal.count)]);
            check_board(session);
        }
        struct session *loaded = play_reload(session);
        assert_true(cards_rules.digest(session_state(loaded)) ==
                    cards_rules.digest(session_state(session)));
        session_destroy(loaded);
        session_destroy(session);
    }
    assert_true(played > 3000);
    commands_free(&legal);
    buffer_free(&text);
}

TEST(a_loop_of_triggers_is_cut_short)
{
    struct session *session =
        table_start("relics = loop\n[relic loop]\non_coins = coins 1", "@ coins1\n. .");
    play(session, "move right");
    assert_int_equal(table_view(session).coins, 1 + TRIGGER_DEPTH_LIMIT);
    session_destroy(session);
}

TEST(a_goal_can_stand_on_a_random_board)
{
    struct session *session = table_start("goal = exit\nhealth = 99", "@ ? door\n? ? ?");
    assert_false(table_view(session).is_puzzle || level_info(session_level(session))->rewinds);
    assert_false(cards_upcoming(session_state(session), 0, &(struct cards_card){0}));
    play(session, "move right, move right");
    assert_true(session_status(session).won);
    assert_int_equal(session_status(session).score, 2);
    assert_true(table_card(session, 0, 0).value > 0);
    session_destroy(session);

    session = table_start("goal = survive\nmove_limit = 2\nhealth = 99", "@ ?\n? ?");
    play(session, "move right, move left");
    assert_true(session_status(session).won);
    session_destroy(session);

    session = table_start("goal = boss", "@ ogre5\n? ?");
    play(session, "move right");
    assert_false(session_status(session).over);
    play(session, "move right");
    assert_true(session_status(session).won);
    session_destroy(session);
}

/* Counts every way to win, by its length. It goes through the public table alone. */
static void count_wins(const void *state, int32_t moves, int32_t *wins)
{
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        void *copy = cards_rules.copy(state);
        if (cards_rules.apply(copy, &(struct game_command){CARDS_MOVE, 1, {way}}, NULL) == NULL) {
            wins[moves + 1] += cards_rules.status(copy).won;
            if (!cards_rules.status(copy).over) {
                count_wins(copy, moves + 1, wins);
            }
        }
        cards_rules.destroy(copy);
    }
}

TEST(a_fresh_puzzle_has_one_shortest_solution_and_it_is_par)
{
    static const char *const ids[] = {"fresh-puzzle-easy", "fresh-puzzle", "fresh-puzzle-hard"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        struct level *level = play_shipped_level(&cards_rules, ids[i]);
        assert_true(level_info(level)->is_seeded);
        uint64_t last = 0;
        for (uint32_t seed = 0; seed < 12; seed++) {
            int32_t wins[FRESH_PAR_LIMIT + 1] = {0};
            void *state = cards_rules.create(level_data(level), seed, NULL);
            count_wins(state, 0, wins);
            for (int32_t moves = 0; moves <= FRESH_PAR_LIMIT; moves++) {
                assert_int_equal(wins[moves], moves == level_par(level, seed));
            }
            assert_true(cards_rules.digest(state) != last);
            last = cards_rules.digest(state);
            cards_rules.destroy(state);
        }
        level_release(level);
    }
}

TEST(a_seed_gives_the_fresh_puzzle_that_it_gave_in_1_1_0)
{
    static const struct {
        const char *level;
        uint64_t digests;
    } released[] = {
        {"[cards]\nbase = fresh-puzzle-easy", UINT64_C(0xa3063e47d77d5e77)},
        {"[cards]\nbase = fresh-puzzle", UINT64_C(0x5f3bfafd68987750)},
        {"[cards]\nbase = fresh-puzzle-hard", UINT64_C(0xfefeeff24535354e)},
        {"[cards]\nbase = fresh-puzzle-hard\nmax_health = 999", UINT64_C(0x772325c607c2d25d)},
    };
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        struct level *level = play_level(&cards_rules, released[i].level);
        uint64_t digests = 0;
        for (uint32_t seed = 0; seed < 8; seed++) {
            void *state = cards_rules.create(level_data(level), seed, NULL);
            digests = digests * 31 + cards_rules.digest(state);
            cards_rules.destroy(state);
        }
        assert_int_equal(digests, released[i].digests);
        level_release(level);
    }
}

static uint64_t fingerprint_of(const char *card)
{
    struct buffer text = {0};
    buffer_format(&text, "[cards]\nextras = a\n[card a]\n%s%s\n", SHARE, card);
    struct level *level = play_level(&cards_rules, text.bytes);
    const uint64_t fingerprint = level_fingerprint(level);
    level_release(level);
    buffer_free(&text);
    return fingerprint;
}

TEST(a_fingerprint_follows_what_triggers_say_and_not_their_spelling)
{
    const uint64_t usual = fingerprint_of("on_turn = every 2: hit 1");
    assert_true(usual == fingerprint_of("ON_TURN: every 2 : HIT 1 to neighbours\nart = x.x"));
    assert_true(usual != fingerprint_of("on_turn = every 3: hit 1"));
    assert_true(usual != fingerprint_of("on_turn = every 2: hit 2"));
    assert_true(usual != fingerprint_of("on_turn = every 2: hit 1 to row"));
    assert_true(usual != fingerprint_of("on_kill = every 2: hit 1"));
}

static const struct game_command go_right = {CARDS_MOVE, 1, {DIRECTION_RIGHT}};

TEST(a_preview_does_not_tell_what_a_chest_holds)
{
    struct level *level = play_level(
        &cards_rules, "[cards]\nrelics = hone\n[relic hone]\non_turn = if armed: heal 1\n"
                      "[board]\n@ chest3\n+1 +1\n");
    bool was_armed[2] = {0};
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        struct game_events events = {0};
        assert_null(session_preview(session, &go_right, &events));
        assert_int_equal(events.count, 2); /* taken, and moved */
        assert_null(session_apply(session, &go_right));
        was_armed[table_view(session).blade > 0] = true;
        events_free(&events);
        session_destroy(session);
    }
    assert_true(was_armed[false] && was_armed[true]);
    level_release(level);
}

static bool is_uncertain(const char *keys, const char *board)
{
    struct session *session = table_start(keys, board);
    struct cards_forecast forecast;
    assert_true(cards_forecast(session_state(session), &go_right, &forecast));
    session_destroy(session);
    return forecast.is_uncertain;
}

TEST(a_forecast_admits_that_an_unseen_card_could_change_it)
{
    assert_true(is_uncertain("refill = trap\n[card trap]\non_arrive = hurt 3", "@ +1\n+1 +1"));
    assert_false(is_uncertain("show_next = yes\nrefill = trap\n[card trap]\non_arrive = hurt 3",
                              "@ +1\n+1 +1"));
    assert_true(is_uncertain("goal = clear\nrefill = ?", "@ -1\n+1 +1"));
    assert_false(is_uncertain("goal = clear\nrefill = ?", "@ -1\n-1 +1"));
}

static const char *next_after(const char *on_deal)
{
    static char id[ID_SIZE];
    struct buffer keys = {0};
    struct cards_card next;
    buffer_format(&keys, "show_next = yes\nrefill = +4\n[card hag]\non_deal = %s", on_deal);
    struct session *session = table_start(buffer_text(&keys), "@ +1\n-1 hag");
    assert_true(cards_upcoming(session_state(session), 0, &next));
    memcpy(id, next.kind->id, strlen(next.kind->id) + 1);
    session_destroy(session);
    buffer_free(&keys);
    return id;
}

TEST(the_next_card_is_shown_as_what_it_is_sure_to_become)
{
    assert_string_equal(next_after("become red to card"), "red");
    assert_string_equal(next_after("if unhurt: become red to card"), "green");
    assert_string_equal(next_after("if monster: become coins to card"), "green");
}

TEST(the_next_card_is_shown_changed_even_when_every_step_is_fatal)
{
    struct cards_card next;
    struct session *session = table_start(
        "show_next = yes\nrefill = +4\nhealth = 2\n[card hag]\non_deal = become red to card",
        "@ -5\n-5 hag");
    assert_true(cards_upcoming(session_state(session), 0, &next));
    assert_string_equal(next.kind->id, "red");
    session_destroy(session);
}

TEST(a_fuse_burns_once_a_move_wherever_cards_go)
{
    struct session *session = table_start("refill = .\n[card rocket]\nfuse = 1\non_fuse = hurt 1, "
                                          "swap\n[card slow]\nfuse = 5\non_fuse = hurt 9",
                                          "rocket . .\n. @ .\n. . slow");
    assert_true(table_move(session, DIRECTION_LEFT));
    assert_int_equal(table_view(session).health, 9);
    assert_card(session, 0, 0, "slow", 0);
    assert_int_equal(table_card(session, 0, 0).fuse, 4);
    session_destroy(session);
}

TEST(a_struck_boss_answers_from_wherever_the_strike_sent_it)
{
    struct session *session = table_start(
        "refill = .\n[boss imp]\non_take = strike 3\non_break = flee", "@ blade1 imp9 .\n. . . .");
    assert_true(table_move(session, DIRECTION_RIGHT));
    assert_true(table_move(session, DIRECTION_RIGHT));
    assert_string_equal(table_card(session, 2, 0).kind->id, "blank");
    assert_int_equal(table_view(session).health, 7);
    session_destroy(session);
}

TEST(a_boss_on_the_first_board_is_measured_against_its_whole_health)
{
    struct session *session =
        table_start("goal = boss\n[boss giant]\nname = Giant", "@ giant9\n. .");
    assert_true(table_move(session, DIRECTION_RIGHT));
    assert_card(session, 1, 0, "giant", 6);
    assert_int_equal(table_view(session).boss_full, 9);
    session_destroy(session);
}

TEST(a_card_is_harmful_if_taking_it_costs_its_number)
{
    static const struct {
        const char *keys;
        bool is_harmful;
    } cases[] = {
        {"effect = harm", true},
        {"effect = bomb", true},
        {"on_take = strike value", true},
        {"on_take = hurt value, drain 2", true},
        {"on_take = hurt half", false},
        {"on_take = hurt 1, coins value", false},
        {"on_take = if armed: strike value", false},
        {"on_take = hit value", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer keys = {0};
        buffer_format(&keys, "[card odd]\n%s", cases[i].keys);
        struct session *session = table_start(buffer_text(&keys), "@ odd4\n. .");
        assert_int_equal(table_card(session, 1, 0).kind->is_harmful, cases[i].is_harmful);
        session_destroy(session);
        buffer_free(&keys);
    }
}

TEST(the_killer_is_known_whatever_its_name)
{
    struct session *session =
        table_start("[card fiend]\nname = Old Nick\non_take = hurt 99", "@ fiend\n+1 +1");
    assert_null(table_view(session).killer);
    assert_true(table_move(session, DIRECTION_RIGHT));
    assert_string_equal(table_view(session).killer->id, "fiend");
    session_destroy(session);
}

TEST(a_first_act_that_ends_at_once_leads_to_the_second)
{
    struct session *session = play_start(&cards_rules,
                                         "[edition 2]\n[cards]\nmax_health = 20\nhero = knight\n"
                                         "acts = cellars, crypt\n[act cellars]\non_act = exit\n",
                                         1);
    struct cards_card next;
    assert_int_equal(table_view(session).outcome, CARDS_PLAYING);
    assert_int_equal(table_view(session).act_number, 2);
    assert_true(cards_upcoming(session_state(session), 0, &next));
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_is_only_a_short_way_to_write_triggers),
        cmocka_unit_test(random_triggers_end_and_leave_a_whole_board_that_can_be_saved),
        cmocka_unit_test(a_preview_does_not_tell_what_a_chest_holds),
        cmocka_unit_test(a_forecast_admits_that_an_unseen_card_could_change_it),
        cmocka_unit_test(the_next_card_is_shown_as_what_it_is_sure_to_become),
        cmocka_unit_test(the_next_card_is_shown_changed_even_when_every_step_is_fatal),
        cmocka_unit_test(a_fuse_burns_once_a_move_wherever_cards_go),
        cmocka_unit_test(a_struck_boss_answers_from_wherever_the_strike_sent_it),
        cmocka_unit_test(a_boss_on_the_first_board_is_measured_against_its_whole_health),
        cmocka_unit_test(a_card_is_harmful_if_taking_it_costs_its_number),
        cmocka_unit_test(the_killer_is_known_whatever_its_name),
        cmocka_unit_test(a_first_act_that_ends_at_once_leads_to_the_second),
        cmocka_unit_test(a_loop_of_triggers_is_cut_short),
        cmocka_unit_test(a_goal_can_stand_on_a_random_board),
        cmocka_unit_test(a_fresh_puzzle_has_one_shortest_solution_and_it_is_par),
        cmocka_unit_test(a_seed_gives_the_fresh_puzzle_that_it_gave_in_1_1_0),
        cmocka_unit_test(a_fingerprint_follows_what_triggers_say_and_not_their_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
