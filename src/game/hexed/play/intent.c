#include "game/hexed/play/intent.h"

#include "game/hexed/world/ghost.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/shape.h"
#include "game/memory.h"

enum {
    PURSUIT = 16, /* the longest way that a chaser goes */
    COMFORT = 3,  /* how far one that keeps away wants to be */
    EARSHOT = 5,  /* and how far it lets the hero get */
};

/* The directions in the order that they are tried: the wanted one, its opposite, the other two. */
static enum direction nth_way(enum direction wanted, unsigned number)
{
    return (enum direction)(wanted ^ number);
}

static bool is_used_up(const struct hexed_enemy *enemy, const struct hexed_definition *action)
{
    return action->uses > 0 && enemy->used >= action->uses;
}

/* Aims an action from `blow->from`. False when it would do no good. */
static bool take_aim(const struct hexed_state *state, struct blow *blow)
{
    const struct point hero = state->hero.at;
    const struct hexed_definition *action = blow->move;
    const int32_t distance = point_distance(blow->from, hero);
    struct area area;
    blow->aim = point_step(blow->from, hexed_heading(blow->from, hero));
    switch (action->shape) {
    case SHAPE_SELF:
        return true;
    case SHAPE_ALLY:
    case SHAPE_CROWD:
        hexed_shape_area(state, blow, false, &area);
        return area.count > 0;
    case SHAPE_BLAST:
    case SHAPE_CROSS:
        blow->aim = hero;
        return distance <= action->range && hexed_cell_is(state, blow->from, CELL_VISIBLE);
    default:
        return distance <= 2 * action->range && hexed_shape_reaches(state, blow, hero);
    }
}

/* The action that an enemy would take if it stood on `from`, or INTENT_STEP. */
static int32_t pick_action(const struct hexed_state *state, struct hexed_enemy *enemy,
                           struct point from, struct point *aim)
{
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const bool cycles = hexed_has_quirk(state, enemy, QUIRK_CYCLES);
    const int32_t first = kind->entry.phase_actions[enemy->phase].first;
    const int32_t count = kind->entry.phase_actions[enemy->phase].count;
    const bool in_turn = cycles && enemy->turn >= first && enemy->turn < first + count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = first + ((in_turn ? enemy->turn - first : 0) + i) % count;
        struct blow blow = {hexed_definition(state, kind->actions[place]), kind, enemy, from};
        if (is_used_up(enemy, blow.move)) {
            continue;
        }
        if (take_aim(state, &blow)) {
            *aim = blow.aim;
            return place;
        }
        if (cycles) {
            break;
        }
    }
    return INTENT_STEP;
}

static uint8_t bars_for(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    if (hexed_has_quirk(state, enemy, QUIRK_PHASING)) {
        return BAR_BODY;
    }
    return BAR_BODY | BAR_SOLID | (hexed_has_quirk(state, enemy, QUIRK_FLYING) ? 0 : BAR_HAZARD);
}

static bool can_enter(const struct hexed_state *state, struct point cell, unsigned bars)
{
    return !hexed_is_barred(state, cell, bars) && !point_equal(cell, state->hero.at) &&
           !point_equal(cell, state->exit);
}

/* Measures from the hero, no further than need be, and keeps the result for the next enemy. */
static int32_t steps_from_hero(struct turn *turn, struct point cell, uint8_t bars, int32_t reach)
{
    const struct hexed_state *state = turn->state;
    const struct path_map map = {&state->open, bars, NULL};
    const int32_t distance = point_distance(cell, state->hero.at);
    const int32_t limits[] = {distance - 1, reach};
    int32_t steps = PATH_NONE;
    for (size_t i = 0; steps == PATH_NONE && i < COUNT_OF(limits); i++) {
        if (turn->spread_blocking != bars || turn->spread_limit < limits[i]) {
            path_spread(state->finder, &map, &state->hero.at, 1, limits[i]);
            turn->spread_blocking = bars;
            turn->spread_limit = limits[i];
        }
        steps = hexed_map_steps_to(state, cell);
    }
    return steps;
}

/* A neighbour from which it could attack; else a step on the shortest way round its friends. */
static bool approach(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const uint8_t bars = bars_for(state, enemy);
    const int32_t distance = point_distance(enemy->at, state->hero.at);
    const enum direction straight = hexed_heading(enemy->at, state->hero.at);
    struct point aim;
    for (unsigned i = 0; enemy->in_sight && i < DIRECTION_COUNT; i++) {
        enemy->aim = point_step(enemy->at, nth_way(straight, i));
        const bool nearer = point_distance(enemy->aim, state->hero.at) < distance;
        if (nearer && can_enter(state, enemy->aim, bars) &&
            pick_action(state, enemy, enemy->aim, &aim) != INTENT_STEP) {
            return true;
        }
    }
    /* One that walks through walls comes from any distance, and round the sleepers in its way. */
    const int32_t reach = PURSUIT + (hexed_has_quirk(state, enemy, QUIRK_PHASING) ? distance : 0);
    if (distance == 1 || distance > reach) {
        return false;
    }
    /* With no way to the hero it just presses nearer. */
    const int32_t steps = steps_from_hero(turn, enemy->at, bars, reach);
    for (unsigned i = 0; i < DIRECTION_COUNT; i++) {
        enemy->aim = point_step(enemy->at, nth_way(straight, i));
        const bool nearer = steps == PATH_NONE
                                ? point_distance(enemy->aim, state->hero.at) < distance
                                : path_distance(state->finder, enemy->aim) == steps - 1;
        if (nearer && can_enter(state, enemy->aim, bars)) {
            return true;
        }
    }
    return false;
}

static bool has_attack_left(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const int32_t first = kind->entry.phase_actions[enemy->phase].first;
    for (int32_t i = first; i < first + kind->entry.phase_actions[enemy->phase].count; i++) {
        const struct hexed_definition *action = hexed_definition(state, kind->actions[i]);
        if (action->harmful && !is_used_up(enemy, action)) {
            return true;
        }
    }
    return false;
}

static bool keep_away(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const int32_t distance = point_distance(enemy->at, state->hero.at);
    if (distance > EARSHOT || has_attack_left(state, enemy)) {
        return approach(turn, enemy);
    }
    const enum direction away = hexed_heading(state->hero.at, enemy->at);
    for (unsigned i = 0; distance < COMFORT && i < DIRECTION_COUNT; i++) {
        enemy->aim = point_step(enemy->at, nth_way(away, i));
        if (point_distance(enemy->aim, state->hero.at) > distance &&
            can_enter(state, enemy->aim, bars_for(state, enemy))) {
            return true;
        }
    }
    return false;
}

/* Takes the opposite of the hero's step, even into a hazard. */
static bool mirror(struct turn *turn, struct hexed_enemy *enemy)
{
    if (turn->stepped == DIRECTION_COUNT || enemy->stepped || enemy->bank == 0) {
        return false;
    }
    enemy->aim = point_step(enemy->at, direction_opposite(turn->stepped));
    return can_enter(turn->state, enemy->aim, BAR_BODY | BAR_SOLID);
}

static bool stand_still(struct turn *turn, struct hexed_enemy *enemy)
{
    (void)turn;
    (void)enemy;
    return false;
}

/* Each aims the enemy's next step, or returns false for none. A ghost with no script chases. */
static bool (*const gaits[])(struct turn *turn, struct hexed_enemy *enemy) = {
    [GAIT_CHASE] = approach, [GAIT_KEEP_AWAY] = keep_away, [GAIT_STILL] = stand_still,
    [GAIT_MIRROR] = mirror,  [GAIT_RETRACE] = approach,
};

/* The next move of a script that can be played. A step into the hero is a strike. */
static void retrace(const struct hexed_state *state, struct hexed_enemy *enemy)
{
    const bool armed = hexed_definition(state, enemy->kind)->action_count > 0;
    for (struct ghost_move move; hexed_ghost_next(enemy, &move); hexed_ghost_advance(enemy)) {
        enemy->aim = point_step(enemy->at, move.direction);
        const bool steps = move.verb == HEXED_MOVE;
        if (steps && can_enter(state, enemy->aim, bars_for(state, enemy))) {
            enemy->intent = INTENT_STEP;
            return;
        }
        const bool strikes =
            move.verb == HEXED_STRIKE || (steps && point_equal(enemy->aim, state->hero.at));
        if (strikes && armed && enemy->in_sight) {
            enemy->intent = 0;
            return;
        }
    }
    enemy->intent = INTENT_REST;
    enemy->aim = enemy->at;
}

void hexed_intend(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    if (enemy->script != 0) {
        retrace(state, enemy);
        return;
    }
    const enum hexed_gait gait = hexed_definition(state, enemy->kind)->gait;
    const bool steps_first = gait == GAIT_MIRROR && mirror(turn, enemy);
    enemy->intent = INTENT_STEP;
    if (enemy->in_sight && !steps_first) {
        enemy->intent = (int16_t)pick_action(state, enemy, enemy->at, &enemy->aim);
    }
    if (enemy->intent == INTENT_STEP && !gaits[gait](turn, enemy)) {
        enemy->intent = INTENT_REST;
        enemy->aim = enemy->at;
    }
}
