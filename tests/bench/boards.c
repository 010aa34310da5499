/* How long a board takes to open on a large host, from a new connection as each visitor has. */
#include "game/memory.h"
#include "host/data/boards/boards_private.h"
#include "host/data/db/sql.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    PLAYERS = 100000,
    RESULTS = 1000000,
    BOARDS = 4,
    TRIES = 50,
    TARGET_MS = 20,
    NOW = 1798700000
};

#define COUNTING "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) "

static struct game_error error;

static void require(bool ok)
{
    if (!ok) {
        fprintf(stderr, "boards: %s\n", error.cause);
        exit(EXIT_FAILURE);
    }
}

static struct board_key key_of(int32_t board)
{
    return (struct board_key){"cards", "classic", .fingerprint = (uint64_t)board};
}

/* Every player is on every board, all in one week. On the first all tie, as at a puzzle's par. */
static void fill(struct db *db)
{
    sql_script(db,
               "PRAGMA cache_size = -400000; PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF");
    sql_begin_write(db);
    for (int32_t board = 0; board < BOARDS; board++) {
        const struct board_key key = key_of(board);
        board_add(db, &key);
    }
    sql_run(db,
            QUERY(COUNTING "INSERT INTO players (id, name, outline) SELECT i, 'p' || i, i FROM n",
                  {NUMBER(PLAYERS)}));
    sql_run(
        db,
        QUERY(COUNTING
              "INSERT INTO results SELECT i, i % ?2 + 1, i / ?2 % ?3 + 1, i, i, i, 1,"
              " ?4 + i / 100, i, iif(i / ?2 % ?3 = 0, 7, i * 2654435761 % 5003), 1, 0, '' FROM n",
              {NUMBER(RESULTS), NUMBER(PLAYERS), NUMBER(BOARDS), NUMBER(NOW)}));
    const int32_t weeks[] = {BOARD_ALL_TIME, board_week(NOW)};
    for (size_t i = 0; i < COUNT_OF(weeks); i++) {
        /* By player, so that a board's pages lie scattered as they would after real play. */
        sql_run(db, QUERY("INSERT INTO places SELECT board, ?, 0, -max(score), time, id, player"
                          " FROM results GROUP BY player, board",
                          {NUMBER(weeks[i])}));
    }
    require(sql_end(db, true, &error));
}

static double work_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static int compare(const void *left, const void *right)
{
    const double one = *(const double *)left;
    const double other = *(const double *)right;
    return (one > other) - (one < other);
}

static bool measure(const char *label, int32_t board, int32_t week, int64_t skipped)
{
    static struct board_page page;
    double times[TRIES];
    for (int32_t i = 0; i < TRIES; i++) {
        const struct board_key key = key_of(board);
        const struct board_view view = {week, 1 + i * (PLAYERS / TRIES), skipped};
        const double start = work_ms();
        struct db *db = db_open(sandbox_path(), &error);
        require(db != NULL && board_read(db, &key, view, &page, &error));
        times[i] = work_ms() - start;
        db_close(db);
        game_fail(&error, sql_nowhere, "the board is not whole");
        require(page.total == PLAYERS && page.count == BOARD_PAGE_LIMIT && page.own.rank > 0);
    }
    qsort(times, TRIES, sizeof *times, compare);
    printf("%-22s median %5.1f ms, worst %5.1f ms\n", label, times[TRIES / 2], times[TRIES - 1]);
    return times[TRIES - 1] <= TARGET_MS;
}

int main(void)
{
    struct db *db = db_create(sandbox_renew(), &error);
    require(db != NULL);
    fill(db);
    db_close(db);
    printf("%d players, %d results; target %d ms\n", PLAYERS, RESULTS, TARGET_MS);
    bool ok = measure("all time", 1, BOARD_ALL_TIME, 0);
    ok = measure("this week", 2, board_week(NOW), 0) && ok;
    ok = measure("the last page", 3, BOARD_ALL_TIME, PLAYERS - BOARD_PAGE_LIMIT) && ok;
    ok = measure("everyone tied", 0, BOARD_ALL_TIME, 0) && ok;
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
