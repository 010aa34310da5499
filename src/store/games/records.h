/* One game's records, history and dailies. Adding the same result twice changes nothing. */
#ifndef STORE_GAMES_RECORDS_H
#define STORE_GAMES_RECORDS_H

#include "game/session.h"
#include "store/store.h"

enum {
    RECORDS_HISTORY_LIMIT = 100,
    RECORDS_REPLAY_LIMIT = 50, /* the last games that keep their replay */
    RECORDS_LEVEL_LIMIT = 1000,
    RECORDS_DAILY_LIMIT = 4000,
    RECORDS_REVEAL_LIMIT = 4000,
    RECORDS_CAUSE_SIZE = 96,
};

/* How one game went. */
struct result {
    char level[LEVEL_ID_SIZE];
    uint64_t run;
    int64_t time; /* seconds since 1970 */
    uint32_t seed;
    int32_t daily; /* YYYYMMDD, or 0 */
    int64_t score;
    int64_t reached;
    char cause[RECORDS_CAUSE_SIZE]; /* in English; may be empty */
    bool over;
    bool won;
    bool assisted;
    bool counts; /* it may set a record */
    bool lower_is_better;
    bool is_abandoned;    /* it is `over` because another game took its place */
    bool spoils;          /* help has shown a puzzle's solution */
    bool revealed;        /* it was given up, and the solution shown */
    bool is_seeded;       /* its puzzle was made from its seed */
    bool has_own_daily;   /* its level is not that of the game's daily */
    uint64_t fingerprint; /* of the level; 0 in a game from before there were any */
};

/* The best that was done on a level with one fingerprint. A puzzle has one once it is solved. */
struct record {
    char level[LEVEL_ID_SIZE];
    uint64_t run;
    int64_t time;
    int64_t score;
    bool won;             /* some game on it was won, even with help */
    bool has_best;        /* false when that is all */
    uint64_t fingerprint; /* 0 for a record of format 1 whose level has not been identified */
    bool is_spoilt;       /* the solution has been shown, so no later game sets a record */
    bool is_outdated;     /* the level has changed since, as far as versions_review has found */
    bool is_reviewed;     /* it has looked */
};

/* Each level has dailies and a streak of its own. "" stands for the level of the game's daily. */
struct daily_record {
    char level[LEVEL_ID_SIZE];
    int32_t date;
    int64_t score;
    bool won;
    bool has_best;
    bool is_finished;   /* by some attempt */
    uint64_t first_run; /* the first attempt in which a move was made */
};

/* A puzzle that was given up. */
struct reveal {
    uint64_t fingerprint;
    uint64_t run;
    uint32_t seed;
};

/* `{0}` is empty and ready. */
struct records {
    struct record *levels;
    size_t level_count;
    size_t level_capacity;
    struct result *history; /* finished games, oldest first */
    size_t history_count;
    size_t history_capacity;
    struct daily_record *dailies; /* oldest first */
    size_t daily_count;
    size_t daily_capacity;
    struct reveal *reveals; /* oldest first */
    size_t reveal_count;
    size_t reveal_capacity;
    int64_t played; /* games finished, ever */
    int64_t wins;
    bool has_guesses; /* of fingerprints, which should be written before the levels change */
};

/* What is known of a level with this fingerprint, or NULL. */
const struct record *records_find_version(const struct records *records, const char *level,
                                          uint64_t fingerprint);

/* Whether an entry says more than that a puzzle is spoilt. */
bool records_is_shown(const struct record *record);

/* What is known of a level as it is now, or NULL. */
const struct record *records_find(const struct records *records, const char *level);

/* Whether a level has a best score, and what it is. */
bool records_best(const struct records *records, const char *level, int64_t *best);

/* What the functions below call a session's level. */
const char *records_daily_level(const struct session *session);

/* The daily of a date, or NULL when it was not finished. */
const struct daily_record *records_daily(const struct records *records, const char *level,
                                         int32_t date);

/* Whether another attempt at this daily game came before the one of `run`. */
bool records_is_repeat(const struct records *records, const char *level, int32_t date,
                       uint64_t run);

/* How many days in a row, up to `today` or the day before, the daily was finished. */
int32_t records_streak(const struct records *records, const char *level, int32_t today);

/* Whether a game has had a move. One that keeps no log of them counts as having had one. */
bool records_was_played(const struct session *session);

/* How a session stands at `time`. */
struct result records_result(const struct session *session, int64_t time);

/* The same for a game that has ended, or else is being abandoned. */
struct result records_ending(const struct session *session, int64_t time);

/* Whether a game was played on this version of a level, as far as is known. */
bool records_are_comparable(const struct result *result, const char *level, uint64_t fingerprint);

/* Whether a result sets a record, where the best so far is `best` or there is none. */
bool records_beats(const struct result *result, bool has_best, int64_t best);

/* Keeps in `best`, which starts as zeros, what the records should know of an unfinished game. */
void records_keep_best(struct result *best, const struct session *session);

/* Takes a result in, finished or not. Returns whether anything changed. */
bool records_add(struct records *records, const struct result *result);

/* Whether a run is among the last games or holds a record, and so keeps its replay. */
bool records_keep_replay(const struct records *records, uint64_t run);

/* Reads a file into `{0}`, which stays so on an error. */
bool records_parse(const struct game_source *source, struct records *records,
                   struct game_error *error);

/* Writes that file into an empty buffer. */
void records_write(const struct records *records, struct buffer *out);

/* An independent copy. */
struct records records_copy(const struct records *records);

/* Releases them and leaves `{0}`. */
void records_free(struct records *records);

#endif
