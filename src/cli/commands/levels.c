/* troika levels */
#include "cli/commands/commands.h"

#include "store/games/records.h"
#include "store/games/shelf.h"
#include "store/levels/levels.h"
#include "text/translate.h"
#include "text/width.h"

enum { GAP = 2, WIDEST_COLUMN = 32 };

static int32_t widen(int32_t columns, const char *text)
{
    const int32_t needed = width_of_text(text) + GAP;
    return needed > columns && needed <= WIDEST_COLUMN ? needed : columns;
}

static void add_level(const struct level_entry *entry, const struct records *records,
                      const int32_t columns[2], struct buffer *out)
{
    const struct record *record = records_find(records, entry->id);
    buffer_add(out, "  ");
    width_pad(out, entry->id, columns[0] - GAP);
    buffer_add(out, "  ");
    if (entry->is_broken) {
        buffer_add(out, tr("has a mistake, which 'troika check' names"));
    } else if (record == NULL) {
        buffer_add(out, tr(entry->info.name));
    } else {
        width_pad(out, tr(entry->info.name), columns[1] - GAP);
        buffer_add(out, "  ");
        if (record->has_best) {
            buffer_format(out, tr("record %lld"), (long long)record->score);
        } else {
            buffer_add(out, tr("won with help"));
        }
    }
    buffer_add_char(out, '\n');
}

void cli_list_levels(const struct cli *cli, const struct game_words *game, struct buffer *out)
{
    struct level_list list = levels_list(cli->store, game->rules);
    struct records records = {0};
    struct game_error error;
    if (!shelf_load_records(cli->store, game->rules, &records, &error)) {
        cli_warn(cli, &error);
    }
    int32_t columns[2] = {0};
    for (size_t i = 0; i < list.count; i++) {
        columns[0] = widen(columns[0], list.entries[i].id);
        columns[1] = widen(columns[1], tr(list.entries[i].info.name));
    }
    for (size_t i = 0; i < list.count; i++) {
        add_level(&list.entries[i], &records, columns, out);
    }
    records_free(&records);
    levels_list_free(&list);
}

int cli_levels(const struct cli *cli)
{
    struct buffer text = {0};
    for (const struct game_words *const *game = cli->games; *game != NULL; game++) {
        if (cli->options.game == NULL || cli->options.game == *game) {
            buffer_format(&text, "%s%s:\n", text.length == 0 ? "" : "\n", (*game)->rules->name);
            cli_list_levels(cli, *game, &text);
        }
    }
    cli_print(cli, &text);
    buffer_free(&text);
    return CLI_SUCCESS;
}
