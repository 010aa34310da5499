#include "game/hexed/content/content.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <string.h>

const char *const hexed_kind_names[] = {"terrain", "action",  "enemy",  "item", "object",
                                        "hex",     "ability", "tier",   "hero", "relic",
                                        "mark",    "feature", "ending", NULL};

/* The slot that holds this id, or the empty one where it would go. */
static size_t slot_for(const struct hexed_level *level, struct ini_span id)
{
    for (size_t slot = span_hash(id);; slot++) {
        slot %= COUNT_OF(level->by_hash);
        const int32_t held = level->by_hash[slot];
        if (held == 0 || span_is(id, level->definitions[held - 1].entry.id)) {
            return slot;
        }
    }
}

bool hexed_content_index(struct hexed_level *level, int32_t definition)
{
    const size_t slot = slot_for(level, ini_span_of(level->definitions[definition].entry.id));
    if (level->by_hash[slot] != 0) {
        return false;
    }
    level->by_hash[slot] = (int16_t)(definition + 1);
    return true;
}

int32_t hexed_content_find_span(const struct hexed_level *level, struct ini_span id)
{
    return level->by_hash[slot_for(level, id)] - 1;
}

int32_t hexed_content_find(const struct hexed_level *level, const char *id)
{
    return hexed_content_find_span(level, ini_span_of(id));
}

bool hexed_content_refer(const struct hexed_level *level, struct ini_span id, uint32_t kinds,
                         int32_t *definition, struct game_error *error)
{
    const int32_t found = hexed_content_find_span(level, id);
    if (found != HEXED_NONE && (kinds >> level->definitions[found].entry.kind & 1U) != 0) {
        *definition = found;
        return true;
    }
    if (error == NULL) {
        return false;
    }
    const char *nearest = "";
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        if ((kinds >> entry->kind & 1U) != 0 && ini_distance(id, entry->id) < least) {
            least = ini_distance(id, entry->id);
            nearest = entry->id;
        }
    }
    if (found != HEXED_NONE) {
        return game_fail(
            error, id.at, "[%s %.*s] cannot be used here; the nearest that can is '%s'",
            hexed_kind_names[level->definitions[found].entry.kind], INI_SPAN(id), nearest);
    }
    return game_fail(error, id.at, "nothing is called '%.*s'; the nearest name is '%s'",
                     INI_SPAN(id), nearest);
}

int32_t hexed_content_loot(const struct hexed_level *level, int32_t floor, struct random *random)
{
    const int32_t end = level->first[HEXED_KIND_ITEM + 1];
    int32_t total = 0;
    for (int32_t i = level->first[HEXED_KIND_ITEM]; i < end; i++) {
        total += hexed_content_weight(&level->definitions[i], floor);
    }
    int32_t ticket = total > 0 ? random_below(random, total) : 0;
    for (int32_t i = level->first[HEXED_KIND_ITEM]; i < end; i++) {
        ticket -= hexed_content_weight(&level->definitions[i], floor);
        if (ticket < 0) {
            return i;
        }
    }
    return HEXED_NONE;
}

const char *hexed_content_keep(struct hexed_level *level, struct ini_span text)
{
    const bool is_terminated = text.length > 0 && text.text[text.length] == '\0';
    return is_terminated ? text.text : pool_copy_text(&level->pool, text.text, text.length);
}
