/* A replay is a level, a start, the commands and a hash after each. It needs no other file. */
#ifndef GAME_REPLAY_H
#define GAME_REPLAY_H

#include "game/session.h"

struct replay;

/* Writes a session's game so far into an empty buffer. False when it has kept no moves. */
bool replay_write(const struct session *session, struct buffer *out);

/* Reads a replay and stands before its first move. NULL on an error. */
struct replay *replay_open(const struct game_rules *rules, const struct game_source *source,
                           struct game_error *error);

/* Releases it. Takes NULL. */
void replay_close(struct replay *replay);

/* The game as far as it has been played, borrowed. The pointer is the same until replay_close. */
struct session *replay_session(const struct replay *replay);

/* How many moves it holds. */
size_t replay_length(const struct replay *replay);

/* How many have been played. */
size_t replay_position(const struct replay *replay);

/*
 * Plays forwards or backwards until `position` moves are played. Fails at the first move that is
 * refused or leads elsewhere than it did, and names it.
 */
bool replay_seek(struct replay *replay, size_t position, struct game_error *error);

#endif
