/* Submitted replays, honest and otherwise. */
#include "game/replay.h"
#include "host/data/club.h"
#include "host/data/intake/submit.h"
#include "store/date.h"
#include "store/levels/levels.h"
#include "support/shipped.h"

enum { NOW = 1798700000, TO_THE_END = 100000 };

static struct buffer text;
static struct placing placing;

/* Leaves in `text` the replay of a game: of these moves, or without them of a bot's. */
static void record(const struct game_rules *rules, const char *id, struct session_start start,
                   const char *moves)
{
    struct level *level = levels_load(NULL, rules, id, &club_error);
    struct session *session = session_create(level, &start);
    if (moves != NULL) {
        play(session, moves);
    } else {
        club_play(session, rules->bots[0].name, TO_THE_END);
    }
    buffer_clear(&text);
    replay_write(session, &text);
    session_destroy(session);
    level_release(level);
}

static void alter(const char *old, const char *new)
{
    const char *found = strstr(text.bytes, old);
    assert_non_null(found);
    struct buffer altered = {0};
    buffer_format(&altered, "%.*s%s%s", (int)(found - text.bytes), text.bytes, new,
                  found + strlen(old));
    buffer_free(&text);
    text = altered;
}

static bool send_within(int64_t player, int32_t work_ms)
{
    const struct submission submission = {
        shipped_games, {"replay", text.bytes, text.length}, player, NOW, work_ms};
    return submit(club_db, &submission, &placing, &club_error);
}

static bool send(int64_t player)
{
    return send_within(player, INT32_MAX);
}

static void renew(void)
{
    club_renew();
    club_join("ann");
    club_join("bob");
}

TEST(a_game_is_entered_once_however_it_is_spelt)
{
    renew();
    record(&cards_rules, "classic", (struct session_start){7, .run = 1}, NULL);
    assert_refused(send_within(1, 0), "too long");
    assert_true(send(1));
    assert_true(placing.board.is_open && placing.all_time.rank == 1);
    assert_refused(send(1), "already");
    alter("[moves]\n", "; mine\n[moves]\r\n  ");
    assert_refused(send(2), "already");
    struct profile profile = {0};
    profile_set(&profile, "anything", 1);
    record(&cards_rules, "classic", (struct session_start){7, .run = 2, &profile}, NULL);
    profile_free(&profile);
    assert_refused(send(2), "already");

    record(&units_rules, "puzzles/01-first-cube", (struct session_start){1}, "cube 1 1");
    assert_true(send(1));
    record(&units_rules, "puzzles/01-first-cube", (struct session_start){2},
           "cube 0 0, undo, cube 1 1");
    assert_refused(send(2), "already");
    assert_int_equal(club_census().results, 2);
}

TEST(an_altered_replay_is_refused)
{
    static const char *const changes[][3] = {
        {"seed = 7", "seed = 8", "move "},
        {"[moves]\n", "[moves]\nmove up = 00000000\n", "move 1"},
        {"level = classic", "level = gauntlet", "ships"},
        {"level = classic", "level = /etc/passwd", "ships"},
        {"health = 10\n", "health = 50\n", "ships"},
        {"rules = 2", "rules = 1", "earlier"},
        {"seed = 7", "seed = 7\ndaily = 20261231", "seed"},
        {"format = replay", "format = save", ""},
    };
    renew();
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        record(&cards_rules, "classic", (struct session_start){7}, NULL);
        alter(changes[i][0], changes[i][1]);
        assert_refused(send(1), changes[i][2]);
    }
    record(&cards_rules, CLUB_PUZZLE, (struct session_start){0}, "move right");
    assert_refused(send(1), "not over");
    record(&cards_rules, CLUB_PUZZLE, (struct session_start){0}, "hint, " CLUB_SOLUTION);
    assert_refused(send(1), "help");
    buffer_clear(&text);
    assert_refused(send(1), "not a replay");
    assert_int_equal(club_census().results, 0);
}

TEST(a_daily_is_todays_and_the_first_attempt)
{
    renew();
    for (int32_t days = -1; days <= 1; days++) {
        const int32_t date = date_of_time(NOW + days * 86400);
        record(&cards_rules, "gauntlet", (struct session_start){session_daily_seed(date), date},
               NULL);
        assert_int_equal(send(1), days == 0);
    }
    const struct player ann = {1, "ann"};
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    club_play(club_begin(&visit, "gauntlet", 0, date_of_time(NOW)), "greedy", TO_THE_END);
    assert_int_equal(club_placing(&visit).verdict, PLACING_REPEAT);
    buffer_clear(&text);
    replay_write(slot_session(visit.slot), &text);
    club_leave(&visit);
    assert_refused(send(2), "already");
}

TEST(an_inheritance_that_no_play_leaves_is_refused)
{
    static const struct {
        const struct game_rules *rules;
        const char *level;
        const char *name;
        int32_t value;
    } cheats[] = {
        {&hexed_rules, "descent", "gold", 133}, /* 12 a floor, for ten floors and the win */
        {&cards_rules, "adventure", "all_open", 1},
        {&cards_rules, "adventure", "bosses", 4},
    };
    renew();
    for (size_t i = 0; i < COUNT_OF(cheats); i++) {
        struct profile profile = {0};
        /* On one seed two rows could be the same game, which is entered only once. */
        const struct session_start start = {3 + (uint32_t)i, .profile = &profile};
        profile_set(&profile, "runs", 1);
        profile_set(&profile, cheats[i].name, cheats[i].value);
        record(cheats[i].rules, cheats[i].level, start, NULL);
        assert_refused(send(1), "no play leads");
        profile_set(&profile, cheats[i].name, cheats[i].value - 1);
        record(cheats[i].rules, cheats[i].level, start, NULL);
        assert_true(send(1));
        profile_free(&profile);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_entered_once_however_it_is_spelt),
        cmocka_unit_test(an_altered_replay_is_refused),
        cmocka_unit_test(a_daily_is_todays_and_the_first_attempt),
        cmocka_unit_test(an_inheritance_that_no_play_leaves_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
