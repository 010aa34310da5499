/*
 * The host's database, DIR/host.db. A connection belongs to one thread. Reading never waits for a
 * writer; writing waits DB_PATIENCE_MS at most, and then fails with GAME_FAULT_SYSTEM.
 *
 * In host/data `now` is seconds since 1970, and a refusal is a game_error for tr_error, whose
 * fault is GAME_FAULT_MISSING when there is no such thing.
 */
#ifndef HOST_DATA_DB_DB_H
#define HOST_DATA_DB_DB_H

#include "game/buffer.h"

#define DB_FILE "host.db"

enum { DB_PATIENCE_MS = 2000 };

struct db;

/* Opens the database of a host's folder, and makes it if it is missing. NULL on an error. */
struct db *db_create(const char *directory, struct game_error *error);

/* The same, but it must be there. One of a newer schema is GAME_FAULT_TOO_NEW. */
struct db *db_open(const char *directory, struct game_error *error);

/* Takes NULL. */
void db_close(struct db *db);

/* The host's folder. */
const char *db_directory(const struct db *db);

/* Changes how long a write waits for another. */
void db_set_patience(struct db *db, int32_t milliseconds);

/* Copies the database as of one moment, while others play. */
bool db_backup(struct db *db, const char *path, struct game_error *error);

#endif
