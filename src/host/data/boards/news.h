/* Wins, records and bosses. */
#ifndef HOST_DATA_BOARDS_NEWS_H
#define HOST_DATA_BOARDS_NEWS_H

#include "host/data/accounts/players.h"
#include "host/data/boards/board_key.h"

enum { NEWS_LIMIT = 50 };

/* The database holds these numbers. */
enum news_kind { NEWS_WIN, NEWS_RECORD, NEWS_BOSS };

struct news_item {
    enum news_kind kind;
    int64_t time;
    char name[NAME_SIZE];
    char game[BOARD_WORD_SIZE];
    char subject[BOARD_TITLE_SIZE]; /* the name of the level or the boss, in English */
    int64_t shared;                 /* the number of the level if it is a shared one, else 0 */
    int32_t daily;
    int64_t score;
};

struct news {
    struct news_item items[NEWS_LIMIT]; /* the latest first */
    size_t count;
};

bool news_read(struct db *db, struct news *news, struct game_error *error);

/* Appends one translated sentence, without a newline or the game's title. */
void news_tell(const struct news_item *item, struct buffer *out);

/* Adds a player's item, once for each run, inside a transaction. Its `name` is not used. */
void news_add(struct db *db, int64_t player, uint64_t run, const struct news_item *item);

#endif
