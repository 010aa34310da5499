/* The commands about levels, shipped and shared. */
#include "host/commands/call.h"

#include "cli/commands/commands.h"
#include "cli/named.h"
#include "game/format/ini_pair.h"
#include "host/data/boards/shared.h"
#include "store/disk/file.h"
#include "text/translate.h"

#include <inttypes.h>
#include <time.h>

bool command_levels(struct call *call)
{
    struct cli cli = call->visitor->cli;
    cli.options.game = call->game;
    call->status = cli_levels(&cli);
    return true;
}

static void tell_level(struct call *call, const struct shared_level *level)
{
    buffer_format(&call->out, "%s --level shared/%" PRId64 ": ", level->game, level->id);
    ini_add_harmless(&call->out, level->name);
    ADD_LINE(&call->out, tr(", by %s. Players: %lld."), level->author_name,
             (long long)level->players);
    json_begin_object(&call->json, NULL);
    json_number(&call->json, "id", level->id);
    json_text(&call->json, "game", level->game);
    json_text(&call->json, "name", level->name);
    json_text(&call->json, "author", level->author_name);
    json_number(&call->json, "players", level->players);
    json_end_object(&call->json);
}

bool command_shared(struct call *call)
{
    const enum shared_order order =
        call->request.flags[FLAG_POPULAR] != NULL ? SHARED_MOST_PLAYED : SHARED_NEW;
    struct shared_page page;
    int64_t skipped = 0;
    if (!call_read_page(call, SHARED_PAGE_LIMIT, &skipped) ||
        !shared_browse(call->visitor->db, call->request.operands[0], order, skipped, &page,
                       &call->error)) {
        return false;
    }
    json_number(&call->json, "total", page.total);
    json_begin_array(&call->json, "levels");
    for (size_t i = 0; i < page.count; i++) {
        tell_level(call, &page.levels[i]);
    }
    json_end_array(&call->json);
    ADD_LINE(&call->out, tr("Published in all: %lld."), (long long)page.total);
    return true;
}

static bool publish(struct call *call, const struct buffer *text)
{
    const struct visitor *visitor = call->visitor;
    const struct game_source source = file_source("stdin", text);
    const struct game_words *game = named_identify(&visitor->cli, &source, &call->error);
    int64_t id = 0;
    if (game == NULL || !shared_publish(visitor->db, visitor->player.id, game->rules,
                                        buffer_text(text), time(NULL), &id, &call->error)) {
        return false;
    }
    ADD_LINE(&call->out, tr("Published. Anyone can play it with: %s --level shared/%lld"),
             game->rules->name, (long long)id);
    json_number(&call->json, "id", id);
    json_text(&call->json, "game", game->rules->name);
    return true;
}

bool command_publish(struct call *call)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    const bool ok = call_read_input(call, SHARED_SIZE_LIMIT, &bytes) &&
                    ini_decode("stdin", buffer_text(&bytes), bytes.length, &text, &call->error) &&
                    publish(call, &text);
    buffer_free(&text);
    buffer_free(&bytes);
    return ok;
}

bool command_withdraw(struct call *call)
{
    int64_t id = 0;
    if (!call_read_number(call, 0, INT64_MAX, &id) ||
        !shared_remove(call->visitor->db, id, call->visitor->player.id, &call->error)) {
        return false;
    }
    ADD_LINE(&call->out, "%s", tr("The level and its boards are removed."));
    return true;
}
