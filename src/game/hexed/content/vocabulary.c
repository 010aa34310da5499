#include "game/hexed/content/vocabulary.h"

#include "game/hexed/content/content.h"

const char *const hexed_effect_names[] = {
    "damage", "burn",    "push",   "pull",   "swap",   "drain",   "delay",
    "hurry",  "heal",    "shield", "sleep",  "steal",  "feed",    "terrain",
    "leap",   "retreat", "summon", "become", "perish", "noise",   "switch",
    "loot",   "gold",    "candle", "vigour", "reveal", "absolve", NULL};

const char *const hexed_trait_names[] = {
    "step_price",   "strike_price", "shove_price", "wait_price",  "use_price",   "damage",
    "might",        "frailty",      "throw",       "impact",      "knockback",   "reach",
    "sap",          "ambush",       "patience",    "beat_damage", "beat_window", "thorns",
    "kill_heal",    "kill_candle",  "kill_hurry",  "hurt_delay",  "hurt_candle", "health",
    "rest",         "ward",         "revive",      "candle",      "gold",        "sight",
    "sense",        "stealth",      "surefoot",    "fireproof",   "trail",       "map",
    "enemy_health", "enemy_price",  NULL};

const char *const hexed_deed_names[] = {"none",           "kills",
                                        "shove_kills",    "pit_kills",
                                        "fire_kills",     "sleeper_kills",
                                        "friendly_kills", "boss_kills",
                                        "double_hits",    "beats",
                                        "dodges",         "wounds",
                                        "floors",         "clean_floors",
                                        "quick_floors",   "cleared_floors",
                                        "gold",           "items_used",
                                        "chests",         "purchases",
                                        "feats",          NULL};

_Static_assert(sizeof hexed_effect_names / sizeof(char *) == EFFECT_COUNT + 1, "a name each");
_Static_assert(sizeof hexed_trait_names / sizeof(char *) == TRAIT_COUNT + 1, "a name each");
_Static_assert(sizeof hexed_deed_names / sizeof(char *) == DEED_COUNT + 1, "a name each");

enum { AMOUNT_LIMIT = 999 };

#define BIT(effect) (1U << (effect))

static const uint32_t bare_effects = BIT(EFFECT_SWAP) | BIT(EFFECT_LEAP) | BIT(EFFECT_PERISH) |
                                     BIT(EFFECT_SWITCH) | BIT(EFFECT_LOOT) | BIT(EFFECT_REVEAL) |
                                     BIT(EFFECT_ABSOLVE);
static const uint32_t naming_effects =
    BIT(EFFECT_TERRAIN) | BIT(EFFECT_SUMMON) | BIT(EFFECT_BECOME);
static const uint32_t harmful_effects = BIT(EFFECT_DAMAGE) | BIT(EFFECT_BURN) | BIT(EFFECT_PUSH) |
                                        BIT(EFFECT_PULL) | BIT(EFFECT_DRAIN) | BIT(EFFECT_DELAY) |
                                        BIT(EFFECT_STEAL) | BIT(EFFECT_SWAP) | BIT(EFFECT_TERRAIN);

static bool is_empty_list(struct ini_span list)
{
    return list.text == NULL || list.length == 0 || ini_span_is(list, "none");
}

/* Splits `name value` into its two words. The value is empty when there is none. */
static bool split_term(struct ini_span term, struct ini_span *name, struct ini_span *value,
                       struct game_error *error)
{
    struct ini_span rest = term;
    struct ini_span extra;
    *value = (struct ini_span){"", 0, term.at};
    if (!ini_next_word(&rest, name)) {
        return game_fail(error, term.at, "this list has an empty entry");
    }
    if (ini_next_word(&rest, &extra)) {
        *value = extra;
    }
    if (ini_next_word(&rest, &extra)) {
        return game_fail(error, extra.at, "expected a comma before '%.*s'", INI_SPAN(extra));
    }
    return true;
}

static bool read_effect(const struct hexed_level *level, struct ini_span term,
                        struct hexed_effect *effect, struct game_error *error)
{
    struct ini_span name;
    struct ini_span value;
    int32_t type = 0;
    if (!split_term(term, &name, &value, error) ||
        !ini_choice(name, "effects", hexed_effect_names, &type, error)) {
        return false;
    }
    effect->type = (enum hexed_effect_type)type;
    if ((bare_effects & BIT(type)) != 0) {
        return value.length == 0 ||
               game_fail(error, value.at, "the effect '%.*s' takes no value", INI_SPAN(name));
    }
    if (value.length == 0) {
        return game_fail(error, name.at, "the effect '%.*s' needs a value", INI_SPAN(name));
    }
    if ((naming_effects & BIT(type)) != 0) {
        const enum hexed_kind kind = type == EFFECT_TERRAIN ? HEXED_KIND_TERRAIN : HEXED_KIND_ENEMY;
        return hexed_content_refer(level, value, BIT(kind), &effect->amount, error);
    }
    int64_t amount = 0;
    const bool ok = ini_integer(value, hexed_effect_names[type], 1, AMOUNT_LIMIT, &amount, error);
    effect->amount = (int32_t)amount;
    return ok;
}

/* Adds an effect to the number that a player is shown for it, where there is one. */
static void tally(const struct hexed_effect *effect, struct hexed_entry *entry)
{
    int32_t *const totals[EFFECT_COUNT] = {
        [EFFECT_DAMAGE] = &entry->damage, [EFFECT_BURN] = &entry->damage,
        [EFFECT_HEAL] = &entry->healing,  [EFFECT_SHIELD] = &entry->shield,
        [EFFECT_VIGOUR] = &entry->vigour, [EFFECT_CANDLE] = &entry->candle,
    };
    if (totals[effect->type] != NULL) {
        *totals[effect->type] += effect->amount;
    }
}

bool draft_read_effects(const struct hexed_level *level, struct ini_span list,
                        struct hexed_definition *definition, struct game_error *error)
{
    struct ini_span term;
    const bool empty = is_empty_list(list);
    while (!empty && ini_next_item(&list, &term)) {
        if (definition->effect_count == HEXED_EFFECT_LIMIT) {
            return game_fail(error, term.at, "this list is longer than the limit of %d",
                             HEXED_EFFECT_LIMIT);
        }
        struct hexed_effect *effect = &definition->effects[definition->effect_count++];
        if (!read_effect(level, term, effect, error)) {
            return false;
        }
        tally(effect, &definition->entry);
        definition->harmful |= (harmful_effects & BIT(effect->type)) != 0;
    }
    return true;
}

bool draft_read_traits(struct ini_span list, struct hexed_traits *traits, struct game_error *error)
{
    struct ini_span term;
    const bool empty = is_empty_list(list);
    while (!empty && ini_next_item(&list, &term)) {
        struct ini_span name;
        struct ini_span value;
        int32_t trait = 0;
        int64_t amount = 0;
        if (!split_term(term, &name, &value, error) ||
            !ini_choice(name, "traits", hexed_trait_names, &trait, error) ||
            !ini_integer(value, hexed_trait_names[trait], -AMOUNT_LIMIT, AMOUNT_LIMIT, &amount,
                         error)) {
            return false;
        }
        if (traits->of[trait] != 0) {
            return game_fail(error, name.at, "the trait '%.*s' is repeated", INI_SPAN(name));
        }
        traits->of[trait] = (int16_t)amount;
    }
    return true;
}
