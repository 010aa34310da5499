#include "cli/cli.h"

#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "store/levels/levels.h"
#include "text/locale.h"
#include "text/translate.h"
#include "ui/app.h"

#include <stdarg.h>

void cli_note(const struct cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("troika: ", cli->err);
    vfprintf(cli->err, format, arguments);
    fputc('\n', cli->err);
    va_end(arguments);
}

void cli_warn(const struct cli *cli, const struct game_error *error)
{
    struct buffer text = {0};
    tr_error(&text, error);
    cli_note(cli, tr("warning: %s"), buffer_text(&text));
    buffer_free(&text);
}

void cli_pass_on_warning(const struct cli *cli)
{
    struct buffer text = {0};
    if (store_take_warning(cli->store, &text)) {
        cli_note(cli, "%s", text.bytes);
    }
    buffer_free(&text);
}

int cli_fail(const struct cli *cli, const struct game_error *error)
{
    struct buffer text = {0};
    tr_error(&text, error);
    fprintf(cli->err, "%s%s\n", error->file[0] == '\0' ? "troika: " : "", buffer_text(&text));
    buffer_free(&text);
    return CLI_FAILURE;
}

int cli_misuse(const struct cli *cli, const struct game_error *error)
{
    cli_fail(cli, error);
    fprintf(cli->err, "%s\n", tr("Try 'troika --help'."));
    return CLI_USAGE;
}

bool cli_print(const struct cli *cli, struct buffer *text)
{
    fwrite(buffer_text(text), 1, text->length, cli->out);
    buffer_clear(text);
    return !ferror(cli->out);
}

bool cli_is_ascii(const struct cli *cli)
{
    return settings_is_ascii(cli->store, !locale_is_utf8());
}

struct level *cli_level(const struct cli *cli, const struct game_rules *rules,
                        struct game_error *error)
{
    const struct options *options = &cli->options;
    const char *name = options->given[OPTION_DAILY] && !options->given[OPTION_LEVEL]
                           ? rules->daily_level
                           : options->text[OPTION_LEVEL];
    if (options->given[OPTION_SCEN]) {
        return levels_import(rules, name, options->text[OPTION_SCEN],
                             (int32_t)options->number[OPTION_COUNT], error);
    }
    return levels_load(cli->store, rules, name, error);
}

const struct game_rules **cli_list_rules(const struct cli *cli)
{
    size_t count = 0;
    while (cli->games[count] != NULL) {
        count++;
    }
    const struct game_rules **all = memory_allocate(count + 1, sizeof(const struct game_rules *));
    for (size_t i = 0; i < count; i++) {
        all[i] = cli->games[i]->rules;
    }
    return all;
}

bool cli_show(const struct cli *cli, struct app_options *options, const struct game_words *game)
{
    const char *obstacle =
        cli->show != NULL ? cli->show(options, game, cli->store) : APP_NO_TERMINAL;
    if (obstacle != NULL) {
        cli_note(cli, "%s", tr(obstacle));
    }
    return obstacle == NULL;
}

struct game_outset cli_outset(const struct cli *cli)
{
    return (struct game_outset){cli->options.text[OPTION_HERO], cli->options.text[OPTION_TIER],
                                store_directory(cli->store, STORE_STATE) == NULL};
}

int cli_set_out(const struct cli *cli, const struct level *level, struct game_outset outset,
                struct profile *profile)
{
    struct game_error error;
    const char *feat = "";
    if ((outset.hero == NULL && outset.tier == NULL) ||
        cli->options.game->rules->set_out(level_data(level), &outset, profile, &feat, &error)) {
        return CLI_SUCCESS;
    }
    if (error.fault == GAME_FAULT_MISSING) {
        return cli_misuse(cli, &error);
    }
    cli_fail(cli, &error);
    if (feat[0] != '\0') {
        struct buffer text = {0};
        ini_add_harmless(&text, tr(feat));
        cli_note(cli, tr("to open it: %s"), buffer_text(&text));
        buffer_free(&text);
    }
    return CLI_FAILURE;
}
