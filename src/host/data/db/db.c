#include "host/data/db/db.h"

#include "game/memory.h"
#include "host/data/db/schema.h"
#include "host/data/db/sql.h"
#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/*
 * A commit reaches the disk before the outbox lets go of its result. The cache is small, since each
 * visitor has their own and the kernel's is shared.
 */
static const char settings[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                               "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                               "PRAGMA cache_size = -128; PRAGMA journal_size_limit = 8388608";

static struct db *connect_to(const char *directory, const char *path, int flags)
{
    struct db *db = memory_allocate(1, sizeof *db);
    db->directory = memory_copy_text(directory);
    db->failure = sqlite3_open_v2(path, &db->connection, SQLITE_OPEN_READWRITE | flags, NULL);
    db_set_patience(db, DB_PATIENCE_MS);
    return db;
}

static struct db *open_with(const char *directory, int flags, struct game_error *error)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/" DB_FILE, directory);
    struct db *db = NULL;
    if ((flags & SQLITE_OPEN_CREATE) != 0
            ? file_make_parents(path.bytes, error)
            : access(path.bytes, F_OK) == 0 || system_fail(error, path.bytes)) {
        db = connect_to(directory, path.bytes, flags);
        const bool is_known = schema_prepare(db, path.bytes, error);
        if (is_known) {
            sql_script(db, settings);
        }
        if (!sql_end(db, is_known, error)) {
            db_close(db);
            db = NULL;
        }
    }
    buffer_free(&path);
    return db;
}

struct db *db_create(const char *directory, struct game_error *error)
{
    return open_with(directory, SQLITE_OPEN_CREATE, error);
}

struct db *db_open(const char *directory, struct game_error *error)
{
    return open_with(directory, 0, error);
}

void db_close(struct db *db)
{
    if (db == NULL) {
        return;
    }
    sqlite3_close(db->connection);
    free(db->directory);
    free(db);
}

const char *db_directory(const struct db *db)
{
    return db->directory;
}

void db_set_patience(struct db *db, int32_t milliseconds)
{
    sqlite3_busy_timeout(db->connection, milliseconds);
}

/* One step is one transaction, and one that reads holds up no writer. */
bool db_backup(struct db *db, const char *path, struct game_error *error)
{
    struct buffer unfinished = {0};
    buffer_format(&unfinished, "%s.tmp", path);
    unlink(unfinished.bytes);
    struct db *copy = connect_to("", unfinished.bytes, SQLITE_OPEN_CREATE);
    sqlite3_backup *backup =
        copy->failure != SQLITE_OK
            ? NULL
            : sqlite3_backup_init(copy->connection, "main", db->connection, "main");
    const int code = backup == NULL ? SQLITE_CANTOPEN : sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    copy->failure = code == SQLITE_DONE ? SQLITE_OK : code;
    bool ok = sql_end(copy, true, error);
    db_close(copy);
    ok = ok && (rename(unfinished.bytes, path) == 0 || system_fail(error, path));
    unlink(unfinished.bytes);
    buffer_free(&unfinished);
    return ok;
}
