/* The commands about finished games. */
#include "host/commands/call.h"

#include "cli/commands/commands.h"
#include "host/data/boards/boards.h"
#include "host/data/intake/submit.h"
#include "store/date.h"
#include "store/disk/file.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

static bool choose_board(struct call *call, struct board_key *key)
{
    const char *const *flags = call->request.flags;
    const struct game_rules *rules = call->game->rules;
    const char *date = flags[FLAG_DAILY];
    int32_t daily = date == NULL ? 0 : date_today();
    if (date != NULL && date[0] != '\0' && !date_parse(date, &daily)) {
        return game_fail(&call->error, (struct game_position){0},
                         "--daily takes a date as YYYY-MM-DD, not '%s'", date);
    }
    const char *name =
        date != NULL && flags[FLAG_LEVEL] == NULL ? rules->daily_level : flags[FLAG_LEVEL];
    struct level *level = call_load_level(call->visitor, rules, name, &call->error);
    const struct game_outset outset = {flags[FLAG_HERO], flags[FLAG_TIER], true};
    const bool ok = level != NULL && board_key_choose(level, outset, daily, key, &call->error);
    key->is_open = flags[FLAG_OPEN] != NULL;
    level_release(level);
    return ok;
}

static void describe_entry(struct json *json, const char *key, const struct board_entry *entry)
{
    json_begin_object(json, key);
    json_number(json, "rank", entry->rank);
    json_text(json, "name", entry->name);
    json_number(json, "score", entry->score);
    json_bool(json, "won", entry->won);
    json_number(json, "time", entry->time);
    json_number(json, "replay", entry->result);
    json_end_object(json);
}

static void tell_page(struct call *call, const struct board_page *page)
{
    json_number(&call->json, "total", page->total);
    json_begin_array(&call->json, "board");
    for (const struct board_entry *entry = page->entries; entry < page->entries + page->count;
         entry++) {
        ADD_LINE(&call->out, "%" PRId64 ". %s: %" PRId64 " (replay %" PRId64 ")", entry->rank,
                 entry->name, entry->score, entry->result);
        describe_entry(&call->json, NULL, entry);
    }
    json_end_array(&call->json);
    if (page->own.rank != 0) {
        ADD_LINE(&call->out, tr("Your place is %lld of %lld, with %lld."),
                 (long long)page->own.rank, (long long)page->total, (long long)page->own.score);
        describe_entry(&call->json, "own", &page->own);
    } else {
        ADD_LINE(&call->out, "%s",
                 page->total == 0 ? tr("Nobody is on this board yet.")
                                  : tr("You are not on this board."));
        json_null(&call->json, "own");
    }
}

bool command_scores(struct call *call)
{
    struct board_key key = {0};
    struct board_page page;
    struct board_view view = {.viewer = call->visitor->player.id};
    if (!choose_board(call, &key) || !call_read_page(call, BOARD_PAGE_LIMIT, &view.skipped)) {
        return false;
    }
    const bool is_weekly = call->request.flags[FLAG_WEEK] != NULL && key.daily == 0;
    view.week = is_weekly ? board_week(time(NULL)) : BOARD_ALL_TIME;
    call_catch_up(call);
    if (!board_read(call->visitor->db, &key, view, &page, &call->error)) {
        return false;
    }
    call_tell_board(call, &key);
    ADD_LINE(&call->out, "%s%s:", is_weekly ? tr(", this week") : "",
             key.is_open ? tr(", the open board") : "");
    json_bool(&call->json, "open", key.is_open);
    tell_page(call, &page);
    return true;
}

bool command_replay(struct call *call)
{
    const struct visitor *visitor = call->visitor;
    int64_t result = 0;
    if (!call_read_number(call, 0, INT64_MAX, &result) ||
        !board_replay(visitor->db, result, visitor->player.id, time(NULL), &call->out,
                      &call->error)) {
        return false;
    }
    if (call->request.flags[FLAG_FILE] == NULL) {
        struct cli cli = visitor->cli;
        const struct game_source source = file_source("replay", &call->out);
        cli.options.given[OPTION_PLAIN] = true;
        call->status = cli_replay_source(&cli, &source);
        buffer_clear(&call->out);
    }
    return true;
}

static void tell_placing(struct call *call, const struct placing *placing)
{
    call_tell_board(call, &placing->board);
    buffer_add(&call->out, ". ");
    placing_tell(placing, &call->out);
    buffer_add_char(&call->out, '\n');
    json_bool(&call->json, "counted", placing->verdict == PLACING_COUNTED);
    json_number(&call->json, "rank", placing->all_time.rank);
}

bool command_submit(struct call *call)
{
    const struct visitor *visitor = call->visitor;
    const struct game_rules **games = cli_list_rules(&visitor->cli);
    struct buffer bytes = {0};
    struct placing placing;
    bool ok = call_read_input(call, SUBMIT_SIZE_LIMIT, &bytes);
    const struct submission submission = {games, file_source("stdin", &bytes), visitor->player.id,
                                          time(NULL), SUBMIT_WORK_MS};
    ok = ok && submit(visitor->db, &submission, &placing, &call->error);
    if (ok) {
        tell_placing(call, &placing);
    }
    buffer_free(&bytes);
    free((void *)games);
    return ok;
}
