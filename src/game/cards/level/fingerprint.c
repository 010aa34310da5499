#include "game/cards/level/fingerprint.h"

#include "game/cards/level/keys.h"
#include "game/cards/play/vocabulary.h"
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

static uint64_t mix_list(uint64_t hash, const struct cards_level *level, struct kind_list list)
{
    for (int32_t i = 0; i < list.count; i++) {
        hash = fingerprint_text(hash, level->kinds[list.items[i]].id);
    }
    return fingerprint_text(hash, "");
}

static uint64_t mix_word(uint64_t hash, struct trigger_table table, int32_t row)
{
    return fingerprint_text(hash, row == TRIGGER_NONE ? "" : trigger_word(table, row)->name);
}

static uint64_t mix_terms(uint64_t hash, const struct cards_level *level,
                          struct trigger_table table, const struct trigger_term *terms,
                          int32_t count)
{
    for (const struct trigger_term *term = terms; term < terms + count; term++) {
        hash = mix_word(hash, table, term->row);
        hash = mix_word(hash, cards_grammar.quantities, term->quantity);
        hash = mix_word(hash, cards_grammar.targets, term->target);
        hash = trigger_word(table, term->row)->argument == TRIGGER_ID
                   ? fingerprint_text(hash, level->kinds[term->amount].id)
                   : random_mix(hash, term->amount);
        hash = random_mix(hash, term->negated);
    }
    return random_mix(hash, count);
}

/* Those that `effect` and `growth` stand for have been counted as those keys. */
static uint64_t mix_triggers(uint64_t hash, const struct cards_level *level,
                             const struct kind *kind)
{
    for (size_t i = 0; kind->written.length > 0 && i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        hash = mix_word(hash, cards_grammar.moments, trigger->moment);
        hash = random_mix(random_mix(hash, trigger->pace), trigger->period);
        hash = mix_terms(hash, level, cards_grammar.conditions, trigger->conditions,
                         trigger->condition_count);
        hash =
            mix_terms(hash, level, cards_grammar.effects, trigger->effects, trigger->effect_count);
    }
    return kind->written.length > 0 ? random_mix(hash, (int64_t)kind->triggers.count) : hash;
}

/* A key that cannot matter here is put back to its default, so that tuning it keeps the records. */
static uint64_t hash_kind(const struct cards_level *level, struct kind kind)
{
    const struct kind usual = cards_kind_defaults(level);
    kind.chance = usual.chance; /* it counts with the extras */
    kind.fuse = kind_hears(&kind, ON_FUSE) ? kind.fuse : usual.fuse;
    if (!(kind.is_drawn || level->is_composed) || !kind_has_value(&kind)) {
        kind.value_base = usual.value_base;
        kind.value_spread = usual.value_spread;
    }
    if (!cards_is_adventure(level) || !kind.is_dealt) {
        kind.seen.price = kind.stock = kind.wins_needed = kind.bosses_needed = 0;
    }
    uint64_t hash =
        fingerprint_fields(kind.id_hash, cards_role_fields[kind.seen.role], &kind, &usual);
    hash = mix_triggers(mix_list(hash, level, kind.contents), level, &kind);
    if (!kind_is_card(&kind)) {
        hash = mix_patterns(hash, level, kind.brought, kind.brought_count);
        return mix_list(random_mix(hash, kind.seen.role), level, kind.bosses);
    }
    hash = kind.seen.role == CARDS_ROLE_BOSS ? random_mix(hash, CARDS_ROLE_BOSS) : hash;
    return level->has_fuses || level->is_composed
               ? fingerprint_text(hash, level->kinds[kind.remains].id)
               : hash;
}

/* A shop draws its wares by their order. */
static uint64_t mix_composed(uint64_t hash, const struct cards_level *level)
{
    hash = mix_list(mix_list(hash, level, level->relics), level, level->acts);
    hash = mix_list(hash, level, level->tiers);
    hash = fingerprint_text(hash, level->kinds[level->hero].id);
    hash = fingerprint_text(hash, level->kinds[level->merchant].id);
    for (int32_t i = 0; i < level->total_count; i++) {
        const struct kind *kind = &level->kinds[i];
        if (kind->is_used && !kind_is_card(kind)) {
            hash = random_mix(hash, (int64_t)hash_kind(level, *kind));
        } else if (kind->is_used && cards_is_adventure(level)) {
            hash = fingerprint_text(hash, kind->id);
        }
    }
    return hash;
}

uint64_t cards_fingerprint(const void *data)
{
    const struct cards_level *level = data;
    uint64_t hash = fingerprint_fields(0, cards_level_fields, level, &cards_level_defaults);
    const struct kind usual = cards_kind_defaults(level);
    struct kind hero = usual;
    hero.rules = level->kinds[level->hero].rules;
    hero.health = level->kinds[level->hero].health;
    hash = fingerprint_fields(hash, cards_role_fields[CARDS_ROLE_HERO], &hero, &usual);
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
    hash = random_mix(hash, (int64_t)sum);
    return level->is_composed ? mix_composed(hash, level) : hash;
}
