#include "host/data/intake/submit.h"

#include "game/replay.h"
#include "host/data/accounts/players.h"
#include "host/data/boards/results.h"
#include "host/data/db/sql.h"
#include "host/data/intake/outbox.h"
#include "store/date.h"
#include "store/games/replays.h"
#include "store/games/shelf.h"
#include "store/levels/levels.h"
#include "store/levels/released.h"

#include <time.h>

enum { MEBIBYTE = 1024 * 1024, MS_PER_SECOND = 1000, NS_PER_MS = 1000000 };

static int64_t work_so_far_ms(void)
{
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return (int64_t)spent.tv_sec * MS_PER_SECOND + spent.tv_nsec / NS_PER_MS;
}

static bool fail_content(struct game_error *error)
{
    return game_fail(error, sql_nowhere,
                     "the replay's level is not one that this version of Troika ships");
}

/* The shipped level that a replay's own claims to be. NULL on an error. */
static struct level *find_shipped(struct level *claimed, struct game_error *error)
{
    /* This comes first, so that only a built-in level's id is ever looked up. */
    if (level_info(claimed)->endless || !released_has(claimed)) {
        fail_content(error);
        return NULL;
    }
    struct level *shipped = levels_load(NULL, level_rules(claimed), level_id(claimed), error);
    const bool ok =
        shipped != NULL &&
        (level_info(shipped)->rules_version == level_info(claimed)->rules_version ||
         game_fail(error, sql_nowhere, "the replay is played by the rules of an earlier Troika")) &&
        (level_fingerprint(shipped) == level_fingerprint(claimed) || fail_content(error));
    if (!ok) {
        level_release(shipped);
    }
    return ok ? shipped : NULL;
}

static bool check_daily(const struct session_start *start, int64_t now, struct game_error *error)
{
    if (start->daily != 0 && start->daily != date_of_time(now)) {
        return game_fail(error, sql_nowhere, "only today's daily can be submitted");
    }
    return start->daily == 0 || start->seed == session_daily_seed(start->daily) ||
           game_fail(error, sql_nowhere, "the replay's seed is not that of its daily");
}

/*
 * Plays each move in both: the replay checks its hashes, and `own` is on the shipped level, so that
 * nothing rests on a fingerprint and the sender's level is not what others are shown.
 */
static bool play_along(struct replay *replay, struct session *own, int64_t deadline,
                       struct game_error *error)
{
    const struct session *claimed = replay_session(replay);
    const struct game_rules *rules = session_rules(own);
    for (size_t i = 0; i < replay_length(replay); i++) {
        if (work_so_far_ms() >= deadline) {
            return game_fail(error, sql_nowhere, "the replay takes too long to check");
        }
        if (!replay_seek(replay, i + 1, error)) {
            return false;
        }
        if (session_apply(own, &session_moves(claimed)->items[i]) != NULL ||
            rules->digest(session_state(own)) != rules->digest(session_state(claimed))) {
            return fail_content(error);
        }
    }
    return session_status(own).over ||
           game_fail(error, sql_nowhere, "the replay's game is not over");
}

/* The game of a replay, played here. NULL on an error. */
static struct session *verify(const struct submission *submission, struct game_error *error)
{
    const int64_t deadline = work_so_far_ms() + submission->work_ms;
    const struct game_rules *rules =
        session_identify(submission->games, &submission->replay, error);
    if (rules == NULL && error->fault != GAME_FAULT_TOO_NEW) {
        game_fail(error, sql_nowhere, "that is not a replay");
    }
    struct replay *replay = rules == NULL ? NULL : replay_open(rules, &submission->replay, error);
    if (replay == NULL) {
        return NULL;
    }
    struct session_start start = *session_origin(replay_session(replay));
    start.run = replays_new_run(submission->now);
    struct level *shipped = find_shipped(session_level(replay_session(replay)), error);
    struct session *own = NULL;
    if (shipped != NULL && check_daily(&start, submission->now, error)) {
        own = session_create(shipped, &start);
    }
    if (own != NULL && !play_along(replay, own, deadline, error)) {
        session_destroy(own);
        own = NULL;
    }
    level_release(shipped);
    replay_close(replay);
    return own;
}

/* By the sender's records on the host, which know their hints and the dailies that they began. */
static struct report judge(struct db *db, const struct submission *submission,
                           const struct session *session)
{
    struct game_error ignored;
    struct buffer folder = {0};
    struct store *store = store_open(player_folder(db->directory, submission->player, &folder));
    struct records records = {0};
    shelf_load_records(store, session_rules(session), &records, &ignored);
    const struct result result = records_result(session, submission->now);
    const struct credit credit = {session_rules(session), &records, &result, session};
    const struct report report = report_make(submission->player, &credit, true);
    records_free(&records);
    store_close(store);
    buffer_free(&folder);
    return report;
}

static bool enter(struct db *db, const struct report *report, struct placing *placing,
                  struct game_error *error)
{
    if (sql_number(db, QUERY("SELECT 1 FROM results WHERE moves_mark = ? OR end_mark = ?",
                             {NUMBER(report->moves_mark), NUMBER(report->end_mark)}))) {
        return game_fail(error, sql_nowhere, "this game has been entered already");
    }
    results_enter(db, report);
    *placing = results_place(db, report->player, report->result.run, report->moves_mark);
    return placing->verdict == PLACING_COUNTED || placing_fail(placing->verdict, error);
}

bool submit(struct db *db, const struct submission *submission, struct placing *placing,
            struct game_error *error)
{
    if (submission->replay.size > SUBMIT_SIZE_LIMIT) {
        return game_fail(error, sql_nowhere, "a submitted replay has at most %d MiB",
                         SUBMIT_SIZE_LIMIT / MEBIBYTE);
    }
    struct session *session = verify(submission, error);
    if (session == NULL) {
        return false;
    }
    struct report report = judge(db, submission, session);
    session_destroy(session);
    /* The outbox may hold this very game, or an attempt at its daily. */
    bool ok = outbox_deliver(db, error);
    if (ok) {
        sql_begin_write(db);
        ok = sql_end(db, enter(db, &report, placing, error), error);
    }
    report_free(&report);
    return ok;
}
