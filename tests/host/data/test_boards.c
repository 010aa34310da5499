/* The boards against a list of every game, and which games get onto them. */
#include "game/replay.h"
#include "host/data/boards/news.h"
#include "host/data/boards/shared.h"
#include "host/data/club.h"
#include "host/data/db/sql.h"
#include "store/date.h"
#include "store/levels/levels.h"

#define LEVEL "[cards]\nname = a=b:c\ngoal = exit\n[board]\n@ +1 door\n-5 -5 -4\n"

enum { PLAYERS = 9, GAMES = 150, MONDAY = 1798416000, WEEK = 7 * 86400, TO_THE_END = 100000 };

static struct played {
    int64_t player;
    int64_t score;
    int64_t time;
} games[GAMES];

static bool leads(size_t one, size_t other, bool lower_is_better)
{
    if (games[one].score != games[other].score) {
        return (games[one].score < games[other].score) == lower_is_better;
    }
    return games[one].time < games[other].time;
}

/* Picks the best game of a player who has no place yet, again and again. */
static void check_board(const struct board_key *key, int32_t week, int64_t from, int64_t until)
{
    bool is_placed[PLAYERS + 1] = {0};
    struct buffer replay = {0};
    for (int64_t rank = 1;; rank++) {
        size_t best = GAMES;
        for (size_t i = 0; i < GAMES; i++) {
            if (!is_placed[games[i].player] && games[i].time >= from && games[i].time < until &&
                (best == GAMES || leads(i, best, key->lower_is_better))) {
                best = i;
            }
        }
        if (best == GAMES) {
            assert_int_equal(club_board(key, week, 1)->total, rank - 1);
            break;
        }
        is_placed[games[best].player] = true;
        const struct board_page *page = club_board(key, week, games[best].player);
        assert_int_equal(page->own.rank, rank);
        assert_int_equal(page->entries[rank - 1].player, games[best].player);
        assert_int_equal(page->entries[rank - 1].score, games[best].score);
        assert_true(board_replay(club_db, page->own.result, 0, 0, &replay, &club_error));
        assert_int_equal(strtoll(strrchr(replay.bytes, ']') + 1, NULL, 10), games[best].time);
    }
    buffer_free(&replay);
}

TEST(boards_agree_with_a_list_of_every_game)
{
    for (int32_t lower = 0; lower < 2; lower++) {
        club_renew();
        struct random random = random_stream(1, 1);
        const struct board_key key = {"cards", "classic", .lower_is_better = lower};
        for (char name[] = "q1"; name[1] < '1' + PLAYERS; name[1]++) {
            club_join(name);
        }
        for (int64_t i = 0; i < GAMES; i++) {
            games[i].player = 1 + (int64_t)(random_next(&random) % PLAYERS);
            games[i].score = (int64_t)(random_next(&random) % 12);
            games[i].time = MONDAY + i * 37 % GAMES * (3 * WEEK / GAMES); /* some come late */
            club_enter(games[i].player, &key, games[i].score, games[i].time);
        }
        check_board(&key, BOARD_ALL_TIME, 0, INT64_MAX);
        for (int64_t start = MONDAY; start < MONDAY + 3 * WEEK; start += WEEK) {
            check_board(&key, board_week(start), start, start + WEEK);
        }
        assert_int_equal(club_census().results, GAMES);
        assert_int_equal(sql_number(club_db, QUERY("SELECT count(*) FROM texts")), 1);
        assert_int_equal(sql_number(club_db, QUERY("SELECT count(*) FROM replays")),
                         sql_number(club_db, QUERY("SELECT count(DISTINCT result) FROM places")));
    }
}

TEST(a_win_has_its_hero_its_replay_and_its_news)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    struct session *session = NULL;
    for (uint32_t seed = 1; session == NULL || !session_status(session).won; seed++) {
        session = club_begin(&visit, "adventure", seed, 0);
        club_play(session, "planner", TO_THE_END);
        assert_int_equal(club_placing(&visit).verdict, PLACING_COUNTED);
    }
    struct board_key key;
    assert_true(
        board_key_choose(session_level(session), (struct game_outset){0}, 0, &key, &club_error));
    assert_string_not_equal(key.hero, "");
    struct buffer own = {0};
    struct buffer kept = {0};
    replay_write(session, &own);
    assert_true(
        board_replay(club_db, club_board(&key, 0, ann.id)->own.result, 0, 0, &kept, &club_error));
    assert_string_equal(kept.bytes, own.bytes);
    buffer_free(&own);
    buffer_free(&kept);
    assert_true(board_key_choose(session_level(session), (struct game_outset){"witch"}, 0, &key,
                                 &club_error));
    assert_int_equal(club_board(&key, 0, 0)->total, 0);
    club_leave(&visit);
    static struct news news;
    int32_t counts[NEWS_BOSS + 1] = {0};
    assert_true(news_read(club_db, &news, &club_error));
    for (size_t i = 0; i < news.count; i++) {
        counts[news.items[i].kind]++;
    }
    assert_int_equal(counts[NEWS_WIN], 1);
    assert_true(counts[NEWS_RECORD] >= 1 && counts[NEWS_BOSS] >= 3);
}

TEST(an_abandoned_daily_was_the_first_attempt)
{
    const struct game_rules *const rules[] = {&cards_rules, &units_rules, &hexed_rules};
    club_renew();
    const struct player ann = club_join("ann");
    const struct player bob = club_join("bob");
    const int64_t now = time(NULL);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct club_visit visit = club_arrive(&ann, rules[i], false);
        struct session *session = club_begin(&visit, rules[i]->daily_level, 0, date_of_time(now));
        const struct board_key key = board_key_of(session);
        struct game_commands legal = {0};
        session_list_legal(session, &legal);
        assert_null(session_apply(session, &legal.items[0]));
        commands_free(&legal);
        club_leave(&visit);
        assert_refused(board_may_see(club_db, &key, ann.id, now, &club_error), "stays hidden");
        visit = club_arrive(&ann, rules[i], false);
        session = club_begin(&visit, rules[i]->daily_level, 0, key.daily);
        if (rules[i] == &cards_rules) {
            club_play(session, "greedy", TO_THE_END);
            assert_int_equal(club_placing(&visit).verdict, PLACING_REPEAT);
            assert_true(club_board(&key, 0, ann.id)->own.score < session_status(session).score);
        }
        club_leave(&visit);
        assert_true(board_may_see(club_db, &key, ann.id, now, &club_error));
        assert_false(board_may_see(club_db, &key, bob.id, now, &club_error));
        assert_true(board_may_see(club_db, &key, bob.id, now + 86400, &club_error));
    }
}

TEST(a_daily_counts_on_its_day_and_hides_its_replays)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    club_play(club_begin(&visit, "gauntlet", 0, date_previous(date_today())), "greedy", TO_THE_END);
    assert_int_equal(club_placing(&visit).verdict, PLACING_OTHER_DAY);
    club_play(club_begin(&visit, "gauntlet", 0, date_today()), "greedy", TO_THE_END);
    const struct placing placing = club_placing(&visit);
    struct buffer text = {0};
    placing_tell(&placing, &text);
    assert_string_equal(text.bytes, "Place 1 of 1 in this daily.");
    const int64_t result = club_board(&placing.board, 0, 0)->entries[0].result;
    assert_refused(
        board_replay(club_db, result, club_join("bob").id, time(NULL), &text, &club_error),
        "hidden");
    assert_true(board_replay(club_db, result, ann.id, time(NULL), &text, &club_error));
    buffer_free(&text);
    club_leave(&visit);
}

TEST(a_hint_bars_this_attempt_and_the_next)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    play(club_begin(&visit, CLUB_PUZZLE, 1, 0), "hint, " CLUB_SOLUTION);
    assert_int_equal(club_placing(&visit).verdict, PLACING_ASSISTED);
    play(club_begin(&visit, CLUB_PUZZLE, 1, 0), CLUB_SOLUTION);
    const struct placing placing = club_placing(&visit);
    assert_int_equal(placing.verdict, PLACING_ASSISTED);
    assert_int_equal(placing.all_time.total, 0);
    club_leave(&visit);
}

TEST(one_move_by_a_program_makes_a_game_open)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, true);
    play(club_begin(&visit, CLUB_PUZZLE, 1, 0), "move right");
    club_leave(&visit);
    visit = club_arrive(&ann, &cards_rules, false);
    assert_int_equal(slot_continue(visit.slot, &club_error), SLOT_UNFINISHED);
    play(slot_session(visit.slot), "move right");
    assert_true(club_placing(&visit).board.is_open);
    play(club_begin(&visit, CLUB_PUZZLE, 1, 0), CLUB_SOLUTION);
    assert_false(club_placing(&visit).board.is_open);
    club_leave(&visit);
}

static struct placing play_text(struct club_visit *visit, const char *name, const char *text)
{
    struct level *level = levels_from_text(&cards_rules, name, text, &club_error);
    assert_non_null(level);
    slot_begin(visit->slot, level, 1, 0);
    level_release(level);
    club_play(slot_session(visit->slot), "planner", TO_THE_END);
    return club_placing(visit);
}

TEST(a_shared_level_has_a_board_until_it_is_removed)
{
    club_renew();
    const struct player ann = club_join("ann");
    int64_t id = 0;
    assert_true(shared_publish(club_db, ann.id, &cards_rules, LEVEL, 0, &id, &club_error));
    assert_refused(
        shared_publish(club_db, ann.id, &cards_rules, "; mine\n" LEVEL, 0, &id, &club_error),
        "already");
    assert_refused(
        shared_publish(club_db, ann.id, &cards_rules, "[cards]\nhelth = 1", 0, &id, &club_error),
        "helth");
    for (int32_t i = 1; i <= SHARED_PLAYER_LIMIT; i++) {
        char text[32];
        snprintf(text, sizeof text, "[cards]\nhealth = %d\n", i);
        assert_int_equal(shared_publish(club_db, ann.id, &cards_rules, text, 0, &id, &club_error),
                         i < SHARED_PLAYER_LIMIT);
    }
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    assert_int_equal(play_text(&visit, "shared/2", LEVEL).verdict, PLACING_NO_BOARD);
    assert_int_equal(play_text(&visit, "mine", LEVEL).verdict, PLACING_NO_BOARD);
    const struct player bob = club_join("bob");
    struct club_visit other = club_arrive(&bob, &cards_rules, false);
    assert_int_equal(play_text(&other, "shared/1", LEVEL).all_time.rank, 1);
    club_leave(&other);
    assert_int_equal(play_text(&visit, "shared/1", LEVEL).all_time.rank, 2);
    static struct shared_page page;
    assert_true(shared_browse(club_db, "cards", SHARED_MOST_PLAYED, 0, &page, &club_error));
    assert_string_equal(page.levels[0].name, "a=b:c");
    assert_int_equal(page.levels[0].players, 2);
    assert_true(shared_browse(club_db, NULL, SHARED_NEW, 1, &page, &club_error));
    assert_int_equal(page.levels[0].id, SHARED_PLAYER_LIMIT - 1);
    assert_refused(shared_remove(club_db, 1, bob.id, &club_error), "no shared level");
    assert_true(shared_remove(club_db, 1, 0, &club_error));
    assert_int_equal(play_text(&visit, "shared/1", LEVEL).verdict, PLACING_NO_BOARD);
    assert_int_equal(club_census().results, 0);
    club_leave(&visit);
}

TEST(a_level_of_ones_own_leaves_no_inheritance)
{
    club_renew();
    const struct player ann = club_join("ann");
    struct club_visit visit = club_arrive(&ann, &cards_rules, false);
    play_text(&visit, "easy", "[cards]\nbase = adventure\nhealth = 2\n");
    assert_int_equal(slot_inspect(visit.slot, &club_error), SLOT_EMPTY);
    assert_int_equal(slot_inheritance(visit.slot)->count, 0);
    club_leave(&visit);
}

TEST(the_xlog_has_a_line_a_game_whatever_its_words)
{
    club_renew();
    club_enter(club_join("Аня").id, &(struct board_key){"cards", "a:won=1\nb"}, 7, 9);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_true(census_write_xlog(club_db, out, &club_error));
    fclose(out);
    assert_string_equal(text, "name=Аня:game=cards:level=a_won_1_b:hero=:tier=:daily=0:seed=0:"
                              "points=7:reached=0:won=0:death=:starttime=0:endtime=9:board=main\n");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_agree_with_a_list_of_every_game),
        cmocka_unit_test(a_win_has_its_hero_its_replay_and_its_news),
        cmocka_unit_test(an_abandoned_daily_was_the_first_attempt),
        cmocka_unit_test(a_daily_counts_on_its_day_and_hides_its_replays),
        cmocka_unit_test(a_hint_bars_this_attempt_and_the_next),
        cmocka_unit_test(one_move_by_a_program_makes_a_game_open),
        cmocka_unit_test(a_shared_level_has_a_board_until_it_is_removed),
        cmocka_unit_test(a_level_of_ones_own_leaves_no_inheritance),
        cmocka_unit_test(the_xlog_has_a_line_a_game_whatever_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
