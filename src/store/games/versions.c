#include "store/games/versions.h"

#include "game/replay.h"
#include "store/disk/file.h"
#include "store/games/replays.h"
#include "store/levels/levels.h"
#include "store/levels/released.h"

#include <string.h>

/* Each of these three returns 0 when it cannot tell. */

static uint64_t fingerprint_now(const struct store *store, const struct game_rules *rules,
                                const char *id)
{
    struct game_error ignored;
    struct level *level = levels_load(store, rules, id, &ignored);
    const bool is_same = level != NULL && strcmp(level_id(level), id) == 0;
    const uint64_t fingerprint = is_same ? level_fingerprint(level) : 0;
    level_release(level);
    return fingerprint;
}

static uint64_t fingerprint_in_replay(const struct shelf *shelf, uint64_t run)
{
    struct game_error ignored;
    struct buffer path = {0};
    struct buffer bytes = {0};
    struct replay *replay = NULL;
    if (replays_find(shelf->store, shelf->rules, run, &path) &&
        file_read(path.bytes, &bytes, &ignored)) {
        const struct game_source source = file_source(path.bytes, &bytes);
        replay = replay_open(shelf->rules, &source, &ignored);
    }
    const uint64_t fingerprint =
        replay == NULL ? 0 : level_fingerprint(session_level(replay_session(replay)));
    replay_close(replay);
    buffer_free(&bytes);
    buffer_free(&path);
    return fingerprint;
}

static uint64_t fingerprint_in_save(const struct shelf *shelf, uint64_t run)
{
    struct game_error ignored;
    struct shelf scratch = {shelf->store, shelf->rules};
    shelf_read(&scratch, SHELF_SAVE, &ignored);
    const bool is_that_run = scratch.saved != NULL && session_origin(scratch.saved)->run == run;
    const uint64_t fingerprint = is_that_run ? level_fingerprint(session_level(scratch.saved)) : 0;
    shelf_drop(&scratch, SHELF_SAVE);
    return fingerprint;
}

/* A replay or a save holds the level as it was played. Failing those, it is taken as it is now. */
static uint64_t guess_fingerprint(const struct shelf *shelf, const struct record *record)
{
    uint64_t found = fingerprint_in_replay(shelf, record->run);
    found = found != 0 ? found : fingerprint_in_save(shelf, record->run);
    return found != 0 ? found : fingerprint_now(shelf->store, shelf->rules, record->level);
}

void versions_identify(struct shelf *shelf)
{
    struct records *records = &shelf->records;
    for (size_t i = 0; i < records->level_count; i++) {
        struct record *record = &records->levels[i];
        if (record->fingerprint == 0) {
            record->fingerprint = released_first(shelf->rules, record->level);
        }
        if (record->fingerprint == 0) {
            record->fingerprint = guess_fingerprint(shelf, record);
            records->has_guesses |= record->fingerprint != 0;
        }
    }
}

/* For a level that has no file, or none that can be read, the version last played stands. */
static uint64_t latest_fingerprint(const struct records *records, const struct record *latest)
{
    for (size_t i = 0; i < records->level_count; i++) {
        const struct record *record = &records->levels[i];
        if (strcmp(record->level, latest->level) == 0 && record->time >= latest->time) {
            latest = record;
        }
    }
    return latest->fingerprint;
}

void versions_review(struct records *records, const struct store *store,
                     const struct game_rules *rules, const char *level)
{
    for (size_t i = 0; i < records->level_count; i++) {
        struct record *record = &records->levels[i];
        if (record->is_reviewed || (level != NULL && strcmp(record->level, level) != 0)) {
            continue;
        }
        const uint64_t now = fingerprint_now(store, rules, record->level);
        record->is_outdated =
            record->fingerprint != (now != 0 ? now : latest_fingerprint(records, record));
        record->is_reviewed = true;
    }
}
