#include "store/games/replays.h"

#include "game/replay.h"
#include "store/date.h"
#include "store/disk/file.h"
#include "store/store_private.h"

#include <inttypes.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, TIME_SHIFT = 32 };

uint64_t replays_new_run(int64_t time)
{
    return (uint64_t)time << TIME_SHIFT | (uint32_t)store_entropy();
}

int64_t replays_start_time(uint64_t run)
{
    return (int64_t)(run >> TIME_SHIFT);
}

/* One run has one name, so writing its replay again after a crash leaves no second file. */
static const char *path_of_run(const struct store *store, const struct game_rules *rules,
                               uint64_t run, struct buffer *path)
{
    if (store_path(store, STORE_STATE, rules->name, "-", path) == NULL) {
        return NULL;
    }
    const uint32_t seconds = (uint32_t)replays_start_time(run);
    buffer_format(path, "%08" PRId32 "-%02u%02u%02u-%08" PRIx32 ".replay", date_of_time(seconds),
                  seconds % DAY / HOUR, seconds % HOUR / MINUTE, seconds % MINUTE, (uint32_t)run);
    return path->bytes;
}

bool replays_find(const struct store *store, const struct game_rules *rules, uint64_t run,
                  struct buffer *path)
{
    return path_of_run(store, rules, run, path) != NULL && file_exists(path->bytes);
}

/* Whether this run was undone after it set the record, and has now ended worse. */
static bool has_done_better(const struct records *records, const struct session *session)
{
    const struct result result = records_result(session, 0);
    const struct record *record = records_find_version(records, result.level, result.fingerprint);
    return record != NULL && record->has_best && record->run == result.run &&
           (!result.counts || record->score != result.score);
}

bool replays_write(const struct shelf *shelf, const struct session *session,
                   struct game_error *error)
{
    struct buffer path = {0};
    struct buffer text = {0};
    const uint64_t run = session_origin(session)->run;
    const bool is_wanted =
        path_of_run(shelf->store, shelf->rules, run, &path) != NULL &&
        !(file_exists(path.bytes) && has_done_better(&shelf->records, session)) &&
        replay_write(session, &text) && text.length <= INI_FILE_LIMIT;
    const bool ok = !is_wanted || file_write(path.bytes, &text, false, error);
    buffer_free(&text);
    buffer_free(&path);
    return ok;
}

static void remove_unless_kept(const struct shelf *shelf, uint64_t run)
{
    struct game_error ignored;
    struct buffer path = {0};
    if (!records_keep_replay(&shelf->records, run) &&
        path_of_run(shelf->store, shelf->rules, run, &path) != NULL) {
        file_remove(path.bytes, &ignored);
    }
    buffer_free(&path);
}

void replays_prune(const struct shelf *shelf, const struct records *before)
{
    for (size_t i = 0; i < before->level_count; i++) {
        remove_unless_kept(shelf, before->levels[i].run);
    }
    for (size_t i = 0; i < before->history_count && i < RECORDS_REPLAY_LIMIT; i++) {
        remove_unless_kept(shelf, before->history[before->history_count - 1 - i].run);
    }
}
