#include "host/data/db/schema.h"

#include "game/memory.h"
#include "host/data/db/sql.h"

enum { SCRIPT_LIMIT = 6 }; /* of one version */

/* Deleting a player or a shared level takes all that hangs on it along. */
#define OF(table) " INTEGER REFERENCES " table " ON DELETE CASCADE"

/* clang-format off */
#define TALLY_NEW " INSERT INTO tallies VALUES (new.board, new.week, new.demerit, NOT new.is_hidden)" \
    " ON CONFLICT DO UPDATE SET count = count + excluded.count;"
#define UNTALLY_OLD " UPDATE tallies SET count = count - 1 WHERE NOT old.is_hidden" \
    " AND board = old.board AND week = old.week AND demerit = old.demerit;"

static const char accounts[] =
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, outline TEXT UNIQUE,"
    "  is_banned INTEGER DEFAULT 0, refuses_watchers INTEGER DEFAULT 0);"
    "CREATE TABLE keys (key TEXT PRIMARY KEY, player" OF("players") ") WITHOUT ROWID;"
    "CREATE INDEX keys_by_player ON keys (player);"
    /* When accounts were made, which deleting one does not undo. */
    "CREATE TABLE arrivals (time INTEGER);"
    "CREATE TABLE links (player" OF("players") " PRIMARY KEY, code TEXT UNIQUE, time INTEGER);"
    "CREATE TABLE guesses (address TEXT, time INTEGER);";

static const char levels[] =
    "CREATE TABLE shared (id INTEGER PRIMARY KEY AUTOINCREMENT, author" OF("players") ","
    "  game TEXT, name TEXT, description TEXT, time INTEGER, fingerprint INTEGER,"
    "  players INTEGER DEFAULT 0, text TEXT, UNIQUE (game, fingerprint));"
    "CREATE INDEX shared_by_author ON shared (author);"
    "CREATE INDEX shared_by_players ON shared (players);"
    "CREATE TABLE plays (player" OF("players") ", shared" OF("shared") ","
    "  PRIMARY KEY (player, shared)) WITHOUT ROWID;"
    "CREATE INDEX plays_by_level ON plays (shared);"
    "CREATE TRIGGER count_play AFTER INSERT ON plays BEGIN"
    "  UPDATE shared SET players = players + 1 WHERE id = new.shared; END;"
    "CREATE TRIGGER uncount_play AFTER DELETE ON plays BEGIN"
    "  UPDATE shared SET players = players - 1 WHERE id = old.shared; END;";

static const char boards[] =
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, game TEXT, level TEXT, fingerprint INTEGER,"
    "  is_open INTEGER, daily INTEGER, hero TEXT, tier TEXT, level_name TEXT, hero_name TEXT,"
    "  tier_name TEXT, lower_is_better INTEGER, shared" OF("shared") ","
    "  UNIQUE (game, level, fingerprint, is_open, daily, hero, tier));"
    "CREATE TABLE results (id INTEGER PRIMARY KEY AUTOINCREMENT, player" OF("players") ","
    "  board" OF("boards") ", run INTEGER, moves_mark INTEGER, end_mark INTEGER, verdict INTEGER,"
    "  time INTEGER, seed INTEGER, score INTEGER, reached INTEGER, won INTEGER, cause TEXT,"
    "  UNIQUE (player, run, moves_mark));"
    "CREATE INDEX results_by_board ON results (board);"
    "CREATE INDEX results_by_moves ON results (moves_mark);"
    "CREATE INDEX results_by_end ON results (end_mark);"
    /* In the order of rank, so that a page is one range. */
    "CREATE TABLE places (board" OF("boards") ", week INTEGER, is_hidden INTEGER, demerit INTEGER,"
    "  time INTEGER, result INTEGER, player" OF("players") ","
    "  PRIMARY KEY (board, week, is_hidden, demerit, time, result),"
    "  UNIQUE (player, board, week)) WITHOUT ROWID;"
    /* How many are shown with each score, so that a rank is not counted place by place. */
    "CREATE TABLE tallies (board" OF("boards") ", week INTEGER, demerit INTEGER, count INTEGER,"
    "  PRIMARY KEY (board, week, demerit)) WITHOUT ROWID;"
    "CREATE TRIGGER add_place AFTER INSERT ON places BEGIN" TALLY_NEW " END;"
    "CREATE TRIGGER move_place AFTER UPDATE ON places BEGIN" UNTALLY_OLD TALLY_NEW " END;"
    "CREATE TRIGGER drop_place AFTER DELETE ON places BEGIN" UNTALLY_OLD " END;"
    "CREATE TABLE attempts (player" OF("players") ", game TEXT, level TEXT, daily INTEGER,"
    "  run INTEGER, is_over INTEGER, PRIMARY KEY (player, game, level, daily)) WITHOUT ROWID;";

/* A replay is its head, the text of its level and its tail. */
static const char replays[] =
    "CREATE TABLE texts (id INTEGER PRIMARY KEY, hash INTEGER, text TEXT);"
    "CREATE INDEX texts_by_hash ON texts (hash);"
    "CREATE TABLE replays (result" OF("results") " PRIMARY KEY, text INTEGER, head TEXT, tail TEXT);"
    "CREATE INDEX replays_by_text ON replays (text);"
    "CREATE TRIGGER drop_text AFTER DELETE ON replays BEGIN DELETE FROM texts WHERE id = old.text"
    "  AND NOT EXISTS (SELECT 1 FROM replays WHERE text = old.text); END;";

static const char news[] =
    "CREATE TABLE news (id INTEGER PRIMARY KEY, player" OF("players") ", shared" OF("shared") ","
    "  run INTEGER, kind INTEGER, time INTEGER, game TEXT, subject TEXT, daily INTEGER,"
    "  score INTEGER, UNIQUE (player, run, kind, subject));";
/* clang-format on */

/* Each leads from the version before it to its own. A released one never changes. */
static const char *const versions[][SCRIPT_LIMIT] = {
    {accounts, levels, boards, replays, news, "PRAGMA user_version = 1"},
};

static int64_t read_version(struct db *db)
{
    return sql_number(db, QUERY("PRAGMA user_version"));
}

bool schema_prepare(struct db *db, const char *path, struct game_error *error)
{
    const int64_t newest = (int64_t)COUNT_OF(versions);
    int64_t version = read_version(db);
    if (version < newest) {
        sql_script(db, "PRAGMA journal_mode = WAL");
        sql_begin_write(db);
        version = read_version(db); /* another process may have been quicker */
    }
    for (; version >= 0 && version < newest; version++) {
        for (size_t i = 0; i < SCRIPT_LIMIT && versions[version][i] != NULL; i++) {
            sql_script(db, versions[version][i]);
        }
    }
    if (version != newest) {
        game_fail(error, (struct game_position){path, 0, 0},
                  "the database is from a newer Troika: its schema is version %d, and this one "
                  "knows up to %d",
                  (int)version, (int)newest);
        error->fault = GAME_FAULT_TOO_NEW;
    }
    return sql_end(db, version == newest, error);
}
