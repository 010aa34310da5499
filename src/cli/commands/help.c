/* troika --help, made from the tables. */
#include "cli/commands/commands.h"

#include "text/translate.h"
#include "text/width.h"

enum { HELP_COLUMN = 30 };

/* Takes the term, and leaves it empty. */
static void add_entry(struct buffer *out, struct buffer *term, const char *help)
{
    if (width_of_text(term->bytes) >= HELP_COLUMN) {
        buffer_format(out, "%s\n", term->bytes);
        buffer_clear(term);
    }
    width_pad(out, buffer_text(term), HELP_COLUMN);
    buffer_format(out, "%s\n", tr(help));
    buffer_free(term);
}

static void add_commands(const struct cli *cli, struct buffer *out)
{
    struct buffer term = {0};
    buffer_format(out, "%s\n", tr("Usage:"));
    buffer_add(&term, "  troika");
    add_entry(out, &term, launcher_subcommand.help);
    for (size_t i = 0; cli->games[i] != NULL; i++) {
        buffer_format(&term, i == 0 ? "  troika %s" : "|%s", cli->games[i]->rules->name);
    }
    add_entry(out, &term, game_subcommand.help);
    buffer_format(&term, "  troika %s", open_subcommand.usage);
    add_entry(out, &term, open_subcommand.help);
    for (const struct subcommand *command = subcommand_table; command->name != NULL; command++) {
        buffer_format(&term, "  troika %s %s", command->name, command->usage);
        add_entry(out, &term, command->help);
    }
}

static void add_options(const char *heading, uint64_t chosen, struct buffer *out)
{
    buffer_format(out, "\n%s\n", heading);
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const struct option_entry *entry = &option_table[option];
        if ((chosen >> option & 1) == 0) {
            continue;
        }
        struct buffer term = {0};
        buffer_format(&term, "  --%s", entry->name);
        if (entry->value != NULL) {
            buffer_format(&term, entry->type == OPTION_IS_DATE ? "[=%s]" : " %s", entry->value);
        }
        add_entry(out, &term, entry->help);
    }
}

int cli_help(const struct cli *cli)
{
    const uint64_t common = UINT64_MAX << OPTION_DATA_DIR;
    struct buffer text = {0};
    add_commands(cli, &text);
    add_options(tr("With a game:"), game_subcommand.options, &text);
    add_options(tr("With other commands:"), ~(game_subcommand.options | common), &text);
    add_options(tr("Everywhere:"), common, &text);
    buffer_format(&text, "\n%s\n", tr("In a game, ? shows the keys. The manual is 'man troika'."));
    cli_print(cli, &text);
    buffer_free(&text);
    return CLI_SUCCESS;
}
