/* Classic against a model of its rules, the deal by its frequencies, and every other card. */
#include "game/cards/table.h"

#include <math.h>
#include <string.h>

static int64_t signed_value(struct cards_card card)
{
    return strcmp(card.kind->id, "red") == 0 ? -card.value : card.value;
}

static void check_board(const struct session *session, int64_t model[3][3], struct point player)
{
    for (int32_t i = 0; i < 9; i++) {
        const struct cards_card card = table_card(session, i % 3, i / 3);
        if (point_equal(player, (struct point){i % 3, i / 3})) {
            assert_string_equal(card.kind->id, "player");
        } else {
            assert_true(card.value > 0);
            assert_true(strcmp(card.kind->id, "red") == 0 || strcmp(card.kind->id, "green") == 0);
        }
        assert_int_equal(signed_value(card), model[i / 3][i % 3]);
    }
}

static void play_against_model(uint32_t seed)
{
    struct session *session = play_start(&cards_rules, "[cards]", seed);
    struct random random = random_stream(seed, 99);
    struct point at = {1, 1};
    int64_t model[3][3];
    for (int32_t i = 0; i < 9; i++) {
        model[i / 3][i % 3] = i == 4 ? 10 : signed_value(table_card(session, i % 3, i / 3));
    }
    for (int64_t score = 0; model[at.y][at.x] > 0 && score < 400;) {
        const enum direction way = random_below(&random, DIRECTION_COUNT);
        const struct point to = point_step(at, way);
        const bool is_inside = to.x >= 0 && to.y >= 0 && to.x < 3 && to.y < 3;
        assert_int_equal(table_move(session, way), is_inside);
        if (is_inside) {
            model[to.y][to.x] += model[at.y][at.x];
            model[at.y][at.x] = signed_value(table_card(session, at.x, at.y));
            at = to;
            score++;
        }
        check_board(session, model, at);
        assert_int_equal(table_view(session).score, score);
        assert_int_equal(table_view(session).difficulty, 1 + score / 10);
        assert_int_equal(session_status(session).over, model[at.y][at.x] <= 0);
    }
    session_destroy(session);
}

TEST(classic_follows_the_model)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        play_against_model(seed);
    }
}

TEST(the_move_that_ends_the_game_counts)
{
    struct session *session = table_start("health = 3", "@ -3\n-2 +9999");
    play(session, "move right");
    assert_true(session_status(session).over);
    assert_int_equal(session_status(session).score, 1);
    assert_string_equal(session_status(session).cause, "Monster");
    play_refused(session, "move down", "over");
    session_destroy(session);

    session = table_start("health = 3", "@ -3\n-2 +9999");
    play(session, "move down, move right");
    assert_int_equal(table_view(session).health, 10000);
    session_destroy(session);
}

enum { LEVELS = 8, DEALS = 1500 };

static void assert_share(int count, int total, double share)
{
    assert_true(fabs(count - total * share) <= 4.5 * sqrt(total * share * (1 - share)));
}

/* With a point to each level, every card is drawn at a difficulty that its own move brought. */
TEST(new_cards_come_at_the_difficulty_reached)
{
    struct level *level = play_level(&cards_rules, "[cards]\nhealth = 999\npoints_per_level = 1");
    int reds[LEVELS + 1] = {0};
    int values[LEVELS + 1][LEVELS + 2] = {0};
    for (uint32_t seed = 0; seed < DEALS; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        for (int32_t difficulty = 1; difficulty <= LEVELS; difficulty++) {
            struct point cell = {0, 0};
            if (difficulty > 1) {
                cell = table_view(session).player;
                assert_true(table_move(session, difficulty % 2 ? DIRECTION_UP : DIRECTION_DOWN));
            }
            const struct cards_card card = table_card(session, cell.x, cell.y);
            assert_in_range(card.value, 1, difficulty + 1);
            reds[difficulty] += signed_value(card) < 0;
            values[difficulty][card.value]++;
        }
        session_destroy(session);
    }
    for (int difficulty = 1; difficulty <= LEVELS; difficulty++) {
        assert_share(reds[difficulty], DEALS, fmin(0.1 * difficulty, 0.5));
        for (int value = 1; value <= difficulty + 1; value++) {
            assert_share(values[difficulty][value], DEALS, 1.0 / (difficulty + 1));
        }
    }
    level_release(level);
}

TEST(a_designer_sets_every_number)
{
    struct session *session = table_start(
        "health = 50\npoints_per_move = 3\npoints_per_level = 5\nstart_level = 4\n"
        "red_chance_per_level = 25%\nred_chance_max = 100%\nvalue_base = 7\nvalue_per_level = 0",
        "@ +3 ?\n+ -2 -");
    assert_card(session, 0, 0, "player", 50);
    assert_card(session, 2, 0, "red", 7);
    assert_card(session, 0, 1, "green", 7);
    assert_card(session, 2, 1, "red", 7);
    play(session, "move right, move down");
    assert_card(session, 1, 1, "player", 51);
    assert_card(session, 0, 0, "red", 7);
    assert_int_equal(table_view(session).score, 6);
    assert_int_equal(table_view(session).difficulty, 5);
    assert_int_equal(table_view(session).points_to_go, 4);
    session_destroy(session);
}

TEST(the_gauntlet_caps_health_and_deals_what_it_shows_whatever_the_moves)
{
    struct level *level = play_shipped_level(&cards_rules, "gauntlet");
    struct session *games[2];
    struct random random = random_stream(1, 1);
    bool was_full = false;
    for (int i = 0; i < 2; i++) {
        games[i] = session_create(level, &(struct session_start){7});
    }
    while (!session_status(games[0]).over && !session_status(games[1]).over) {
        struct cards_card shown;
        assert_true(cards_upcoming(session_state(games[0]), 0, &shown));
        assert_false(cards_upcoming(session_state(games[0]), 1, &shown));
        for (int i = 0; i < 2; i++) {
            const struct point left = table_view(games[i]).player;
            table_wander(games[i], &random);
            assert_card(games[i], left.x, left.y, shown.kind->id, shown.value);
            assert_true(table_view(games[i]).health <= 20);
            was_full = was_full || table_view(games[i]).health == 20;
        }
    }
    assert_true(was_full);
    session_destroy(games[0]);
    session_destroy(games[1]);
    level_release(level);
}

/* A walk to the right along the top row, with blanks dealt behind, and what it leaves. */
static const struct walk {
    const char *keys;
    const char *row;
    int64_t health, blade, shields, poison, score;
} walks[] = {
    {"", "@ blade5 -3", 10, 2, 0, 0, 2},
    {"", "@ blade5 -3 -6", 6, 0, 0, 0, 3},
    {"", "@ blade5 blade2", 10, 2, 0, 0, 2},
    {"hero = knight", "@ blade5 -3 -6", 7, 1, 0, 0, 3},
    {"", "@ shield -99 -1", 9, 0, 0, 0, 3},
    {"", "@ shield shield blade4 -4", 10, 0, 2, 0, 4},
    {"", "@ poison2 . . .", 8, 0, 0, 0, 4},
    {"", "@ shield poison3 poison3", 8, 0, 1, 4, 3},
    {"", "@ poison9 . +1 .", 9, 0, 0, 0, 4},
    {"hero = witch", "@ poison9 . +1", 14, 0, 0, 6, 3},
    {"", "@ coins3 coins2", 10, 0, 0, 0, 7},
    {"", "@ . . troll2", 6, 0, 0, 0, 3},
    {"health = 20", "@ . . . troll14", 5, 0, 0, 0, 4},
    {"", "@ . . apple5", 13, 0, 0, 0, 3},
    {"", "@ . . apple2", 11, 0, 0, 0, 3},
    {"", "@ blade9 bomb4", 6, 9, 0, 0, 2},
    {"", "@ . . . bomb4", 6, 0, 0, 0, 4},
    {"", "@ shield . . bomb4", 10, 0, 0, 0, 4},
    {"max_health = 12", "@ +5 -1", 11, 0, 0, 0, 2},
};

TEST(each_card_does_what_it_says)
{
    struct buffer keys = {0};
    struct buffer board = {0};
    for (const struct walk *walk = walks; walk < walks + sizeof walks / sizeof *walks; walk++) {
        buffer_format(&keys, "refill = .\n%s", walk->keys);
        buffer_format(&board, "%s\n.", walk->row);
        for (const char *at = strchr(walk->row, ' '); at != NULL; at = strchr(at + 1, ' ')) {
            buffer_add(&board, " .");
        }
        struct session *session = table_start(buffer_text(&keys), buffer_text(&board));
        while (table_move(session, DIRECTION_RIGHT)) {
        }
        const struct cards_view view = table_view(session);
        if (view.health != walk->health || view.blade != walk->blade ||
            view.shields != walk->shields || view.poison != walk->poison ||
            view.score != walk->score) {
            fail_msg("%s: %s", walk->row, play_describe(session, &keys));
        }
        session_destroy(session);
        buffer_free(&keys);
        buffer_free(&board);
    }
}

TEST(a_bomb_blasts_its_row_and_column_only)
{
    struct session *session = table_start("refill = .", "@ . -9\n. . +2\n-2 -5 bomb7");
    play(session, "move right, move left");
    assert_int_equal(table_card(session, 2, 2).fuse, 1);
    play(session, "move down");
    assert_card(session, 0, 1, "player", 10);
    assert_card(session, 2, 2, "blank", 0);
    assert_card(session, 2, 0, "coins", 3);
    assert_card(session, 0, 2, "coins", 2);
    assert_card(session, 2, 1, "green", 2);
    session_destroy(session);
}

TEST(a_chest_holds_each_of_its_prizes_and_previews_keep_the_secret)
{
    struct level *level = play_level(&cards_rules, "[cards]\n[board]\n@ chest2\n. .");
    struct game_events events = {0};
    int found[4] = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        struct session *session = session_create(level, &(struct session_start){seed});
        assert_null(session_preview(
            session, &(struct game_command){CARDS_MOVE, 1, {DIRECTION_RIGHT}}, &events));
        assert_int_equal(events.count, 2);
        play(session, "move right");
        const struct cards_view view = table_view(session);
        found[0] += view.health == 12;
        found[1] += view.blade == 2;
        found[2] += view.shields == 1;
        found[3] += view.coins == 2;
        session_destroy(session);
    }
    assert_int_equal(found[0] + found[1] + found[2] + found[3], 400);
    for (int i = 0; i < 4; i++) {
        assert_share(found[i], 400, 0.25);
    }
    events_free(&events);
    level_release(level);
}

TEST(only_the_thief_crosses_edges_and_nobody_takes_a_stone)
{
    struct session *session = table_start("hero = thief", "@ # +4\n. . .");
    play_refused(session, "move right", "blocked");
    play(session, "move left");
    assert_card(session, 2, 0, "player", 14);
    session_destroy(session);
    session = table_start("hero = knight", "@ # +4\n. . .");
    play_refused(session, "move left", "blocked");
    session_destroy(session);
}

TEST(the_deck_comes_first_and_the_state_shows_it)
{
    struct buffer text = {0};
    struct session *session =
        table_start("goal = exit\nrefill = stone", "@ . .\n. # door\n[deck]\n+4 bomb3");
    assert_contains(play_describe(session, &text),
                    "\"deck\":[{\"kind\":\"green\",\"value\":4},{\"kind\":\"bomb\",\"value\":3,"
                    "\"fuse\":3}],\"refill\":{\"kind\":\"stone\",\"value\":0}");
    play(session, "move right, move right, move down");
    assert_card(session, 0, 0, "green", 4);
    assert_card(session, 1, 0, "bomb", 3);
    assert_card(session, 2, 0, "stone", 0);
    assert_true(session_status(session).won);
    buffer_free(&text);
    session_destroy(session);
}

TEST(goals_are_met_and_missed)
{
    static const struct {
        const char *keys;
        const char *board;
        const char *moves;
        enum cards_outcome outcome;
    } cases[] = {
        {"goal = health\ngoal_health = 12", "@ +1\n. +1", "move right", CARDS_PLAYING},
        {"goal = health\ngoal_health = 12", "@ +1\n. +1", "move right, move down", CARDS_WON},
        {"goal = clear", "@ -9\n. .", "move right", CARDS_WON},
        {"goal = clear", "@ -10\n. .", "move right", CARDS_DEAD},
        {"goal = clear", "@ -1\n. .\n[deck]\n-1", "move right", CARDS_PLAYING},
        {"goal = coins", "@ coins1\n. coins1", "move right", CARDS_PLAYING},
        {"goal = coins", "@ coins1\n. coins1", "move right, move down", CARDS_WON},
        {"goal = exit\nmove_limit = 1", "@ door\n. .", "move right", CARDS_WON},
        {"goal = exit\nmove_limit = 1", "@ door\n. .", "move down", CARDS_OUT_OF_MOVES},
        {"goal = exit\nrefill = stone", "@ door\n. #", "move down", CARDS_STUCK},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct session *session = table_start(cases[i].keys, cases[i].board);
        play(session, cases[i].moves);
        assert_int_equal(table_view(session).outcome, cases[i].outcome);
        session_destroy(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_follows_the_model),
        cmocka_unit_test(the_move_that_ends_the_game_counts),
        cmocka_unit_test(new_cards_come_at_the_difficulty_reached),
        cmocka_unit_test(a_designer_sets_every_number),
        cmocka_unit_test(the_gauntlet_caps_health_and_deals_what_it_shows_whatever_the_moves),
        cmocka_unit_test(each_card_does_what_it_says),
        cmocka_unit_test(a_bomb_blasts_its_row_and_column_only),
        cmocka_unit_test(a_chest_holds_each_of_its_prizes_and_previews_keep_the_secret),
        cmocka_unit_test(only_the_thief_crosses_edges_and_nobody_takes_a_stone),
        cmocka_unit_test(the_deck_comes_first_and_the_state_shows_it),
        cmocka_unit_test(goals_are_met_and_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
