#include "host/data/boards/results.h"

#include "game/utf8.h"
#include "host/data/accounts/players_private.h"
#include "host/data/boards/boards_private.h"
#include "host/data/boards/news.h"
#include "host/data/boards/replay_store.h"
#include "host/data/boards/shared.h"
#include "host/data/db/sql.h"

/* A report on its way onto a board. */
struct entering {
    const struct report *report;
    bool is_hidden;
    int64_t board;
    int64_t result;
};

static int64_t find_result(struct db *db, int64_t player, uint64_t run, uint64_t moves_mark)
{
    return sql_number(
        db, QUERY("SELECT id FROM results WHERE player = ? AND run = ? AND moves_mark = ?",
                  {NUMBER(player), NUMBER(run), NUMBER(moves_mark)}));
}

static bool has_board(struct db *db, const struct board_key *key)
{
    const int64_t shared = shared_number(key->level);
    return shared == 0 ||
           sql_number(db,
                      QUERY("SELECT 1 FROM shared WHERE id = ? AND game = ? AND fingerprint = ?",
                            {NUMBER(shared), TEXT(key->game), NUMBER(key->fingerprint)}));
}

/* Whether this is the first attempt, which lasts up to its first ending. */
static bool claim_attempt(struct db *db, const struct report *report)
{
    const struct board_key *key = &report->board;
    return sql_run(
               db,
               QUERY("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                     " SET is_over = excluded.is_over WHERE run = excluded.run AND NOT is_over",
                     {NUMBER(report->player), TEXT(key->game), TEXT(key->level), NUMBER(key->daily),
                      NUMBER(report->result.run), NUMBER(report->verdict != PLACING_PENDING)})) > 0;
}

static int64_t add_result(struct db *db, const struct report *report, int64_t board,
                          enum placing_verdict verdict)
{
    const struct result *result = &report->result;
    return sql_number(
        db,
        QUERY("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
              {NUMBER(report->player), NUMBER(board), NUMBER(result->run),
               NUMBER(report->moves_mark), NUMBER(report->end_mark), NUMBER(verdict),
               NUMBER(result->time), NUMBER(result->seed), NUMBER(result->score),
               NUMBER(result->reached), NUMBER(result->won), TEXT(result->cause)}));
}

/* Whether it is the player's best of that week. A replay is kept only while its game has a place.
 */
static bool take_place(struct db *db, const struct entering *entering, int32_t week)
{
    const struct report *report = entering->report;
    const int64_t score = report->result.score;
    const int64_t former = sql_number(
        db, QUERY("SELECT result FROM places WHERE player = ? AND board = ? AND week = ?",
                  {NUMBER(report->player), NUMBER(entering->board), NUMBER(week)}));
    const bool is_best =
        sql_run(db,
                QUERY("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?)"
                      " ON CONFLICT (player, board, week) DO UPDATE SET"
                      " demerit = excluded.demerit, time = excluded.time, result = excluded.result"
                      " WHERE (excluded.demerit, excluded.time) < (demerit, time)",
                      {NUMBER(entering->board), NUMBER(week), NUMBER(entering->is_hidden),
                       NUMBER(report->board.lower_is_better ? score : -score),
                       NUMBER(report->result.time), NUMBER(entering->result),
                       NUMBER(report->player)})) > 0;
    sql_run(db, QUERY("DELETE FROM replays WHERE result = ?1 AND NOT EXISTS"
                      " (SELECT 1 FROM places WHERE player = ?2 AND board = ?3 AND result = ?1)",
                      {NUMBER(former), NUMBER(report->player), NUMBER(entering->board)}));
    return is_best;
}

static void tell_news(struct db *db, const struct entering *entering)
{
    const struct report *report = entering->report;
    const struct board_key *key = &report->board;
    struct news_item item = {NEWS_WIN, report->result.time, .shared = shared_number(key->level),
                             .daily = key->daily, .score = report->result.score};
    utf8_copy(item.game, sizeof item.game, key->game);
    utf8_copy(item.subject, sizeof item.subject, key->level_name);
    if (report->result.won && !report->is_puzzle) {
        news_add(db, report->player, report->result.run, &item);
    }
    const int64_t leader = sql_number(
        db, QUERY("SELECT result FROM places WHERE board = ? AND week = ? AND is_hidden = 0"
                  " ORDER BY demerit, time, result LIMIT 1",
                  {NUMBER(entering->board), NUMBER(BOARD_ALL_TIME)}));
    if (leader == entering->result) {
        item.kind = NEWS_RECORD;
        news_add(db, report->player, report->result.run, &item);
    }
}

static void put_on_board(struct db *db, const struct entering *entering)
{
    const struct report *report = entering->report;
    bool has_place = take_place(db, entering, BOARD_ALL_TIME);
    if (report->board.daily == 0) {
        has_place |= take_place(db, entering, board_week(report->result.time));
    }
    if (has_place) {
        replay_store_add(db, entering->result, buffer_text(&report->replay));
    }
    /* A program could fill the news faster than anyone reads it. */
    if (!report->board.is_open) {
        tell_news(db, entering);
    }
}

void results_enter(struct db *db, const struct report *report)
{
    struct game_error ignored;
    struct player player;
    if (!player_read(db, report->player, &player, &ignored) || !has_board(db, &report->board) ||
        find_result(db, player.id, report->result.run, report->moves_mark) != 0) {
        return;
    }
    const bool is_repeat = report->verdict == PLACING_REPEAT ||
                           (report->board.daily != 0 && !claim_attempt(db, report));
    if (report->verdict == PLACING_PENDING) {
        return;
    }
    const enum placing_verdict verdict = is_repeat ? PLACING_REPEAT : report->verdict;
    struct entering entering = {report, player.is_banned, board_add(db, &report->board)};
    entering.result = add_result(db, report, entering.board, verdict);
    shared_note_play(db, shared_number(report->board.level), player.id);
    if (verdict == PLACING_COUNTED) {
        put_on_board(db, &entering);
    }
}

static struct standing read_standing(struct db *db, int64_t board, struct board_view view,
                                     int64_t result)
{
    struct board_entry own;
    int64_t total = 0;
    board_read_own(db, board, view, &own, &total);
    return (struct standing){own.rank, total, own.result == result};
}

struct placing results_place(struct db *db, int64_t player, uint64_t run, uint64_t moves_mark)
{
    const int64_t result = find_result(db, player, run, moves_mark);
    struct sql_rows rows = sql_select(
        db, QUERY("SELECT verdict, board, time FROM results WHERE id = ?", {NUMBER(result)}));
    if (!sql_next(&rows)) {
        return (struct placing){PLACING_NO_BOARD};
    }
    struct placing placing = {(enum placing_verdict)sql_take_number(&rows)};
    const int64_t board = sql_take_number(&rows);
    const int32_t week = board_week(sql_take_number(&rows));
    placing.board = board_key_read(db, board);
    placing.all_time =
        read_standing(db, board, (struct board_view){BOARD_ALL_TIME, player}, result);
    placing.week = read_standing(db, board, (struct board_view){week, player}, result);
    return placing;
}
