#include "game/hexed/gauge.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/fight/condition.h"
#include "game/hexed/world/hero.h"

/* A walk over all gauges that stops at one of them. */
struct reading {
    int32_t skip;
    struct hexed_gauge *found;
};

/* Takes the next gauge. True when it is the one that is wanted. */
static bool pass(struct reading *reading, struct hexed_gauge gauge)
{
    *reading->found = gauge;
    return reading->skip-- == 0;
}

static struct hexed_gauge gauge_of(const struct hexed_entry *entry, const struct trigger *trigger,
                                   int32_t count)
{
    if (trigger->pace == TRIGGER_FIRST) {
        return (struct hexed_gauge){entry, HEXED_GAUGE_USES,
                                    hexed_clamp(trigger->period - count, 0, INT32_MAX),
                                    trigger->period};
    }
    if (trigger->moment == MOMENT_AP) {
        return (struct hexed_gauge){entry, HEXED_GAUGE_TIMER,
                                    trigger->period - count % trigger->period, trigger->period};
    }
    return (struct hexed_gauge){entry, HEXED_GAUGE_COUNT, count, trigger->period};
}

static bool pass_list(struct reading *reading, const struct hexed_entry *entry,
                      const struct trigger_list *list, const struct hexed_counts *counts)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct trigger *trigger = &list->items[i];
        const bool shown = trigger->pace != TRIGGER_ALWAYS && trigger->moment != MOMENT_FLOOR;
        if (shown && pass(reading, gauge_of(entry, trigger, counts->of[trigger->counter]))) {
            return true;
        }
    }
    return false;
}

static bool pass_carried(struct reading *reading, const struct hexed_state *state,
                         struct carried carried)
{
    const struct hexed_definition *definition = carried.definition;
    const struct hexed_entry *entry = &definition->entry;
    if (definition->counts == HEXED_NONE) {
        return false;
    }
    const struct hexed_counts *counts = &state->counts[definition->counts];
    const struct hexed_gauge charge = {entry, HEXED_GAUGE_CHARGE, counts->of[COUNTER_CHARGE]};
    return (entry->gauge[0] != '\0' && pass(reading, charge)) ||
           pass_list(reading, entry, definition->entry.triggers, counts) ||
           (carried.cursed && pass_list(reading, entry, definition->entry.curse_triggers, counts));
}

/* The hero's own come first, though they fire last. */
bool hexed_gauge_at(const void *state, int32_t number, struct hexed_gauge *gauge)
{
    struct carried carried[HEXED_CARRIED_LIMIT];
    struct reading reading = {number, gauge};
    const int32_t count = hexed_hero_carried(state, carried);
    const int32_t start =
        carried[count - 1].definition->entry.kind == HEXED_KIND_HERO ? count - 1 : 0;
    for (int32_t i = 0; number >= 0 && i < count; i++) {
        if (pass_carried(&reading, state, carried[(start + i) % count])) {
            return true;
        }
    }
    return false;
}

/* A timer counts only while its conditions hold, so only then is it shown. */
static void read_enemy(struct firing firing, struct hexed_enemy_view *view)
{
    const struct hexed_entry *entry = &firing.source->entry;
    const struct trigger_list *list = firing.source->entry.triggers;
    if (view->gauge[0] == '\0' && entry->gauge[0] != '\0') {
        view->gauge = entry->gauge;
        view->charge = firing.counts->of[COUNTER_CHARGE];
    }
    for (size_t i = 0; i < list->count; i++) {
        firing.trigger = &list->items[i];
        const bool timed =
            firing.trigger->moment == MOMENT_AP && firing.trigger->pace == TRIGGER_EVERY;
        if (timed && view->awake && view->countdown == 0 && hexed_conditions_hold(&firing)) {
            view->countdown =
                gauge_of(entry, firing.trigger, firing.counts->of[firing.trigger->counter]).value;
        }
    }
}

void hexed_gauge_enemy(const struct hexed_state *state, struct hexed_enemy *enemy,
                       struct hexed_enemy_view *view)
{
    /* Conditions change nothing. They are asked as a price is: outside any action. */
    struct hexed_state seen = *state;
    const struct turn turn = hexed_turn(&seen, NULL);
    struct occasion occasion = {MOMENT_PAY};
    view->gauge = "";
    read_enemy((struct firing){&turn, &occasion, enemy, hexed_definition(state, enemy->kind),
                               &enemy->counts},
               view);
    if (enemy->mark != HEXED_NONE) {
        read_enemy((struct firing){&turn, &occasion, enemy, hexed_definition(state, enemy->mark),
                                   &enemy->mark_counts},
                   view);
    }
}
