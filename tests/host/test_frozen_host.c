/* A host as its first release left it: see tests/frozen/README.md. */
#include "host/asking.h"
#include "store/disk/file.h"

#include <sqlite3.h>
#include <string.h>

#define FROZEN "tests/frozen/host-1"

static int thaw(void **unused)
{
    (void)unused;
    struct buffer script = {0};
    struct game_error error;
    sqlite3 *db = NULL;
    sandpit_prepare();
    assert_non_null(sandbox_run("cp " FROZEN
                                "/host.ini \"$HOST_DIR\" && mkdir \"$HOST_DIR/data\" && "
                                "cp -R " FROZEN "/outbox \"$HOST_DIR/data\""));
    assert_true(file_read(FROZEN "/host.sql", &script, &error));
    assert_int_equal(sqlite3_open(sandpit_path("data/host.db"), &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, script.bytes, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    buffer_free(&script);
    return 0;
}

TEST(its_settings_and_accounts_hold)
{
    assert_contains(ask(0, AS "ann help"), "The Old Mill\nWelcome in.\n");
    assert_contains(ask(1, AS "ann units --json --level metropolis"), "this host is 100");
    assert_string_equal(ask(0, AS "laptop name"), "You are Ann.\n");
    assert_contains(ask(0, AS "bob watchers"), "Nobody can watch");
    assert_contains(ask(1, AS "eve name"), "banned");
    assert_contains(ask(1, AS "new name 6o6"), "too much like 'Боб'");
}

TEST(its_results_stand_and_those_that_waited_are_entered)
{
    assert_contains(ask(0, OPERATOR "status --json"),
                    "\"players\":3,\"banned\":1,\"results\":5,\"waiting\":0,\"levels\":1,");
    const char *board = ask(0, AS "ann scores cards --level shared/1");
    assert_contains(board, "\n1. Боб: 2 (replay 1)\n2. Ann: 1 (");
    assert_null(strstr(board, "Eve"));
    assert_contains(ask(0, AS "ann scores cards --level shared/1 --open"), "1. Боб: 1 (replay 3)");
    assert_contains(ask(0, AS "ann news"), "Боб set a record on Doom: 2.");
    assert_contains(ask(0, OPERATOR "xlog"),
                    "name=Ann:game=cards:level=gauntlet:hero=:tier=:daily=20261231:seed=1781107067:"
                    "points=1:reached=1:won=0:death=Abandoned:starttime=1798696654:"
                    "endtime=1798696655:board=main\n");
    for (int32_t result = 1; result <= 5; result++) {
        ask(0, AS "ann replay %d --file | \"$TROIKA\" replay /dev/stdin --verify", result);
    }
}

/* A result is dropped if its shared level no longer has the fingerprint that was stored. */
TEST(its_shared_level_keeps_its_board)
{
    ask(0, AS "new name Newcomer");
    ask(0, "echo move up | " AS "new cards --plain --level shared/1");
    assert_contains(ask(0, AS "new scores cards --level shared/1"), "Your place is 3 of 3");
    assert_contains(ask(0, AS "new shared"), "Doom, by Ann. Players: 4.");
}

static int add_row(void *text, int count, char **values, char **names)
{
    (void)count;
    (void)names;
    buffer_format(text, "%s\n", values[0]);
    return 0;
}

static const char *read_schema(struct buffer *text)
{
    static const char query[] = "SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name";
    sqlite3 *db = NULL;
    ask(0, AS "ann name");
    assert_int_equal(sqlite3_open(sandpit_path("data/host.db"), &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, query, add_row, text, NULL), SQLITE_OK);
    sqlite3_close(db);
    return buffer_text(text);
}

TEST(it_gets_the_schema_of_a_new_host)
{
    struct buffer old = {0};
    struct buffer fresh = {0};
    assert_contains(read_schema(&old), "CREATE TABLE players");
    sandpit_prepare();
    assert_string_equal(read_schema(&fresh), old.bytes);
    buffer_free(&old);
    buffer_free(&fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(its_settings_and_accounts_hold, thaw),
        cmocka_unit_test_setup(its_results_stand_and_those_that_waited_are_entered, thaw),
        cmocka_unit_test_setup(its_shared_level_keeps_its_board, thaw),
        cmocka_unit_test_setup(it_gets_the_schema_of_a_new_host, thaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
