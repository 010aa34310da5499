#include "game/hexed/play/arrival.h"

#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"
#include <string.h>

enum { USUAL_SIDE = 21 };

static int32_t room_for(const struct hexed_state *state, const struct floor_plan *plan,
                        bool enemies)
{
    int32_t count = HEXED_SPARE_ROOM;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const enum hexed_kind kind =
            hexed_definition(state, plan->placements[i].definition)->entry.kind;
        count += (kind == HEXED_KIND_ENEMY) == enemies;
    }
    return hexed_clamp(count, 0, HEXED_CROWD_LIMIT);
}

static void place(struct hexed_state *state, struct floor_placement placement, bool awake)
{
    const struct hexed_entry *entry = hexed_entry_of(state, placement.definition);
    if (entry->kind != HEXED_KIND_ENEMY) {
        const bool absent = entry->earned && !hexed_is_known(state, placement.definition);
        if (!absent && state->object_count < state->object_room) {
            hexed_object_add(state, placement.definition, placement.at);
        }
    } else if (state->enemy_count < state->enemy_room - 1) {
        struct hexed_enemy *enemy = hexed_enemy_add(state, placement.definition, placement.at);
        enemy->awake = awake || hexed_has_quirk(state, enemy, QUIRK_LOOMS);
        enemy->squad = (int16_t)(state->level->tuning.squads ? placement.squad : 0);
        if (placement.mark != HEXED_NONE) {
            hexed_enemy_promote(state, enemy, placement.mark);
        }
    }
}

static void lay_floor(struct turn *turn, const struct floor_orders *orders, bool peopled)
{
    struct hexed_state *state = turn->state;
    const struct hexed_level *level = state->level;
    struct floor_plan plan =
        floor_plan_create(level, state->seed, state->floor, level->tuning.size, orders);
    const bool awake = floor_info(level, state->floor, orders->region).awake;
    hexed_state_lay_floor(state, (struct point){plan.terrain.width, plan.terrain.height},
                          room_for(state, &plan, true), room_for(state, &plan, false));
    memcpy(state->terrain.cells, plan.terrain.cells, grid_size(&plan.terrain));
    state->entry = plan.entry;
    state->exit = plan.exit;
    state->hero.at = plan.entry;
    state->eye = plan.entry;
    for (size_t i = 0; i < grid_size(&plan.terrain); i++) {
        hexed_map_refresh(state, grid_point(&plan.terrain, i));
    }
    for (size_t i = 0; peopled && i < plan.placement_count; i++) {
        place(state, plan.placements[i], awake);
    }
    floor_plan_free(&plan);
    turn->has_fresh = false;
    turn->sight_stale = true;
    turn->blind = true;
}

static int32_t allowance(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const struct floor_info info = floor_info(state->level, state->floor, state->region);
    int32_t candle = state->floor == 0 ? 0 : tuning->candle;
    if (info.candle >= 0) {
        candle = info.candle;
    } else if (candle > 0) {
        const bool large = !info.drawn && tuning->size > USUAL_SIDE;
        candle = (large ? candle * tuning->size / USUAL_SIDE : candle) + info.extra_candle;
    }
    return hexed_clamp(hexed_modify(state, TRAIT_CANDLE, candle), candle > 0, HEXED_TOTAL_LIMIT);
}

void hexed_arrival_prepare(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    state->max_candle = allowance(state);
    state->candle = state->max_candle;
    state->hero.shield = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        hexed_enemy_shape(state, &state->enemies[i], state->enemies[i].kind);
    }
    hexed_trigger_traits(turn, &(struct occasion){MOMENT_FLOOR});
    if (state->floor == 0) {
        hexed_reveal(turn);
    }
}

void hexed_arrival_open(struct turn *turn)
{
    hexed_trigger_renew(turn->state);
    hexed_trigger_carried(turn, &(struct occasion){MOMENT_FLOOR});
}

static void set_features(struct turn *turn, int32_t rule, int32_t route, int32_t surprise)
{
    struct hexed_state *state = turn->state;
    const int32_t features[HEXED_FEATURE_ROLE_COUNT] = {rule, route, surprise};
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        state->features[role] = (int16_t)features[role];
    }
    hexed_hero_refresh(turn);
}

/* A feature starts each floor with its counters at 0. */
static void start_features(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        const int32_t feature = state->features[role];
        if (feature == HEXED_NONE) {
            continue;
        }
        if (hexed_definition(state, feature)->counts != HEXED_NONE) {
            state->counts[hexed_definition(state, feature)->counts] = (struct hexed_counts){0};
        }
        hexed_report_thing(turn, HEXED_EVENT_FEATURE, feature);
    }
}

void hexed_arrival_enter(struct turn *turn, struct floor_orders orders)
{
    struct hexed_state *state = turn->state;
    const struct floor_info info = floor_info(state->level, state->floor, orders.region);
    turn->blind = true;
    state->region = (int16_t)info.region;
    state->hurt_here = false;
    state->stalked = false;
    state->hero.waited = false;
    state->hero.cooldown = 0;
    state->hero.recent = 0;
    set_features(turn, info.rule, orders.route, orders.surprise);
    orders.elites = hexed_modify(state, TRAIT_ELITES, 0);
    if (state->floor > 0 && state->floor == state->corpse_floor) {
        orders.corpse = state->level->tuning.corpse;
    }
    lay_floor(turn, &orders, true);
    start_features(turn);
    hexed_arrival_prepare(turn);
    hexed_look(turn);
}

void hexed_arrival_wait(struct turn *turn, struct floor_orders orders)
{
    set_features(turn, HEXED_NONE, HEXED_NONE, HEXED_NONE);
    lay_floor(turn, &orders, false);
}
