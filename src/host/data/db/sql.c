#include "host/data/db/sql.h"

#include "game/utf8.h"

#include <sqlite3.h>

const struct game_position sql_nowhere = {0};

static void note(struct db *db, int code)
{
    if (db->failure == SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        db->failure = code;
    }
}

void sql_script(struct db *db, const char *text)
{
    if (db->failure == SQLITE_OK) {
        note(db, sqlite3_exec(db->connection, text, NULL, NULL, NULL));
    }
}

void sql_begin_read(struct db *db)
{
    sql_script(db, "BEGIN");
}

void sql_begin_write(struct db *db)
{
    sql_script(db, "BEGIN IMMEDIATE");
}

static void explain(int code, struct game_error *error)
{
    if (code == SQLITE_BUSY) {
        game_fail(error, sql_nowhere, "the host's database is busy; try again in a moment");
    } else if (code == SQLITE_FULL) {
        game_fail(error, sql_nowhere, "the host's database is full");
    } else {
        game_fail(error, sql_nowhere, "the host's database has failed: %s", sqlite3_errstr(code));
    }
    error->fault = GAME_FAULT_SYSTEM;
}

bool sql_end(struct db *db, bool ok, struct game_error *error)
{
    for (sqlite3_stmt *left; (left = sqlite3_next_stmt(db->connection, NULL)) != NULL;) {
        sqlite3_finalize(left);
    }
    if (ok && !sqlite3_get_autocommit(db->connection)) {
        sql_script(db, "COMMIT");
    }
    if (!sqlite3_get_autocommit(db->connection)) {
        sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
    }
    sqlite3_db_release_memory(db->connection); /* a visitor mostly plays, and needs no pages */
    const int failure = db->failure;
    db->failure = SQLITE_OK;
    if (failure != SQLITE_OK) {
        explain(failure, error);
    }
    return ok && failure == SQLITE_OK;
}

static int bind_value(sqlite3_stmt *statement, int place, const struct sql_value *value)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant */
    return value->text != NULL
               ? sqlite3_bind_text(statement, place, value->text, -1, SQLITE_TRANSIENT)
               : sqlite3_bind_int64(statement, place, value->number);
}

struct sql_rows sql_select(struct db *db, const struct sql_query *query)
{
    struct sql_rows rows = {db};
    if (db->failure == SQLITE_OK) {
        note(db, sqlite3_prepare_v2(db->connection, query->text, -1, &rows.statement, NULL));
    }
    for (int i = 0; i < sqlite3_bind_parameter_count(rows.statement); i++) {
        note(db, bind_value(rows.statement, i + 1, &query->values[i]));
    }
    return rows;
}

bool sql_next(struct sql_rows *rows)
{
    if (rows->db->failure != SQLITE_OK) {
        return false;
    }
    const int code = sqlite3_step(rows->statement);
    note(rows->db, code);
    rows->column = 0;
    return code == SQLITE_ROW;
}

int64_t sql_take_number(struct sql_rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

const char *sql_take_text(struct sql_rows *rows)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, rows->column++);
    return text == NULL ? "" : (const char *)text;
}

void sql_take_copy(struct sql_rows *rows, char *target, size_t size)
{
    utf8_copy(target, size, sql_take_text(rows));
}

int64_t sql_number(struct db *db, const struct sql_query *query)
{
    struct sql_rows rows = sql_select(db, query);
    const int64_t number = sql_next(&rows) ? sql_take_number(&rows) : 0;
    note(db, sqlite3_finalize(rows.statement));
    return number;
}

int64_t sql_run(struct db *db, const struct sql_query *query)
{
    sql_number(db, query);
    return db->failure == SQLITE_OK ? sqlite3_changes(db->connection) : 0;
}

bool sql_missing(struct game_error *error)
{
    error->fault = GAME_FAULT_MISSING;
    return false;
}
