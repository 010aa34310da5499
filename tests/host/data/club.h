/* A host's data in the sandbox, and visitors who play on it. Each fails the test if it cannot. */
#ifndef HOST_DATA_CLUB_H
#define HOST_DATA_CLUB_H

#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "host/data/boards/boards.h"
#include "host/data/boards/report.h"
#include "host/data/census.h"
#include "host/data/intake/courier.h"
#include "store/games/slot.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CLUB_PUZZLE "puzzles/01-first-steps" /* of Cards */
#define CLUB_SOLUTION "move right, move right"

/* Fails unless a call fails, with these words in club_error. */
#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(club_error.cause, words);                                                  \
    } while (0)

extern struct db *club_db;
extern struct game_error club_error;

/* Begins again in an empty sandbox. */
void club_renew(void);

/* Makes an account whose key is its name. */
struct player club_join(const char *name);

struct census club_census(void);

/* Good until the next call. */
const struct board_page *club_board(const struct board_key *key, int32_t week, int64_t viewer);

/* Enters a game that was never played, as its score and time. */
void club_enter(int64_t player, const struct board_key *key, int64_t score, int64_t time);

struct club_visit {
    struct store *store;
    struct presence *presence;
    struct courier *courier;
    struct slot *slot;
    const struct game_rules *rules;
};

struct club_visit club_arrive(const struct player *player, const struct game_rules *rules,
                              bool is_open);
void club_leave(struct club_visit *visit);

struct session *club_begin(struct club_visit *visit, const char *level, uint32_t seed,
                           int32_t daily);

/* Has a bot play on, to the end or for so many moves. */
void club_play(struct session *session, const char *bot, int32_t move_limit);

/* Waits until the game, which is over, has been entered. */
struct placing club_placing(struct club_visit *visit);

#endif
