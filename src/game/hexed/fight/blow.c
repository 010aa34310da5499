#include "game/hexed/fight/blow.h"

#include "game/hexed/fight/effect.h"
#include "game/hexed/fight/ground.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"

struct targets {
    struct area area;
    struct hexed_enemy *bodies[HEXED_MARK_LIMIT];
    int32_t count;
    bool has_hero;
};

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

static void affect_cells(struct turn *turn, const struct blow *blow, struct hexed_effect effect,
                         const struct area *area)
{
    for (int32_t i = 0; i < area->count; i++) {
        if (effect.type == EFFECT_TERRAIN) {
            hexed_ground_cover(turn, area->cells[i], effect.amount);
        } else if (effect.type == EFFECT_DAMAGE || effect.type == EFFECT_BURN) {
            hexed_ground_hit(turn, area->cells[i], blow);
        }
    }
}

static void affect_all(struct turn *turn, struct blow blow, struct hexed_effect effect,
                       const struct targets *targets)
{
    blow.fiery = effect.type == EFFECT_BURN;
    if (effect.type == EFFECT_LEAP) {
        /* A weapon lunges only at somebody, or it would be a cheap way to run. */
        effect.amount = blow.strike && targets->count == 0 ? 0 : targets->area.count;
    }
    if (effect.type > EFFECT_TERRAIN) {
        hexed_affect(turn, &blow, effect, NULL);
        return;
    }
    for (int32_t i = 0; effect.type != EFFECT_TERRAIN && i < targets->count; i++) {
        if (hexed_body_lives(turn->state, targets->bodies[i])) {
            hexed_affect(turn, &blow, effect, targets->bodies[i]);
        }
    }
    affect_cells(turn, &blow, effect, &targets->area);
}

/* What the hero's traits add to every strike. */
static void follow_through(struct turn *turn, const struct blow *blow,
                           const struct targets *targets)
{
    const struct hexed_effect extras[] = {{EFFECT_DRAIN, hexed_trait(turn->state, TRAIT_SAP)},
                                          {EFFECT_PUSH, hexed_trait(turn->state, TRAIT_KNOCKBACK)}};
    for (size_t i = 0; i < sizeof extras / sizeof *extras; i++) {
        if (extras[i].amount > 0) {
            affect_all(turn, *blow, extras[i], targets);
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
    struct targets targets;
    gather(turn->state, blow, &targets);
    if (blow->user != NULL || (blow->direct && blow->move->shape != SHAPE_SELF)) {
        report_attack(turn, blow, &targets.area);
    }
    const bool dying = blow->user != NULL && blow->user->health <= 0;
    for (int32_t i = 0; i < blow->move->effect_count; i++) {
        const struct hexed_effect effect = blow->move->effects[i];
        affect_all(turn, *blow, effect, &targets);
        if (effect.type == EFFECT_LEAP && !dying && has_fallen_short(turn->state, blow, &targets)) {
            return false;
        }
    }
    if (blow->strike) {
        follow_through(turn, blow, &targets);
    }
    if (blow->direct && blow->move->entry.damage > 0 && targets.count - targets.has_hero > 1) {
        hexed_hero_achieve(turn, DEED_DOUBLE_HITS, 1);
    }
    return targets.has_hero;
}

struct turn hexed_turn(struct hexed_state *state, struct game_events *events)
{
    return (struct turn){state, events, hexed_perform};
}
