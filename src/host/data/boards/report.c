#include "host/data/boards/report.h"

#include "game/core/fingerprint.h"
#include "game/core/referee.h"
#include "game/replay.h"
#include "game/stored.h"
#include "game/utf8.h"
#include "host/data/boards/shared.h"
#include "store/date.h"
#include "store/games/replays.h"
#include "store/games/reveals.h"
#include "store/levels/released.h"

#include <string.h>

/* The file is this text, a zero byte and the replay. */
static const struct stored_format report_format = {"report", 1, true};

#define MEMBER(type, member) FIELD(FIELD_##type, struct report, member)

static const struct field report_fields[] = {
    {"player", MEMBER(NUMBER, player), 1, INT64_MAX},
    {"game", MEMBER(TEXT, board.game)},
    {"level", MEMBER(TEXT, board.level)},
    {"fingerprint", MEMBER(BITS, board.fingerprint)},
    {"hero", MEMBER(TEXT, board.hero)},
    {"tier", MEMBER(TEXT, board.tier)},
    {"daily", MEMBER(NUMBER, board.daily), 0, DATE_LAST},
    {"open", MEMBER(BOOL, board.is_open)},
    {"level_name", MEMBER(TEXT, board.level_name)},
    {"hero_name", MEMBER(TEXT, board.hero_name)},
    {"tier_name", MEMBER(TEXT, board.tier_name)},
    {"lower_is_better", MEMBER(BOOL, board.lower_is_better)},
    {"verdict", MEMBER(NUMBER, verdict), 0, PLACING_TOO_LONG},
    {"run", MEMBER(BITS, result.run)},
    {"time", MEMBER(NUMBER, result.time), 0, INT64_MAX},
    {"seed", MEMBER(NUMBER, result.seed), 0, UINT32_MAX},
    {"score", MEMBER(NUMBER, result.score), -INT64_MAX, INT64_MAX},
    {"reached", MEMBER(NUMBER, result.reached), -INT64_MAX, INT64_MAX},
    {"won", MEMBER(BOOL, result.won)},
    {"cause", MEMBER(TEXT, result.cause)},
    {"puzzle", MEMBER(BOOL, is_puzzle)},
    {"moves_mark", MEMBER(BITS, moves_mark)},
    {"end_mark", MEMBER(BITS, end_mark)},
    {0},
};

uint64_t report_mark_moves(const struct session *session)
{
    const struct game_commands *moves = session_moves(session);
    uint64_t mark =
        random_mix(level_fingerprint(session_level(session)), session_origin(session)->seed);
    for (size_t i = 0; moves != NULL && i < moves->count; i++) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(session_rules(session)->verbs, &moves->items[i], text);
        mark = fingerprint_text(mark, text);
    }
    return mark;
}

/* A drawn puzzle is the same one on every seed. */
static uint64_t mark_end(const struct session *session, const struct result *result)
{
    const struct game_level_info *info = level_info(session_level(session));
    const uint64_t digest = session_rules(session)->digest(session_state(session));
    const uint64_t mark =
        random_mix(random_mix(result->fingerprint, (int64_t)digest), result->score);
    return info->has_goal && !info->is_seeded ? mark : random_mix(mark, result->seed);
}

static bool is_repeat(const struct credit *credit)
{
    const struct result *result = credit->result;
    return result->daily != 0 &&
           records_is_repeat(credit->records, result->has_own_daily ? result->level : "",
                             result->daily, result->run);
}

/* Also when the solution was shown in an earlier game. */
static bool is_assisted(const struct credit *credit)
{
    const struct result *result = credit->result;
    const struct record *record =
        records_find_version(credit->records, result->level, result->fingerprint);
    return result->assisted || (record != NULL && record->is_spoilt) ||
           reveals_hold(credit->records, result);
}

static bool is_start_earned(const struct session *session)
{
    const struct game_referee *referee = session_rules(session)->referee;
    return referee == NULL ||
           referee->is_earned(level_data(session_level(session)), session_origin(session)->profile);
}

static enum placing_verdict judge_ending(const struct credit *credit)
{
    const struct result *result = credit->result;
    const bool is_shipped = released_has(session_level(credit->ended));
    if (!is_shipped && shared_number(result->level) == 0) {
        return PLACING_NO_BOARD;
    }
    if (is_repeat(credit)) {
        return PLACING_REPEAT;
    }
    if (result->daily != 0 && result->daily != date_of_time(replays_start_time(result->run))) {
        return PLACING_OTHER_DAY;
    }
    if (is_assisted(credit)) {
        return PLACING_ASSISTED;
    }
    if (is_shipped && !is_start_earned(credit->ended)) {
        return PLACING_ODD_START;
    }
    return result->counts ? PLACING_COUNTED : PLACING_NO_SCORE;
}

struct report report_make(int64_t player, const struct credit *credit, bool is_open)
{
    const struct session *ended = credit->ended;
    struct report report = {player, .result = *credit->result};
    if (ended == NULL) {
        utf8_copy(report.board.game, sizeof report.board.game, credit->rules->name);
        utf8_copy(report.board.level, sizeof report.board.level, report.result.level);
        report.board.daily = report.result.daily;
        report.verdict =
            report.board.daily == 0 || is_repeat(credit) ? PLACING_NO_BOARD : PLACING_PENDING;
        return report;
    }
    report.board = board_key_of(ended);
    report.board.is_open = is_open;
    report.verdict = judge_ending(credit);
    report.is_puzzle = level_info(session_level(ended))->has_goal;
    report.moves_mark = report_mark_moves(ended);
    report.end_mark = mark_end(ended, &report.result);
    if (report.verdict == PLACING_COUNTED &&
        !(replay_write(ended, &report.replay) && report.replay.length <= INI_FILE_LIMIT / 2)) {
        buffer_free(&report.replay);
        report.verdict = PLACING_TOO_LONG;
    }
    return report;
}

void report_write(const struct report *report, struct buffer *out)
{
    stored_begin(out, &report_format);
    ini_write_section(out, "report", "");
    fields_write(out, report_fields, report, &(struct report){0});
    stored_seal(out);
    buffer_add_char(out, '\0');
    buffer_add(out, buffer_text(&report->replay));
}

bool report_parse(const char *path, const struct buffer *bytes, struct report *report,
                  struct game_error *error)
{
    const char *text = buffer_text(bytes);
    const size_t length = strlen(text);
    struct ini *ini = stored_open(&report_format, path, text, length, error);
    *report = (struct report){0};
    const bool ok =
        ini != NULL && fields_read(ini_find(ini, "report", ""), report_fields, report, error);
    if (ok && length < bytes->length) {
        buffer_add(&report->replay, text + length + 1);
    }
    ini_free(ini);
    return ok;
}

void report_free(struct report *report)
{
    buffer_free(&report->replay);
}
