/* Which board a game belongs on. */
#ifndef HOST_DATA_BOARDS_BOARD_KEY_H
#define HOST_DATA_BOARDS_BOARD_KEY_H

#include "game/session.h"

enum { BOARD_WORD_SIZE = 64, BOARD_TITLE_SIZE = 128 };

struct board_key {
    char game[BOARD_WORD_SIZE];
    char level[BOARD_TITLE_SIZE]; /* its id */
    uint64_t fingerprint;         /* a level that changes begins new boards */
    char hero[BOARD_WORD_SIZE];   /* an id; "" where there is none */
    char tier[BOARD_WORD_SIZE];
    int32_t daily; /* YYYYMMDD, or 0 */
    bool is_open;  /* the board of submitted replays and of games over --json */

    /* These follow from the above. The names are English, for tr. */
    char level_name[BOARD_TITLE_SIZE];
    char hero_name[BOARD_TITLE_SIZE];
    char tier_name[BOARD_TITLE_SIZE];
    bool lower_is_better;
};

/* That of a game, with `is_open` false. */
struct board_key board_key_of(const struct session *session);

/* That of a level, with no hero and no tier. */
struct board_key board_key_of_level(struct level *level, int32_t daily);

/* That of a game which would begin so. `{0}` is the level's own hero, with no tier. */
bool board_key_choose(struct level *level, struct game_outset outset, int32_t daily,
                      struct board_key *key, struct game_error *error);

#endif
