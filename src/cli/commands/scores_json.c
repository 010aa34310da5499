#include "cli/commands/scores.h"

#include "store/date.h"
#include "store/games/replays.h"

static void describe_date(struct json *json, const char *key, int32_t date)
{
    char text[DATE_TEXT_SIZE];
    json_text(json, key, date == 0 ? NULL : date_spell(date, text));
}

static void describe_best(struct json *json, bool has_best, int64_t score, bool won)
{
    if (has_best) {
        json_number(json, "best", score);
    } else {
        json_null(json, "best");
    }
    json_bool(json, "won", won);
}

static void describe_replay(const struct store *store, const struct game_rules *rules, uint64_t run,
                            struct json *json)
{
    struct buffer path = {0};
    json_text(json, "replay", replays_find(store, rules, run, &path) ? path.bytes : NULL);
    buffer_free(&path);
}

static void describe_result(const struct result *result, struct json *json)
{
    json_text(json, "level", result->level);
    describe_date(json, "date", date_of_time(result->time));
    json_number(json, "seed", result->seed);
    describe_date(json, "daily", result->daily);
    json_number(json, "score", result->score);
    json_number(json, "reached", result->reached);
    json_bool(json, "won", result->won);
    json_bool(json, "assisted", result->assisted);
    json_text(json, "cause", result->cause[0] == '\0' ? NULL : result->cause);
}

static void describe_dailies(const struct records *records, bool of_levels, struct json *json)
{
    json_begin_array(json, of_levels ? "level_dailies" : "dailies");
    for (size_t i = 0; i < records->daily_count; i++) {
        const struct daily_record *daily = &records->dailies[i];
        if (!daily->is_finished || (daily->level[0] != '\0') != of_levels) {
            continue;
        }
        json_begin_object(json, NULL);
        if (of_levels) {
            json_text(json, "level", daily->level);
            json_number(json, "streak", records_streak(records, daily->level, daily->date));
        }
        describe_date(json, "date", daily->date);
        describe_best(json, daily->has_best, daily->score, daily->won);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_records(const struct store *store, const struct game_rules *rules,
                             const struct records *records, bool are_outdated, struct json *json)
{
    json_begin_array(json, are_outdated ? "earlier_records" : "records");
    for (size_t i = 0; i < records->level_count; i++) {
        const struct record *record = &records->levels[i];
        if (records_is_shown(record) && record->is_outdated == are_outdated) {
            json_begin_object(json, NULL);
            json_text(json, "level", record->level);
            describe_date(json, "date", date_of_time(record->time));
            describe_best(json, record->has_best, record->score, record->won);
            describe_replay(store, rules, record->run, json);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

void scores_describe(const struct store *store, const struct game_rules *rules,
                     const struct records *records, struct json *json, const char *key)
{
    int64_t best = 0;
    records_best(records, rules->default_level, &best);
    json_begin_object(json, key);
    json_text(json, "game", rules->name);
    json_number(json, "best", best);
    json_number(json, "played", records->played);
    json_number(json, "wins", records->wins);
    describe_records(store, rules, records, false, json);
    describe_records(store, rules, records, true, json);
    json_begin_array(json, "history");
    for (size_t i = 0; i < records->history_count; i++) {
        json_begin_object(json, NULL);
        describe_result(&records->history[i], json);
        describe_replay(store, rules, records->history[i].run, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_number(json, "streak", records_streak(records, "", date_today()));
    describe_dailies(records, false, json);
    describe_dailies(records, true, json);
    json_end_object(json);
}
