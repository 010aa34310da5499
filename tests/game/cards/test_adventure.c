/* Whole adventures on seeded play, against what a player could work out for themselves. */
#include "game/cards/table.h"

#include "game/bot.h"
#include "game/cards/play/game.h"
#include "game/memory.h"

#include <stdio.h>
#include <string.h>

static const char *const heroes[] = {"knight", "thief", "witch", "ranger", "tinker"};

static struct session *set_out(struct level *level, const char *hero, const char *tier,
                               uint32_t seed)
{
    struct profile profile = {0};
    struct game_error error;
    const char *feat = NULL;
    assert_true(cards_rules.set_out(level_data(level), &(struct game_outset){hero, tier, true},
                                    &profile, &feat, &error));
    struct session *session =
        session_create(level, &(struct session_start){seed, .profile = &profile});
    profile_free(&profile);
    return session;
}

static struct game_command ask(const struct session *session, const char *bot)
{
    struct game_command command;
    struct random random = random_stream(session_revision(session), 0);
    assert_true(
        bot_find(&cards_rules, bot)->choose(session_state(session), NULL, &random, &command));
    return command;
}

static void play_bot(struct session *session, const char *bot)
{
    const struct game_command command = ask(session, bot);
    assert_null(session_apply(session, &command));
}

/* Calls `check` before each command of some runs of every hero, a won one among them. */
static void visit_runs(uint32_t runs, void (*check)(struct session *session))
{
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    bool has_won = false;
    for (uint32_t seed = 0; seed < runs || !has_won; seed++) {
        assert_in_range(seed, 0, runs + 20);
        struct session *session =
            set_out(level, heroes[seed % COUNT_OF(heroes)], seed % 3 == 2 ? "wrath" : NULL, seed);
        while (!session_status(session).over) {
            check(session);
            play_bot(session, "planner");
        }
        has_won |= session_status(session).won;
        session_destroy(session);
    }
    level_release(level);
}

static void check_forecasts(struct session *session)
{
    for (int32_t i = 0; i <= 2 * DIRECTION_COUNT; i++) {
        const struct game_command command = {i < DIRECTION_COUNT ? CARDS_MOVE : CARDS_USE,
                                             i < 2 * DIRECTION_COUNT,
                                             {i % DIRECTION_COUNT}};
        struct cards_forecast forecast;
        void *copy = cards_rules.copy(session_state(session));
        const bool is_accepted = cards_rules.apply(copy, &command, NULL) == NULL;
        const struct cards_view view = cards_view(copy);
        assert_int_equal(cards_forecast(session_state(session), &command, &forecast), is_accepted);
        if (is_accepted && !forecast.is_uncertain) {
            assert_int_equal(forecast.health, view.health);
            assert_int_equal(forecast.outcome, view.outcome);
            assert_int_equal(forecast.coins, view.coins);
            assert_int_equal(forecast.blade, view.blade);
        }
        cards_rules.destroy(copy);
    }
}

TEST(a_forecast_is_what_then_happens)
{
    visit_runs(40, check_forecasts);
}

static void check_reload(struct session *session)
{
    if (session_revision(session) % 5 != 0 && table_view(session).phase == CARDS_ON_BOARD) {
        return;
    }
    struct buffer one = {0};
    struct buffer other = {0};
    struct session *loaded = play_reload(session);
    assert_string_equal(play_describe(loaded, &one), play_describe(session, &other));
    void *copy = cards_rules.copy(session_state(session));
    for (int32_t i = 0; i < 12 && !session_status(loaded).over; i++) {
        const struct game_command command = ask(loaded, "greedy");
        assert_null(session_apply(loaded, &command));
        assert_null(cards_rules.apply(copy, &command, NULL));
        assert_true(cards_rules.digest(copy) == cards_rules.digest(session_state(loaded)));
    }
    cards_rules.destroy(copy);
    session_destroy(loaded);
    buffer_free(&one);
    buffer_free(&other);
}

TEST(a_saved_run_goes_on_as_it_would_have)
{
    visit_runs(6, check_reload);
}

/* With other random streams the cards to come are others, and nothing that is seen changes. */
static void check_blindness(struct session *session)
{
    if (session_revision(session) % 7 != 0) {
        return;
    }
    struct buffer save = {0};
    struct game_error error;
    char old[sizeof "\ndeal = 0123456789abcdef"];
    session_save(session, &save);
    snprintf(old, sizeof old, "%s", strstr(save.bytes, "\ndeal = "));
    struct session *other = play_tampered(session, old, "\ndeal = 0123456789abcdef", &error);
    assert_non_null(other);
    const struct game_command expected = ask(session, "planner");
    const struct game_command chosen = ask(other, "planner");
    assert_memory_equal(&chosen, &expected, sizeof chosen);
    session_destroy(other);
    buffer_free(&save);
}

TEST(the_planner_does_not_know_the_cards_to_come)
{
    visit_runs(6, check_blindness);
}

/* The next card as it was drawn, before the Lich or a net can change it. */
static struct cards_card drawn_card(const struct game *game)
{
    return (struct cards_card){&game_kind(game, game->next)->seen, game->next.id, game->next.value};
}

/* A player who counts: the next card is one that the pile held, and the pile is then short of it.
 */
static void check_counting(struct session *session)
{
    const void *before = session_state(session);
    const struct cards_view view = cards_view(before);
    const struct game_command command = ask(session, "planner");
    void *after = cards_rules.copy(before);
    cards_rules.apply(after, &command, NULL);
    const struct cards_card old = drawn_card(before);
    const struct cards_card next = drawn_card(after);
    const bool is_drawn = next.id != old.id && next.kind->role == CARDS_ROLE_CARD &&
                          strcmp(next.kind->id, "merchant") != 0;
    struct cards_stack was;
    struct cards_stack is;
    int32_t drawn = 0;
    if (command.verb != CARDS_CHOOSE && cards_view(after).act_number == view.act_number) {
        for (size_t i = 0; cards_stack(before, i, &was) && cards_stack(after, i, &is); i++) {
            const int32_t taken =
                (is_drawn && view.pile_size == 0 ? was.count : was.left) - is.left;
            const int32_t fury = is.kind->effect == CARDS_HARM ? cards_view(after).fury : 0;
            assert_true(taken == 0 ||
                        (taken == 1 && is.kind == next.kind &&
                         (next.value == is.value + fury || next.value == is.kind->value_limit)));
            drawn += taken;
        }
        assert_int_equal(drawn, is_drawn);
    }
    cards_rules.destroy(after);
}

TEST(the_deck_can_be_counted)
{
    visit_runs(20, check_counting);
}

static int32_t find_option(const struct session *session, enum cards_deed deed,
                           struct cards_option *option)
{
    int32_t number = 1;
    while (cards_option(session_state(session), number, option) && option->deed != deed) {
        number++;
    }
    assert_int_equal(option->deed, deed);
    return number;
}

static const char *choose(struct session *session, enum cards_deed deed,
                          struct cards_option *option)
{
    const struct game_command command = {CARDS_CHOOSE, 1, {find_option(session, deed, option)}};
    const struct game_refusal *refusal = session_apply(session, &command);
    return refusal == NULL ? "" : refusal->code;
}

#define SHOP_LEVEL(coins)                                                                          \
    "[edition 2]\n[cards]\nhealth = 20\nmax_health = 20\ncoins = " coins "\nhero = knight\n"       \
    "acts = cellars\nmerchant = merchant\n[board]\n@ -8 merchant\n. . .\n"

TEST(a_shop_sells_what_it_shows_for_what_it_asks)
{
    struct session *session = play_start(&cards_rules, SHOP_LEVEL("100"), 1);
    struct cards_option option;
    play_refused(session, "choose 1", "no_choice");
    play(session, "move right, move right");
    play_refused(session, "move left", "choice_pending");
    play_refused(session, "choose 11", "no_choice");
    const int32_t size = table_view(session).deck_size;
    int64_t coins = 100;
    assert_string_equal(choose(session, CARDS_BUY_RELIC, &option), "");
    assert_ptr_equal(cards_relic(session_state(session), 0), option.kind);
    coins -= option.price;
    assert_string_equal(choose(session, CARDS_BUY_RELIC, &option), "sold");
    assert_string_equal(choose(session, CARDS_BUY_CARD, &option), "");
    assert_int_equal(table_view(session).deck_size, size + 1);
    assert_int_equal(table_view(session).coins, coins -= option.price);
    assert_string_equal(choose(session, CARDS_BUY_DISCARD, &option), "");
    assert_string_equal(choose(session, CARDS_LEAVE, &option), "");
    assert_int_equal(table_view(session).coins, coins);
    assert_string_equal(choose(session, CARDS_BUY_DISCARD, &option), "");
    assert_string_equal(choose(session, CARDS_DISCARD, &option), "");
    assert_int_equal(table_view(session).deck_size, size);
    assert_int_equal(table_view(session).coins, coins - option.price);
    assert_string_equal(choose(session, CARDS_BUY_DISCARD, &option), "sold");
    const int64_t health = table_view(session).health;
    assert_string_equal(choose(session, CARDS_BUY_HEALTH, &option), "");
    assert_int_equal(table_view(session).health, health + option.value);
    for (int32_t i = 0; i < 20; i++) {
        assert_string_equal(choose(session, CARDS_BUY_STOCK, &option), "");
        for (int32_t number = 1; number <= 6; number++) {
            assert_true(cards_option(session_state(session), number, &option));
            assert_ptr_not_equal(option.kind, cards_relic(session_state(session), 0));
            assert_string_equal(option.kind->feat, "");
        }
    }
    assert_string_equal(choose(session, CARDS_LEAVE, &option), "");
    play(session, "move down");
    session_destroy(session);

    session = play_start(&cards_rules, SHOP_LEVEL("1"), 1);
    play(session, "move right, move right");
    play_refused(session, "choose 1", "too_dear");
    session_destroy(session);
}

/* No relic is as cheap as 5 coins. */
TEST(the_planner_spends_its_last_coins_on_a_card)
{
    static const char level[] = "[edition 2]\n[cards]\nmax_health = 20\ncoins = 5\nhero = knight\n"
                                "acts = cellars, crypt\nmerchant = merchant\n"
                                "planner_buys_cards = yes\n[board]\n@ merchant\n. .\n";
    int32_t bought = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct session *session = play_start(&cards_rules, level, seed);
        play(session, "move right");
        bool can_buy = false;
        struct cards_option option;
        for (int32_t number = 1; cards_option(session_state(session), number, &option); number++) {
            can_buy |= option.deed == CARDS_BUY_CARD && option.refusal == NULL;
        }
        const int32_t size = table_view(session).deck_size;
        play_bot(session, "planner");
        assert_int_equal(table_view(session).deck_size, size + can_buy);
        bought += can_buy;
        session_destroy(session);
    }
    assert_in_range(bought, 1, 20);
}

static bool can_choose(const struct level *level, struct profile *profile, const char *hero,
                       const char *tier)
{
    struct game_error error;
    const char *feat = "";
    const bool can = cards_rules.set_out(level_data(level), &(struct game_outset){hero, tier},
                                         profile, &feat, &error);
    assert_true(can || feat[0] != '\0');
    return can;
}

/* Plays until the planner wins, and credits only that run. Returns how it began. */
static struct cards_view win_once(struct level *level, struct profile *profile)
{
    for (uint32_t seed = 0;; seed++) {
        struct session *session =
            session_create(level, &(struct session_start){seed, .profile = profile});
        const struct cards_view first = table_view(session);
        while (!session_status(session).over) {
            play_bot(session, "planner");
        }
        const bool won = session_status(session).won;
        if (won) {
            cards_rules.bequeath(session_state(session), profile);
        }
        session_destroy(session);
        assert_in_range(seed, 0, 200);
        if (won) {
            return first;
        }
    }
}

TEST(wins_open_everything_in_the_end)
{
    static const char *const tiers[] = {"famine", "rust", "hex", "siege", "wrath"};
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    struct profile profile = {0};
    struct cards_entry entry;
    assert_false(can_choose(level, &profile, "thief", NULL));
    assert_false(can_choose(level, &profile, "knight", "famine"));
    assert_int_equal(profile.count, 0);
    assert_non_null(win_once(level, &profile).lesson);
    assert_false(can_choose(level, &profile, "tinker", NULL));
    assert_true(can_choose(level, &profile, "ranger", NULL));
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        assert_true(i + 1 == COUNT_OF(tiers) || !can_choose(level, &profile, NULL, tiers[i + 1]));
        assert_true(can_choose(level, &profile, NULL, tiers[i]));
        const struct cards_view first = win_once(level, &profile);
        assert_string_equal(first.hero->id, "ranger");
        assert_string_equal(first.tier->id, tiers[i]);
        assert_null(first.lesson);
    }
    assert_int_equal(profile_get(&profile, "bosses"), 18);
    for (enum cards_role role = 0; role <= CARDS_ROLE_TIER; role++) {
        for (size_t i = 0; cards_collection(level, &profile, role, i, &entry); i++) {
            assert_true(entry.is_open);
        }
    }
    assert_true(can_choose(level, &profile, NULL, "normal"));
    assert_null(win_once(level, &profile).tier);
    profile_free(&profile);
    level_release(level);
}

TEST(all_that_is_shipped_has_its_own_face_and_says_how_it_opens)
{
    static const size_t fewest[] = {30, 6, 30, 5, 5};
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    struct buffer faces = {0};
    struct cards_entry entry;
    for (enum cards_role role = 0; role <= CARDS_ROLE_TIER; role++) {
        size_t drawn = 0;
        for (size_t i = 0; cards_collection(level, NULL, role, i, &entry); i++) {
            assert_int_equal(entry.is_open, entry.kind->feat[0] == '\0');
            if (entry.kind->art[0] != '\0') {
                assert_null(strstr(buffer_text(&faces), entry.kind->art));
                buffer_format(&faces, "%s\n", entry.kind->art);
                drawn++;
            }
            for (const char *sign = entry.kind->description; (sign = strchr(sign, '$')) != NULL;
                 sign++) {
                assert_true(entry.kind->numbers[sign[1] - '1'] > 0);
            }
        }
        assert_true(drawn >= fewest[role]);
    }
    buffer_free(&faces);
    level_release(level);
}

TEST(a_save_that_no_run_could_leave_is_refused)
{
    static const char *const changes[][2] = {
        {"\nact = 0", "\nact = 1"},
        {"\ntier = 0", "\ntier = 6"},
        {"\ncharge = 10\nway", "\ncharge = 11\nway"},
        {"hero knight 0", "relic fang 0"},
        {"card green 4", "card green 0"},
        {"card green 4", "card nothing 4"},
        {"\nmax_health = 20\nmade", "\nmax_health = 5\nmade"},
        {"\n[pile]", "\n[heap]"},
        {"card green 4", "relic fang 0"},
        {"\nstage = opening", "\nstage = boss"},
        {"\nescaped = no", "\nescaped = yes"},
        {"\nadvice = \"\"", "\nadvice = use"},
    };
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    struct session *session = set_out(level, "knight", NULL, 1);
    struct game_error error;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_null(play_tampered(session, changes[i][0], changes[i][1], &error));
    }
    session_destroy(session);
    level_release(level);
}

TEST(hints_play_a_whole_run)
{
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    struct session *session = set_out(level, "thief", NULL, 3);
    bool has_given[CARDS_CHOOSE + 1] = {0};
    while (!session_status(session).over) {
        play(session, "hint");
        const struct cards_view view = table_view(session);
        const struct game_command command =
            view.has_advice ? view.advice : (struct game_command){CARDS_MOVE, 1, {view.hint}};
        has_given[command.verb] = true;
        assert_null(session_apply(session, &command));
        assert_false(table_view(session).has_advice);
    }
    assert_true(has_given[CARDS_USE] && has_given[CARDS_CHOOSE] &&
                session_status(session).assisted);
    struct cards_review review = cards_review(session);
    assert_int_equal(review.count, table_view(session).moves + 1);
    assert_int_equal(review.health[review.count - 1], table_view(session).health);
    cards_review_free(&review);
    session_destroy(session);
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_is_what_then_happens),
        cmocka_unit_test(a_saved_run_goes_on_as_it_would_have),
        cmocka_unit_test(the_planner_does_not_know_the_cards_to_come),
        cmocka_unit_test(the_deck_can_be_counted),
        cmocka_unit_test(a_shop_sells_what_it_shows_for_what_it_asks),
        cmocka_unit_test(the_planner_spends_its_last_coins_on_a_card),
        cmocka_unit_test(wins_open_everything_in_the_end),
        cmocka_unit_test(all_that_is_shipped_has_its_own_face_and_says_how_it_opens),
        cmocka_unit_test(a_save_that_no_run_could_leave_is_refused),
        cmocka_unit_test(hints_play_a_whole_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
