/* Levels that players have published. One never changes, so its board stays true. */
#ifndef HOST_DATA_BOARDS_SHARED_H
#define HOST_DATA_BOARDS_SHARED_H

#include "host/data/accounts/players.h"
#include "host/data/boards/board_key.h"

enum {
    SHARED_SIZE_LIMIT = 64 * 1024, /* bytes of one */
    SHARED_PLAYER_LIMIT = 20,      /* levels of one player */
    SHARED_PAGE_LIMIT = 50,
    SHARED_DESCRIPTION_SIZE = 256,
};

struct shared_level {
    int64_t id;
    char game[BOARD_WORD_SIZE];
    char name[BOARD_TITLE_SIZE];
    char description[SHARED_DESCRIPTION_SIZE];
    int64_t author;
    char author_name[NAME_SIZE];
    int64_t time;
    int64_t players; /* how many have made a move on it */
};

enum shared_order { SHARED_NEW, SHARED_MOST_PLAYED };

struct shared_page {
    struct shared_level levels[SHARED_PAGE_LIMIT];
    size_t count;
    int64_t total;
};

/* Publishes a level's text, unless it has a mistake, or plays as one that is published already. */
bool shared_publish(struct db *db, int64_t author, const struct game_rules *rules, const char *text,
                    int64_t now, int64_t *id, struct game_error *error);

/* `game` is NULL for all. */
bool shared_browse(struct db *db, const char *game, enum shared_order order, int64_t skipped,
                   struct shared_page *page, struct game_error *error);

/* Replaces `text` with a level's, as it was published. */
bool shared_text(struct db *db, const struct game_rules *rules, int64_t id, struct buffer *text,
                 struct game_error *error);

/* Notes that a player has played a level, inside a transaction. */
void shared_note_play(struct db *db, int64_t id, int64_t player);

/* The level, to play through any slot or to give to board_key_choose. NULL on an error. */
struct level *shared_load(struct db *db, const struct game_rules *rules, int64_t id,
                          struct game_error *error);

/* Removes one with its boards. `author` is whose it must be, or 0 for the operator. */
bool shared_remove(struct db *db, int64_t id, int64_t author, struct game_error *error);

/* The number of the shared level that a level's id names, or 0. */
int64_t shared_number(const char *level);

#endif
