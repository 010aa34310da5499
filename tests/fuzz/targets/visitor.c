/*
 * A visitor's command on the first line, and their standard input after it. It is served in this
 * process, by a host in a scratch folder that has two players and a shared level. A command that
 * starts with a blank comes from a key with no name.
 */
#include "fuzz/fuzz.h"

#include "host/commands/commands.h"
#include "host/data/boards/shared.h"
#include "host/data/db/sql.h"
#include "host/request.h"
#include "host/site.h"
#include "store/disk/file.h"
#include "store/disk/tar.h"
#include "store/levels/levels.h"
#include "text/translate.h"
#include "text/units/words.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SECRET "Unutterable"
#define SECRET_LEVEL "[cards]\nname = " SECRET "\n[units]\nname = " SECRET "\n"
#define SHARED_LEVEL "[units]\nname = Yard\n[board]\nU..\n.#.\n..*\n"

enum { LARGEST_FIELD = 48, INPUT_LIMIT = 2048 };

static struct {
    int folder;
    FILE *input;
    FILE *out;
    FILE *err;
    struct db *db;
    sqlite3 *pristine; /* what the database holds before each visit */
    struct player ann; /* the visitor */
    struct player bob;
} host;

static void copy_database(sqlite3 *to, sqlite3 *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    fuzz_require(backup != NULL && sqlite3_backup_step(backup, -1) == SQLITE_DONE &&
                     sqlite3_backup_finish(backup) == SQLITE_OK,
                 "the database is copied");
}

/* The line modes need a descriptor. */
static FILE *make_stream(void)
{
    FILE *file = fopen("stream", "w+");
    fuzz_require(file != NULL && remove("stream") == 0 && setvbuf(file, NULL, _IONBF, 0) == 0,
                 "a stream is made");
    return file;
}

static void found_host(void)
{
    static char secret[] = SECRET_LEVEL;
    struct game_error error = {0};
    struct buffer path = {0};
    int64_t id = 0;
    const char *folder = fuzz_scratch();
    fuzz_require(
        site_make(folder, &error) && chdir(site_path(folder, SITE_DATA, &path)) == 0 &&
            file_write("secret.ini", &(struct buffer){secret, strlen(secret)}, false, &error),
        "a host is made");
    host.folder = open(".", O_RDONLY);
    host.input = make_stream();
    host.out = make_stream();
    host.err = make_stream();
    host.db = db_create(VISITOR_DIRECTORY, &error);
    fuzz_require_result(host.db, "a database is made", &error);
    fuzz_require(
        player_create(host.db, "ssh-ed25519 ann", "Ann", 2, 0, &host.ann, &error) &&
            player_create(host.db, "ssh-ed25519 bob", "Bob", 2, 0, &host.bob, &error) &&
            shared_publish(host.db, host.bob.id, units_words.rules, SHARED_LEVEL, 0, &id, &error) &&
            sqlite3_open(":memory:", &host.pristine) == SQLITE_OK,
        "a host is peopled");
    copy_database(host.pristine, host.db->connection);
    buffer_free(&path);
}

static int give_input(const struct game_source *input)
{
    const int file = fileno(host.input);
    const size_t size = input->size < INPUT_LIMIT ? input->size : INPUT_LIMIT;
    fuzz_require(ftruncate(file, 0) == 0 && pwrite(file, input->bytes, size, 0) == (ssize_t)size &&
                     lseek(file, 0, SEEK_SET) == 0,
                 "the input is written");
    return file;
}

static void take_output(FILE *file, struct buffer *text)
{
    char block[BUFSIZ];
    buffer_add(text, "");
    rewind(file);
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;) {
        buffer_add_bytes(text, block, size);
    }
    rewind(file);
    fuzz_require(ftruncate(fileno(file), 0) == 0, "the output is taken");
}

/* What visit.c does, less the limits and the warden, which belong to a process. */
static int serve(char *line, const struct cli *cli)
{
    struct game_error error = {0};
    const char *words[REQUEST_MOST_WORDS + 1] = {0};
    const bool has_name = line[0] != ' ';
    struct visitor visitor = {config_defaults,
                              has_name ? "ssh-ed25519 ann" : "ssh-ed25519 new",
                              "local",
                              host.db,
                              .store = store_open_nowhere(),
                              .cli = *cli};
    visitor.cli.store = visitor.store;
    settings_apply_language(visitor.store);
    if (has_name) {
        visitor_know(&visitor, &host.ann);
    }
    int status =
        request_split(line, words, &error) ? commands_run(&visitor, words) : cli_fail(cli, &error);
    /* Leaving closes the connection, which is dear to open and needed only to delete. */
    visitor.db = visitor.is_deleting ? db_open(VISITOR_DIRECTORY, &error) : NULL;
    return visitor_leave(&visitor, status);
}

static int64_t ask(const char *query)
{
    struct game_error error;
    sql_begin_read(host.db);
    const int64_t number = sql_number(host.db, QUERY(query));
    fuzz_require(sql_end(host.db, true, &error), "no transaction is left open");
    return number;
}

/* Requires that Bob has lost nothing, and undoes the visit. */
static void restore_host(void)
{
    struct game_error error;
    struct player bob;
    struct buffer text = {0};
    fuzz_require(player_by_key(host.db, "ssh-ed25519 bob", &bob, &error) && bob.id == host.bob.id &&
                     strcmp(bob.name, host.bob.name) == 0 && !bob.refuses_watchers &&
                     shared_text(host.db, units_words.rules, 1, &text, &error),
                 "another player loses nothing");
    copy_database(host.db->connection, host.pristine);
    fuzz_remove("players");
    fuzz_remove("outbox");
    buffer_free(&text);
}

/* libFuzzer would learn the word from strstr, and the visitor would say it. */
static bool tells_secret(const struct buffer *text)
{
    size_t matched = 0;
    for (size_t i = 0; i < text->length && SECRET[matched] != '\0'; i++) {
        matched = text->bytes[i] == SECRET[matched] ? matched + 1 : text->bytes[i] == SECRET[0];
    }
    return SECRET[matched] == '\0';
}

static void judge(int status, const struct buffer *out, const struct buffer *err)
{
    fuzz_require(status >= CLI_SUCCESS && status <= CLI_USAGE, "the status is one of the three");
    fuzz_require(status == CLI_SUCCESS || err->length > 0, "a failure says why");
    fuzz_require(!tells_secret(out) && !tells_secret(err), "no file of the machine is shown");
    fuzz_require_harmless(err);
    if (strncmp(out->bytes, TAR_TOP, strlen(TAR_TOP)) != 0) {
        fuzz_require_harmless(out);
    }
}

static void visit(const struct game_source *input)
{
    struct game_source rest = *input;
    struct buffer line = {0};
    struct buffer out = {0};
    struct buffer err = {0};
    buffer_add(&line, "");
    fuzz_take_line(&rest, &line);
    const struct cli cli = {fuzz_games, give_input(&rest), host.out, host.err};
    const int status = serve(line.bytes, &cli);
    take_output(host.out, &out);
    take_output(host.err, &err);
    judge(status, &out, &err);
    buffer_free(&out);
    buffer_free(&err);
    buffer_free(&line);
}

void fuzz_visitor(const struct game_source *input)
{
    const int home = open(".", O_RDONLY);
    if (host.db == NULL) {
        found_host();
    }
    fuzz_require(fchdir(host.folder) == 0, "the host is entered");
    const int64_t version = ask("PRAGMA data_version") + ask("SELECT total_changes()");
    levels_confine(LARGEST_FIELD);
    visit(input);
    levels_confine(0);
    if (ask("PRAGMA data_version") + ask("SELECT total_changes()") != version ||
        file_exists("players")) {
        restore_host();
    }
    fuzz_require(fchdir(home) == 0 && close(home) == 0, "the host is left");
}
