/* What results do to the records. */
#include "store/games/records.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "store/date.h"
#include "store/games/reveals.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static struct record *find_version(const struct records *records, const char *level,
                                   uint64_t fingerprint)
{
    for (size_t i = 0; i < records->level_count; i++) {
        struct record *record = &records->levels[i];
        if (strcmp(record->level, level) == 0 &&
            (record->fingerprint == fingerprint || record->fingerprint == 0)) {
            return record;
        }
    }
    return NULL;
}

const struct record *records_find_version(const struct records *records, const char *level,
                                          uint64_t fingerprint)
{
    return find_version(records, level, fingerprint);
}

bool records_is_shown(const struct record *record)
{
    return record->has_best || record->won;
}

const struct record *records_find(const struct records *records, const char *level)
{
    for (size_t i = 0; i < records->level_count; i++) {
        const struct record *record = &records->levels[i];
        if (records_is_shown(record) && !record->is_outdated && strcmp(record->level, level) == 0) {
            return record;
        }
    }
    return NULL;
}

bool records_best(const struct records *records, const char *level, int64_t *best)
{
    const struct record *record = records_find(records, level);
    if (record == NULL || !record->has_best) {
        return false;
    }
    *best = record->score;
    return true;
}

/* How many dailies are of this date or earlier. */
static size_t dailies_until(const struct records *records, int32_t date)
{
    size_t count = records->daily_count;
    while (count > 0 && records->dailies[count - 1].date > date) {
        count--;
    }
    return count;
}

static struct daily_record *find_daily(const struct records *records, const char *level,
                                       int32_t date)
{
    for (size_t i = dailies_until(records, date); i > 0 && records->dailies[i - 1].date == date;
         i--) {
        if (strcmp(records->dailies[i - 1].level, level) == 0) {
            return &records->dailies[i - 1];
        }
    }
    return NULL;
}

const char *records_daily_level(const struct session *session)
{
    const char *usual = session_rules(session)->daily_level;
    const char *id = level_id(session_level(session));
    return usual == NULL || strcmp(id, usual) == 0 ? "" : id;
}

const struct daily_record *records_daily(const struct records *records, const char *level,
                                         int32_t date)
{
    const struct daily_record *daily = find_daily(records, level, date);
    return daily != NULL && daily->is_finished ? daily : NULL;
}

bool records_is_repeat(const struct records *records, const char *level, int32_t date, uint64_t run)
{
    const struct daily_record *daily = find_daily(records, level, date);
    return daily != NULL && daily->first_run != run;
}

int32_t records_streak(const struct records *records, const char *level, int32_t today)
{
    int32_t date = records_daily(records, level, today) != NULL ? today : date_previous(today);
    int32_t streak = 0;
    for (size_t i = dailies_until(records, date); i > 0 && records->dailies[i - 1].date >= date;
         i--) {
        const struct daily_record *daily = &records->dailies[i - 1];
        if (daily->date == date && daily->is_finished && strcmp(daily->level, level) == 0) {
            date = date_previous(date);
            streak++;
        }
    }
    return streak;
}

bool records_was_played(const struct session *session)
{
    const struct game_commands *moves = session_moves(session);
    return moves == NULL || moves->count > 0;
}

struct result records_result(const struct session *session, int64_t time)
{
    const struct game_level_info *info = level_info(session_level(session));
    const struct session_start *start = session_origin(session);
    const struct game_status status = session_status(session);
    const bool needs_win = info->has_goal || info->lower_is_better;
    struct result result = {
        .run = start->run,
        .time = time,
        .seed = start->seed,
        .daily = start->daily,
        .score = status.score,
        .reached = status.reached,
        .over = status.over,
        .won = status.won,
        .assisted = status.assisted,
        .counts = !info->endless && !status.assisted && (needs_win ? status.won : status.score > 0),
        .lower_is_better = info->lower_is_better,
        .has_own_daily = records_daily_level(session)[0] != '\0',
        .spoils = info->has_goal && status.assisted,
        .revealed = status.revealed,
        .is_seeded = info->is_seeded,
        .fingerprint = info->endless ? 0 : level_fingerprint(session_level(session)),
    };
    utf8_copy(result.level, sizeof result.level, level_id(session_level(session)));
    utf8_copy(result.cause, sizeof result.cause, status.cause == NULL ? "" : status.cause);
    return result;
}

struct result records_ending(const struct session *session, int64_t time)
{
    struct result result = records_result(session, time);
    if (!result.over) {
        result.over = true;
        result.is_abandoned = true;
        utf8_copy(result.cause, sizeof result.cause, GAME_TEXT("Abandoned"));
    }
    return result;
}

bool records_are_comparable(const struct result *result, const char *level, uint64_t fingerprint)
{
    return strcmp(result->level, level) == 0 &&
           (result->fingerprint == fingerprint || result->fingerprint == 0 || fingerprint == 0);
}

bool records_beats(const struct result *result, bool has_best, int64_t best)
{
    return result->counts &&
           (!has_best || (result->lower_is_better ? result->score < best : result->score > best));
}

void records_keep_best(struct result *best, const struct session *session)
{
    const struct result result = records_result(session, time(NULL));
    const bool is_better = records_beats(&result, best->counts, best->score);
    const bool is_news = result.won || result.spoils || result.daily != 0;
    if (!result.over && (is_better || (is_news && !best->counts))) {
        *best = result;
    }
}

/* Closes the gap that an item leaves in an array. */
static void remove_item(void *items, size_t *count, size_t place, size_t size)
{
    char *item = (char *)items + place * size;
    memmove(item, item + size, (--*count - place) * size);
}

/* When the table is full, the record that has stood longest makes way. */
static struct record *add_record(struct records *records, const struct result *result)
{
    if (records->level_count == RECORDS_LEVEL_LIMIT) {
        size_t oldest = 0;
        for (size_t i = 0; i < records->level_count; i++) {
            oldest = records->levels[i].time < records->levels[oldest].time ? i : oldest;
        }
        remove_item(records->levels, &records->level_count, oldest, sizeof *records->levels);
    }
    records->levels = memory_reserve(records->levels, &records->level_capacity,
                                     records->level_count + 1, sizeof *records->levels);
    struct record *record = &records->levels[records->level_count++];
    *record = (struct record){.time = result->time};
    memcpy(record->level, result->level, sizeof record->level);
    /* A new version of a level may outdate the others. */
    for (size_t i = 0; i < records->level_count; i++) {
        records->levels[i].is_reviewed &= strcmp(records->levels[i].level, record->level) != 0;
    }
    return record;
}

static bool take_record(struct records *records, const struct result *result)
{
    if (!result->counts && !result->won && !result->spoils) {
        return false;
    }
    struct record *record = find_version(records, result->level, result->fingerprint);
    record = record != NULL ? record : add_record(records, result);
    const bool is_adopted = record->fingerprint != result->fingerprint;
    record->fingerprint = result->fingerprint;
    const bool is_first_win = result->won && !record->won;
    const bool is_best =
        !record->is_spoilt && records_beats(result, record->has_best, record->score);
    const bool is_spoiling = result->spoils && !record->is_spoilt;
    record->is_spoilt |= result->spoils;
    record->won = record->won || result->won;
    if (is_best) {
        record->run = result->run;
        record->time = result->time;
        record->score = result->score;
        record->has_best = true;
    }
    return is_adopted || is_spoiling || is_first_win || is_best;
}

static struct daily_record *add_daily(struct records *records, int32_t date)
{
    if (records->daily_count == RECORDS_DAILY_LIMIT) {
        remove_item(records->dailies, &records->daily_count, 0, sizeof *records->dailies);
    }
    const size_t place = dailies_until(records, date);
    records->dailies = memory_reserve(records->dailies, &records->daily_capacity,
                                      records->daily_count + 1, sizeof *records->dailies);
    struct daily_record *daily = &records->dailies[place];
    memmove(daily + 1, daily, (records->daily_count++ - place) * sizeof *daily);
    *daily = (struct daily_record){.date = date};
    return daily;
}

static bool take_daily(struct records *records, const struct result *result)
{
    const char *level = result->has_own_daily ? result->level : "";
    struct daily_record *daily = find_daily(records, level, result->daily);
    const bool is_first_attempt = daily == NULL;
    if (is_first_attempt) {
        daily = add_daily(records, result->daily);
        daily->first_run = result->run;
        utf8_copy(daily->level, sizeof daily->level, level);
    }
    if ((!result->over || result->is_abandoned) && !result->won) {
        return is_first_attempt;
    }
    const bool is_new = !daily->is_finished;
    daily->is_finished = true;
    const bool is_first_win = result->won && !daily->won;
    const bool is_best = records_beats(result, daily->has_best, daily->score);
    daily->won = daily->won || result->won;
    if (is_best) {
        daily->score = result->score;
        daily->has_best = true;
    }
    return is_new || is_first_win || is_best;
}

/* A game that was undone and ended again stands once, as it last ended. */
static bool take_history(struct records *records, const struct result *result)
{
    for (size_t i = 0; i < records->history_count; i++) {
        struct result *known = &records->history[i];
        if (known->run == result->run) {
            const bool differs = known->score != result->score || known->won != result->won ||
                                 known->assisted != result->assisted;
            records->wins += result->won - known->won;
            *known = differs ? *result : *known;
            return differs;
        }
    }
    if (records->history_count == RECORDS_HISTORY_LIMIT) {
        remove_item(records->history, &records->history_count, 0, sizeof *result);
    }
    records->history = memory_reserve(records->history, &records->history_capacity,
                                      records->history_count + 1, sizeof *result);
    records->history[records->history_count++] = *result;
    records->played++;
    records->wins += result->won;
    return true;
}

bool records_add(struct records *records, const struct result *result)
{
    struct result taken = *result;
    const bool is_copied = reveals_hold(records, result);
    taken.assisted = taken.assisted || is_copied;
    taken.counts = taken.counts && !is_copied;
    const bool is_noted = taken.over && take_history(records, &taken);
    /* The history says "won with help", but the puzzle has not been solved. */
    taken.won = taken.won && !is_copied;
    const bool is_better =
        taken.daily != 0 ? take_daily(records, &taken) : take_record(records, &taken);
    return reveals_add(records, result) || is_noted || is_better;
}

bool records_keep_replay(const struct records *records, uint64_t run)
{
    for (size_t i = 0; i < records->history_count && i < RECORDS_REPLAY_LIMIT; i++) {
        if (records->history[records->history_count - 1 - i].run == run) {
            return true;
        }
    }
    for (size_t i = 0; i < records->level_count; i++) {
        if (records->levels[i].has_best && records->levels[i].run == run) {
            return true;
        }
    }
    return false;
}

struct records records_copy(const struct records *records)
{
    struct records copy = *records;
    copy.levels = memory_copy(records->levels, copy.level_count, sizeof *copy.levels);
    copy.history = memory_copy(records->history, copy.history_count, sizeof *copy.history);
    copy.dailies = memory_copy(records->dailies, copy.daily_count, sizeof *copy.dailies);
    copy.reveals = memory_copy(records->reveals, copy.reveal_count, sizeof *copy.reveals);
    copy.reveal_capacity = copy.reveal_count;
    copy.level_capacity = copy.level_count;
    copy.history_capacity = copy.history_count;
    copy.daily_capacity = copy.daily_count;
    return copy;
}

void records_free(struct records *records)
{
    free(records->levels);
    free(records->history);
    free(records->dailies);
    free(records->reveals);
    *records = (struct records){0};
}
