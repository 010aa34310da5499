#include "host/data/boards/boards_private.h"

#include "game/memory.h"
#include "host/data/boards/replay_store.h"
#include "host/data/boards/shared.h"
#include "host/data/db/sql.h"
#include "store/date.h"

enum {
    DAY = 24 * 60 * 60,
    WEEK = 7 * DAY,
    FIRST_MONDAY = -3 * DAY, /* 1970 began on a Thursday */
    LIST_LIMIT = 200,
};

#define KEY_COLUMNS                                                                                \
    "game, level, fingerprint, is_open, daily, hero, tier, level_name, hero_name, tier_name, "     \
    "lower_is_better"
#define ENTRY_COLUMNS "result, places.player, name, score, reached, results.time, won"
#define ENTRY_JOINS                                                                                \
    " JOIN results ON results.id = result JOIN players ON players.id = places.player"
#define SHOWN " FROM places WHERE board = ?1 AND week = ?2 AND is_hidden = 0"
#define TALLY "SELECT coalesce(sum(count), 0) FROM tallies WHERE board = ?1 AND week = ?2"

int32_t board_week(int64_t time)
{
    return (int32_t)((time - FIRST_MONDAY) / WEEK) + 1;
}

int64_t board_find(struct db *db, const struct board_key *key)
{
    return sql_number(
        db, QUERY("SELECT id FROM boards WHERE game = ? AND level = ? AND fingerprint = ?"
                  " AND is_open = ? AND daily = ? AND hero = ? AND tier = ?",
                  {TEXT(key->game), TEXT(key->level), NUMBER(key->fingerprint),
                   NUMBER(key->is_open), NUMBER(key->daily), TEXT(key->hero), TEXT(key->tier)}));
}

int64_t board_add(struct db *db, const struct board_key *key)
{
    sql_run(db, QUERY("INSERT OR IGNORE INTO boards (" KEY_COLUMNS ", shared)"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                      {TEXT(key->game), TEXT(key->level), NUMBER(key->fingerprint),
                       NUMBER(key->is_open), NUMBER(key->daily), TEXT(key->hero), TEXT(key->tier),
                       TEXT(key->level_name), TEXT(key->hero_name), TEXT(key->tier_name),
                       NUMBER(key->lower_is_better), NUMBER(shared_number(key->level))}));
    return board_find(db, key);
}

static struct board_key take_key(struct sql_rows *rows)
{
    struct board_key key = {0};
    sql_take_copy(rows, key.game, sizeof key.game);
    sql_take_copy(rows, key.level, sizeof key.level);
    key.fingerprint = (uint64_t)sql_take_number(rows);
    key.is_open = sql_take_number(rows);
    key.daily = (int32_t)sql_take_number(rows);
    sql_take_copy(rows, key.hero, sizeof key.hero);
    sql_take_copy(rows, key.tier, sizeof key.tier);
    sql_take_copy(rows, key.level_name, sizeof key.level_name);
    sql_take_copy(rows, key.hero_name, sizeof key.hero_name);
    sql_take_copy(rows, key.tier_name, sizeof key.tier_name);
    key.lower_is_better = sql_take_number(rows);
    return key;
}

struct board_key board_key_read(struct db *db, int64_t board)
{
    struct sql_rows rows =
        sql_select(db, QUERY("SELECT " KEY_COLUMNS " FROM boards WHERE id = ?", {NUMBER(board)}));
    return sql_next(&rows) ? take_key(&rows) : (struct board_key){0};
}

bool board_list(struct db *db, struct level *level, bool is_open, struct board_list *list,
                struct game_error *error)
{
    const struct board_key key = board_key_of_level(level, 0);
    sql_begin_read(db);
    struct sql_rows rows =
        sql_select(db, QUERY("SELECT " KEY_COLUMNS
                             " FROM boards WHERE game = ? AND level = ? AND fingerprint = ?"
                             " AND is_open = ? AND EXISTS (SELECT 1 FROM places WHERE board = id)"
                             " ORDER BY daily > 0, daily DESC, hero, tier LIMIT ?",
                             {TEXT(key.game), TEXT(key.level), NUMBER(key.fingerprint),
                              NUMBER(is_open), NUMBER(LIST_LIMIT)}));
    list->count = 0;
    while (sql_next(&rows)) {
        list->keys =
            memory_reserve(list->keys, &list->capacity, list->count + 1, sizeof *list->keys);
        list->keys[list->count++] = take_key(&rows);
    }
    return sql_end(db, true, error);
}

static struct board_entry take_entry(struct sql_rows *rows, int64_t rank)
{
    struct board_entry entry = {rank};
    entry.result = sql_take_number(rows);
    entry.player = sql_take_number(rows);
    sql_take_copy(rows, entry.name, sizeof entry.name);
    entry.score = sql_take_number(rows);
    entry.reached = sql_take_number(rows);
    entry.time = sql_take_number(rows);
    entry.won = sql_take_number(rows);
    return entry;
}

void board_read_own(struct db *db, int64_t board, struct board_view view, struct board_entry *own,
                    int64_t *total)
{
    *total = sql_number(db, QUERY(TALLY, {NUMBER(board), NUMBER(view.week)}));
    struct sql_rows rows = sql_select(
        db, QUERY("SELECT " ENTRY_COLUMNS ", demerit FROM places" ENTRY_JOINS
                  " WHERE places.player = ? AND places.board = ? AND week = ? AND is_hidden = 0",
                  {NUMBER(view.viewer), NUMBER(board), NUMBER(view.week)}));
    if (!sql_next(&rows)) {
        *own = (struct board_entry){0};
        return;
    }
    *own = take_entry(&rows, 0);
    const int64_t demerit = sql_take_number(&rows);
    own->rank = sql_number(db, QUERY("SELECT (" TALLY " AND demerit < ?3)"
                                     " + (SELECT count(*)" SHOWN " AND demerit = ?3 AND time < ?4)"
                                     " + (SELECT count(*)" SHOWN
                                     " AND demerit = ?3 AND time = ?4 AND result <= ?5)",
                                     {NUMBER(board), NUMBER(view.week), NUMBER(demerit),
                                      NUMBER(own->time), NUMBER(own->result)}));
}

bool board_read(struct db *db, const struct board_key *key, struct board_view view,
                struct board_page *page, struct game_error *error)
{
    view.week = key->daily != 0 ? BOARD_ALL_TIME : view.week;
    sql_begin_read(db);
    const int64_t board = board_find(db, key);
    struct sql_rows rows = sql_select(
        db,
        QUERY("SELECT " ENTRY_COLUMNS " FROM (SELECT demerit, time, result, player" SHOWN
              " ORDER BY demerit, time, result LIMIT ? OFFSET ?) AS places" ENTRY_JOINS
              " ORDER BY demerit, places.time, result",
              {NUMBER(board), NUMBER(view.week), NUMBER(BOARD_PAGE_LIMIT), NUMBER(view.skipped)}));
    for (page->count = 0; sql_next(&rows); page->count++) {
        page->entries[page->count] = take_entry(&rows, view.skipped + (int64_t)page->count + 1);
    }
    board_read_own(db, board, view, &page->own, &page->total);
    return sql_end(db, true, error);
}

static bool is_open_to(struct db *db, const struct board_key *key, int64_t viewer, int64_t now,
                       struct game_error *error)
{
    return key->daily < date_of_time(now) ||
           sql_number(db, QUERY("SELECT is_over FROM attempts"
                                " WHERE player = ? AND game = ? AND level = ? AND daily = ?",
                                {NUMBER(viewer), TEXT(key->game), TEXT(key->level),
                                 NUMBER(key->daily)})) ||
           game_fail(error, sql_nowhere,
                     "this daily stays hidden until your own attempt, or the day, is over");
}

bool board_may_see(struct db *db, const struct board_key *key, int64_t viewer, int64_t now,
                   struct game_error *error)
{
    sql_begin_read(db);
    return sql_end(db, is_open_to(db, key, viewer, now, error), error);
}

bool board_replay(struct db *db, int64_t result, int64_t viewer, int64_t now, struct buffer *text,
                  struct game_error *error)
{
    sql_begin_read(db);
    const struct board_key key = board_key_read(
        db, sql_number(db, QUERY("SELECT board FROM results WHERE id = ?", {NUMBER(result)})));
    buffer_clear(text);
    return sql_end(
        db, is_open_to(db, &key, viewer, now, error) && replay_store_read(db, result, text, error),
        error);
}
