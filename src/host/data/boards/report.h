/* All that the database needs to know of a game, so that entering it plays and parses nothing. */
#ifndef HOST_DATA_BOARDS_REPORT_H
#define HOST_DATA_BOARDS_REPORT_H

#include "host/data/boards/placing.h"
#include "store/games/observer.h"

struct report {
    int64_t player;
    struct board_key board;
    /* As far as the player's own files tell. PLACING_PENDING for a daily that has only begun. */
    enum placing_verdict verdict;
    struct result result;
    bool is_puzzle;
    uint64_t moves_mark;  /* the same for the same moves from the same seed */
    uint64_t end_mark;    /* the same for games that end alike, by whatever detours */
    struct buffer replay; /* empty unless it counts */
};

/* Judges what a player's records have taken in. */
struct report report_make(int64_t player, const struct credit *credit, bool is_open);

/* The `moves_mark` of a game. */
uint64_t report_mark_moves(const struct session *session);

/* Writes a report into an empty buffer. */
void report_write(const struct report *report, struct buffer *out);

/* Reads one. Nothing is left to free on an error. */
bool report_parse(const char *path, const struct buffer *bytes, struct report *report,
                  struct game_error *error);

void report_free(struct report *report);

#endif
