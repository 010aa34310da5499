#include "text/hexed/options.h"

#include "text/hexed/phrases.h"
#include "text/translate.h"

static const char *declining(enum hexed_choice choice)
{
    switch (choice) {
    case HEXED_CHOICE_SWAP:
        return tr("Keep what you have");
    case HEXED_CHOICE_HEX:
        return tr("Refuse them all");
    case HEXED_CHOICE_RELIC:
        return tr("Take none");
    default:
        return tr("Leave");
    }
}

void hexed_option_name(enum hexed_choice choice, const struct hexed_option *option,
                       struct buffer *out)
{
    if (choice == HEXED_CHOICE_ROUTE) {
        const bool has_both = option->region_name[0] != '\0' && option->entry != NULL;
        buffer_format(out, "%s%s%s", tr(option->region_name), has_both ? ": " : "",
                      option->entry != NULL ? hexed_name(option->entry) : "");
    } else if (option->entry != NULL) {
        hexed_add_pile(out, option->entry, option->amount);
    } else {
        buffer_add(out, declining(choice));
    }
}

static bool is_broken(const void *state, const struct hexed_entry *entry)
{
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(state, index, &hex); index++) {
        if (hex.entry == entry) {
            return hex.broken;
        }
    }
    return false;
}

static void add_improvement(const void *state, const struct hexed_entry *weapon,
                            enum hexed_depth depth, struct buffer *out)
{
    const struct hexed_figures before = hexed_figures(state, hexed_view(state).weapon);
    const struct hexed_figures after = hexed_figures(state, weapon);
    ADD_LINE(out, tr("%d damage for %d AP (now %d for %d)."), after.damage, after.cost,
             before.damage, before.cost);
    if (weapon->description[0] == '\0') {
        hexed_examine_entry(state, weapon, depth, out);
        return;
    }
    hexed_add_line(out, weapon->description);
    if (depth == HEXED_FULL) {
        hexed_examine_exactly(weapon, out);
    }
}

static void add_kit(const void *state, const struct hexed_entry *hero, enum hexed_depth depth,
                    struct buffer *out)
{
    if (hero->hero_weapon != NULL) {
        buffer_format(out, "%s. ", tr("Weapon"));
        hexed_examine_move(state, hero->hero_weapon, 1, depth, out);
    }
    if (hero->hero_ability != NULL) {
        buffer_format(out, "%s. ", tr("Ability"));
        hexed_examine_move(state, hero->hero_ability, 1, depth, out);
    }
}

static void add_entry(const void *state, enum hexed_choice choice, const struct hexed_entry *entry,
                      enum hexed_depth depth, struct buffer *out)
{
    if (is_broken(state, entry)) {
        hexed_examine_gift(entry, tr("Gift, with no curse left: %s"), depth, out);
    } else if (choice == HEXED_CHOICE_SMITH) {
        add_improvement(state, entry, depth, out);
    } else {
        buffer_add(out, choice == HEXED_CHOICE_SHOP && entry->kind == HEXED_KIND_RELIC
                            ? tr("A relic. ")
                            : "");
        hexed_examine_entry(state, entry, depth, out);
        add_kit(state, entry, depth, out);
    }
}

/* Whether both routes have one rule, which so is no reason to prefer either. */
static bool is_rule_shared(const void *state)
{
    const struct hexed_choice_view choice = hexed_choice(state);
    return choice.options[0].rule == choice.options[1].rule;
}

void hexed_option_explain(const void *state, enum hexed_choice choice,
                          const struct hexed_option *option, enum hexed_depth depth,
                          struct buffer *out)
{
    if (option->locked && option->entry->feat[0] != '\0') {
        ADD_LINE(out, tr("To unlock: %s"), tr(option->entry->feat));
    }
    if (option->entry != NULL) {
        add_entry(state, choice, option->entry, depth, out);
    }
    if (option->rule != NULL && (depth == HEXED_FULL || !is_rule_shared(state))) {
        hexed_examine_feature(state, option->rule, depth, out);
    }
    if (option->needs_room) {
        hexed_add_pack_full(out);
        buffer_add_char(out, '\n');
    }
    if (option->candle > 0 && (option->entry == NULL || depth == HEXED_FULL)) {
        ADD_LINE(out, tr("It burns %d AP of your candle's %d."), option->candle,
                 hexed_view(state).candle);
    }
}

void hexed_option_compare(const void *state, const struct hexed_choice_view *choice,
                          struct buffer *out)
{
    if (choice->incoming != NULL) {
        struct buffer ware = {0};
        buffer_add(&ware, hexed_name(choice->incoming));
        hexed_add_price(&ware, choice->options[0].price);
        buffer_format(out, tr("To make room for: %s."), buffer_text(&ware));
        buffer_add_char(out, ' ');
        hexed_examine_entry(state, choice->incoming, HEXED_BRIEF, out);
        buffer_free(&ware);
    } else if (choice->kind == HEXED_CHOICE_SMITH) {
        buffer_add(out, tr("In your hand now. "));
        hexed_examine_move(state, hexed_view(state).weapon, 1, HEXED_BRIEF, out);
    }
}
