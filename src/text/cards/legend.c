#include "text/cards/legend.h"

#include "game/memory.h"
#include "text/cards/phrases.h"
#include "text/translate.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_POISON = -1 };

/* Saves and replays of 1.0 hold descriptions that state rules, which are not true of every hero. */
static const struct {
    const char *stored;
    const char *shown;
} reworded[] = {
    {"Cuts monsters down and wears by as much. Replaces the one you hold.",
     "Cuts monsters down. Replaces the one you hold."},
    {"Costs 1 health a move, for so many moves. A green card cures it.",
     "Lasts as many moves as its number."},
    {"Holds a heart, a blade, a shield or coins, worth its number.",
     "Holds a card worth its number."},
    {"Blasts its row and column when the fuse ends: hurts you, turns monsters into coins.",
     "Blasts its row and column when the fuse ends, and hurts you there."},
    {"Add their number to your score.", "Safe to take."},
    {"A monster that grows by 1 with every move, up to 15.", "A monster."},
    {"Heals like a heart, but withers by 1 with every move.", "Heals like a heart."},
    {"Your blade wears by only half of what it cuts.", "A fencer."},
    {"You can step off an edge, onto the card at the far side.", "A climber."},
    {"Poison heals you by 1 a move.", "A brewer."},
    {"Heals you by 1 a move, for so many moves.", "Lasts as many moves as its number."},
};

static const char *description_of(const struct cards_kind *kind)
{
    for (size_t i = 0; i < COUNT_OF(reworded); i++) {
        if (strcmp(kind->description, reworded[i].stored) == 0) {
            return reworded[i].shown;
        }
    }
    return kind->description;
}

static double percent(int32_t chance)
{
    return (double)chance / (double)CHANCE_PERCENT;
}

double cards_red_percent(const struct cards_view *view)
{
    enum { TENTH = CHANCE_PERCENT / 10 };
    const int64_t chance = (int64_t)view->red_chance * view->plain_chance / CHANCE_CERTAIN;
    return percent((int32_t)(chance + TENTH / 2) / TENTH * TENTH);
}

size_t cards_hero_facts(const struct cards_view *view, struct cards_fact facts[CARDS_HERO_FACTS])
{
    size_t count = 0;
    if (view->blade_wear != CHANCE_CERTAIN) {
        facts[count].name = tr("Blade wear");
        snprintf(facts[count++].value, CARDS_FACT_SIZE, "%g%%", percent(view->blade_wear));
    }
    if (view->poison_effect != USUAL_POISON) {
        facts[count].name = view->poison_effect > 0 ? tr("Poison heals") : tr("Poison hurts");
        snprintf(facts[count++].value, CARDS_FACT_SIZE, "%+d", view->poison_effect);
    }
    if (view->wraps) {
        facts[count].name = tr("Edges");
        snprintf(facts[count++].value, CARDS_FACT_SIZE, "%s", tr_as("edges", "none"));
    }
    return count;
}

/* Appends a space, and what printf would print. */
#define ADD_SENTENCE(out, ...) (buffer_add_char(out, ' '), buffer_format(out, __VA_ARGS__))

static void add_wear(struct buffer *out, int32_t wear)
{
    if (wear == 0) {
        ADD_SENTENCE(out, "%s", tr("Your blade never wears."));
    } else if (wear == CHANCE_CERTAIN) {
        ADD_SENTENCE(out, "%s", tr("Your blade wears by as much as it cuts."));
    } else {
        ADD_SENTENCE(out, tr("Your blade wears by %g%% of what it cuts."), percent(wear));
    }
}

static void add_poison(struct buffer *out, int32_t effect)
{
    if (effect == 0) {
        ADD_SENTENCE(out, "%s", tr("Poison does you no harm."));
    } else if (effect > 0) {
        ADD_SENTENCE(out, tr("Poison heals you by %d a move."), effect);
    } else {
        ADD_SENTENCE(out, tr("Poison costs %d health a move. A green card cures it."), -effect);
    }
}

static void add_hero(struct buffer *out, const struct cards_view *view)
{
    if (view->blade_wear != CHANCE_CERTAIN) {
        add_wear(out, view->blade_wear);
    }
    if (view->poison_effect != USUAL_POISON) {
        add_poison(out, view->poison_effect);
    }
    if (view->wraps) {
        ADD_SENTENCE(out, "%s", tr("You can step off an edge, onto the card at the far side."));
    }
}

static void add_contents(struct buffer *out, const void *state, const struct cards_kind *chest)
{
    struct buffer list = {0};
    const struct cards_kind *kind = NULL;
    for (size_t i = 0; (kind = cards_kind_held(state, chest, i)) != NULL; i++) {
        buffer_format(&list, "%s%s", i > 0 ? ", " : "", tr(kind->name));
        if (kind->value_limit > 0) {
            ADD_SENTENCE(&list, tr("(up to %d)"), kind->value_limit);
        }
    }
    ADD_SENTENCE(out, tr("One of: %s."), buffer_text(&list));
    buffer_free(&list);
}

/* An adventure has too many kinds to list, and most are yet to be found. */
static bool is_in_sight(const void *state, const struct cards_kind *kind)
{
    const struct cards_view view = cards_view(state);
    struct cards_stack stack;
    bool is_seen = view.act_count == 0 || kind == view.boss;
    for (int32_t i = 0; !is_seen && i < view.width * view.height; i++) {
        is_seen = cards_at(state, cards_cell(&view, i)).kind == kind;
    }
    for (size_t i = 0; !is_seen && cards_stack(state, i, &stack); i++) {
        is_seen = stack.kind == kind;
    }
    return is_seen;
}

static void add_remains(struct buffer *out, const void *state)
{
    const struct cards_kind *kind = NULL;
    for (size_t i = 0; (kind = cards_kind_used(state, i)) != NULL; i++) {
        if (kind->remains != kind && kind->effect != CARDS_BOMB && is_in_sight(state, kind)) {
            ADD_SENTENCE(out, tr("%s turns into %s."), tr(kind->name), tr(kind->remains->name));
        }
    }
}

static void add_effect(struct buffer *out, const void *state, const struct cards_kind *kind)
{
    const struct cards_view view = cards_view(state);
    if (kind->effect == CARDS_PLAYER) {
        add_hero(out, &view);
    } else if (kind->effect == CARDS_BLADE) {
        add_wear(out, view.blade_wear);
    } else if (kind->effect == CARDS_POISON) {
        add_poison(out, view.poison_effect);
    } else if (kind->effect == CARDS_CHEST) {
        add_contents(out, state, kind);
    } else if (kind->effect == CARDS_BOMB) {
        add_remains(out, state);
    } else if (kind->effect == CARDS_HEAL && view.max_health > 0) {
        ADD_SENTENCE(out, tr("Health stops at %lld."), (long long)view.max_health);
    } else if (kind->effect == CARDS_SHIELD && kind->value_limit != 1) {
        ADD_SENTENCE(out, "%s", tr("Lasts as many blows as its number."));
    } else if (kind->effect == CARDS_COINS && view.act_count > 0) {
        ADD_SENTENCE(out, "%s", tr("Spend them in shops."));
    } else if (kind->effect == CARDS_COINS && view.goal == CARDS_GOAL_NONE) {
        ADD_SENTENCE(out, "%s", tr("Add their number to your score."));
    }
}

static void add_growth(struct buffer *out, const struct cards_kind *kind)
{
    if (kind->growth < 0) {
        ADD_SENTENCE(out, tr("Withers by %d with every move."), -kind->growth);
    } else if (kind->growth > 0 && kind->value_limit > 0) {
        ADD_SENTENCE(out, tr("Grows by %d with every move, up to %d."), kind->growth,
                     kind->value_limit);
    } else if (kind->growth > 0) {
        ADD_SENTENCE(out, tr("Grows by %d with every move."), kind->growth);
    }
}

/* Appends a level's own words, with `$1` to `$9` filled in. */
static void add_filled(struct buffer *out, const char *text, const struct cards_kind *kind)
{
    for (; *text != '\0'; text++) {
        if (text[0] == '$' && text[1] >= '1' && text[1] <= '9') {
            buffer_format(out, "%d", kind->numbers[*++text - '1']);
        } else {
            buffer_add_char(out, *text);
        }
    }
}

static void add_rules(struct buffer *out, const char *rules)
{
    while (*rules != '\0') {
        const size_t length = strcspn(rules, "\n");
        ADD_SENTENCE(out, "%.*s.", (int)length, rules);
        rules += length + (rules[length] != '\0');
    }
}

void cards_add_ability(struct buffer *out, const struct cards_kind *hero)
{
    add_filled(out, tr(hero->ability_description), hero);
}

static void add_ability(struct buffer *out, const struct cards_kind *hero)
{
    buffer_add_char(out, '\n');
    buffer_format(out, tr_plural("%s, every %d move:", "%s, every %d moves:", hero->charge),
                  tr(hero->ability_name), hero->charge);
    buffer_add_char(out, ' ');
    cards_add_ability(out, hero);
}

/* Each of its sentences follows a space. */
static void add_sentences(struct buffer *out, const void *state, const struct cards_kind *kind)
{
    if (kind->description[0] != '\0') {
        buffer_add_char(out, ' ');
        add_filled(out, tr(description_of(kind)), kind);
    } else {
        add_rules(out, kind->rules);
    }
    if (kind->effect == CARDS_PLAYER || (kind->role == CARDS_ROLE_CARD && kind->rules[0] == '\0')) {
        add_effect(out, state, kind);
    }
    add_growth(out, kind);
    if (kind->ability_name[0] != '\0') {
        add_ability(out, kind);
    }
}

void cards_add_description(struct buffer *out, const void *state, const struct cards_kind *kind)
{
    struct buffer text = {0};
    add_sentences(&text, state, kind);
    buffer_add(out, buffer_text(&text) + (text.length > 0));
    buffer_free(&text);
}

void cards_add_kind(struct buffer *out, const void *state, const struct cards_kind *kind)
{
    buffer_format(out, "%s.", tr(kind->name));
    add_sentences(out, state, kind);
}

void cards_add_legend(struct buffer *out, const void *state)
{
    const struct cards_kind *kind = NULL;
    for (size_t i = 0; (kind = cards_kind_used(state, i)) != NULL; i++) {
        if (is_in_sight(state, kind)) {
            cards_add_kind(out, state, kind);
            buffer_add_char(out, '\n');
        }
    }
}

bool cards_has_ability(const struct cards_view *view)
{
    return view->hero->ability_name[0] != '\0';
}

bool cards_is_composed(const void *state)
{
    const struct cards_view view = cards_view(state);
    const struct cards_kind *kind = NULL;
    bool is_composed =
        view.act_count > 0 || cards_has_ability(&view) || cards_relic(state, 0) != NULL;
    for (size_t i = 0; !is_composed && (kind = cards_kind_used(state, i)) != NULL; i++) {
        is_composed =
            kind->rules[0] != '\0' || kind->art[0] != '\0' || kind->role == CARDS_ROLE_BOSS;
    }
    return is_composed;
}
