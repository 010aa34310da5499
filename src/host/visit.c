#include "host/visit.h"

#include "game/memory.h"
#include "host/commands/commands.h"
#include "host/seats.h"
#include "host/site.h"
#include "store/disk/file.h"
#include "store/levels/levels.h"
#include "term/tty.h"
#include "text/translate.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define KEY_METHOD "publickey "
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.:@+-"

enum { CLOSED_TO_OTHERS = 077, LONGEST_VARIABLE = 64, MOST_COLUMNS = 400, MOST_ROWS = 120 };
enum { NETWORK_BYTES = 8 };

/* What a visitor says at the door. */
struct arrival {
    struct buffer key;
    struct buffer address;
    struct buffer line;
    const char *words[REQUEST_MOST_WORDS + 1];
};

/* The C library and curses would take the name of a locale or a terminal for a path. */
static void tame_environment(void)
{
    static const char *const sent[] = {"TERM",        "COLORTERM", "LANG",  "LANGUAGE",
                                       "LC_MESSAGES", "LC_CTYPE",  "LC_ALL"};
    for (size_t i = 0; i < COUNT_OF(sent); i++) {
        const char *value = getenv(sent[i]);
        if (value != NULL && (value[strspn(value, NAME_LETTERS)] != '\0' || value[0] == '.' ||
                              strlen(value) > LONGEST_VARIABLE)) {
            unsetenv(sent[i]);
        }
    }
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool hear_sshd(struct arrival *arrival, struct game_error *error)
{
    struct buffer told = {0};
    if (geteuid() == 0) {
        return game_fail(error, (struct game_position){0}, "visitors are never served as root");
    }
    if (file_read(variable("SSH_USER_AUTH"), &told, error) &&
        strncmp(buffer_text(&told), KEY_METHOD, strlen(KEY_METHOD)) == 0) {
        const char *key = told.bytes + strlen(KEY_METHOD);
        buffer_add_bytes(&arrival->key, key, strcspn(key, "\n"));
    }
    buffer_free(&told);
    const char *connection = variable("SSH_CONNECTION");
    buffer_add_bytes(&arrival->address, connection, strcspn(connection, " "));
    buffer_add(&arrival->line, variable("SSH_ORIGINAL_COMMAND"));
    if (arrival->key.length == 0) {
        return game_fail(error, (struct game_position){0},
                         "sshd has named no key; without sshd, give one with --key");
    }
    return arrival->line.length == 0 || request_split(arrival->line.bytes, arrival->words, error);
}

static bool hear_arguments(const struct request *request, struct arrival *arrival,
                           struct game_error *error)
{
    const char *address = request->flags[FLAG_ADDRESS];
    buffer_add(&arrival->key, request->flags[FLAG_KEY]);
    buffer_add(&arrival->address, address != NULL ? address : "local");
    for (int32_t i = 0; i < request->operand_count; i++) {
        arrival->words[i] = request->operands[i];
    }
    return site_make(request->flags[FLAG_DIR], error);
}

/* With IPv6 one household has a whole /64 to choose from, so every limit counts that as one. */
static void widen_to_network(struct buffer *address)
{
    struct in6_addr number;
    char text[INET6_ADDRSTRLEN];
    if (inet_pton(AF_INET6, buffer_text(address), &number) == 1 && !IN6_IS_ADDR_V4MAPPED(&number)) {
        memset(number.s6_addr + NETWORK_BYTES, 0, sizeof number.s6_addr - NETWORK_BYTES);
        buffer_clear(address);
        buffer_add(address, inet_ntop(AF_INET6, &number, text, sizeof text));
    }
}

/* Before the command is understood, so that every refusal is in the language that it asks for. */
static void choose_language(const char *const *words, struct store *store)
{
    static const char joined[] = "--lang=";
    for (; *words != NULL; words++) {
        const char *code = strcmp(*words, "--lang") == 0 ? words[1] : NULL;
        code = strncmp(*words, joined, strlen(joined)) == 0 ? *words + strlen(joined) : code;
        struct game_error ignored;
        int32_t choice = 0;
        if (code != NULL &&
            ini_choice(ini_span_of(code), "--lang", setting_table[SETTING_LANGUAGE].choices,
                       &choice, &ignored)) {
            settings_override(store, SETTING_LANGUAGE, choice);
        }
    }
    settings_apply_language(store);
}

/* The second look comes after the visit can be found, so no ban falls between the two. */
static bool recognise(struct visitor *visitor, struct game_error *error)
{
    struct player player;
    if (!player_by_key(visitor->db, visitor->key, &player, error)) {
        return error->fault == GAME_FAULT_MISSING;
    }
    visitor_know(visitor, &player);
    return player_by_key(visitor->db, visitor->key, &visitor->player, error);
}

static bool admit(struct visitor *visitor, const struct request *request, struct game_error *error)
{
    if (!site_enter(request->flags[FLAG_DIR], &visitor->config, error)) {
        return false;
    }
    umask(CLOSED_TO_OTHERS);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    tty_limit_size((struct point){MOST_COLUMNS, MOST_ROWS});
    levels_confine(visitor->config.largest_field);
    if (!warden_start(&visitor->config, error) ||
        !seats_take(&visitor->config, visitor->key, visitor->address, error)) {
        return false;
    }
    visitor->db =
        (request->flags[FLAG_KEY] != NULL ? db_create : db_open)(VISITOR_DIRECTORY, error);
    return visitor->db != NULL && recognise(visitor, error);
}

int visit_run(const struct cli *cli, const struct request *request)
{
    /* The warden reads the limits until the process has ended. */
    static struct visitor visitor;
    static struct arrival arrival;
    struct game_error error;
    tame_environment();
    tr_hide_folders();
    visitor = (struct visitor){.store = store_open_nowhere(), .cli = *cli};
    visitor.cli.store = visitor.store;
    const bool is_heard = request->flags[FLAG_KEY] != NULL
                              ? hear_arguments(request, &arrival, &error)
                              : hear_sshd(&arrival, &error);
    widen_to_network(&arrival.address);
    visitor.key = buffer_text(&arrival.key);
    visitor.address = buffer_text(&arrival.address);
    choose_language(arrival.words, visitor.store);
    if (!is_heard || !admit(&visitor, request, &error)) {
        return visitor_leave(&visitor, cli_fail(cli, &error));
    }
    return visitor_leave(&visitor, visitor.player.is_banned
                                       ? warden_refuse(DISMISSAL_BANNED)
                                       : commands_run(&visitor, arrival.words));
}
