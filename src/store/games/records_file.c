/* GAME.records: totals, then a numbered section for each record, past game and daily. */
#include "store/games/records.h"

#include "game/memory.h"
#include "game/stored.h"
#include "store/date.h"

#include <stdio.h>
#include <string.h>

#define LAST_TIME INT64_C(253402300799) /* the end of the year 9999 */
#define COUNT_LIMIT (INT64_MAX / 2)

enum { NUMBER_SIZE = 24 };

static const struct stored_format records_format = {"records", 1, true};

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
    {0},
};

static const struct field daily_fields[] = {
    {"date", FIELD(FIELD_NUMBER, struct daily_record, date), DATE_FIRST, DATE_LAST,
     .required = true},
    {"score", FIELD(FIELD_NUMBER, struct daily_record, score), INT64_MIN, INT64_MAX},
    {"won", FIELD(FIELD_BOOL, struct daily_record, won)},
    {"has_best", FIELD(FIELD_BOOL, struct daily_record, has_best)},
    {0},
};

/* A kind of numbered section. */
struct list {
    const char *kind;
    const struct field *fields;
    const void *blank;
    size_t size;
    size_t limit;
};

static const struct list record_list = {"record", record_fields, &(const struct record){.run = 0},
                                        sizeof(struct record), RECORDS_LEVEL_LIMIT};
static const struct list result_list = {"game", result_fields, &(const struct result){.over = true},
                                        sizeof(struct result), RECORDS_HISTORY_LIMIT};
static const struct list daily_list = {"daily", daily_fields, &(const struct daily_record){0},
                                       sizeof(struct daily_record), RECORDS_DAILY_LIMIT};

/* Returns the items, also after an error, which clears `*ok`. */
static void *read_list(const struct ini *ini, const struct list *list, size_t *count,
                       size_t *capacity, bool *ok, struct game_error *error)
{
    char *items = NULL;
    for (size_t i = 0; *ok && i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (strcmp(section->kind, list->kind) != 0) {
            continue;
        }
        items = memory_reserve(items, capacity, *count + 1, list->size);
        void *item = memcpy(items + (*count)++ * list->size, list->blank, list->size);
        *ok = *count <= list->limit
                  ? fields_read(section, list->fields, item, error)
                  : game_fail(error, section->at, "more sections than the limit of %d",
                              (int)list->limit);
    }
    return items;
}

static bool is_possible(const struct records *records)
{
    int64_t wins = 0;
    for (size_t i = 0; i < records->history_count; i++) {
        wins += records->history[i].won;
    }
    for (size_t i = 1; i < records->daily_count; i++) {
        if (records->dailies[i - 1].date >= records->dailies[i].date) {
            return false;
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
    records->levels =
        read_list(ini, &record_list, &records->level_count, &records->level_capacity, &ok, error);
    records->history = read_list(ini, &result_list, &records->history_count,
                                 &records->history_capacity, &ok, error);
    records->dailies =
        read_list(ini, &daily_list, &records->daily_count, &records->daily_capacity, &ok, error);
    ini_free(ini);
    ok = ok && (is_possible(records) || game_fail(error, (struct game_position){source->file, 0, 0},
                                                  "the file is damaged: its parts do not agree"));
    if (!ok) {
        error->fault = GAME_FAULT_DAMAGED;
        records_free(records);
    }
    return ok;
}

static void write_list(const struct list *list, const void *items, size_t count, struct buffer *out)
{
    for (size_t i = 0; i < count; i++) {
        char number[NUMBER_SIZE];
        snprintf(number, sizeof number, "%zu", i + 1);
        ini_write_section(out, list->kind, number);
        fields_write(out, list->fields, (const char *)items + i * list->size, list->blank);
    }
}

void records_write(const struct records *records, struct buffer *out)
{
    stored_begin(out, &records_format);
    ini_write_section(out, "totals", "");
    fields_write(out, total_fields, records, NULL);
    write_list(&record_list, records->levels, records->level_count, out);
    write_list(&result_list, records->history, records->history_count, out);
    write_list(&daily_list, records->dailies, records->daily_count, out);
    stored_seal(out);
}
