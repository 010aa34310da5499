#include "host/data/boards/placing.h"

#include "text/translate.h"

static const char *const reasons[] = {
    [PLACING_NO_SCORE] = GAME_TEXT("this game has no score that counts"),
    [PLACING_ASSISTED] = GAME_TEXT("help was taken"),
    [PLACING_REPEAT] = GAME_TEXT("only a daily's first attempt counts"),
    [PLACING_OTHER_DAY] = GAME_TEXT("a daily counts only on its own day"),
    [PLACING_NO_BOARD] = GAME_TEXT("this level has none"),
    [PLACING_ODD_START] = GAME_TEXT("no play leads to this start"),
    [PLACING_TOO_LONG] = GAME_TEXT("the game is too long for a replay"),
};

void placing_tell(const struct placing *placing, struct buffer *out)
{
    const long long rank = placing->all_time.rank;
    const long long total = placing->all_time.total;
    const long long week_rank = placing->week.rank;
    const long long week_total = placing->week.total;
    if (placing->verdict == PLACING_PENDING) {
        buffer_add(out, tr("The result is on its way to the board."));
    } else if (placing->verdict != PLACING_COUNTED) {
        buffer_format(out, tr("Not on the board: %s."), tr(reasons[placing->verdict]));
    } else if (rank == 0) {
        buffer_add(out, tr("The result has been entered."));
    } else if (placing->board.daily != 0) {
        buffer_format(out, tr("Place %lld of %lld in this daily."), rank, total);
    } else if (placing->all_time.is_this_game) {
        buffer_format(out, tr("Place %lld of %lld this week, %lld of %lld for all time."),
                      week_rank, week_total, rank, total);
    } else if (placing->week.is_this_game) {
        buffer_format(out, tr("Place %lld of %lld this week."), week_rank, week_total);
    } else {
        buffer_format(out, tr("Your best this week stays at place %lld of %lld."), week_rank,
                      week_total);
    }
}

bool placing_fail(enum placing_verdict verdict, struct game_error *error)
{
    return game_fail(error, (struct game_position){0}, "the replay does not count: %s",
                     tr(reasons[verdict]));
}
