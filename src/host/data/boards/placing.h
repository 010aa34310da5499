/* What became of a finished game. */
#ifndef HOST_DATA_BOARDS_PLACING_H
#define HOST_DATA_BOARDS_PLACING_H

#include "host/data/boards/board_key.h"

/* The database holds these numbers. */
enum placing_verdict {
    PLACING_PENDING, /* it has not been entered yet */
    PLACING_COUNTED,
    PLACING_NO_SCORE, /* an unsolved puzzle, or no points */
    PLACING_ASSISTED,
    PLACING_REPEAT,    /* not the daily's first attempt */
    PLACING_OTHER_DAY, /* a daily that was not begun on its day */
    PLACING_NO_BOARD,  /* the level is neither shipped nor shared */
    PLACING_ODD_START, /* play on shipped levels leaves no such inheritance */
    PLACING_TOO_LONG,  /* it has no replay */
};

/* Where the player stands on a board. */
struct standing {
    int64_t rank; /* 0 when not on it */
    int64_t total;
    bool is_this_game; /* else an earlier one did as well */
};

struct placing {
    enum placing_verdict verdict;
    struct board_key board;
    struct standing all_time;
    struct standing week; /* zeros for a daily */
};

/* Appends it as one translated sentence, without a newline. */
void placing_tell(const struct placing *placing, struct buffer *out);

/* Makes an error of why a game does not count, and returns false. */
bool placing_fail(enum placing_verdict verdict, struct game_error *error);

#endif
