/* GAME.records: totals, then tables of the records, past games, dailies and reveals. */
#include "store/games/records.h"

#include "game/format/table.h"
#include "game/stored.h"
#include "store/date.h"

#include <string.h>

#define LAST_TIME INT64_C(253402300799) /* the end of the year 9999 */
#define COUNT_LIMIT (INT64_MAX / 2)

static const struct stored_format records_format = {"records", 3, true};

static const struct field total_fields[] = {
    {"played", FIELD(FIELD_NUMBER, struct records, played), 0, COUNT_LIMIT},
    {"wins", FIELD(FIELD_NUMBER, struct records, wins), 0, COUNT_LIMIT},
    {0},
};

static const struct field record_fields[] = {
    {"level", FIELD(FIELD_TEXT, struct record, level), .required = true},
    {"run", FIELD(FIELD_BITS, struct record, run)},
    {"time", FIELD(FIELD_NUMBER, struct record, time), 0, LAST_TIME},
    {"score", FIELD(FIELD_NUMBER, struct record, score), INT64_MIN, INT64_MAX},
    {"won", FIELD(FIELD_BOOL, struct record, won)},
    {"has_best", FIELD(FIELD_BOOL, struct record, has_best)},
    {"fingerprint", FIELD(FIELD_BITS, struct record, fingerprint)},
    {"spoilt", FIELD(FIELD_BOOL, struct record, is_spoilt)},
    {0},
};

static const struct field result_fields[] = {
    {"level", FIELD(FIELD_TEXT, struct result, level), .required = true},
    {"run", FIELD(FIELD_BITS, struct result, run)},
    {"time", FIELD(FIELD_NUMBER, struct result, time), 0, LAST_TIME},
    {"seed", FIELD(FIELD_NUMBER, struct result, seed), 0, UINT32_MAX},
    {"daily", FIELD(FIELD_NUMBER, struct result, daily), 0, DATE_LAST},
    {"score", FIELD(FIELD_NUMBER, struct result, score), INT64_MIN, INT64_MAX},
    {"reached", FIELD(FIELD_NUMBER, struct result, reached), INT64_MIN, INT64_MAX},
    {"cause", FIELD(FIELD_TEXT, struct result, cause)},
    {"won", FIELD(FIELD_BOOL, struct result, won)},
    {"assisted", FIELD(FIELD_BOOL, struct result, assisted)},
    {"counts", FIELD(FIELD_BOOL, struct result, counts)},
    {"lower_is_better", FIELD(FIELD_BOOL, struct result, lower_is_better)},
    {"fingerprint", FIELD(FIELD_BITS, struct result, fingerprint)},
    {0},
};

static const struct field daily_fields[] = {
    {"date", FIELD(FIELD_NUMBER, struct daily_record, date), DATE_FIRST, DATE_LAST,
     .required = true},
    {"score", FIELD(FIELD_NUMBER, struct daily_record, score), INT64_MIN, INT64_MAX},
    {"won", FIELD(FIELD_BOOL, struct daily_record, won)},
    {"has_best", FIELD(FIELD_BOOL, struct daily_record, has_best)},
    {"finished", FIELD(FIELD_BOOL, struct daily_record, is_finished)},
    {"first_run", FIELD(FIELD_BITS, struct daily_record, first_run)},
    {"level", FIELD(FIELD_TEXT, struct daily_record, level)},
    {0},
};

static const struct field reveal_fields[] = {
    {"fingerprint", FIELD(FIELD_BITS, struct reveal, fingerprint), .required = true},
    {"run", FIELD(FIELD_BITS, struct reveal, run)},
    {"seed", FIELD(FIELD_NUMBER, struct reveal, seed), 0, UINT32_MAX},
    {0},
};

static const struct table reveal_table = {"revealed", reveal_fields, sizeof(struct reveal),
                                          RECORDS_REVEAL_LIMIT};
static const struct table record_table = {"records", record_fields, sizeof(struct record),
                                          RECORDS_LEVEL_LIMIT, .old_kind = "record"};
static const struct table result_table = {"games",
                                          result_fields,
                                          sizeof(struct result),
                                          RECORDS_HISTORY_LIMIT,
                                          &(const struct result){.over = true},
                                          .old_kind = "game"};
static const struct table daily_table = {"dailies",
                                         daily_fields,
                                         sizeof(struct daily_record),
                                         RECORDS_DAILY_LIMIT,
                                         &(const struct daily_record){.is_finished = true},
                                         .old_kind = "daily"};

/* Returns the items. An error clears `*ok`, and then nothing more is read. */
static void *read_list(const struct ini *ini, const struct table *table, size_t *count, bool *ok,
                       struct game_error *error)
{
    struct table_rows rows = {0};
    *ok = *ok && table_read(ini, table, &rows, error);
    *count = rows.count;
    void *items = rows.items;
    rows.items = NULL;
    table_rows_free(&rows);
    return items;
}

static bool is_possible(const struct records *records)
{
    int64_t wins = 0;
    for (size_t i = 0; i < records->history_count; i++) {
        wins += records->history[i].won;
    }
    for (size_t i = 1; i < records->daily_count; i++) {
        const struct daily_record *daily = &records->dailies[i];
        for (size_t k = i; k > 0 && records->dailies[k - 1].date >= daily->date; k--) {
            const struct daily_record *before = &records->dailies[k - 1];
            if (before->date > daily->date || strcmp(before->level, daily->level) == 0) {
                return false;
            }
        }
    }
    return wins <= records->wins &&
           (int64_t)records->history_count - wins <= records->played - records->wins;
}

bool records_parse(const struct game_source *source, struct records *records,
                   struct game_error *error)
{
    struct ini *ini =
        stored_open(&records_format, source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return false;
    }
    bool ok = fields_read(ini_find(ini, "totals", ""), total_fields, records, error);
    records->levels = read_list(ini, &record_table, &records->level_count, &ok, error);
    records->history = read_list(ini, &result_table, &records->history_count, &ok, error);
    records->dailies = read_list(ini, &daily_table, &records->daily_count, &ok, error);
    records->reveals = read_list(ini, &reveal_table, &records->reveal_count, &ok, error);
    records->reveal_capacity = records->reveal_count;
    records->level_capacity = records->level_count;
    records->history_capacity = records->history_count;
    records->daily_capacity = records->daily_count;
    ini_free(ini);
    ok = ok && (is_possible(records) || game_fail(error, (struct game_position){source->file, 0, 0},
                                                  "the file is damaged: its parts do not agree"));
    if (!ok) {
        error->fault = GAME_FAULT_DAMAGED;
        records_free(records);
    }
    return ok;
}

void records_write(const struct records *records, struct buffer *out)
{
    stored_begin(out, &records_format);
    ini_write_section(out, "totals", "");
    fields_write(out, total_fields, records, NULL);
    table_write(out, &record_table, records->levels, records->level_count);
    table_write(out, &result_table, records->history, records->history_count);
    table_write(out, &daily_table, records->dailies, records->daily_count);
    if (records->reveal_count > 0) {
        table_write(out, &reveal_table, records->reveals, records->reveal_count);
    }
    stored_seal(out);
}
