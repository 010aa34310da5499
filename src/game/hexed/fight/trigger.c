#include "game/hexed/fight/trigger.h"

#include "game/hexed/fight/condition.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"

void hexed_react(struct turn *turn, const struct blow *blow)
{
    if (turn->reactions > 0) {
        turn->reactions--;
        turn->perform(turn, blow);
    }
}

/* An enemy faces the hero. The hero faces the other party, or the way of a step, or else up. */
static enum direction facing(const struct firing *firing, struct point from)
{
    const struct turn *turn = firing->turn;
    const struct occasion *occasion = firing->occasion;
    if (firing->owner != NULL) {
        return hexed_heading(from, turn->state->hero.at);
    }
    if (occasion->other_count > 0) {
        return hexed_heading(from, hexed_body_cell(turn->state, occasion->others[0]));
    }
    return turn->stepped == DIRECTION_COUNT ? DIRECTION_UP : turn->stepped;
}

/* Whose blows a trigger's effects are: an enemy's, the floor's own, or with NULL the hero's. */
static const struct hexed_definition *author(const struct firing *firing)
{
    if (firing->owner != NULL) {
        return hexed_definition(firing->turn->state, firing->owner->kind);
    }
    return firing->source->entry.kind == HEXED_KIND_FEATURE ? firing->source : NULL;
}

static void perform(struct turn *turn, const struct firing *firing)
{
    const struct occasion *occasion = firing->occasion;
    const struct point from = hexed_body_cell(turn->state, firing->owner);
    struct blow blow = {firing->source, author(firing), firing->owner, from,
                        point_step(from, facing(firing, from))};
    if (firing->sum != 0 && occasion->moment == MOMENT_STRIKE) {
        /* What a trait adds to a strike is a part of that strike. */
        blow = *occasion->blow;
    }
    blow.firing = firing;
    turn->perform(turn, &blow);
}

/* Gives a trait's trigger its sum, and the first thing that adds to it as its source. */
static void weigh(const struct hexed_state *state, enum hexed_trait trait, struct firing *firing)
{
    struct carried carried[HEXED_CARRIED_LIMIT];
    firing->sum = state->hero.traits.of[trait];
    firing->source = hexed_definition(state, state->hero.weapon);
    for (int32_t i = firing->sum > 0 ? hexed_hero_carried(state, carried) : 0; i-- > 0;) {
        firing->source =
            hexed_hero_share(carried[i], trait) > 0 ? carried[i].definition : firing->source;
    }
}

/* Items that revive do not add up: the first in the pack does it alone. */
static void weigh_revival(const struct hexed_state *state, struct firing *firing)
{
    for (int32_t slot = 0; firing->sum <= 0 && slot < state->hero.pack_count; slot++) {
        firing->source = hexed_definition(state, state->hero.pack[slot]);
        firing->sum = firing->source->traits->of[TRAIT_REVIVE];
    }
}

/* A trait sets itself off only through a reaction, which is counted, so it needs no chain. */
void hexed_trigger_traits(struct turn *turn, struct occasion *occasion)
{
    const struct hexed_state *state = turn->state;
    for (enum hexed_trait trait = TRAIT_FIRST_TRIGGER; trait < TRAIT_COUNT; trait++) {
        if (hexed_trait_rules[trait].moment != occasion->moment) {
            continue;
        }
        struct firing firing = {
            turn, occasion,
            .trigger = &state->level->trait_triggers.items[trait - TRAIT_FIRST_TRIGGER]};
        if (trait == TRAIT_REVIVE) {
            weigh_revival(state, &firing);
        } else {
            weigh(state, trait, &firing);
        }
        if ((firing.sum > 0 || (firing.sum < 0 && hexed_trait_rules[trait].reversible)) &&
            hexed_conditions_hold(&firing)) {
            perform(turn, &firing);
        }
    }
}

/* Announces a trigger. That is taken back if nothing follows, and secret if all that follows is. */
static void perform_aloud(struct turn *turn, const struct firing *firing)
{
    struct game_events *events = turn->events;
    const size_t start = events == NULL ? 0 : events->count;
    if (firing->owner == NULL) {
        hexed_report(turn,
                     (struct game_event){HEXED_EVENT_USED, .to = turn->state->hero.at,
                                         .kind = firing->source->entry.id, .detail = "trigger"});
    } else {
        hexed_report_body(turn, firing->owner,
                          (struct game_event){HEXED_EVENT_AFFECTED, .detail = "trigger",
                                              .source = firing->source == author(firing)
                                                            ? NULL
                                                            : firing->source->entry.id});
    }
    const bool announced = events != NULL && events->count > start;
    perform(turn, firing);
    if (announced) {
        bool secret = true;
        for (size_t i = start + 1; i < events->count; i++) {
            secret &= events->items[i].secret;
        }
        events->items[start].secret |= secret;
        events->count -= events->count == start + 1;
    }
}

static bool is_unforeseen(const struct hexed_enemy *body)
{
    return body != NULL && !body->foreseen;
}

static void fire(struct turn *turn, const struct firing *firing)
{
    const struct occasion *occasion = firing->occasion;
    const bool hidden =
        !turn->blind && (is_unforeseen(firing->owner) ||
                         (occasion->other_count > 0 && is_unforeseen(occasion->others[0])));
    if (firing->trigger->silent) {
        /* Its one effect is a reaction, and is counted as that. */
        perform(turn, firing);
    } else if (trigger_enter(&turn->chain)) {
        turn->blind |= hidden;
        perform_aloud(turn, firing);
        turn->blind &= !hidden;
        trigger_leave(&turn->chain);
    }
}

/* An effect may kill the owner or turn it into something else, which ends its list. */
static bool is_still_owner(const struct firing *firing)
{
    const struct hexed_state *state = firing->turn->state;
    const bool alive = hexed_body_lives(state, firing->owner);
    return alive != (firing->occasion->moment == MOMENT_DEATH) &&
           (firing->owner == NULL || firing->source->entry.kind != HEXED_KIND_ENEMY ||
            author(firing) == firing->source);
}

static void fire_list(struct turn *turn, struct firing firing, const struct trigger_list *list)
{
    firing.occasion->stopped = false;
    for (size_t i = 0; i < list->count && !firing.occasion->stopped; i++) {
        const struct trigger *trigger = &list->items[i];
        firing.trigger = trigger;
        if (trigger->moment == (int32_t)firing.occasion->moment && is_still_owner(&firing) &&
            trigger_count(trigger, hexed_conditions_hold(&firing),
                          &firing.counts->of[trigger->counter])) {
            fire(turn, &firing);
        }
    }
}

void hexed_trigger_carried(struct turn *turn, struct occasion *occasion)
{
    const struct hexed_state *state = turn->state;
    struct carried carried[HEXED_CARRIED_LIMIT];
    const int32_t count = state->level->counts_count > 0 ? hexed_hero_carried(state, carried) : 0;
    for (int32_t i = 0; i < count; i++) {
        const struct hexed_definition *source = carried[i].definition;
        if ((source->moments >> occasion->moment & 1U) == 0) {
            continue;
        }
        const struct firing firing = {turn, occasion, NULL, source, &state->counts[source->counts]};
        fire_list(turn, firing, source->entry.triggers);
        if (carried[i].cursed) {
            fire_list(turn, firing, source->entry.curse_triggers);
        }
    }
}

/* Those have no counters. Only tiers and features lend any. */
static void fire_lent(struct turn *turn, struct hexed_enemy *enemy, struct occasion *occasion)
{
    struct carried carried[HEXED_CARRIED_LIMIT];
    struct hexed_counts unused = {0};
    const int32_t count = hexed_hero_carried(turn->state, carried);
    for (int32_t i = 0; i < count; i++) {
        const struct hexed_definition *lender = carried[i].definition;
        fire_list(turn, (struct firing){turn, occasion, enemy, lender, &unused},
                  lender->entry.enemy_triggers);
    }
}

void hexed_trigger_enemy(struct turn *turn, struct hexed_enemy *enemy, struct occasion *occasion)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const enum hexed_moment moment = occasion->moment;
    const bool attacked = moment == MOMENT_THREAT || moment == MOMENT_HURT ||
                          moment == MOMENT_DEATH || moment == MOMENT_PHASE;
    if (!attacked &&
        !(enemy->awake && hexed_occasion_sees(occasion, enemy) && state->hero.health > 0)) {
        return;
    }
    fire_list(turn, (struct firing){turn, occasion, enemy, kind, &enemy->counts},
              kind->entry.triggers);
    if (enemy->mark != HEXED_NONE) {
        const struct hexed_definition *mark = hexed_definition(state, enemy->mark);
        fire_list(turn, (struct firing){turn, occasion, enemy, mark, &enemy->mark_counts},
                  mark->entry.triggers);
    }
    if ((state->hero.enemy_moments >> moment & 1U) != 0 &&
        !hexed_has_quirk(state, enemy, QUIRK_IMMORTAL)) {
        fire_lent(turn, enemy, occasion);
    }
}

static void renew(const struct trigger_list *list, struct hexed_counts *counts)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].pace == TRIGGER_FIRST) {
            counts->of[list->items[i].counter] = 0;
        }
    }
}

void hexed_trigger_renew(struct hexed_state *state)
{
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *definition = hexed_definition(state, i);
        if (definition->counts != HEXED_NONE) {
            renew(definition->entry.triggers, &state->counts[definition->counts]);
            renew(definition->entry.curse_triggers, &state->counts[definition->counts]);
        }
    }
}
