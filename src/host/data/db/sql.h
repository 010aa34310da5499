/*
 * Statements, for host/data alone. Their text is constant and all else is bound.
 *
 *     sql_begin_write(db);
 *     sql_run(db, QUERY("DELETE FROM links WHERE player = ?", {NUMBER(player)}));
 *     return sql_end(db, true, error);
 *
 * After a failure the statements that follow do nothing and find nothing, and sql_end tells of it.
 */
#ifndef HOST_DATA_DB_SQL_H
#define HOST_DATA_DB_SQL_H

#include "host/data/db/db.h"

enum { SQL_VALUE_LIMIT = 14 };

struct sql_value {
    const char *text; /* NULL for a number */
    int64_t number;
};

struct sql_query {
    const char *text;
    struct sql_value values[SQL_VALUE_LIMIT];
};

#define NUMBER(value)                                                                              \
    {                                                                                              \
        NULL, (int64_t)(value)                                                                     \
    }
#define TEXT(value)                                                                                \
    {                                                                                              \
        (value), 0                                                                                 \
    }
#define QUERY(...) (&(const struct sql_query){__VA_ARGS__})

/* A query's rows, good until the transaction ends. */
struct sql_rows {
    struct db *db;
    struct sqlite3_stmt *statement;
    int column; /* the next to be taken */
};

struct db {
    struct sqlite3 *connection;
    char *directory;
    int failure; /* the transaction's first, as SQLite's code */
};

/* The place of an error that is about no file. */
extern const struct game_position sql_nowhere;

/* Begins a transaction that sees one moment, and waits for nobody. */
void sql_begin_read(struct db *db);

void sql_begin_write(struct db *db);

/* Commits if `ok` and nothing has failed, and says whether it did. A failure replaces `error`. */
bool sql_end(struct db *db, bool ok, struct game_error *error);

/* Runs several statements that take no values. */
void sql_script(struct db *db, const char *text);

/* Runs a statement, and returns how many rows it changed. */
int64_t sql_run(struct db *db, const struct sql_query *query);

/* The first column of the first row, or 0 when there is none. */
int64_t sql_number(struct db *db, const struct sql_query *query);

/* Stands before the first row. */
struct sql_rows sql_select(struct db *db, const struct sql_query *query);

bool sql_next(struct sql_rows *rows);

/* These take the row's columns in order. */
int64_t sql_take_number(struct sql_rows *rows);
const char *sql_take_text(struct sql_rows *rows);
void sql_take_copy(struct sql_rows *rows, char *target, size_t size);

/* Marks an error as GAME_FAULT_MISSING, and returns false. */
bool sql_missing(struct game_error *error);

#endif
