#include "game/search/crowd/placings.h"

#include "game/memory.h"
#include "game/random.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 64, HASH_FACTOR = 1000003 };

static void file_away(struct placings *placings, struct placing *placing)
{
    struct placing **bucket = &placings->buckets[placing->hash & (placings->bucket_count - 1)];
    placing->sibling = *bucket;
    *bucket = placing;
}

static void grow(struct placings *placings)
{
    struct placing **old = placings->buckets;
    const size_t old_count = placings->bucket_count;
    placings->bucket_count = old_count == 0 ? FIRST_BUCKETS : 2 * old_count;
    placings->buckets = memory_allocate(placings->bucket_count, sizeof(struct placing *));
    for (size_t i = 0; i < old_count; i++) {
        while (old[i] != NULL) {
            struct placing *placing = old[i];
            old[i] = placing->sibling;
            file_away(placings, placing);
        }
    }
    free(old);
}

static struct placing *add(struct placings *placings, const uint32_t *cells, uint64_t hash)
{
    /* Not sizeof: the search stops at a number of bytes, which must be the same everywhere. */
    enum { HEAD_BYTES = 80, UNIT_BYTES = sizeof(uint32_t) + sizeof(uint16_t) + sizeof(uint8_t) };
    const size_t units = placings->units;
    struct placing *placing = memory_allocate(1, sizeof *placing + units * UNIT_BYTES);
    memcpy(placing->cells, cells, units * sizeof *cells);
    placing->order = (uint16_t *)(placing->cells + units);
    placing->choices = (uint8_t *)(placing->order + units);
    placing->hash = hash;
    placings->count++;
    placings->bytes += HEAD_BYTES + units * UNIT_BYTES;
    file_away(placings, placing);
    return placing;
}

struct placing *placings_find(struct placings *placings, const uint32_t *cells, bool *is_new)
{
    if (placings->count == placings->bucket_count) {
        grow(placings);
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < placings->units; i++) {
        hash = hash * HASH_FACTOR + cells[i];
    }
    hash = random_mix(hash, 0);
    struct placing *known = placings->buckets[hash & (placings->bucket_count - 1)];
    while (known != NULL && (known->hash != hash ||
                             memcmp(known->cells, cells, placings->units * sizeof *cells) != 0)) {
        known = known->sibling;
    }
    *is_new = known == NULL;
    return known != NULL ? known : add(placings, cells, hash);
}

void placings_free(struct placings *placings)
{
    for (size_t i = 0; i < placings->bucket_count; i++) {
        while (placings->buckets[i] != NULL) {
            struct placing *placing = placings->buckets[i];
            placings->buckets[i] = placing->sibling;
            free(placing);
        }
    }
    free(placings->buckets);
}
