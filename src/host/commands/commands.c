#include "host/commands/commands.h"

#include "host/commands/call.h"
#include "host/commands/play.h"
#include "text/translate.h"

#include <string.h>

#define LOCAL_FLAGS (WITH(DIR) | WITH(USER) | WITH(PORT) | WITH(LISTEN) | WITH(KEY) | WITH(ADDRESS))
#define BOARD_FLAGS (WITH(LEVEL) | WITH(HERO) | WITH(TIER) | WITH(DAILY) | WITH(WEEK) | WITH(OPEN))

enum { NEEDS_NAME = 1, TAKES_GAME = 2, STREAMS = 4 /* it prints for itself */ };

struct command {
    struct syntax syntax;
    bool (*run)(struct call *call);
    int32_t traits;
};

static bool command_help(struct call *call);

static const struct command commands[] = {
    {{"name", "[NAME]", GAME_TEXT("say, choose or change your name"), WITH(JSON), 0, 1},
     command_name},
    {{"who", "", GAME_TEXT("list who is here, and what they play"), WITH(JSON)}, command_who},
    {{"watch", "NAME", GAME_TEXT("follow a player's game"), WITH(JSON) | WITH(PLAIN), 1, 1},
     command_watch,
     STREAMS},
    {{"cheer", "[NAME N]", GAME_TEXT("list the cheers, or send one to a player"), WITH(JSON), 0, 2},
     command_cheer,
     NEEDS_NAME},
    {{"watchers", "[on|off]", GAME_TEXT("allow or refuse watchers"), WITH(JSON), 0, 1},
     command_watchers,
     NEEDS_NAME},
    {{"news", "", GAME_TEXT("tell the latest wins, records and bosses"), WITH(JSON)}, command_news},
    {{"scores", "GAME [--level L] [--hero ID] [--tier ID] [--daily] [--week] [--open] [--page N]",
      GAME_TEXT("print a board; --open is that of programs and submitted replays"),
      BOARD_FLAGS | WITH(PAGE) | WITH(JSON), 1, 1},
     command_scores,
     TAKES_GAME},
    {{"replay", "N [--file]", GAME_TEXT("tell a game from a board, or print its file"),
      WITH(FILE) | WITH(PLAIN), 1, 1},
     command_replay,
     STREAMS},
    {{"submit", "< FILE", GAME_TEXT("enter a replay that was played elsewhere"), WITH(JSON)},
     command_submit,
     NEEDS_NAME},
    {{"levels", "[GAME]", GAME_TEXT("list levels"), 0, 0, 1}, command_levels, TAKES_GAME | STREAMS},
    {{"shared", "[GAME] [--popular] [--page N]",
      GAME_TEXT("list the levels that players have published"),
      WITH(POPULAR) | WITH(PAGE) | WITH(JSON), 0, 1},
     command_shared,
     TAKES_GAME},
    {{"publish", "< FILE", GAME_TEXT("publish a level"), WITH(JSON)}, command_publish, NEEDS_NAME},
    {{"withdraw", "N", GAME_TEXT("take back a level that you have published"), WITH(JSON), 1, 1},
     command_withdraw,
     NEEDS_NAME},
    {{"link", "[CODE]", GAME_TEXT("get a code; give it from another key to share your name"),
      WITH(JSON), 0, 1},
     command_link},
    {{"export", "> FILE.tar", GAME_TEXT("take your files home")},
     command_export,
     NEEDS_NAME | STREAMS},
    {{"clear", "[NAME]", GAME_TEXT("remove your unfinished games, replays and own levels"),
      WITH(JSON), 0, 1},
     command_clear,
     NEEDS_NAME},
    {{"delete", "[NAME]", GAME_TEXT("delete your account and all that it holds"), 0, 0, 1},
     command_delete,
     NEEDS_NAME},
    {{"help", "", GAME_TEXT("print this help"), 0, 0, 1}, command_help},
    {{0}},
};

static bool command_help(struct call *call)
{
    const struct host_config *config = &call->visitor->config;
    struct buffer games = {0};
    ADD_LINE(&call->out, "%s%s%s", config->name, config->greeting[0] == '\0' ? "" : "\n",
             config->greeting);
    ADD_LINE(&call->out, "\n%s",
             tr("With a terminal and no command you get the lobby. The commands:"));
    for (const struct game_words *const *game = call->visitor->cli.games; *game != NULL; game++) {
        buffer_format(&games, games.length == 0 ? "%s" : "|%s", (*game)->rules->name);
    }
    request_explain(
        &(struct syntax){
            games.bytes, "--plain|--json",
            GAME_TEXT(
                "play; also takes --new, --continue, --seed, --level, --daily, --hero, --tier")},
        &call->out);
    for (const struct command *command = commands; command->run != NULL; command++) {
        request_explain(&command->syntax, &call->out);
    }
    ADD_LINE(&call->out, "\n%s", tr("Most take --json, and all take --lang en|ru."));
    buffer_free(&games);
    return true;
}

static const struct command *understand(const char *const *words, struct call *call)
{
    struct request *request = &call->request;
    const bool is_parsed = request_parse(words, ~LOCAL_FLAGS, request, &call->error);
    if (request->flags[FLAG_HELP] != NULL || (is_parsed && request->name == NULL)) {
        *request = (struct request){"help"};
    } else if (!is_parsed) {
        return NULL;
    }
    const struct command *command = commands;
    while (command->run != NULL && strcmp(command->syntax.name, request->name) != 0) {
        command++;
    }
    if (command->run == NULL) {
        game_fail(&call->error, (struct game_position){0}, "there is no command '%s' here",
                  request->name);
        return NULL;
    }
    if (!request_check(request, &command->syntax, &call->error)) {
        return NULL;
    }
    if ((command->traits & TAKES_GAME) != 0 && request->operand_count > 0) {
        call->game = call_find_game(call->visitor, request->operands[0]);
        if (call->game == NULL) {
            game_fail(&call->error, (struct game_position){0}, "there is no game '%s' here",
                      request->operands[0]);
            return NULL;
        }
    }
    return command;
}

static void print_json(const struct call *call, bool ok, const struct buffer *members)
{
    struct buffer line = {0};
    struct buffer message = {0};
    struct json json = {.out = &line};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", ok);
    if (!ok) {
        tr_error(&message, &call->error);
        json_text(&json, "message", buffer_text(&message));
    }
    ADD_LINE(&line, "%s}", ok ? buffer_text(members) : "");
    cli_print(&call->visitor->cli, &line);
    buffer_free(&message);
    buffer_free(&line);
}

static int answer(const struct command *command, struct call *call)
{
    const struct cli *cli = &call->visitor->cli;
    struct buffer members = {0};
    call->json = (struct json){.out = &members, .needs_comma = true};
    const bool ok =
        ((command->traits & NEEDS_NAME) == 0 || call_has_name(call->visitor, &call->error)) &&
        command->run(call);
    if (call->request.flags[FLAG_JSON] != NULL && !(ok && (command->traits & STREAMS) != 0)) {
        print_json(call, ok, &members);
    } else if (ok) {
        cli_print(cli, &call->out);
    }
    buffer_free(&members);
    buffer_free(&call->out);
    return ok ? call->status : cli_fail(cli, &call->error);
}

int commands_run(struct visitor *visitor, const char *const *words)
{
    struct call call = {visitor};
    const enum play_wish wish = play_hear(visitor, words, &call.error);
    if (wish == PLAY_WANTED) {
        return play_run(visitor);
    }
    const struct command *command = wish == PLAY_MISTAKEN ? NULL : understand(words, &call);
    if (command == NULL) {
        cli_fail(&visitor->cli, &call.error);
        fprintf(visitor->cli.err, "%s\n", tr("The command 'help' lists what there is."));
        return CLI_USAGE;
    }
    return answer(command, &call);
}
