#include "host/data/boards/replay_store.h"

#include "game/core/fingerprint.h"
#include "host/data/db/sql.h"

#include <string.h>

static int64_t add_text(struct db *db, const char *text)
{
    struct sql_query query = {"SELECT id FROM texts WHERE hash = ? AND text = ?",
                              {NUMBER(fingerprint_text(0, text)), TEXT(text)}};
    const int64_t known = sql_number(db, &query);
    query.text = "INSERT INTO texts (hash, text) VALUES (?, ?) RETURNING id";
    return known != 0 ? known : sql_number(db, &query);
}

static const char *find_or_end(const char *text, const char *part)
{
    const char *found = strstr(text, part);
    return found != NULL ? found : text + strlen(text);
}

void replay_store_add(struct db *db, int64_t result, const char *replay)
{
    const char *start = find_or_end(replay, "\n[level ");
    const char *tail = find_or_end(start, "\n[moves]");
    struct buffer head = {0};
    struct buffer level = {0};
    buffer_add_bytes(&head, replay, (size_t)(start - replay));
    buffer_add_bytes(&level, start, (size_t)(tail - start));
    const int64_t text = add_text(db, buffer_text(&level));
    sql_run(db, QUERY("INSERT INTO replays VALUES (?, ?, ?, ?)",
                      {NUMBER(result), NUMBER(text), TEXT(buffer_text(&head)), TEXT(tail)}));
    buffer_free(&level);
    buffer_free(&head);
}

bool replay_store_read(struct db *db, int64_t result, struct buffer *out, struct game_error *error)
{
    struct sql_rows rows =
        sql_select(db, QUERY("SELECT head, texts.text, tail FROM replays"
                             " JOIN texts ON texts.id = replays.text WHERE result = ?",
                             {NUMBER(result)}));
    if (!sql_next(&rows)) {
        game_fail(error, sql_nowhere, "that game is no longer on the board");
        return sql_missing(error);
    }
    buffer_add(out, sql_take_text(&rows));
    buffer_add(out, sql_take_text(&rows));
    buffer_add(out, sql_take_text(&rows));
    return true;
}
