/*
 * Follows a game that another process is playing, through its save and its journal. It only reads
 * and takes no lock, so it cannot slow the player.
 */
#ifndef STORE_GAMES_FOLLOWER_H
#define STORE_GAMES_FOLLOWER_H

#include "game/session.h"

struct follower;

enum follower_news {
    FOLLOWER_WAITING, /* nothing new: ask again later */
    FOLLOWER_MOVED,   /* by one command, whose events the session has */
    FOLLOWER_JOINED,  /* there is another session: the first, a new game, or one after a gap */
    FOLLOWER_FAILED,
};

/* Reads nothing yet. The save need not exist. */
struct follower *follower_open(const struct game_rules *rules, const char *save_path);

/* Releases it. */
void follower_close(struct follower *follower);

/* Takes one step after the player. Joining catches up with all that has been played. */
enum follower_news follower_next(struct follower *follower, struct game_error *error);

/* The game as far as it has been followed, borrowed until the next joining; NULL before any. */
struct session *follower_session(const struct follower *follower);

#endif
