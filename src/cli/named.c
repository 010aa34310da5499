#include "cli/named.h"

#include "game/stored.h"
#include "store/disk/file.h"
#include "store/levels/share.h"

#include <stdlib.h>
#include <string.h>

enum { OPENING_SIZE = 64 * 1024 };

static const struct game_words *identify(const struct cli *cli, const struct game_source *source,
                                         struct game_error *error)
{
    const struct game_rules **all = cli_list_rules(cli);
    const struct game_rules *rules = session_identify(all, source, error);
    free((void *)all);
    const struct game_words *const *game = cli->games;
    while (*game != NULL && (*game)->rules != rules) {
        game++;
    }
    return *game;
}

/* The first lines nearly always tell, which spares a large file from being parsed twice. */
static const struct game_words *identify_opening(const struct cli *cli,
                                                 const struct game_source *source)
{
    struct game_error ignored;
    struct buffer text = {0};
    const bool is_cut = source->size > OPENING_SIZE;
    ini_decode(NULL, source->bytes, is_cut ? OPENING_SIZE : source->size, &text, &ignored);
    struct game_source opening = file_source(source->file, &text);
    /* The last line may be half of a header. */
    opening.size -= is_cut && opening.size > 0;
    while (is_cut && opening.size > 0 && text.bytes[opening.size - 1] != '\n') {
        opening.size--;
    }
    const struct game_words *game = identify(cli, &opening, &ignored);
    buffer_free(&text);
    return game;
}

const struct game_words *named_identify(const struct cli *cli, const struct game_source *source,
                                        struct game_error *error)
{
    const struct game_words *game = identify_opening(cli, source);
    return game != NULL ? game : identify(cli, source, error);
}

const struct game_words *named_owner(const struct cli *cli, const struct game_source *source)
{
    const struct game_words *game = identify_opening(cli, source);
    return game != NULL ? game : cli->games[0];
}

const struct game_words *named_importer(const struct cli *cli)
{
    const struct game_words *const *game = cli->games;
    while (game[0]->rules->import == NULL && game[1] != NULL) {
        game++;
    }
    return game[0];
}

bool named_read(const struct cli *cli, const char *name, struct named *named,
                struct game_error *error)
{
    *named = (struct named){name};
    const struct game_source *source = &named->source;
    struct stored_header header;
    bool is_code = false;
    if (!share_read(name, &named->bytes, &named->source, &is_code, error)) {
        return false;
    }
    if (is_code) {
        named->kind = NAMED_CODE;
    } else if (levels_is_map(source) || levels_is_scenario(source)) {
        named->kind = levels_is_map(source) ? NAMED_MAP : NAMED_SCENARIO;
        named->game = named_importer(cli);
        return true;
    } else if (stored_peek(source->bytes, source->size, &header)) {
        named->kind = NAMED_REPLAY;
        named->game = named_owner(cli, source);
        return strcmp(header.format, "replay") == 0 ||
               game_fail(error, (struct game_position){name, 1, 1},
                         "this is a %s file, not a level", header.format);
    }
    named->game = named_identify(cli, source, error);
    return named->game != NULL;
}

struct level *named_level(const struct cli *cli, const struct named *named,
                          struct game_error *error)
{
    const struct game_rules *rules = named->game->rules;
    const struct options *options = &cli->options;
    const int32_t count = (int32_t)options->number[OPTION_COUNT];
    if (named->kind == NAMED_SCENARIO) {
        return levels_import(rules, NULL, named->name, count, error);
    }
    if (options->given[OPTION_SCEN]) {
        return levels_import(rules, named->name, options->text[OPTION_SCEN], count, error);
    }
    return levels_from_source(rules, named->name, &named->source, error);
}
