#include "host/data/boards/shared.h"

#include "game/utf8.h"
#include "host/data/db/sql.h"
#include "store/levels/levels.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NAME_PREFIX "shared/"
#define ID_PREFIX "made/" NAME_PREFIX
#define SHOWN                                                                                      \
    " FROM shared CROSS JOIN players ON players.id = author"                                       \
    " WHERE NOT is_banned AND ?1 IN ('', game)"
#define PAGE(order)                                                                                \
    "SELECT shared.id, game, shared.name, description, author, players.name, time, players" SHOWN  \
    " ORDER BY " order " LIMIT ?2 OFFSET ?3"

enum { KIBIBYTE = 1024, DECIMAL = 10 };

int64_t shared_number(const char *level)
{
    if (strncmp(level, ID_PREFIX, strlen(ID_PREFIX)) != 0) {
        return 0;
    }
    char *end = NULL;
    const char *digits = level + strlen(ID_PREFIX);
    const int64_t number = strtoll(digits, &end, DECIMAL);
    return *digits >= '1' && *digits <= '9' && *end == '\0' ? number : 0;
}

/* Lists show these words to everyone, so nothing in them may be for a terminal to obey. */
static void copy_harmless(char *target, size_t size, const char *text)
{
    struct buffer shown = {0};
    while (*text != '\0' && shown.length < size) {
        const uint32_t character = utf8_next(&text);
        utf8_add(&shown, character == '\n' || character == '\t' ? ' ' : utf8_harmless(character));
    }
    utf8_copy(target, size, buffer_text(&shown));
    buffer_free(&shown);
}

static bool add(struct db *db, int64_t author, struct level *level, const char *text, int64_t now,
                int64_t *id, struct game_error *error)
{
    const char *game = level_rules(level)->name;
    const uint64_t fingerprint = level_fingerprint(level);
    struct shared_level shown;
    copy_harmless(shown.name, sizeof shown.name, level_info(level)->name);
    copy_harmless(shown.description, sizeof shown.description, level_info(level)->description);
    const int64_t twin =
        sql_number(db, QUERY("SELECT id FROM shared WHERE game = ? AND fingerprint = ?",
                             {TEXT(game), NUMBER(fingerprint)}));
    if (twin != 0) {
        return game_fail(error, sql_nowhere, "this level is published already, as number %lld",
                         (long long)twin);
    }
    if (sql_number(db, QUERY("SELECT count(*) FROM shared WHERE author = ?", {NUMBER(author)})) >=
        SHARED_PLAYER_LIMIT) {
        return game_fail(error, sql_nowhere,
                         "a player shares at most %d levels; withdraw one first",
                         SHARED_PLAYER_LIMIT);
    }
    *id = sql_number(db,
                     QUERY("INSERT INTO shared VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?) RETURNING id",
                           {NUMBER(author), TEXT(game), TEXT(shown.name), TEXT(shown.description),
                            NUMBER(now), NUMBER(fingerprint), TEXT(text)}));
    return true;
}

bool shared_publish(struct db *db, int64_t author, const struct game_rules *rules, const char *text,
                    int64_t now, int64_t *id, struct game_error *error)
{
    if (strlen(text) > SHARED_SIZE_LIMIT) {
        return game_fail(error, sql_nowhere, "a shared level has at most %d KiB",
                         SHARED_SIZE_LIMIT / KIBIBYTE);
    }
    struct level *level = levels_from_text(rules, "untitled", text, error);
    bool ok = level != NULL && level_prove(level, error);
    if (ok) {
        sql_begin_write(db);
        ok = sql_end(db, add(db, author, level, text, now, id, error), error);
    }
    level_release(level);
    return ok;
}

bool shared_browse(struct db *db, const char *game, enum shared_order order, int64_t skipped,
                   struct shared_page *page, struct game_error *error)
{
    game = game == NULL ? "" : game;
    sql_begin_read(db);
    struct sql_rows rows =
        sql_select(db, QUERY(order == SHARED_NEW ? PAGE("shared.id DESC")
                                                 : PAGE("players DESC, shared.id DESC"),
                             {TEXT(game), NUMBER(SHARED_PAGE_LIMIT), NUMBER(skipped)}));
    for (page->count = 0; sql_next(&rows); page->count++) {
        struct shared_level *level = &page->levels[page->count];
        level->id = sql_take_number(&rows);
        sql_take_copy(&rows, level->game, sizeof level->game);
        sql_take_copy(&rows, level->name, sizeof level->name);
        sql_take_copy(&rows, level->description, sizeof level->description);
        level->author = sql_take_number(&rows);
        sql_take_copy(&rows, level->author_name, sizeof level->author_name);
        level->time = sql_take_number(&rows);
        level->players = sql_take_number(&rows);
    }
    page->total = sql_number(db, QUERY("SELECT count(*)" SHOWN, {TEXT(game)}));
    return sql_end(db, true, error);
}

static bool fail_missing(int64_t id, struct game_error *error)
{
    game_fail(error, sql_nowhere, "there is no shared level number %lld", (long long)id);
    return sql_missing(error);
}

bool shared_text(struct db *db, const struct game_rules *rules, int64_t id, struct buffer *text,
                 struct game_error *error)
{
    sql_begin_read(db);
    struct sql_rows rows = sql_select(
        db, QUERY("SELECT text" SHOWN " AND shared.id = ?2", {TEXT(rules->name), NUMBER(id)}));
    const bool is_found = sql_next(&rows);
    buffer_clear(text);
    buffer_add(text, is_found ? sql_take_text(&rows) : "");
    return sql_end(db, is_found || fail_missing(id, error), error);
}

struct level *shared_load(struct db *db, const struct game_rules *rules, int64_t id,
                          struct game_error *error)
{
    struct buffer name = {0};
    struct buffer text = {0};
    buffer_format(&name, NAME_PREFIX "%" PRId64, id);
    struct level *level = shared_text(db, rules, id, &text, error)
                              ? levels_from_text(rules, name.bytes, text.bytes, error)
                              : NULL;
    buffer_free(&text);
    buffer_free(&name);
    return level;
}

void shared_note_play(struct db *db, int64_t id, int64_t player)
{
    sql_run(db,
            QUERY("INSERT OR IGNORE INTO plays SELECT players.id, shared.id FROM players, shared"
                  " WHERE players.id = ? AND shared.id = ?",
                  {NUMBER(player), NUMBER(id)}));
}

bool shared_remove(struct db *db, int64_t id, int64_t author, struct game_error *error)
{
    sql_begin_write(db);
    const int64_t removed =
        sql_run(db, QUERY("DELETE FROM shared WHERE id = ? AND ? IN (0, author)",
                          {NUMBER(id), NUMBER(author)}));
    return sql_end(db, removed > 0 || fail_missing(id, error), error);
}
