/* One game in play, whichever game it is. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H

#include "game/level.h"

enum { SESSION_MOVE_LIMIT = 200000 }; /* a longer game goes on, but leaves no replay */

struct session;

/* All that a game begins from, beside its level. */
struct session_start {
    uint32_t seed;
    int32_t daily; /* the date of a daily game as YYYYMMDD, else 0 */
    uint64_t run;  /* any number that tells this game from others; no rule sees it */
    const struct profile *profile; /* NULL for a fresh one; a daily game ignores it */
};

/* Begins a game. The session takes its own reference to the level and copies the profile. */
struct session *session_create(struct level *level, const struct session_start *start);

/* Ends it. Takes NULL. */
void session_destroy(struct session *session);

/* Plays a command. NULL accepts it; a refusal changes nothing and leaves no events. */
const struct game_refusal *session_apply(struct session *session,
                                         const struct game_command *command);

/* The same for a command as the line protocol spells it. */
const struct game_refusal *session_apply_line(struct session *session, const char *line);

/* What the last command did. */
const struct game_events *session_events(const struct session *session);

/* Replaces `events` with those that a command would bring, less the secret ones. */
const struct game_refusal *session_preview(const struct session *session,
                                           const struct game_command *command,
                                           struct game_events *events);

/*
 * Takes the last move back where the level rewinds, and plays the game's own `undo` verb where it
 * has one. Pointers into the old state die.
 */
const struct game_refusal *session_undo(struct session *session);

/* Replaces `commands` with the game's legal ones: none once it is over. */
void session_list_legal(const struct session *session, struct game_commands *commands);

/* Does a few milliseconds of pending work and returns the progress, up to GAME_SETTLED. */
int32_t session_settle(struct session *session);

/* Writes the protocol's `state` object, after finishing any pending work. */
void session_describe(struct session *session, struct json *json, const char *key);

/* How the game stands. */
struct game_status session_status(const struct session *session);

/* The state, for the functions of the game's own header. */
const void *session_state(const struct session *session);

/* The game's table. */
const struct game_rules *session_rules(const struct session *session);

/* The level, borrowed. */
struct level *session_level(const struct session *session);

/* What the game began from. Its profile is never NULL. */
const struct session_start *session_origin(const struct session *session);

/* Every accepted command so far, or NULL when the game is endless or outgrew its log. */
const struct game_commands *session_moves(const struct session *session);

/* A number that grows with every change, for telling whether a save is stale. */
uint64_t session_revision(const struct session *session);

/* The seed of the game that follows one on `seed`. */
uint32_t session_next_seed(uint32_t seed);

/* The seed of the daily game on a date, given as YYYYMMDD. */
uint32_t session_daily_seed(int32_t date);

/* Writes a snapshot, with its level, into an empty buffer. */
void session_save(const struct session *session, struct buffer *out);

/* Reads a snapshot. NULL on an error, whose fault is GAME_FAULT_DAMAGED or GAME_FAULT_TOO_NEW. */
struct session *session_load(const struct game_rules *rules, const struct game_source *source,
                             struct game_error *error);

/* Which of `games`, a list that ends with NULL, a level, save or replay is for. NULL on an error.
 */
const struct game_rules *session_identify(const struct game_rules *const *games,
                                          const struct game_source *source,
                                          struct game_error *error);

#endif
