/* Reading the boards. Each has one entry a player, their best; of equal scores the earlier leads.
 */
#ifndef HOST_DATA_BOARDS_BOARDS_H
#define HOST_DATA_BOARDS_BOARDS_H

#include "host/data/accounts/players.h"
#include "host/data/boards/board_key.h"

enum { BOARD_ALL_TIME = 0, BOARD_PAGE_LIMIT = 100 };

struct board_entry {
    int64_t rank;   /* from 1; 0 when there is no entry */
    int64_t result; /* for board_replay */
    int64_t player;
    char name[NAME_SIZE];
    int64_t score;
    int64_t reached;
    int64_t time;
    bool won;
};

struct board_view {
    int32_t week;    /* BOARD_ALL_TIME or a board_week. A daily has only the first */
    int64_t viewer;  /* a player, or 0 */
    int64_t skipped; /* entries above the page */
};

struct board_page {
    struct board_entry entries[BOARD_PAGE_LIMIT];
    size_t count;
    int64_t total;
    struct board_entry own; /* the viewer's, on this page or not */
};

/* The week of a time, from Monday in UTC. The one before is one less. */
int32_t board_week(int64_t time);

/* A board that nobody is on is empty, and no error. */
bool board_read(struct db *db, const struct board_key *key, struct board_view view,
                struct board_page *page, struct game_error *error);

/* Replaces `text` with an entry's replay, for replay_open. A daily's is refused while it is closed.
 */
bool board_replay(struct db *db, int64_t result, int64_t viewer, int64_t now, struct buffer *text,
                  struct game_error *error);

/*
 * Whether a viewer may see games of this board, live or replayed: always, unless it is a daily's
 * and neither their own attempt nor the day is over. The error says so.
 */
bool board_may_see(struct db *db, const struct board_key *key, int64_t viewer, int64_t now,
                   struct game_error *error);

/* `{0}` is empty; free `keys`. */
struct board_list {
    struct board_key *keys;
    size_t count;
    size_t capacity;
};

/* The boards of a level that have had an entry: by hero and tier, then the latest dailies. */
bool board_list(struct db *db, struct level *level, bool is_open, struct board_list *list,
                struct game_error *error);

#endif
