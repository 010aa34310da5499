#include "host/operator/operator.h"

#include "host/operator/chores.h"
#include "host/operator/serve.h"
#include "host/visit.h"
#include "text/translate.h"

#include <string.h>

struct command {
    struct syntax syntax;
    int (*run)(const struct cli *cli, const struct request *request);
};

static const struct command commands[] = {
    {{"serve", "--dir DIR [--user NAME] [--port 2222] [--listen 127.0.0.1]",
      GAME_TEXT("make what is missing, and run an sshd of its own"),
      WITH(DIR) | WITH(USER) | WITH(PORT) | WITH(LISTEN)},
     serve_run},
    {{"status", "--dir DIR [--json]", GAME_TEXT("count visitors, players, results and levels"),
      WITH(DIR) | WITH(JSON)},
     chore_status},
    {{"ban", "NAME --dir DIR", GAME_TEXT("shut a player out, at once"), WITH(DIR), 1, 1},
     chore_ban},
    {{"unban", "NAME --dir DIR", GAME_TEXT("let them in again"), WITH(DIR), 1, 1}, chore_unban},
    {{"remove-level", "ID --dir DIR", GAME_TEXT("remove a shared level and its boards"), WITH(DIR),
      1, 1},
     chore_remove_level},
    {{"backup", "FILE --dir DIR", GAME_TEXT("copy the database, while play goes on"), WITH(DIR), 1,
      1},
     chore_backup},
    {{"xlog", "--dir DIR", GAME_TEXT("print every finished game as an xlogfile"), WITH(DIR)},
     chore_xlog},
    {{"visit", "--dir DIR [--key WORD [--address WORD] [-- COMMAND...]]",
      GAME_TEXT("be a visitor: what sshd runs, or with --key at this terminal"),
      WITH(DIR) | WITH(KEY) | WITH(ADDRESS), 0, REQUEST_MOST_WORDS},
     visit_run},
    {{0}},
};

static int print_help(const struct cli *cli)
{
    struct buffer text = {0};
    ADD_LINE(&text, "%s troika-host COMMAND [--lang en|ru]", tr("Usage:"));
    for (const struct command *command = commands; command->run != NULL; command++) {
        request_explain(&command->syntax, &text);
    }
    ADD_LINE(&text, "\n%s", tr("The manual is 'man troika-host'."));
    cli_print(cli, &text);
    buffer_free(&text);
    return CLI_SUCCESS;
}

static bool choose_language(const char *code, struct game_error *error)
{
    int32_t choice = 0;
    const bool ok =
        code == NULL || ini_choice(ini_span_of(code), "--lang",
                                   setting_table[SETTING_LANGUAGE].choices, &choice, error);
    language_set(choice == 0 ? language_from_environment() : (enum language)(choice - 1));
    return ok;
}

static const struct command *find(const struct request *request, struct game_error *error)
{
    const struct game_position nowhere = {0};
    const struct command *command = commands;
    while (command->run != NULL && strcmp(command->syntax.name, request->name) != 0) {
        command++;
    }
    const bool ok = (command->run != NULL ||
                     game_fail(error, nowhere, "there is no command '%s' here", request->name)) &&
                    request_check(request, &command->syntax, error) &&
                    (request->flags[FLAG_DIR] != NULL ||
                     game_fail(error, nowhere, "%s needs --dir DIR", request->name));
    return ok ? command : NULL;
}

static int misuse(const struct cli *cli, const struct game_error *error)
{
    cli_fail(cli, error);
    fprintf(cli->err, "%s\n", tr("Try 'troika-host --help'."));
    return CLI_USAGE;
}

int operator_run(const struct cli *cli, const char *const *words)
{
    struct game_error error;
    struct request request;
    const bool is_parsed = request_parse(words, UINT32_MAX, &request, &error);
    if (!choose_language(request.flags[FLAG_LANG], &error) || !is_parsed) {
        return misuse(cli, &error);
    }
    if (request.flags[FLAG_VERSION] != NULL) {
        fputs("troika-host " TROIKA_VERSION "\n", cli->out);
        return CLI_SUCCESS;
    }
    if (request.flags[FLAG_HELP] != NULL) {
        return print_help(cli);
    }
    if (request.name == NULL) {
        game_fail(&error, (struct game_position){0}, "a command is missing");
        return misuse(cli, &error);
    }
    const struct command *command = find(&request, &error);
    return command == NULL ? misuse(cli, &error)
                           : cli_finish_output(cli, command->run(cli, &request));
}
