#include "cli/bots/entrant.h"

#include "text/translate.h"

#include <unistd.h>

enum { USUAL_PATIENCE_MS = 10000 };

static const struct game_position nowhere = {0};

static void add_own(struct entrants *entrants, const struct game_bot *bot)
{
    for (size_t i = 0; i < entrants->count; i++) {
        if (entrants->items[i].bot == bot) {
            return;
        }
    }
    if (entrants->count < ENTRANT_LIMIT - 1) {
        entrants->items[entrants->count++] = (struct entrant){bot->name, bot};
    }
}

static bool add_named(struct entrants *entrants, const struct game_rules *rules,
                      struct ini_span name, struct game_error *error)
{
    struct buffer known = {0};
    bool is_found = false;
    for (const struct game_bot *bot = rules->bots; bot->name != NULL; bot++) {
        buffer_format(&known, "%s, ", bot->name);
        if (ini_span_is(name, bot->name) || ini_span_is(name, "all")) {
            add_own(entrants, bot);
            is_found = true;
        }
    }
    if (!is_found) {
        buffer_add(&known, "all");
        game_fail(error, nowhere, "'%.*s' is not one of: %s", INI_SPAN(name), known.bytes);
    }
    buffer_free(&known);
    return is_found;
}

bool entrants_read(const struct cli *cli, bool owns_terminal, struct entrants *entrants,
                   struct game_error *error)
{
    const struct options *options = &cli->options;
    const struct game_rules *rules = options->game->rules;
    entrants->count = 0;
    if (options->given[OPTION_BOT]) {
        if (rules->bots == NULL || rules->bots->name == NULL) {
            return game_fail(error, nowhere, "%s has no bots", rules->name);
        }
        struct ini_span rest = ini_span_of(options->text[OPTION_BOT]);
        for (struct ini_span name; ini_next_item(&rest, &name);) {
            if (!add_named(entrants, rules, name, error)) {
                return false;
            }
        }
    }
    if (options->given[OPTION_BOT_COMMAND]) {
        const char *command = options->text[OPTION_BOT_COMMAND];
        const int errors = fileno(cli->err);
        entrants->items[entrants->count++] =
            (struct entrant){command,
                             NULL,
                             {command, owns_terminal && isatty(errors) ? -1 : errors,
                              options_number(options, OPTION_BOT_TIMEOUT, USUAL_PATIENCE_MS)}};
    }
    return entrants->count > 0 ||
           game_fail(error, nowhere, "name a bot with --bot NAME or --bot-command CMD");
}

struct seat entrant_seat(const struct entrant *entrant, uint32_t seed)
{
    return entrant->bot != NULL ? seat_of_bot(entrant->bot, seed) : outside_seat(entrant->outside);
}

int entrant_fail(const struct cli *cli, uint32_t seed, const char *trouble)
{
    cli_note(cli, tr("the bot was stopped on seed %u.\n%s"), seed, trouble);
    return CLI_FAILURE;
}
