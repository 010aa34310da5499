#include "game/hexed/content/behaviour.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>

bool hexed_behaviour_find(const void *level, int32_t kind, struct ini_span id, int32_t *found,
                          struct game_error *error)
{
    return hexed_content_refer(level, id, 1U << kind, found, error);
}

const char *hexed_behaviour_name(const void *level, int32_t found)
{
    return ((const struct hexed_level *)level)->definitions[found].entry.name;
}

void hexed_behaviour_begin(struct hexed_level *level, const struct trigger_grammar *grammar)
{
    struct game_error never;
    level->no_triggers = (struct trigger_list){grammar, level};
    level->trait_triggers = level->no_triggers;
    for (enum hexed_trait trait = TRAIT_FIRST_TRIGGER; trait < TRAIT_COUNT; trait++) {
        const struct hexed_trait_rule *rule = &hexed_trait_rules[trait];
        trigger_read(&level->trait_triggers, (int32_t)rule->moment, GIVES_TRIGGER | GIVES_HERO,
                     ini_span_of(rule->trigger), &never);
    }
}

/* Adds an effect to the number that a player is shown for it, where there is one. */
static void tally(struct trigger_term effect, struct hexed_entry *entry)
{
    int32_t *const totals[] = {
        [EFFECT_DAMAGE] = &entry->damage, [EFFECT_BURN] = &entry->damage,
        [EFFECT_HEAL] = &entry->healing,  [EFFECT_SHIELD] = &entry->shield,
        [EFFECT_VIGOUR] = &entry->vigour, [EFFECT_CANDLE] = &entry->candle,
        [EFFECT_NOISE] = &entry->noise,
    };
    if ((size_t)effect.row < COUNT_OF(totals) && totals[effect.row] != NULL) {
        *totals[effect.row] += effect.amount;
    }
}

static bool read_effects(struct hexed_level *level, struct ini_span list,
                         struct hexed_definition *definition, struct game_error *error)
{
    const struct trigger_list *words = &level->no_triggers;
    struct trigger_term effects[TRIGGER_EFFECT_LIMIT];
    const bool ok = trigger_read_effects(words, GIVES_MOVE | GIVES_WORLD | GIVES_ENEMY, list,
                                         effects, &definition->effect_count, error);
    definition->effects =
        pool_copy(&level->pool, effects, (size_t)definition->effect_count, sizeof *effects);
    for (int32_t i = 0; ok && i < definition->effect_count; i++) {
        tally(definition->effects[i], &definition->entry);
        definition->harmful |=
            trigger_word(words->grammar->effects, definition->effects[i].row)->harmful;
    }
    return ok;
}

static bool read_trait(struct ini_span item, struct hexed_traits *traits, struct game_error *error)
{
    struct ini_span name;
    struct ini_span value;
    struct ini_span extra;
    int32_t trait = 0;
    int64_t amount = 0;
    if (!ini_next_word(&item, &name)) {
        return game_fail(error, item.at, "this list has an empty entry");
    }
    if (!trigger_find((struct trigger_table)TRIGGER_TABLE(hexed_trait_rules), "traits", name,
                      &trait, error)) {
        return false;
    }
    if (!ini_next_word(&item, &value)) {
        return game_fail(error, name.at, "'%.*s' needs a value", INI_SPAN(name));
    }
    if (ini_next_word(&item, &extra)) {
        return game_fail(error, extra.at, "expected a comma before '%.*s'", INI_SPAN(extra));
    }
    if (traits->of[trait] != 0) {
        return game_fail(error, name.at, "the trait '%.*s' is repeated", INI_SPAN(name));
    }
    const bool ok = ini_integer(value, hexed_trait_rules[trait].name, -TRIGGER_AMOUNT_LIMIT,
                                TRIGGER_AMOUNT_LIMIT, &amount, error);
    traits->of[trait] = (int16_t)amount;
    return ok;
}

static bool read_traits(struct hexed_level *level, struct ini_span list,
                        const struct hexed_traits **kept, struct game_error *error)
{
    static const struct hexed_traits none;
    *kept = &none;
    if (span_is_none(list)) {
        return true;
    }
    struct hexed_traits *traits = pool_allocate(&level->pool, 1, sizeof *traits);
    *kept = traits;
    for (struct ini_span item; ini_next_item(&list, &item);) {
        if (!read_trait(item, traits, error)) {
            return false;
        }
    }
    return true;
}

/* `counters` is how many the definition has given out so far; NULL where it has none to give. */
static bool read_triggers(const struct ini_span values[MOMENT_COUNT], bool enemy,
                          struct trigger_list *list, int32_t *counters, struct game_error *error)
{
    const uint32_t given = GIVES_TRIGGER | (counters != NULL ? GIVES_COUNTERS : 0U);
    for (int32_t moment = 0; moment < MOMENT_COUNT; moment++) {
        if (values[moment].length == 0) {
            continue;
        }
        const uint32_t living = moment == MOMENT_DEATH ? 0 : GIVES_ENEMY;
        const uint32_t owner = enemy ? living | GIVES_SUBJECT : GIVES_HERO;
        size_t next = list->count;
        if (!trigger_read(list, moment, given | owner, values[moment], error)) {
            return false;
        }
        for (; next < list->count; next++) {
            struct trigger *trigger = &list->items[next];
            /* An enemy's lone action on a wound or at death is for its description to explain. */
            trigger->silent =
                enemy && trigger->implied && (moment == MOMENT_HURT || moment == MOMENT_DEATH);
            if (trigger->pace != TRIGGER_ALWAYS && counters == NULL) {
                return game_fail(error, values[moment].at,
                                 "a trigger that is lent to enemies cannot count");
            }
            trigger->counter = trigger->pace == TRIGGER_ALWAYS ? 0 : ++*counters;
        }
        if (counters != NULL && *counters >= HEXED_COUNTER_LIMIT) {
            return game_fail(error, values[moment].at,
                             "more triggers that count than the limit of %d",
                             HEXED_COUNTER_LIMIT - 1);
        }
    }
    return true;
}

static bool keep_triggers(struct hexed_level *level, const struct ini_span values[MOMENT_COUNT],
                          bool enemy, const struct trigger_list **kept, int32_t *counters,
                          struct game_error *error)
{
    struct trigger_list list = level->no_triggers;
    const bool ok = read_triggers(values, enemy, &list, counters, error);
    struct trigger *scratch = list.items;
    *kept = &level->no_triggers;
    if (list.count > 0) {
        list.items = pool_copy(&level->pool, scratch, list.count, sizeof *scratch);
        list.capacity = list.count;
        *kept = pool_copy(&level->pool, &list, 1, sizeof list);
    }
    free(scratch);
    return ok;
}

static uint32_t moments_of(const struct trigger_list *list)
{
    uint32_t moments = 0;
    for (size_t i = 0; i < list->count; i++) {
        moments |= 1U << list->items[i].moment;
    }
    return moments;
}

bool hexed_behaviour_read(struct hexed_level *level, const struct draft *draft,
                          struct hexed_definition *definition, struct game_error *error)
{
    struct hexed_entry *entry = &definition->entry;
    const bool enemy = entry->kind == HEXED_KIND_ENEMY || entry->kind == HEXED_KIND_MARK;
    int32_t counters = 0;
    if (!read_effects(level, draft->effects, definition, error) ||
        !read_traits(level, draft->traits, &definition->traits, error) ||
        !read_traits(level, draft->curse_traits, &definition->curse, error) ||
        !keep_triggers(level, draft->triggers, enemy, &entry->triggers, &counters, error) ||
        !keep_triggers(level, draft->curse_triggers, enemy, &entry->curse_triggers, &counters,
                       error) ||
        !keep_triggers(level, draft->enemy_triggers, true, &entry->enemy_triggers, NULL, error)) {
        return false;
    }
    definition->moments = moments_of(entry->triggers) | moments_of(entry->curse_triggers);
    definition->enemy_moments = moments_of(entry->enemy_triggers);
    const bool counts = !enemy && definition->moments != 0;
    definition->counts = counts ? level->counts_count++ : HEXED_NONE;
    return true;
}
