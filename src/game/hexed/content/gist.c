/*
 * Lists are hashed from their words, so however the rules come to store an effect or a trait, no
 * fingerprint changes.
 */
#include "game/hexed/content/gist.h"

#include "game/core/fingerprint.h"
#include "game/core/mention.h"
#include "game/format/span.h"
#include "game/hexed/content/content.h"
#include "game/memory.h"

#include <stdlib.h>

struct notes {
    const struct hexed_level *level;
    uint32_t sources;
    int16_t *named;
    size_t count;
    size_t capacity;
};

static bool draws_loot(const struct hexed_level *level, struct ini_span word)
{
    return span_is(word, "loot") ||
           (span_is(word, "free") && hexed_content_find_span(level, word) == HEXED_NONE);
}

/* An item of a list, however it is spaced and spelt. 0 for `none`, and for a trait of 0. */
static uint64_t hash_item(struct notes *notes, struct ini_span item, bool is_trait)
{
    struct game_error ignored;
    struct ini_span word;
    uint64_t hash = 0;
    bool trail = false;
    for (struct ini_span rest = item; mention_next_word(&rest, &word);) {
        int64_t number = 0;
        /* A refusal costs the wording of its error, so a plain word is not even tried. */
        const char initial = span_lower(word.text[0]);
        const bool is_word = (initial >= 'a' && initial <= 'z') || initial == '|';
        const bool is_number =
            !is_word && ini_integer(word, "", INT32_MIN, INT32_MAX, &number, &ignored);
        if (is_trait && is_number && number == 0) {
            return 0;
        }
        for (size_t i = 0; !is_number && i < word.length; i++) {
            hash = random_mix(hash, (uint8_t)span_lower(word.text[i]));
        }
        hash = random_mix(random_mix(hash, 0), number);
        trail |= span_is(word, "trail");
        notes->sources |= (draws_loot(notes->level, word) ? SOURCE_LOOT : 0U) |
                          (span_is(word, "relic") ? SOURCE_RELICS : 0U) |
                          (span_is(word, "elites") ? SOURCE_ELITES : 0U);
    }
    notes->sources |= trail ? SOURCE_TRAIL : 0U;
    return span_is(item, "none") ? 0 : hash;
}

static void note_ids(struct notes *notes, const struct field *field, struct ini_span list)
{
    struct ini_span id;
    for (struct mentions ids = {field, list}; mention_next(&ids, &id);) {
        const int32_t place = hexed_content_find_span(notes->level, id);
        if (place != HEXED_NONE) {
            notes->named = memory_reserve(notes->named, &notes->capacity, notes->count + 1,
                                          sizeof *notes->named);
            notes->named[notes->count++] = (int16_t)place;
        }
    }
}

/* A list that names no ids is one of traits, which add up in any order. 0 for an empty list. */
static uint64_t hash_list(struct notes *notes, const struct field *field, struct ini_span list)
{
    struct ini_span item;
    uint64_t hash = 0;
    while (ini_next_item(&list, &item)) {
        const uint64_t one = hash_item(notes, item, field->ids == NULL);
        hash = field->ids == NULL || one == 0 ? hash + one : random_mix(hash, (int64_t)one);
    }
    return hash;
}

struct hexed_gist hexed_gist_of(struct hexed_level *level, const struct field *fields,
                                const void *draft, const void *defaults)
{
    struct notes notes = {level};
    struct hexed_gist gist = {fingerprint_sum(fields, draft, defaults)};
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->type != FIELD_SPAN || field->cosmetic) {
            continue;
        }
        const struct ini_span *span = (const void *)((const char *)draft + field->offset);
        if (span->length > 0) {
            note_ids(&notes, field, *span);
            const uint64_t list = hash_list(&notes, field, *span);
            gist.lists += list == 0 ? 0 : fingerprint_text(list, field->key);
        }
    }
    gist.named = pool_copy(&level->pool, notes.named, notes.count, sizeof *notes.named);
    gist.named_count = (int32_t)notes.count;
    gist.sources = notes.sources;
    free(notes.named);
    return gist;
}
