#include "host/data/accounts/links.h"

#include "host/data/accounts/players_private.h"
#include "host/data/db/sql.h"
#include "store/disk/system_error.h"

#include <ctype.h>
#include <sys/random.h>

enum { LETTER_COUNT = LINK_CODE_SIZE - 2, HALF = LETTER_COUNT / 2, LIFETIME = LINK_MINUTES * 60 };

/* Thirty-two, so that a byte favours none, and no two that look alike. */
static const char letters[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/* Writes what was typed as a code is spelt. False when it has too few letters or too many. */
static bool spell(const char *typed, char code[LINK_CODE_SIZE])
{
    size_t length = 0;
    for (; *typed != '\0' && length < LINK_CODE_SIZE; typed++) {
        if (length == HALF) {
            code[length++] = '-';
        }
        if (*typed != '-' && !isspace((unsigned char)*typed)) {
            code[length++] = (char)toupper((unsigned char)*typed);
        }
    }
    code[LINK_CODE_SIZE - 1] = '\0';
    return length == LINK_CODE_SIZE - 1;
}

bool link_offer(struct db *db, int64_t player, int64_t now, char code[LINK_CODE_SIZE],
                struct game_error *error)
{
    char drawn[LETTER_COUNT + 1] = "";
    if (getrandom(drawn, LETTER_COUNT, 0) != LETTER_COUNT) {
        return system_fail(error, "getrandom");
    }
    for (size_t i = 0; i < LETTER_COUNT; i++) {
        drawn[i] = letters[(unsigned char)drawn[i] % (sizeof letters - 1)];
    }
    spell(drawn, code);
    sql_begin_write(db);
    const bool has_room =
        sql_number(db, QUERY("SELECT count(*) FROM keys WHERE player = ?", {NUMBER(player)})) <
            LINK_KEY_LIMIT ||
        game_fail(error, sql_nowhere, "an account has at most %d keys", LINK_KEY_LIMIT);
    sql_run(db, QUERY("REPLACE INTO links VALUES (?, ?, ?)",
                      {NUMBER(player), TEXT(code), NUMBER(now)}));
    return sql_end(db, has_room, error);
}

static bool may_guess(struct db *db, const char *address, int64_t now, struct game_error *error)
{
    sql_run(db, QUERY("DELETE FROM guesses WHERE time <= ?", {NUMBER(now - LIFETIME)}));
    const int64_t own =
        sql_number(db, QUERY("SELECT count(*) FROM guesses WHERE address = ?", {TEXT(address)}));
    return (own < LINK_GUESS_LIMIT &&
            sql_number(db, QUERY("SELECT count(*) FROM guesses")) < LINK_HOST_GUESS_LIMIT) ||
           game_fail(error, sql_nowhere, "too many wrong codes; try again in %d minutes",
                     LINK_MINUTES);
}

/* The player whose code it is, or 0. */
static int64_t use_up(struct db *db, const char *typed, int64_t now)
{
    char code[LINK_CODE_SIZE];
    sql_run(db, QUERY("DELETE FROM links WHERE time <= ?", {NUMBER(now - LIFETIME)}));
    return spell(typed, code)
               ? sql_number(
                     db, QUERY("DELETE FROM links WHERE code = ? RETURNING player", {TEXT(code)}))
               : 0;
}

bool link_accept(struct db *db, const char *code, const char *key, const char *address, int64_t now,
                 struct player *player, struct game_error *error)
{
    sql_begin_write(db);
    if (!may_guess(db, address, now, error)) {
        return sql_end(db, false, error);
    }
    const int64_t id = use_up(db, code, now);
    if (id == 0) {
        sql_run(db, QUERY("INSERT INTO guesses VALUES (?, ?)", {TEXT(address), NUMBER(now)}));
        return sql_end(db, true, error) &&
               game_fail(error, sql_nowhere, "that code is wrong, used or out of date");
    }
    return sql_end(db, player_add_key(db, id, key, error) && player_read(db, id, player, error),
                   error);
}
