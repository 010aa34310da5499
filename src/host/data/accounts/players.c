#include "host/data/accounts/players_private.h"

#include "host/data/db/sql.h"
#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

enum { HOUR = 3600, OPEN_FOLDER_LIMIT = 8 };

const char *player_folder(const char *directory, int64_t player, struct buffer *path)
{
    buffer_clear(path);
    buffer_format(path, "%s/players/%" PRId64, directory, player);
    return path->bytes;
}

bool player_read(struct db *db, int64_t id, struct player *player, struct game_error *error)
{
    struct sql_rows rows =
        sql_select(db, QUERY("SELECT name, is_banned, refuses_watchers FROM players WHERE id = ?",
                             {NUMBER(id)}));
    if (!sql_next(&rows)) {
        game_fail(error, sql_nowhere, "there is no such player");
        return sql_missing(error);
    }
    *player = (struct player){id};
    sql_take_copy(&rows, player->name, sizeof player->name);
    player->is_banned = sql_take_number(&rows);
    player->refuses_watchers = sql_take_number(&rows);
    return true;
}

static int64_t find_key(struct db *db, const char *key)
{
    return sql_number(db, QUERY("SELECT player FROM keys WHERE key = ?", {TEXT(key)}));
}

bool player_by_key(struct db *db, const char *key, struct player *player, struct game_error *error)
{
    sql_begin_read(db);
    return sql_end(db, player_read(db, find_key(db, key), player, error), error);
}

bool player_by_id(struct db *db, int64_t id, struct player *player, struct game_error *error)
{
    sql_begin_read(db);
    return sql_end(db, player_read(db, id, player, error), error);
}

/* The player whose name looks like this one. There is at most one. */
static bool find_likeness(struct db *db, const char *name, struct player *player)
{
    struct game_error ignored;
    struct buffer outline = {0};
    name_outline(name, &outline);
    const int64_t id = sql_number(
        db, QUERY("SELECT id FROM players WHERE outline = ?", {TEXT(buffer_text(&outline))}));
    buffer_free(&outline);
    return player_read(db, id, player, &ignored);
}

static bool find_name(struct db *db, const char *name, struct player *player,
                      struct game_error *error)
{
    struct player found;
    if (!find_likeness(db, name, &found) || !name_is_same(found.name, name)) {
        game_fail(error, sql_nowhere, "no player is called '%s'", name);
        return sql_missing(error);
    }
    *player = found;
    return true;
}

bool player_by_name(struct db *db, const char *name, struct player *player,
                    struct game_error *error)
{
    sql_begin_read(db);
    return sql_end(db, find_name(db, name, player, error), error);
}

static bool give_name(struct db *db, int64_t id, const char *name, struct game_error *error)
{
    struct player other = {0};
    if (!name_check(name, error)) {
        return false;
    }
    if (find_likeness(db, name, &other) && other.id != id) {
        return name_is_same(name, other.name)
                   ? game_fail(error, sql_nowhere, "the name '%s' is taken", other.name)
                   : game_fail(error, sql_nowhere, "that looks too much like '%s', which is taken",
                               other.name);
    }
    struct buffer outline = {0};
    name_outline(name, &outline);
    sql_run(db, QUERY("UPDATE players SET name = ?, outline = ? WHERE id = ?",
                      {TEXT(name), TEXT(outline.bytes), NUMBER(id)}));
    buffer_free(&outline);
    return true;
}

bool player_add_key(struct db *db, int64_t id, const char *key, struct game_error *error)
{
    return sql_run(db, QUERY("INSERT OR IGNORE INTO keys VALUES (?, ?)", {TEXT(key), NUMBER(id)})) >
               0 ||
           game_fail(error, sql_nowhere, "this key has an account already");
}

static bool count_arrival(struct db *db, int32_t hourly_limit, int64_t now,
                          struct game_error *error)
{
    sql_run(db, QUERY("DELETE FROM arrivals WHERE time <= ?", {NUMBER(now - HOUR)}));
    sql_run(db, QUERY("INSERT INTO arrivals VALUES (?)", {NUMBER(now)}));
    return sql_number(db, QUERY("SELECT count(*) FROM arrivals")) <= hourly_limit ||
           game_fail(error, sql_nowhere,
                     "this host has reached its limit of new accounts an hour, %d; try again later",
                     hourly_limit);
}

/* Skips the numbers of folders that a restored database knows nothing of. */
static int64_t add_row(struct db *db, struct buffer *folder)
{
    int64_t id =
        sql_number(db, QUERY("SELECT seq FROM sqlite_sequence WHERE name = 'players'")) + 1;
    while (file_exists(player_folder(db->directory, id, folder))) {
        id++;
    }
    sql_run(db, QUERY("INSERT INTO players (id) VALUES (?)", {NUMBER(id)}));
    return id;
}

bool player_create(struct db *db, const char *key, const char *name, int32_t hourly_limit,
                   int64_t now, struct player *player, struct game_error *error)
{
    struct buffer folder = {0};
    struct player made;
    sql_begin_write(db);
    const int64_t id = add_row(db, &folder);
    const bool is_fit = player_add_key(db, id, key, error) &&
                        count_arrival(db, hourly_limit, now, error) &&
                        give_name(db, id, name, error) && player_read(db, id, &made, error);
    const bool ok = sql_end(db, is_fit, error);
    if (ok) {
        struct game_error ignored; /* the store tries again, and warns */
        buffer_add(&folder, "/.");
        file_make_parents(folder.bytes, &ignored);
        *player = made;
    }
    buffer_free(&folder);
    return ok;
}

bool player_rename(struct db *db, struct player *player, const char *name, struct game_error *error)
{
    struct player renamed;
    sql_begin_write(db);
    const bool ok =
        give_name(db, player->id, name, error) && player_read(db, player->id, &renamed, error);
    if (!sql_end(db, ok, error)) {
        return false;
    }
    *player = renamed;
    return true;
}

bool player_refuse_watchers(struct db *db, struct player *player, bool refuses,
                            struct game_error *error)
{
    sql_begin_write(db);
    sql_run(db, QUERY("UPDATE players SET refuses_watchers = ? WHERE id = ?",
                      {NUMBER(refuses), NUMBER(player->id)}));
    const bool ok = sql_end(db, true, error);
    player->refuses_watchers = ok ? refuses : player->refuses_watchers;
    return ok;
}

bool player_ban(struct db *db, const char *name, bool is_banned, struct player *player,
                struct game_error *error)
{
    sql_begin_write(db);
    const bool is_found = find_name(db, name, player, error);
    if (is_found) {
        sql_run(db, QUERY("UPDATE players SET is_banned = ? WHERE id = ?",
                          {NUMBER(is_banned), NUMBER(player->id)}));
        sql_run(db, QUERY("UPDATE places SET is_hidden = ? WHERE player = ?",
                          {NUMBER(is_banned), NUMBER(player->id)}));
        sql_run(db, QUERY("DELETE FROM links WHERE player = ?", {NUMBER(player->id)}));
        player->is_banned = is_banned;
    }
    return sql_end(db, is_found, error);
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

/* The files go before the commit: after a crash there is still an account, to ask again. */
bool player_delete(struct db *db, int64_t player, struct game_error *error)
{
    struct buffer folder = {0};
    player_folder(db->directory, player, &folder);
    sql_begin_write(db);
    bool ok = true;
    if (sql_run(db, QUERY("DELETE FROM players WHERE id = ?", {NUMBER(player)})) > 0) {
        ok = nftw(folder.bytes, remove_file, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS) == 0 ||
             errno == ENOENT || system_fail(error, folder.bytes);
    }
    buffer_free(&folder);
    return sql_end(db, ok, error);
}
