#include "host/data/census.h"

#include "game/utf8.h"
#include "host/data/boards/placing.h"
#include "host/data/db/sql.h"
#include "host/data/intake/outbox.h"
#include "host/data/presence/presence.h"
#include "store/disk/system_error.h"

#include <stdlib.h>

bool census_take(struct db *db, struct census *census, struct game_error *error)
{
    struct guest_list list = {0};
    presence_list(db, &list);
    *census = (struct census){.waiting = (int64_t)outbox_weigh(db->directory).count};
    for (size_t i = 0; i < list.count; i++) {
        census->playing += list.guests[i].is_playing;
    }
    free(list.guests);
    sql_begin_read(db);
    census->schema = sql_number(db, QUERY("PRAGMA user_version"));
    census->players = sql_number(db, QUERY("SELECT count(*) FROM players"));
    census->banned = sql_number(db, QUERY("SELECT count(*) FROM players WHERE is_banned"));
    census->results = sql_number(db, QUERY("SELECT count(*) FROM results"));
    census->levels = sql_number(db, QUERY("SELECT count(*) FROM shared"));
    census->bytes = sql_number(
        db, QUERY("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"));
    return sql_end(db, true, error);
}

/* The format has no escapes, so its separators become underscores. */
static void add_value(struct buffer *line, const char *text)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        const bool separates = character == ':' || character == '=' || character < ' ';
        utf8_add(line, separates ? '_' : utf8_harmless(character));
    }
}

bool census_write_xlog(struct db *db, FILE *out, struct game_error *error)
{
    static const char *const keys[] = {"name",  "game",      "level",   "hero",    "tier",
                                       "daily", "seed",      "points",  "reached", "won",
                                       "death", "starttime", "endtime", "board",   NULL};
    struct buffer line = {0};
    sql_begin_read(db);
    struct sql_rows rows = sql_select(
        db,
        QUERY(
            "SELECT name, game, level, hero, tier, daily, seed, score, reached, won, cause,"
            " run >> 32 & 0xFFFFFFFF, time, iif(verdict != ?, 'none', iif(is_open, 'open', 'main'))"
            " FROM results CROSS JOIN players ON players.id = player"
            " CROSS JOIN boards ON boards.id = board ORDER BY results.id",
            {NUMBER(PLACING_COUNTED)}));
    while (!ferror(out) && sql_next(&rows)) {
        buffer_clear(&line);
        for (size_t i = 0; keys[i] != NULL; i++) {
            buffer_format(&line, "%s%s=", i == 0 ? "" : ":", keys[i]);
            add_value(&line, sql_take_text(&rows));
        }
        fprintf(out, "%s\n", line.bytes);
    }
    buffer_free(&line);
    return sql_end(db, (fflush(out) == 0 && !ferror(out)) || system_fail(error, "xlog"), error);
}
