#include "game/cards/level/fingerprint.h"

#include "game/cards/level/keys.h"
#include "game/core/fingerprint.h"

static uint64_t mix_patterns(uint64_t hash, const struct cards_level *level,
                             const struct pattern *patterns, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const int32_t kind = patterns[i].kind;
        hash = fingerprint_text(hash, kind == KIND_ANY ? "?" : level->kinds[kind].id);
        hash = random_mix(hash, patterns[i].value);
    }
    return random_mix(hash, count);
}

/* A key that cannot matter here is put back to its default, so that tuning it keeps the records. */
static uint64_t hash_kind(const struct cards_level *level, struct kind kind)
{
    const struct kind usual = cards_kind_defaults(level);
    kind.chance = usual.chance; /* it counts with the extras */
    kind.fuse = kind.seen.effect == CARDS_BOMB ? kind.fuse : usual.fuse;
    if (!kind.is_drawn || !kind_has_value(&kind)) {
        kind.value_base = usual.value_base;
        kind.value_spread = usual.value_spread;
    }
    uint64_t hash = fingerprint_fields(kind.id_hash, cards_kind_fields, &kind, &usual);
    for (int32_t i = 0; i < kind.contents.count; i++) {
        hash = fingerprint_text(hash, level->kinds[kind.contents.items[i]].id);
    }
    hash = fingerprint_text(hash, "");
    return level->has_bombs ? fingerprint_text(hash, level->kinds[kind.remains].id) : hash;
}

uint64_t cards_fingerprint(const void *data)
{
    const struct cards_level *level = data;
    uint64_t hash = fingerprint_fields(0, cards_level_fields, level, &cards_level_defaults);
    hash = fingerprint_fields(hash, cards_hero_fields, &(struct hero_section){.rules = level->hero},
                              &(struct hero_section){.rules = cards_level_defaults.hero});
    hash = mix_patterns(hash, level, level->board, level->width * level->height);
    hash = mix_patterns(hash, level, level->deck, level->deck_count);
    hash = mix_patterns(hash, level, &level->refill, 1);
    /* In their order, as a chest's contents are, because it decides what a seed deals. */
    for (int32_t i = 0; level->deals_any && i < level->extras.count; i++) {
        const struct kind *extra = &level->kinds[level->extras.items[i]];
        hash = random_mix(fingerprint_text(hash, extra->id), extra->chance);
    }
    uint64_t sum = 0;
    for (int32_t i = KIND_GREEN; i < level->kind_count; i++) {
        sum += level->kinds[i].is_used ? hash_kind(level, level->kinds[i]) : 0;
    }
    return random_mix(hash, (int64_t)sum);
}
