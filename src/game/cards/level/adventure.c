#include "game/cards/level/adventure.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/format/span.h"
#include "game/memory.h"

static bool fail_too_long(struct game_position at, int32_t limit, struct game_error *error)
{
    return game_fail(error, at, "this list is longer than the limit of %d", limit);
}

/* Reads `green 4 4 6`: a card for each number, or one card where there is none. */
static bool read_stack(const struct cards_level *level, struct kind *owner, struct ini_span item,
                       struct game_error *error)
{
    struct ini_span word = item;
    int32_t index = 0;
    ini_next_word(&item, &word);
    if (!cards_kind_read(level, word, &index, error)) {
        return false;
    }
    const struct kind *kind = &level->kinds[index];
    if (kind->seen.role == CARDS_ROLE_BOSS) {
        return game_fail(error, word.at, "a boss cannot be in a deck");
    }
    bool has_number = ini_next_word(&item, &word);
    do {
        int64_t value = kind_has_value(kind) ? lesser(kind->value_base, kind->value_limit) : 0;
        if (has_number && !kind_has_value(kind)) {
            return game_fail(error, word.at, "\"%s\" has no number", kind->id);
        }
        if (has_number && !ini_integer(word, "value", 1, lesser(WRITTEN_LIMIT, kind->value_limit),
                                       &value, error)) {
            return false;
        }
        if (owner->brought_count == BROUGHT_LIMIT) {
            return fail_too_long(word.at, BROUGHT_LIMIT, error);
        }
        owner->brought[owner->brought_count++] = (struct pattern){index, (int32_t)value};
        has_number = ini_next_word(&item, &word);
    } while (has_number);
    return true;
}

static bool read_owner(const struct cards_level *level, struct kind *owner,
                       struct game_error *error)
{
    struct ini_span rest = owner->deck_text;
    for (struct ini_span item; rest.length > 0 && ini_next_item(&rest, &item);) {
        if (!read_stack(level, owner, item, error)) {
            return false;
        }
    }
    if (!cards_kind_read_list(level, owner->bosses_text, false, &owner->bosses, error)) {
        return false;
    }
    bool are_bosses = owner->seen.role != CARDS_ROLE_ACT || owner->bosses.count > 0;
    for (int32_t i = 0; i < owner->bosses.count; i++) {
        are_bosses &= level->kinds[owner->bosses.items[i]].seen.role == CARDS_ROLE_BOSS;
    }
    return (are_bosses && owner->shop_at < owner->boss_at) ||
           game_fail(error, owner->bosses_text.at,
                     "an act ends with a [boss], which comes after its shop");
}

/* Reads ids of one role, in the order written. */
static bool read_ids(const struct cards_level *level, enum cards_role role, struct ini_span text,
                     int32_t limit, struct kind_list *list, struct game_error *error)
{
    list->items = memory_allocate((size_t)limit, sizeof *list->items);
    if (span_is_none(text)) {
        return true;
    }
    for (struct ini_span id; text.length > 0 && ini_next_item(&text, &id);) {
        const int32_t kind = cards_kind_find_role(level, role, id);
        if (kind < 0) {
            return game_fail(error, id.at, "there is no [%s %.*s]", cards_role_names[role],
                             INI_SPAN(id));
        }
        if (list->count == limit) {
            return fail_too_long(id.at, limit, error);
        }
        list->items[list->count++] = (uint16_t)kind;
    }
    return true;
}

static bool check_adventure(struct cards_level *level, struct game_error *error)
{
    const struct game_position at = level->acts_text.at;
    if (level->goal != CARDS_GOAL_NONE || level->extras.count > 0 || level->deck_count > 0 ||
        level->refill.kind != KIND_ANY) {
        return game_fail(error, at, "a level with acts has no goal, extras, refill or [deck]");
    }
    if (level->kinds[level->hero].brought_count == 0 || level->max_health == 0) {
        return game_fail(error, at, "a level with acts needs max_health and a hero with a deck");
    }
    level->show_next = true; /* counting the deck would tell it anyway */
    if (level->merchant_text.length == 0) {
        return true;
    }
    if (!cards_kind_read(level, level->merchant_text, &level->merchant, error)) {
        return false;
    }
    level->kinds[level->merchant].is_steadfast = true;
    return level->kinds[level->merchant].seen.role == CARDS_ROLE_CARD ||
           game_fail(error, level->merchant_text.at, "a boss cannot be in a deck");
}

bool cards_adventure_read(struct cards_level *level, const struct ini *ini,
                          struct game_error *error)
{
    for (int32_t i = level->kind_count; i < level->total_count; i++) {
        if (!read_owner(level, &level->kinds[i], error)) {
            return false;
        }
    }
    if (!read_ids(level, CARDS_ROLE_RELIC, level->relics_text, RELIC_LIMIT, &level->relics,
                  error) ||
        !read_ids(level, CARDS_ROLE_ACT, level->acts_text, ACT_LIMIT, &level->acts, error) ||
        !read_ids(level, CARDS_ROLE_TIER, level->tiers_text, TIER_LIMIT, &level->tiers, error)) {
        return false;
    }
    if (cards_is_adventure(level)) {
        return check_adventure(level, error);
    }
    return level->tiers.count == 0 ||
           game_fail(error, ini_locate(ini_find(ini, "cards", ""), "tiers"), "tiers need acts");
}
