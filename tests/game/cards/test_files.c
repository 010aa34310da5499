/* Levels and saves: what they may hold, and what they are told when they hold something else. */
#include "game/cards/table.h"
#include "game/memory.h"

#include <stdio.h>

TEST(an_empty_section_and_the_shipped_file_are_both_classic)
{
    static const char bare[] = "[cards]";
    struct game_error error;
    struct level *levels[] = {
        level_parse(&cards_rules, "bare", &(struct game_source){"bare", bare, sizeof bare - 1}, 1,
                    &error),
        play_shipped_level(&cards_rules, "classic"),
    };
    struct buffer states[2] = {0};
    for (int i = 0; i < 2; i++) {
        struct session *session = session_create(levels[i], &(struct session_start){5});
        struct random random = random_stream(0, 0);
        for (int move = 0; move < 60; move++) {
            table_wander(session, &random);
        }
        play_describe(session, &states[i]);
        session_destroy(session);
        level_release(levels[i]);
    }
    assert_string_equal(buffer_text(&states[0]), buffer_text(&states[1]));
    buffer_free(&states[0]);
    buffer_free(&states[1]);
}

TEST(boards_run_from_two_to_seven)
{
    for (int32_t side = 2; side <= CARDS_SIDE_LIMIT; side++) {
        char text[64];
        snprintf(text, sizeof text, "[cards]\nwidth = %d\nheight = %d", side, 9 - side);
        struct session *session = play_start(&cards_rules, text, 1);
        assert_int_equal(table_view(session).width, side);
        assert_int_equal(table_view(session).height, 9 - side);
        assert_card(session, side / 2, (9 - side) / 2, "player", 10);
        session_destroy(session);
    }
}

TEST(cards_are_read_as_people_type_them)
{
    struct session *session = table_start("", "−2\t–3 BLADE4 ; a comment\n  @ +9999 #");
    assert_card(session, 0, 0, "red", 2);
    assert_card(session, 1, 0, "red", 3);
    assert_card(session, 2, 0, "blade", 4);
    assert_card(session, 1, 1, "green", 9999);
    assert_card(session, 2, 1, "stone", 0);
    session_destroy(session);
}

static const char *const mistakes[][2] = {
    {"[board]\n@ ?\n? x3", "4:3: "},
    {"[board]\n@ ?\n? 3", "4:3: \"3\" is not a card"},
    {"[board]\n@ ?\n? +10000", "9999"},
    {"[board]\n@ ?\n? +0", "4:3: "},
    {"[board]\n@ ?\n? #2", "4:3: \"#\" has no number"},
    {"[board]\n@ ?\n? @", "4:3: a second player"},
    {"[board]\n? ?\n? ?", "2:1: the board has no player"},
    {"[board]\n@ ?\n? ? ?", "4:1: cards in this row: 3"},
    {"[board]\n@ ?", "at least 2 by 2"},
    {"[board]\n@ ? ? ? ? ? ? ?", "3:15: a board is at most 7 by 7"},
    {"[board]\n@ ?\n? ?\n? ?\n? ?\n? ?\n? ?\n? ?\n? ?", "10:1: a board is at most 7 by 7"},
    {"width = 3\n[board]\n@ ?\n? ?", "unlike width and height"},
    {"[deck]\n+1 @", "3:4: the player cannot be dealt"},
    {"max_health = 9", "2:14: max_health is below"},
    {"points_per_level = 0", "2:20: "},
    {"extras = bladee", "blade"},
    {"[card box]\neffect = chest\ncontents = door", "\"door\" has no number"},
    {"extras = blade, bomb\n[card blade]\nchance = 99%", "over 100%"},
    {"hero = bard", "2:8: there is no [hero bard]"},
    {"goal = exit\npar = 3", "a puzzle needs a [board]"},
    {"goal = exit\npar = 2\n[board]\n@ ?\n. door", "5:3: a puzzle leaves nothing to chance"},
    {"goal = exit\n[board]\n@ .\n. .", "2:8: no card of this level serves the goal"},
    {"goal = health\n[board]\n@ .\n. .", "goal_health must be above"},
    {"goal_health = 20", "needs goal = health"},
    {"refill = #", "refill needs a card"},
    {"par = 3", "par needs a goal"},
    {"[card x1]", "2:1: a card's id"},
    {"[card red]\neffect = heal", "3:10: the effect of a built-in card"},
    {"[card box]\neffect = chest", "a chest needs contents"},
    {"[card box]\neffect = chest\ncontents = chest", "cannot hold a chest"},
    {"[card box]\nremains = bomb", "cannot leave a chest or a bomb"},
    {"[card box]\non_take = hael 2", "3:11: "},
    {"[card box]\non_take = spawn wolff", "3:17: card cannot be 'wolff'; did you mean 'wolf'?"},
    {"[relic box]\non_turn = chase", "'chase' has no meaning"},
    {"[card box]\non_turn = every 2: cure | every 3: cure | every 4: cure | every 5: cure",
     "at most 3"},
    {"[card box]\nart = xx/x", "3:7: art is up to 8 rows"},
    {"[card box]\nmark = ab", "3:8: a mark is one character"},
    {"[card box]\nletter = ж", "3:10: a mark is one character"},
    {"[boss green]", "2:1: a card has this id already"},
    {"[relic a1]", "2:1: an id is up to"},
    {"relics = fnag", "2:10: there is no [relic fnag]"},
    {"tiers = famine", "tiers need acts"},
    {"acts = cellars", "needs max_health and a hero with a deck"},
    {"acts = cellars\nextras = blade", "has no goal, extras"},
    {"[act one]\nboss = red", "3:8: an act ends with a [boss]"},
    {"[hero one]\ndeck = ogre", "3:8: a boss cannot be in a deck"},
    {"[hero one]\ndeck = door 2", "3:13: \"door\" has no number"},
    {"goal = survive", "needs a move_limit"},
    {"goal = boss", "no card of this level serves the goal"},
    {"fresh = yes\ngoal = clear\npar = 5", "a fresh puzzle needs"},
    {"[card box]\ngrowth = 1", "\"box\" has no number"},
};

static void expect_mistake(const char *body, const char *told)
{
    struct buffer text = {0};
    struct game_error error;
    buffer_format(&text, "[cards]\n%s", body);
    assert_null(play_try_level(&cards_rules, buffer_text(&text), &error));
    buffer_clear(&text);
    buffer_format(&text, "%d:%d: %s", error.line, error.column, error.cause);
    assert_contains(buffer_text(&text), told);
    buffer_free(&text);
}

TEST(mistakes_are_named_where_they_stand)
{
    for (size_t i = 0; i < sizeof mistakes / sizeof mistakes[0]; i++) {
        expect_mistake(mistakes[i][0], mistakes[i][1]);
    }
    struct buffer text = {0};
    buffer_add(&text, "[deck]\n");
    for (int i = 0; i <= 200; i++) {
        buffer_add(&text, "+1 ");
    }
    expect_mistake(buffer_text(&text), "3:601: a deck is at most 200");
    buffer_free(&text);
}

TEST(a_dungeon_goes_on_from_a_save_at_every_move)
{
    struct level *level = play_shipped_level(&cards_rules, "dungeon-witch");
    struct session *straight = session_create(level, &(struct session_start){3});
    struct session *resumed = play_reload(straight);
    struct random random = random_stream(0, 0);
    struct buffer states[2] = {0};
    while (!session_status(straight).over) {
        struct random same = random;
        table_wander(straight, &random);
        table_wander(resumed, &same);
        struct session *loaded = play_reload(resumed);
        session_destroy(resumed);
        resumed = loaded;
        assert_string_equal(play_describe(straight, &states[0]),
                            play_describe(resumed, &states[1]));
    }
    assert_string_equal(session_status(straight).cause, session_status(resumed).cause);
    buffer_free(&states[0]);
    buffer_free(&states[1]);
    session_destroy(straight);
    session_destroy(resumed);
    level_release(level);
}

TEST(a_save_that_play_cannot_reach_is_refused)
{
    static const char *const changes[][2] = {
        {"green 3 2 0 -", "player 0 0 0 -"},
        {"player 0 0 0 -", "green 1 9 0 -"},
        {"green 3 2 0 -", "green 0 2 0 -"},
        {"green 3 2 0 -", "green 3 2 1 -"},
        {"green 3 2 0 -", "dragon 3 2 0 -"},
        {"green 3 2 0 -", "green 3 2 0"},
        {"green 3 2 0 -\n", ""},
        {"green 3 2 0 -", "chest 3 2 0 red"},
        {"green 3 2 0 -", "green 3 0 0 -"},
        {"green 3 2 0 -", "troll 3 2 0 -"},
        {"bomb 4 3 3 -", "bomb 4 3 0 -"},
        {"bomb 4 3 3 -", "bomb 4 3 4 -"},
        {"moves = 0\nhealth = 10", "moves = 5\nhealth = 21"},
        {"blade = 0", "blade = 4"},
        {"hint = none", "hint = right"},
        {"cause = player", "cause = dragon"},
    };
    struct session *session = table_start("max_health = 20", "@ +3\nbomb4 chest");
    struct game_error error;
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        assert_null(play_tampered(session, changes[i][0], changes[i][1], &error));
    }
    session_destroy(session);
}

TEST(scores_and_health_stop_short_of_overflow)
{
    struct session *session = table_start(
        "points_per_move = 9999\npoints_per_level = 1\nvalue_per_level = 9999\nred_chance_max = 0",
        "@ +9\n+9 +9");
    struct game_error error;
    struct session *old =
        play_tampered(session, "moves = 0\nhealth = 10",
                      "moves = 999999999999998\nhealth = 999999999999998", &error);
    assert_non_null(old);
    play(old, "move right, move left, move right, move left");
    assert_int_equal(table_view(old).score, 999999999999999);
    assert_int_equal(table_view(old).health, 999999999999999);
    assert_in_range(table_card(old, 1, 0).value, 1, 999999999);
    session_destroy(old);
    session_destroy(session);
}

/* So many kinds, named `kaaa`, `kbaa` and so on, each a monster. */
static void add_kinds(struct buffer *text, int count)
{
    for (int i = 0; i < count; i++) {
        buffer_format(text, "[card k%c%c%c]\neffect = harm\nchance = 20%%\n", 'a' + i % 26,
                      'a' + i / 26 % 26, 'a' + i / 676);
    }
}

TEST(kinds_that_are_not_dealt_change_no_deal_digest_or_fingerprint)
{
    struct session *sessions[2];
    for (int i = 0; i < 2; i++) {
        struct buffer text = {0};
        add_kinds(&text, i * 1500);
        buffer_add(&text, "[card imp]\neffect = harm\nchance = 30%\nremains = coins\n"
                          "[card sack]\neffect = chest\nchance = 20%\ncontents = imp, blade\n"
                          "[cards]\nhealth = 9999\nextras = imp, sack, bomb");
        sessions[i] = play_start(&cards_rules, buffer_text(&text), 4);
        buffer_free(&text);
    }
    assert_int_equal(level_fingerprint(session_level(sessions[0])),
                     level_fingerprint(session_level(sessions[1])));
    struct random randoms[2] = {0};
    struct buffer states[2] = {0};
    for (int move = 0; move < 200; move++) {
        table_wander(sessions[0], &randoms[0]);
        table_wander(sessions[1], &randoms[1]);
        if (move % 50 == 0) {
            struct session *loaded = play_reload(sessions[1]);
            session_destroy(sessions[1]);
            sessions[1] = loaded;
        }
        assert_string_equal(play_describe(sessions[0], &states[0]),
                            play_describe(sessions[1], &states[1]));
        assert_int_equal(cards_rules.digest(session_state(sessions[0])),
                         cards_rules.digest(session_state(sessions[1])));
    }
    for (int i = 0; i < 2; i++) {
        buffer_free(&states[i]);
        session_destroy(sessions[i]);
    }
}

TEST(a_digest_tells_kinds_values_and_fuses_apart)
{
    static const char *const cards[] = {"+3",     "+4",    "-3",
                                        "troll3", "bomb3", "bomb3\n[card bomb]\nfuse = 4"};
    uint64_t digests[COUNT_OF(cards)];
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        char board[64];
        snprintf(board, sizeof board, "@ .\n. %s", cards[i]);
        struct session *session = table_start("", board);
        digests[i] = cards_rules.digest(session_state(session));
        for (size_t other = 0; other < i; other++) {
            assert_int_not_equal(digests[i], digests[other]);
        }
        session_destroy(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_section_and_the_shipped_file_are_both_classic),
        cmocka_unit_test(boards_run_from_two_to_seven),
        cmocka_unit_test(cards_are_read_as_people_type_them),
        cmocka_unit_test(mistakes_are_named_where_they_stand),
        cmocka_unit_test(a_dungeon_goes_on_from_a_save_at_every_move),
        cmocka_unit_test(a_save_that_play_cannot_reach_is_refused),
        cmocka_unit_test(scores_and_health_stop_short_of_overflow),
        cmocka_unit_test(kinds_that_are_not_dealt_change_no_deal_digest_or_fingerprint),
        cmocka_unit_test(a_digest_tells_kinds_values_and_fuses_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
