#include "host/operator/chores.h"

#include "game/json.h"
#include "game/memory.h"
#include "host/data/boards/shared.h"
#include "host/data/census.h"
#include "host/data/intake/outbox.h"
#include "host/folder.h"
#include "host/operator/account.h"
#include "host/seats.h"
#include "host/site.h"
#include "store/disk/system_error.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct chore {
    const struct cli *cli;
    const struct request *request;
    FILE *out;
    struct db *db;
    struct game_error error;
};

static void warn_of_backlog(const struct cli *cli, const struct game_error *cause)
{
    const struct backlog backlog = outbox_weigh(".");
    if (backlog.count == 0) {
        return;
    }
    struct buffer text = {0};
    buffer_format(&text, tr("Warning: results wait in data/outbox (%lld, in %lld KB): "),
                  (long long)backlog.count, (long long)(backlog.bytes + 1023) / 1024);
    tr_error(&text, cause);
    fprintf(cli->err, "%s\n", text.bytes);
    buffer_free(&text);
}

struct db *chore_catch_up(const struct cli *cli, struct game_error *error)
{
    struct db *db = db_open(".", error);
    if (db == NULL || !outbox_deliver(db, error)) {
        warn_of_backlog(cli, error);
    }
    return db;
}

/* Does some work in the host's folder, with the results that were waiting entered. */
static int perform(struct chore chore, bool (*work)(struct chore *chore))
{
    if (site_enter(chore.request->flags[FLAG_DIR], NULL, &chore.error)) {
        chore.db = chore_catch_up(chore.cli, &chore.error);
    }
    const bool ok = chore.db != NULL && work(&chore);
    db_close(chore.db);
    return ok ? CLI_SUCCESS : cli_fail(chore.cli, &chore.error);
}

static bool print_status(struct chore *chore)
{
    struct census census;
    if (!census_take(chore->db, &census, &chore->error)) {
        return false;
    }
    const struct {
        const char *key;
        const char *label;
        int64_t value;
    } rows[] = {
        {"visitors", tr("Visitors now"), seats_count(SEATS_EVERYONE)},
        {"playing", tr("Games in play"), census.playing},
        {"players", tr("Players"), census.players},
        {"banned", tr("Banned"), census.banned},
        {"results", tr("Results"), census.results},
        {"waiting", tr("Results not yet entered"), census.waiting},
        {"levels", tr("Shared levels"), census.levels},
        {"bytes", tr("Bytes in the database"), census.bytes},
        {"schema", tr("Schema version"), census.schema},
    };
    struct buffer words = {0};
    struct buffer line = {0};
    struct json json = {.out = &line};
    json_begin_object(&json, NULL);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ADD_LINE(&words, "%s: %" PRId64, rows[i].label, rows[i].value);
        json_number(&json, rows[i].key, rows[i].value);
    }
    json_end_object(&json);
    buffer_add_char(&line, '\n');
    cli_print(chore->cli, chore->request->flags[FLAG_JSON] != NULL ? &line : &words);
    buffer_free(&line);
    buffer_free(&words);
    return true;
}

int chore_status(const struct cli *cli, const struct request *request)
{
    return perform((struct chore){cli, request, cli->out}, print_status);
}

static bool ban(struct chore *chore)
{
    struct player player;
    if (!player_ban(chore->db, chore->request->operands[0], true, &player, &chore->error)) {
        return false;
    }
    fprintf(chore->out, tr("%s is banned.\n"), player.name);
    return seats_dismiss(player.id, DISMISSAL_BANNED, &chore->error);
}

int chore_ban(const struct cli *cli, const struct request *request)
{
    return perform((struct chore){cli, request, cli->out}, ban);
}

static bool unban(struct chore *chore)
{
    struct player player;
    return player_ban(chore->db, chore->request->operands[0], false, &player, &chore->error) &&
           fprintf(chore->out, tr("%s is no longer banned.\n"), player.name) != 0;
}

int chore_unban(const struct cli *cli, const struct request *request)
{
    return perform((struct chore){cli, request, cli->out}, unban);
}

/* Lists show a level as shared/N, so that is taken too. */
static bool remove_level(struct chore *chore)
{
    const char *text = chore->request->operands[0];
    const char *slash = strrchr(text, '/');
    int64_t id = 0;
    return ini_integer(ini_span_of(slash != NULL ? slash + 1 : text), "ID", 1, INT64_MAX, &id,
                       &chore->error) &&
           shared_remove(chore->db, id, 0, &chore->error) &&
           fprintf(chore->out, "%s\n", tr("The level and its boards are removed.")) != 0;
}

int chore_remove_level(const struct cli *cli, const struct request *request)
{
    return perform((struct chore){cli, request, cli->out}, remove_level);
}

static bool copy_database(struct chore *chore)
{
    struct buffer name = {0};
    buffer_format(&name, "backup-%d.db", (int)getpid());
    const bool ok = db_backup(chore->db, name.bytes, &chore->error) &&
                    (folder_pour(name.bytes, chore->out) ||
                     system_fail(&chore->error, chore->request->operands[0]));
    unlink(name.bytes);
    buffer_free(&name);
    return ok;
}

static int back_up_into(void *context)
{
    return perform(*(struct chore *)context, copy_database);
}

/* The operator makes the file, and a child that has become the visitors' account fills it. */
int chore_backup(const struct cli *cli, const struct request *request)
{
    const char *path = request->operands[0];
    struct buffer temporary = {0};
    buffer_format(&temporary, "%s.XXXXXX", path);
    const int descriptor = mkstemp(temporary.bytes);
    struct chore chore = {cli, request, descriptor < 0 ? NULL : fdopen(descriptor, "wb")};
    int status = chore.out == NULL ? CLI_SUCCESS : account_apart(back_up_into, &chore);
    if (status == CLI_SUCCESS && (chore.out == NULL || rename(temporary.bytes, path) != 0)) {
        system_fail(&chore.error, path);
        status = cli_fail(cli, &chore.error);
    }
    if (chore.out != NULL) {
        fclose(chore.out);
        unlink(temporary.bytes);
    }
    buffer_free(&temporary);
    return status;
}

static bool print_xlog(struct chore *chore)
{
    return census_write_xlog(chore->db, chore->out, &chore->error);
}

int chore_xlog(const struct cli *cli, const struct request *request)
{
    return perform((struct chore){cli, request, cli->out}, print_xlog);
}
