#include "game/hexed/fight/blow.h"

#include "game/hexed/fight/effect.h"
#include "game/hexed/fight/quantity.h"
#include "game/hexed/fight/target.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"

static void gather(const struct hexed_state *state, const struct blow *blow,
                   struct targets *targets)
{
    hexed_shape_area(state, blow, false, &targets->area);
    targets->count = 0;
    targets->has_hero = false;
    for (int32_t i = 0; i < targets->area.count; i++) {
        const struct point cell = targets->area.cells[i];
        if (hexed_is_occupied(state, cell)) {
            targets->bodies[targets->count++] = hexed_enemy_at(state, cell);
            targets->has_hero |= point_equal(cell, state->hero.at);
        }
    }
}

static void affect(struct turn *turn, struct blow blow, struct trigger_term term,
                   const struct targets *targets)
{
    const struct hexed_effect *effect = &hexed_effects[term.row];
    struct hit hit = {turn, &blow, targets, term.amount};
    /* What a trait gives for a kill, the hero gets even from the blow that kills them both. */
    const bool posthumous = blow.firing != NULL && blow.firing->sum != 0 &&
                            blow.firing->occasion->moment == MOMENT_KILL;
    blow.fiery = effect->fiery;
    if (effect->once != NULL) {
        effect->once(&hit);
    }
    for (int32_t i = 0; effect->on_body != NULL && i < targets->count; i++) {
        hit.body = targets->bodies[i];
        if (posthumous || hexed_body_lives(turn->state, hit.body)) {
            effect->on_body(&hit);
        }
    }
    for (int32_t i = 0; effect->on_cell != NULL && i < targets->area.count; i++) {
        hit.cell = targets->area.cells[i];
        effect->on_cell(&hit);
    }
}

/* Each effect of a trigger picks its own targets. One whose quantity comes to 0 is skipped. */
static void perform_trigger(struct turn *turn, const struct blow *blow)
{
    const struct firing *firing = blow->firing;
    for (int32_t i = 0; i < firing->trigger->effect_count; i++) {
        struct trigger_term term = firing->trigger->effects[i];
        struct targets targets;
        targets.count = 0;
        targets.area.count = 0;
        term.amount = firing->sum != 0 ? firing->sum : hexed_quantity_of(firing, term);
        if (term.target != TRIGGER_NONE) {
            hexed_targets[term.target].pick(firing, term.reach, &targets);
        }
        if (term.quantity == TRIGGER_NONE || term.amount > 0) {
            affect(turn, *blow, term, &targets);
        }
    }
}

static void report_attack(struct turn *turn, const struct blow *blow, const struct area *area)
{
    const enum hexed_shape shape = blow->move->shape;
    struct game_event event = {HEXED_EVENT_ATTACKED, .to = blow->aim,
                               .detail = blow->move->entry.id};
    if (shape == SHAPE_SELF || shape == SHAPE_RING || shape == SHAPE_STAR || shape == SHAPE_CROWD) {
        event.to = blow->from;
    } else if (area->count > 0 &&
               (shape == SHAPE_BOLT || shape == SHAPE_LINE || shape == SHAPE_ALLY)) {
        /* It is followed only as far as the player knows the ground. */
        event.to = area->cells[0];
        for (int32_t i = 1; i < area->count && hexed_was_seen(turn->state, area->cells[i]); i++) {
            event.to = area->cells[i];
        }
    }
    hexed_report_body(turn, blow->user, event);
}

/* A charge that ends in a pit, or stops on spikes, never reaches its mark. */
static bool has_fallen_short(const struct hexed_state *state, const struct blow *blow,
                             const struct targets *targets)
{
    const struct point at = hexed_body_cell(state, blow->user);
    return !hexed_body_lives(state, blow->user) ||
           (blow->user != NULL && targets->count > 0 &&
            point_distance(at, hexed_body_cell(state, targets->bodies[0])) > 1);
}

bool hexed_perform(struct turn *turn, const struct blow *blow)
{
    if (blow->firing != NULL) {
        perform_trigger(turn, blow);
        return false;
    }
    struct targets targets;
    gather(turn->state, blow, &targets);
    if (blow->user != NULL || (blow->direct && blow->move->shape != SHAPE_SELF)) {
        report_attack(turn, blow, &targets.area);
    }
    const bool dying = blow->user != NULL && blow->user->health <= 0;
    for (int32_t i = 0; i < blow->move->effect_count; i++) {
        const struct trigger_term effect = blow->move->effects[i];
        affect(turn, *blow, effect, &targets);
        if (effect.row == EFFECT_LEAP && !dying && has_fallen_short(turn->state, blow, &targets)) {
            return false;
        }
    }
    if (blow->strike) {
        hexed_trigger(turn, NULL,
                      (struct occasion){MOMENT_STRIKE, targets.bodies, targets.count, blow});
    }
    if (blow->direct && blow->move->entry.damage > 0 && targets.count - targets.has_hero > 1) {
        hexed_hero_achieve(turn, DEED_DOUBLE_HITS, 1);
    }
    return targets.has_hero;
}

struct turn hexed_turn(struct hexed_state *state, struct game_events *events)
{
    return (struct turn){state, events, hexed_perform, .reactions = HEXED_REACTION_LIMIT,
                         .verb = HEXED_CHOOSE};
}
