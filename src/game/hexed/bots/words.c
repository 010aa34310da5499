#include "game/hexed/bots/words.h"

#include "game/hexed/fight/effect.h"
#include "game/hexed/world/query.h"

#include <string.h>

enum {
    PERCENT = 100,
    USUAL_AP = 20,       /* what an AP is worth, taking one fight with another */
    USUAL_QUANTITY = 3,  /* stands in for a word such as `price` */
    TRIGGER_WORTH = 900, /* the most that one guess can come to, either way */
};

const struct words_effect words_effects[] = {
    {"damage", {-100}, {30}},
    {"burn", {-100}, {30}},
    {"heal", {100}, {-30}},
    {"feed", {100}, {100}},
    {"shield", {55}, {-15}},
    {"ward", {45}},
    {"soften", {100}},
    {"revive", {100}},
    {"vigour", {150}},
    {"boost", {30}},
    {"hurry", {0, 100}, {0, -70}},
    {"delay", {0, -100}, {0, 70}},
    {"discount", {0, 100}},
    {"markup", {0, -100}},
    {"drain", {-2}, {0, 50}},
    {"pilfer", {0}, {0, 120}},
    {"deposit", {0}, {0, -70}},
    {"reel", {0}, {60}},
    {"rearm", {30}, {30}},
    {"sleep", {0}, {8}},
    {"push", {-15}, {20}},
    {"pull", {-15}, {5}},
    {"terrain", {0}, {10}},
    {"trail", {0}, {10}},
    {"refresh", {4}},
    {"candle", {2}},
    {"gold", {3}},
    {"steal", {-3}},
    {"loot", {130}},
    {"give", {130}},
    {"free", {130}},
    {"relic", {450}},
    {"improve", {400}},
    {"absolve", {250}},
    {"map", {100}},
    {"noise", {-6}},
    {"summon", {-200}},
    {0},
};

/* How often a moment comes, in tenths, on the scale of the worths of traits. */
static const int16_t frequencies[MOMENT_COUNT] = {
    [MOMENT_PAY] = 450,   [MOMENT_ACT] = 450,  [MOMENT_AP] = 900,   [MOMENT_STEP] = 250,
    [MOMENT_WAIT] = 50,   [MOMENT_SHOVE] = 20, [MOMENT_USE] = 15,   [MOMENT_HIT] = 95,
    [MOMENT_STRIKE] = 95, [MOMENT_BEAT] = 20,  [MOMENT_DODGE] = 30, [MOMENT_THREAT] = 50,
    [MOMENT_HURT] = 45,   [MOMENT_KILL] = 80,  [MOMENT_DEATH] = 13, [MOMENT_FLOOR] = 25,
};

static bool is_word(struct trigger_table table, int32_t row, const char *name)
{
    return row != TRIGGER_NONE && strcmp(trigger_word(table, row)->name, name) == 0;
}

static void add(struct words_worth *sum, struct words_worth part, int32_t times, int32_t over)
{
    sum->points = hexed_clamp(sum->points + (int64_t)part.points * times / over,
                              -HEXED_NUMBER_LIMIT, HEXED_NUMBER_LIMIT);
    sum->time = hexed_clamp(sum->time + (int64_t)part.time * times / over, -HEXED_NUMBER_LIMIT,
                            HEXED_NUMBER_LIMIT);
}

/* For an amount of 1. An effect with no target is the hero's. */
static struct words_worth unit_worth(const struct hexed_level *level, struct trigger_term term)
{
    const bool on_hero = term.target == TRIGGER_NONE ||
                         is_word(hexed_grammar.targets, term.target, "self") ||
                         is_word(hexed_grammar.targets, term.target, "hero");
    if (is_word(hexed_grammar.effects, term.row, hexed_grammar.implied)) {
        const struct hexed_definition *action = &level->definitions[term.amount];
        struct words_worth blow = {0};
        add(&blow,
            action->shape == SHAPE_SELF ? words_effects[0].on_hero : words_effects[0].on_enemy,
            action->entry.damage, 1);
        return blow;
    }
    const struct words_effect *effect = words_effects;
    while (effect->name != NULL && !is_word(hexed_grammar.effects, term.row, effect->name)) {
        effect++;
    }
    return on_hero ? effect->on_hero : effect->on_enemy;
}

static int32_t amount_of(struct trigger_term term)
{
    if (term.quantity != TRIGGER_NONE) {
        return USUAL_QUANTITY;
    }
    return hexed_effects[term.row].word.argument == TRIGGER_NUMBER ? term.amount : 1;
}

static bool spends_charge(struct trigger_term term)
{
    return is_word(hexed_grammar.quantities, term.quantity, "charge");
}

/* Of one firing, less what depends on the charge. */
static struct words_worth firing_worth(const struct hexed_level *level,
                                       const struct trigger *trigger)
{
    struct words_worth sum = {0};
    for (int32_t i = 0; i < trigger->effect_count; i++) {
        const struct trigger_term term = trigger->effects[i];
        add(&sum, unit_worth(level, term), spends_charge(term) ? 0 : amount_of(term), 1);
    }
    return sum;
}

static int32_t in_points(struct words_worth worth)
{
    return worth.points + worth.time * USUAL_AP / PERCENT;
}

int32_t words_touch_worth(const struct hexed_level *level, const struct hexed_definition *object)
{
    struct words_worth sum = {0};
    for (int32_t i = 0; i < object->effect_count; i++) {
        struct trigger_term term = object->effects[i];
        term.target = TRIGGER_NONE;
        add(&sum, unit_worth(level, term), term.row == EFFECT_HEAL ? 0 : amount_of(term), 1);
    }
    return in_points(sum);
}

/* The charge that a trigger waits for, or 0. */
static int32_t threshold(const struct trigger *trigger)
{
    for (int32_t i = 0; i < trigger->condition_count; i++) {
        const struct trigger_term term = trigger->conditions[i];
        if (!term.negated && is_word(hexed_grammar.conditions, term.row, "charged")) {
            return term.amount;
        }
    }
    return 0;
}

static struct words_worth charge_worth(const struct hexed_level *level,
                                       const struct trigger_list *triggers)
{
    struct words_worth sum = {0};
    int32_t uses = 0;
    for (size_t i = 0; i < triggers->count; i++) {
        const struct trigger *trigger = &triggers->items[i];
        const struct words_worth before = sum;
        if (threshold(trigger) > 0) {
            add(&sum, firing_worth(level, trigger), 1, threshold(trigger));
        }
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            if (spends_charge(trigger->effects[k])) {
                add(&sum, unit_worth(level, trigger->effects[k]), 1, 1);
            }
        }
        uses += sum.points != before.points || sum.time != before.time;
    }
    /* A charge is spent once, on one of the triggers that can use it. */
    struct words_worth mean = {0};
    add(&mean, sum, 1, uses > 0 ? uses : 1);
    return mean;
}

struct words_worth words_counter_worth(const struct hexed_level *level,
                                       const struct trigger_list *triggers, int32_t counter)
{
    if (counter == COUNTER_CHARGE) {
        return charge_worth(level, triggers);
    }
    struct words_worth sum = {0};
    for (size_t i = 0; i < triggers->count; i++) {
        const struct trigger *trigger = &triggers->items[i];
        if ((trigger->pace == TRIGGER_EVERY || trigger->pace == TRIGGER_STREAK) &&
            trigger->counter == counter) {
            /* A streak may yet be broken. */
            add(&sum, firing_worth(level, trigger), 1,
                trigger->period * (trigger->pace == TRIGGER_STREAK ? 2 : 1));
        }
    }
    return sum;
}

/* Each condition is taken to hold half the time. */
static int32_t tenths_of_firings(const struct trigger *trigger)
{
    const int32_t tenths = frequencies[trigger->moment] >> trigger->condition_count;
    if (trigger->pace == TRIGGER_FIRST) {
        return hexed_clamp((int64_t)frequencies[MOMENT_FLOOR] * trigger->period, 0, tenths);
    }
    return trigger->pace == TRIGGER_ALWAYS ? tenths : tenths / trigger->period;
}

int32_t words_triggers_worth(const struct hexed_level *level, const struct trigger_list *triggers)
{
    int32_t sum = 0;
    for (size_t i = 0; i < triggers->count; i++) {
        const struct trigger *trigger = &triggers->items[i];
        struct words_worth worth = firing_worth(level, trigger);
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            const struct trigger_term term = trigger->effects[k];
            add(&worth, unit_worth(level, term), spends_charge(term), 1);
        }
        sum += hexed_clamp(in_points(worth) * tenths_of_firings(trigger) / 10, -TRIGGER_WORTH,
                           TRIGGER_WORTH);
    }
    return sum;
}

bool words_wounds_hero(struct trigger_term effect)
{
    return (effect.row == EFFECT_DAMAGE || effect.row == EFFECT_BURN) &&
           is_word(hexed_grammar.targets, effect.target, "hero");
}

bool words_lean_on(const struct trigger_list *triggers, int32_t kind)
{
    for (size_t i = 0; i < triggers->count; i++) {
        for (int32_t k = 0; k < triggers->items[i].condition_count; k++) {
            const struct trigger_term term = triggers->items[i].conditions[k];
            if (term.amount == kind && !term.negated &&
                is_word(hexed_grammar.conditions, term.row, "any")) {
                return true;
            }
        }
    }
    return false;
}
