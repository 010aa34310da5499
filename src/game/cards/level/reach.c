#include "game/cards/level/reach.h"

#include "game/cards/play/vocabulary.h"

static void use_kind(struct cards_level *level, int32_t index);

static void use_list(struct cards_level *level, struct kind_list list)
{
    for (int32_t i = 0; i < list.count; i++) {
        use_kind(level, list.items[i]);
    }
}

static void use_patterns(struct cards_level *level, const struct pattern *patterns, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (patterns[i].kind == KIND_ANY) {
            level->deals_any = true;
        } else {
            use_kind(level, patterns[i].kind);
            level->kinds[patterns[i].kind].is_drawn |= patterns[i].value == 0;
        }
    }
}

/* Notes that a kind can appear, and with it whatever it may hold, bring or make. */
static void use_kind(struct cards_level *level, int32_t index)
{
    struct kind *kind = &level->kinds[index];
    if (kind->is_used) {
        return;
    }
    kind->is_used = true;
    level->is_composed |= kind->written.length > 0 || kind->seen.role == CARDS_ROLE_BOSS;
    if (kind_is_card(kind)) {
        level->has_extras |= index >= KIND_BUILT_IN;
        level->has_fuses |= kind_hears(kind, ON_FUSE);
        level->has_chests |= kind->seen.effect == CARDS_CHEST;
        level->has_walls |= kind->seen.effect == CARDS_WALL;
        level->cards_moments |= kind->moments;
    }
    use_list(level, kind->contents);
    use_list(level, kind->bosses);
    use_patterns(level, kind->brought, cards_is_adventure(level) ? kind->brought_count : 0);
    for (size_t i = 0; i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            if (cards_effects[trigger->effects[k].row].word.argument == TRIGGER_ID) {
                use_kind(level, trigger->effects[k].amount);
            }
        }
    }
}

static void use_adventure(struct cards_level *level)
{
    use_list(level, level->acts);
    use_list(level, level->tiers);
    use_kind(level, level->merchant);
    for (int32_t i = 0; i < level->total_count; i++) {
        const struct kind *kind = &level->kinds[i];
        const bool is_hero = kind->seen.role == CARDS_ROLE_HERO && kind->brought_count > 0;
        if (kind->is_dealt && (is_hero || kind->seen.price > 0)) {
            use_kind(level, i);
        }
    }
}

/* What a card leaves can be destroyed in its turn. Returns whether that added anything. */
static bool use_remains(struct cards_level *level)
{
    bool has_added = false;
    for (int32_t i = 0; i < level->kind_count; i++) {
        for (const struct kind *kind = &level->kinds[i];
             kind->is_used && !level->kinds[kind->remains].is_used;
             kind = &level->kinds[kind->remains]) {
            use_kind(level, kind->remains);
            has_added = true;
        }
    }
    return has_added;
}

void cards_reach_mark(struct cards_level *level)
{
    use_patterns(level, level->board, level->width * level->height);
    use_patterns(level, level->deck, level->deck_count);
    use_patterns(level, &level->refill, 1);
    use_kind(level, level->hero);
    use_list(level, level->relics);
    if (cards_is_adventure(level)) {
        use_adventure(level);
    } else if (level->deals_any) {
        use_patterns(level, (struct pattern[]){{KIND_GREEN}, {KIND_RED}}, 2);
        for (int32_t i = 0; i < level->extras.count; i++) {
            use_patterns(level, &(struct pattern){level->extras.items[i]}, 1);
        }
    }
    level->is_composed |= cards_is_adventure(level) || level->relics.count > 0 || level->coins > 0;
    while ((level->has_fuses || level->is_composed) && use_remains(level)) {
    }
    if (level->is_composed) {
        level->has_extras = true;
        use_kind(level, KIND_BLANK);
        while (use_remains(level)) {
        }
    }
}
