/* troika scores */
#include "cli/commands/scores.h"

#include "cli/commands/chart.h"
#include "cli/commands/commands.h"
#include "store/date.h"
#include "store/disk/file.h"
#include "store/games/shelf.h"
#include "store/games/slot.h"
#include "store/levels/levels.h"
#include "text/translate.h"
#include "text/width.h"

#include <inttypes.h>
#include <string.h>

enum { NAME_COLUMNS = 28, RECENT_GAMES = 10, CHARTED_GAMES = 60 };

static const char *name_of(const struct level_list *levels, const char *id)
{
    for (size_t i = 0; i < levels->count; i++) {
        if (strcmp(levels->entries[i].id, id) == 0) {
            return tr(levels->entries[i].info.name);
        }
    }
    return file_name(id);
}

static void add_line_start(int64_t time, const char *name, struct buffer *out)
{
    char date[DATE_TEXT_SIZE];
    buffer_format(out, "  %s  ", date_spell(date_of_time(time), date));
    width_pad(out, name, NAME_COLUMNS);
}

static void add_records(const struct records *records, bool are_outdated,
                        const struct level_list *levels, struct buffer *out)
{
    const size_t start = out->length;
    for (size_t i = 0; i < records->level_count; i++) {
        const struct record *record = &records->levels[i];
        if (!records_is_shown(record) || record->is_outdated != are_outdated) {
            continue;
        }
        if (out->length == start) {
            buffer_format(out, "\n%s\n",
                          are_outdated ? tr("Before the level changed") : tr("Records"));
        }
        add_line_start(record->time, name_of(levels, record->level), out);
        if (record->has_best) {
            buffer_format(out, " %8" PRId64 "\n", record->score);
        } else {
            buffer_format(out, " %8s  %s\n", "-", tr("won with help"));
        }
    }
}

static const char *outcome_of(const struct result *result)
{
    if (result->won) {
        return result->assisted ? tr("won with help") : tr_as("outcome", "won");
    }
    return tr(result->cause);
}

static void add_history(const struct records *records, const struct level_list *levels,
                        struct buffer *out)
{
    buffer_format(out, "\n%s\n", tr("Last games"));
    for (size_t i = 0; i < records->history_count && i < RECENT_GAMES; i++) {
        const struct result *result = &records->history[records->history_count - 1 - i];
        const char *outcome = outcome_of(result);
        add_line_start(result->time,
                       result->daily != 0 ? tr("Daily game") : name_of(levels, result->level), out);
        buffer_format(out, " %8" PRId64 "%s%s\n", result->score, outcome[0] == '\0' ? "" : "  ",
                      outcome);
    }
}

/* Scores compare only within a level, so the chart is of the one last played. */
static void add_progress(const struct records *records, const struct level_list *levels, bool ascii,
                         struct buffer *out)
{
    const struct result *last = &records->history[records->history_count - 1];
    int64_t scores[CHARTED_GAMES];
    size_t first = CHARTED_GAMES;
    for (size_t i = records->history_count; i > 0 && first > 0; i--) {
        if (records_are_comparable(&records->history[i - 1], last->level, last->fingerprint)) {
            scores[--first] = records->history[i - 1].score;
        }
    }
    if (CHARTED_GAMES - first > 1) {
        buffer_format(out, tr("\n%s, game by game\n"), name_of(levels, last->level));
        chart_columns(out, scores + first, CHARTED_GAMES - first, ascii);
    }
}

static void add_game(const struct cli *cli, const struct game_words *game,
                     const struct records *records, struct buffer *out)
{
    buffer_format(out, "%s%s\n", out->length == 0 ? "" : "\n\n", tr(game->title));
    buffer_format(out, tr("Games finished: %lld. Won: %lld. Daily streak: %d.\n"),
                  (long long)records->played, (long long)records->wins,
                  records_streak(records, "", date_today()));
    if (records->level_count == 0 && records->history_count == 0) {
        return;
    }
    struct level_list levels = levels_list(cli->store, game->rules);
    add_records(records, false, &levels, out);
    add_records(records, true, &levels, out);
    if (records->history_count > 0) {
        add_history(records, &levels, out);
        add_progress(records, &levels, cli_is_ascii(cli), out);
    }
    levels_list_free(&levels);
}

static bool report_game(const struct cli *cli, const struct game_words *game, struct json *json,
                        struct game_error *error)
{
    /* A game may have ended just as its process died; looking at it credits it. */
    struct slot *slot = slot_open(cli->store, game->rules);
    slot_inspect(slot, error);
    slot_close(slot);

    struct records records = {0};
    if (!shelf_load_records(cli->store, game->rules, &records, error)) {
        return false;
    }
    if (cli->options.given[OPTION_JSON]) {
        scores_describe(cli->store, game->rules, &records, json,
                        cli->options.game == NULL ? game->rules->name : NULL);
    } else {
        add_game(cli, game, &records, json->out);
    }
    records_free(&records);
    return true;
}

int cli_scores(const struct cli *cli)
{
    const bool is_json = cli->options.given[OPTION_JSON];
    const bool is_all = cli->options.game == NULL;
    struct game_error error;
    struct buffer text = {0};
    struct json json = {.out = &text};
    bool ok = true;
    if (is_json && is_all) {
        json_begin_object(&json, NULL);
    }
    for (const struct game_words *const *game = cli->games; ok && *game != NULL; game++) {
        ok = (!is_all && cli->options.game != *game) || report_game(cli, *game, &json, &error);
    }
    if (is_json && is_all) {
        json_end_object(&json);
    }
    buffer_add(&text, is_json ? "\n" : "");
    if (ok) {
        cli_print(cli, &text);
    }
    buffer_free(&text);
    return ok ? CLI_SUCCESS : cli_fail(cli, &error);
}
