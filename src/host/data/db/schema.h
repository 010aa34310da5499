/* The tables. */
#ifndef HOST_DATA_DB_SCHEMA_H
#define HOST_DATA_DB_SCHEMA_H

#include "host/data/db/db.h"

/* Brings a database to this program's version. One that is there already is only read. */
bool schema_prepare(struct db *db, const char *path, struct game_error *error);

#endif
