#include "game/core/move_log.h"

#include "game/memory.h"
#include "game/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

void move_log_add(struct move_log *log, struct game_command command, uint32_t hash)
{
    const size_t place = log->commands.count;
    commands_add(&log->commands, command);
    log->hashes = memory_reserve(log->hashes, &log->hash_capacity, place + 1, sizeof hash);
    log->hashes[place] = hash;
}

void move_log_free(struct move_log *log)
{
    commands_free(&log->commands);
    free(log->hashes);
    *log = (struct move_log){0};
}

void move_log_write(const struct move_log *log, const struct game_verb *verbs, struct buffer *out)
{
    ini_write_section(out, "moves", "");
    for (size_t i = 0; i < log->commands.count; i++) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(verbs, &log->commands.items[i], text);
        buffer_format(out, "%s = %08" PRIx32 "\n", text, log->hashes[i]);
    }
}

static bool read_move(struct move_log *log, const struct game_verb *verbs, struct ini_span row)
{
    struct game_error ignored;
    struct ini_pair pair;
    char text[COMMAND_TEXT_SIZE] = "";
    if (!ini_split_pair(row, &pair, &ignored) || pair.key.length >= sizeof text ||
        pair.value.length != HASH_DIGITS ||
        strspn(pair.value.text, "0123456789abcdefABCDEF") != HASH_DIGITS) {
        return false;
    }
    memcpy(text, pair.key.text, pair.key.length);
    struct game_command command;
    if (command_parse(verbs, text, &command) != NULL) {
        return false;
    }
    move_log_add(log, command, (uint32_t)strtoul(pair.value.text, NULL, 16));
    return true;
}

bool move_log_read(struct move_log *log, const struct game_verb *verbs,
                   const struct ini_section *section, struct game_error *error)
{
    if (section->line_count > SESSION_MOVE_LIMIT) {
        return game_fail(error, section->at, "more moves than the limit of %d", SESSION_MOVE_LIMIT);
    }
    for (size_t i = 0; i < section->line_count; i++) {
        const struct ini_span row = section->lines[i];
        if (!read_move(log, verbs, row)) {
            return game_fail(error, row.at, "move %zu is not a command and a hash: '%.*s'", i + 1,
                             INI_SPAN(row));
        }
    }
    return true;
}
