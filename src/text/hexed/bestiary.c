#include "text/hexed/bestiary.h"

#include "game/memory.h"
#include "text/hexed/examine.h"
#include "text/translate.h"

static const struct {
    enum hexed_kind kind;
    const char *count;
} parts[] = {
    {HEXED_KIND_ENEMY, GAME_TEXT("Enemies met: %d of %d.")},
    {HEXED_KIND_MARK, GAME_TEXT(" Marks: %d of %d.")},
};

const struct hexed_entry *hexed_bestiary_next(const void *state, enum hexed_kind kind,
                                              int32_t *cursor)
{
    const struct hexed_entry *entry = NULL;
    do {
        entry = hexed_entry_at(state, kind, (*cursor)++);
    } while (entry != NULL && !hexed_knows(state, entry));
    return entry;
}

void hexed_bestiary_count(const void *state, struct buffer *out)
{
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        const struct hexed_entry *entry = NULL;
        int32_t met = 0;
        int32_t total = 0;
        for (int32_t number = 0; (entry = hexed_entry_at(state, parts[part].kind, number)) != NULL;
             number++) {
            met += hexed_knows(state, entry);
            total += hexed_knows(state, entry) || entry->dealt;
        }
        if (total > 0 || part == 0) {
            buffer_format(out, tr(parts[part].count), met, total);
        }
    }
}

void hexed_bestiary_tell(const void *state, struct buffer *out)
{
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        const struct hexed_entry *entry = NULL;
        int32_t cursor = 0;
        while ((entry = hexed_bestiary_next(state, parts[part].kind, &cursor)) != NULL) {
            hexed_examine_thing(state, entry, HEXED_FULL, out);
        }
    }
    hexed_bestiary_count(state, out);
    buffer_add_char(out, '\n');
}
