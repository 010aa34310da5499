#include "host/data/boards/news.h"

#include "host/data/db/sql.h"
#include "text/translate.h"

enum { KEPT = 1000 };

void news_add(struct db *db, int64_t player, uint64_t run, const struct news_item *item)
{
    sql_run(db, QUERY("REPLACE INTO news SELECT NULL, id, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?"
                      " FROM players WHERE id = ?",
                      {NUMBER(item->shared), NUMBER(run), NUMBER(item->kind), NUMBER(item->time),
                       TEXT(item->game), TEXT(item->subject), NUMBER(item->daily),
                       NUMBER(item->score), NUMBER(player)}));
    sql_run(db,
            QUERY("DELETE FROM news WHERE id <= (SELECT max(id) FROM news) - ?", {NUMBER(KEPT)}));
}

bool news_read(struct db *db, struct news *news, struct game_error *error)
{
    sql_begin_read(db);
    struct sql_rows rows = sql_select(
        db, QUERY("SELECT kind, time, name, game, subject, shared, daily, score FROM news"
                  " CROSS JOIN players ON players.id = player WHERE NOT is_banned"
                  " ORDER BY news.id DESC LIMIT ?",
                  {NUMBER(NEWS_LIMIT)}));
    for (news->count = 0; sql_next(&rows); news->count++) {
        struct news_item *item = &news->items[news->count];
        item->kind = (enum news_kind)sql_take_number(&rows);
        item->time = sql_take_number(&rows);
        sql_take_copy(&rows, item->name, sizeof item->name);
        sql_take_copy(&rows, item->game, sizeof item->game);
        sql_take_copy(&rows, item->subject, sizeof item->subject);
        item->shared = sql_take_number(&rows);
        item->daily = (int32_t)sql_take_number(&rows);
        item->score = sql_take_number(&rows);
    }
    return sql_end(db, true, error);
}

void news_tell(const struct news_item *item, struct buffer *out)
{
    const char *subject = item->shared != 0 ? item->subject : tr(item->subject);
    const long long score = item->score;
    if (item->kind == NEWS_BOSS) {
        buffer_format(out, tr("%s beat a boss: %s."), item->name, subject);
    } else if (item->daily != 0) {
        buffer_format(out,
                      item->kind == NEWS_WIN ? tr("%s won the daily with %lld.")
                                             : tr("%s topped the daily with %lld."),
                      item->name, score);
    } else {
        buffer_format(out,
                      item->kind == NEWS_WIN ? tr("%s won %s with %lld.")
                                             : tr("%s set a record on %s: %lld."),
                      item->name, subject, score);
    }
}
