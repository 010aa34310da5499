/* The replays that finished games leave. */
#ifndef STORE_GAMES_REPLAYS_H
#define STORE_GAMES_REPLAYS_H

#include "store/games/shelf.h"

/* A number for a new run. It starts with the time, from which its replay is named. */
uint64_t replays_new_run(int64_t time);

/* That time, in seconds since 1970. */
int64_t replays_start_time(uint64_t run);

/* Replaces `path` with that of a run's replay. False when there is no such file. */
bool replays_find(const struct store *store, const struct game_rules *rules, uint64_t run,
                  struct buffer *path);

/* Writes a finished game's replay, once its result is in the shelf's records. */
bool replays_write(const struct shelf *shelf, const struct session *session,
                   struct game_error *error);

/* Removes the replays that earlier records kept and the shelf's do not, once those are written. */
void replays_prune(const struct shelf *shelf, const struct records *before);

#endif
