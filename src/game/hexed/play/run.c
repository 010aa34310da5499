#include "game/hexed/play/run.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed/save/inheritance.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"

#include <string.h>

enum { PURPOSE_PLAY = 0x706C6179, USUAL_SIDE = 21, QUICK_SHARE = 3 };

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

static void lay_floor(struct hexed_state *state)
{
    const struct hexed_level *level = state->level;
    const struct floor_orders orders = floor_orders_plain(-1);
    struct floor_plan plan =
        floor_plan_create(level, state->seed, state->floor, level->tuning.size, &orders);
    const bool awake = floor_info(level, state->floor, -1).awake;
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
    for (size_t i = 0; i < plan.placement_count; i++) {
        const struct floor_placement placement = plan.placements[i];
        if (hexed_definition(state, placement.definition)->entry.kind != HEXED_KIND_ENEMY) {
            if (state->object_count < state->object_room) {
                hexed_object_add(state, placement.definition, placement.at);
            }
        } else if (state->enemy_count < state->enemy_room - 1) {
            hexed_enemy_add(state, placement.definition, placement.at)->awake = awake;
        }
    }
    floor_plan_free(&plan);
}

static int32_t allowance(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const struct floor_info info = floor_info(state->level, state->floor, -1);
    int32_t candle = state->floor == 0 ? 0 : tuning->candle;
    if (info.candle >= 0) {
        candle = info.candle;
    } else if (candle > 0) {
        const bool large = !info.drawn && tuning->size > USUAL_SIDE;
        candle = (large ? candle * tuning->size / USUAL_SIDE : candle) + info.extra_candle;
    }
    return hexed_clamp(hexed_modify(state, TRAIT_CANDLE, candle), candle > 0, HEXED_TOTAL_LIMIT);
}

void hexed_run_begin_floor(struct turn *turn)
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

void hexed_run_open_floor(struct turn *turn)
{
    hexed_trigger_renew(turn->state);
    hexed_trigger_carried(turn, &(struct occasion){MOMENT_FLOOR});
}

static void enter_floor(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    state->hurt_here = false;
    state->stalked = false;
    state->hero.waited = false;
    state->hero.cooldown = 0;
    turn->has_fresh = false;
    turn->sight_stale = true;
    turn->blind = true;
    lay_floor(state);
    hexed_run_begin_floor(turn);
    hexed_look(turn);
}

static void settle_accounts(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    bool cleared = true;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        cleared &= hexed_has_quirk(state, &state->enemies[i], QUIRK_IMMORTAL);
    }
    hexed_hero_earn(turn, state->candle / state->level->tuning.candle_per_gold, "candle");
    hexed_hero_achieve(turn, DEED_FLOORS, 1);
    hexed_hero_achieve(turn, DEED_CLEAN_FLOORS, !state->hurt_here);
    hexed_hero_achieve(turn, DEED_QUICK_FLOORS, state->candle >= state->max_candle / QUICK_SHARE);
    hexed_heal(turn, NULL, hexed_modify(state, TRAIT_REST, state->level->tuning.rest));
    /* Whether anything still lives here is not for a preview to tell. */
    const bool blind = turn->blind;
    turn->blind = true;
    hexed_hero_achieve(turn, DEED_CLEARED_FLOORS, cleared);
    turn->blind = blind;
}

void hexed_run_descend(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    const struct hexed_tuning *tuning = &state->level->tuning;
    const struct point from = state->hero.at;
    const bool from_camp = state->floor == 0;
    turn->noticed = true;
    state->hero.at = state->exit;
    hexed_report_body(turn, NULL, (struct game_event){HEXED_EVENT_MOVED, .from = from});
    if (!from_camp) {
        settle_accounts(turn);
    }
    if (state->floor == tuning->floors) {
        /* The protocol promises that every bank adds up, so enemies are paid and rest. */
        for (int32_t i = 0; i < state->enemy_count; i++) {
            state->enemies[i].bank = (int16_t)(state->enemies[i].bank + turn->price);
            hexed_enemy_spend(turn, &state->enemies[i], turn->price, "rest");
        }
        state->won = true;
        turn->sight_stale = true;
        hexed_report(turn, (struct game_event){HEXED_EVENT_WON});
        return;
    }
    state->floor++;
    hexed_report(turn, (struct game_event){HEXED_EVENT_DESCENDED, .amount = state->floor});
    if (state->stripped) {
        return;
    }
    enter_floor(turn);
    if (tuning->hexes && !from_camp) {
        hexed_choice_offer_hexes(turn);
    }
    if (state->pending.kind == HEXED_CHOICE_NONE) {
        hexed_run_open_floor(turn);
    }
}

void *hexed_run_create(const void *level, uint32_t seed, const struct profile *inheritance)
{
    struct hexed_state *state = memory_allocate(1, sizeof *state);
    struct turn turn = hexed_turn(state, NULL);
    state->level = level;
    const struct hexed_tuning *tuning = &state->level->tuning;
    state->seed = seed;
    state->random = random_stream(seed, PURPOSE_PLAY);
    state->floor = tuning->camp ? 0 : 1;
    state->next_id = HEXED_HERO + 1;
    state->killer = HEXED_NONE;
    state->blow = HEXED_NONE;
    state->hero = (struct hexed_hero){.gold = tuning->gold,
                                      .weapon = (int16_t)tuning->weapon,
                                      .passive = HEXED_NONE,
                                      .active = HEXED_NONE,
                                      .tier = HEXED_NONE};
    for (int32_t i = 0; i < tuning->pack_count; i++) {
        state->hero.pack[state->hero.pack_count++] = (int16_t)tuning->pack[i];
    }
    hexed_choice_close(state);
    if (tuning->inheritance) {
        hexed_inheritance_take(state, inheritance);
    }
    hexed_hero_sum(state);
    state->hero.health = hexed_max_health(state);
    enter_floor(&turn);
    hexed_run_open_floor(&turn);
    hexed_look(&turn);
    hexed_enemy_sweep(&turn);
    hexed_settle_sight(&turn);
    return state;
}
