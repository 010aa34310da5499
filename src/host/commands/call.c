#include "host/commands/call.h"

#include "game/format/ini_pair.h"
#include "host/data/boards/shared.h"
#include "host/data/intake/outbox.h"
#include "store/date.h"
#include "store/levels/levels.h"
#include "text/translate.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PAGES = 100000, BLOCK_SIZE = 16384 };

const struct game_words *call_find_game(const struct visitor *visitor, const char *name)
{
    const struct game_words *const *game = visitor->cli.games;
    while (*game != NULL && strcmp((*game)->rules->name, name) != 0) {
        game++;
    }
    return *game;
}

bool call_has_name(const struct visitor *visitor, struct game_error *error)
{
    return visitor->player.id != 0 ||
           game_fail(error, (struct game_position){0},
                     "this key has no name yet; choose one with the command 'name NAME'");
}

void call_catch_up(const struct call *call)
{
    struct game_error ignored;
    outbox_deliver(call->visitor->db, &ignored);
}

bool call_read_number(struct call *call, int32_t operand, int64_t most, int64_t *number)
{
    return ini_integer(ini_span_of(call->request.operands[operand]), "N", 1, most, number,
                       &call->error);
}

bool call_read_page(struct call *call, int64_t page_size, int64_t *skipped)
{
    const char *text = call->request.flags[FLAG_PAGE];
    int64_t page = 1;
    const bool ok = text == NULL ||
                    ini_integer(ini_span_of(text), "--page", 1, MOST_PAGES, &page, &call->error);
    *skipped = (page - 1) * page_size;
    return ok;
}

/* Reading is not noted as input, so a trickle ends at the limit of idle time. */
bool call_read_input(struct call *call, size_t limit, struct buffer *bytes)
{
    const int input = call->visitor->cli.input;
    char block[BLOCK_SIZE];
    ssize_t size = 0;
    if (isatty(input)) {
        return game_fail(&call->error, (struct game_position){0},
                         "this command reads a file: end it with < FILE");
    }
    while (bytes->length <= limit && (size = read(input, block, sizeof block)) != 0 &&
           (size > 0 || errno == EINTR)) {
        buffer_add_bytes(bytes, block, size < 0 ? 0 : (size_t)size);
    }
    return bytes->length <= limit ||
           game_fail(&call->error, (struct game_position){0},
                     "the file is larger than the limit of %zu KB", limit / 1024);
}

struct level *call_load_level(struct visitor *visitor, const struct game_rules *rules,
                              const char *name, struct game_error *error)
{
    struct buffer id = {0};
    buffer_format(&id, "made/%s", name != NULL ? name : "");
    const int64_t number = shared_number(id.bytes);
    buffer_free(&id);
    return number != 0 ? shared_load(visitor->db, rules, number, error)
                       : levels_load(visitor->store, rules, name, error);
}

static void add_part(struct buffer *out, const char *part)
{
    if (part[0] != '\0') {
        buffer_add(out, ", ");
        ini_add_harmless(out, tr(part));
    }
}

void call_tell_board(struct call *call, const struct board_key *key)
{
    const struct game_words *game = call_find_game(call->visitor, key->game);
    char date[DATE_TEXT_SIZE] = "";
    buffer_add(&call->out, game != NULL ? tr(game->title) : key->game);
    add_part(&call->out, key->level_name);
    add_part(&call->out, key->hero_name);
    add_part(&call->out, key->tier_name);
    add_part(&call->out, key->daily != 0 ? date_spell(key->daily, date) : "");
    json_text(&call->json, "game", key->game);
    json_text(&call->json, "level", key->level);
    json_text(&call->json, "hero", key->hero[0] != '\0' ? key->hero : NULL);
    json_text(&call->json, "tier", key->tier[0] != '\0' ? key->tier : NULL);
    json_text(&call->json, "daily", key->daily != 0 ? date : NULL);
}
