/* A session's insides, for the files that write and read one. */
#ifndef GAME_CORE_SESSION_PRIVATE_H
#define GAME_CORE_SESSION_PRIVATE_H

#include "game/core/move_log.h"
#include "game/core/session_listener.h"
#include "game/stored.h"

struct session {
    const struct game_rules *rules;
    struct level *level;
    struct session_start start;
    struct profile profile;
    void *state;
    struct game_events events;
    bool is_logging;
    struct move_log log;
    uint64_t revision;
    struct session_listener listener;
};

/* A session that has everything but a state. */
struct session *session_allocate(struct level *level, const struct session_start *start);

/* Puts the game back before its first move. */
void session_reset(struct session *session);

/* The hash that the log keeps of the present state. */
uint32_t session_hash(const struct session *session);

/* Writes what saves and replays both start with: the envelope, the start and the level. */
void session_write_origin(const struct session *session, const struct stored_format *format,
                          struct buffer *out);

/* Reads that into a session with no state, and gives the number of moves. NULL on an error. */
struct session *session_read_origin(const struct game_rules *rules, struct ini *ini,
                                    size_t *move_count, struct game_error *error);

/* The program wrote the file, so whatever is wrong in it is damage, unless it is too new. */
void session_blame_file(struct game_error *error);

#endif
