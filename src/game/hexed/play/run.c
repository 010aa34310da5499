#include "game/hexed/play/run.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed/play/arrival.h"
#include "game/hexed/save/inheritance.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"

enum { PURPOSE_PLAY = 0x706C6179, QUICK_SHARE = 3 };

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

static int32_t find_forks(const struct hexed_state *state,
                          struct floor_orders forks[FLOOR_FORK_LIMIT])
{
    return floor_forks(state->level, state->seed, state->floor, state->region, forks);
}

static struct floor_orders fork_at(const struct hexed_state *state, int32_t fork)
{
    struct floor_orders forks[FLOOR_FORK_LIMIT];
    find_forks(state, forks);
    return forks[fork];
}

bool hexed_run_list_routes(struct hexed_state *state)
{
    struct floor_orders forks[FLOOR_FORK_LIMIT];
    if (find_forks(state, forks) == 1 || forks[0].route == HEXED_NONE ||
        forks[1].route == HEXED_NONE) {
        return false;
    }
    for (size_t i = 0; i < FLOOR_FORK_LIMIT; i++) {
        state->pending.offers[i] = (int16_t)forks[i].route;
        state->pending.regions[i] = (int16_t)forks[i].region;
    }
    return true;
}

/* Neither the first floor nor one behind an ending takes a toll. */
static void arrive(struct turn *turn, int32_t fork)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_tuning *tuning = &state->level->tuning;
    hexed_arrival_enter(turn, fork_at(state, fork));
    if (tuning->hexes && state->floor > 1 && state->floor <= tuning->floors) {
        hexed_choice_offer_hexes(turn);
    }
    if (state->pending.kind == HEXED_CHOICE_NONE) {
        hexed_arrival_open(turn);
    }
}

void hexed_run_take_route(struct turn *turn, int32_t fork)
{
    hexed_report_thing(turn, HEXED_EVENT_CHOSE, turn->state->pending.offers[fork]);
    hexed_choice_close(turn->state);
    if (!turn->state->stripped) {
        arrive(turn, fork);
    }
}

static void go_down(struct turn *turn, int32_t floor)
{
    struct hexed_state *state = turn->state;
    state->floor = floor;
    hexed_report(turn, (struct game_event){HEXED_EVENT_DESCENDED, .amount = floor});
    if (state->stripped) {
        return;
    }
    if (hexed_run_list_routes(state)) {
        hexed_arrival_wait(turn, fork_at(state, 0));
        hexed_choice_open(turn, HEXED_CHOICE_ROUTE, (struct point){0});
    } else {
        arrive(turn, 0);
    }
}

int32_t hexed_run_last_floor(const struct hexed_state *state)
{
    const int32_t beyond =
        state->ending == HEXED_NONE ? 0 : hexed_definition(state, state->ending)->floor;
    return hexed_clamp(beyond, state->level->tuning.floors, HEXED_FLOOR_LIMIT);
}

void hexed_run_end(struct turn *turn, int16_t ending)
{
    struct hexed_state *state = turn->state;
    if (state->pending.kind == HEXED_CHOICE_ENDING) {
        hexed_report_thing(turn, HEXED_EVENT_CHOSE, ending);
        hexed_choice_close(state);
    }
    state->ending = ending;
    if (state->floor < hexed_run_last_floor(state)) {
        go_down(turn, hexed_run_last_floor(state));
        return;
    }
    state->won = true;
    hexed_report(turn, (struct game_event){HEXED_EVENT_WON});
}

int32_t hexed_run_list_endings(struct hexed_state *state)
{
    const struct hexed_level *level = state->level;
    int32_t count = 0;
    for (int32_t i = level->first[HEXED_KIND_ENDING]; i < level->first[HEXED_KIND_ENDING + 1];
         i++) {
        const struct hexed_definition *ending = hexed_definition(state, i);
        const bool done = ending->deed == DEED_NONE || state->deeds[ending->deed] >= ending->goal;
        const bool ahead = ending->floor == 0 || ending->floor > level->tuning.floors;
        if (ending->entry.dealt && done && ahead && count < HEXED_OFFER_SIZE) {
            state->pending.offers[count++] = (int16_t)i;
        }
    }
    return count;
}

static void leave_last_floor(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    /* The protocol promises that every bank adds up, so enemies are paid and rest. */
    for (int32_t i = 0; i < state->enemy_count; i++) {
        state->enemies[i].bank = (int16_t)(state->enemies[i].bank + turn->price);
        hexed_enemy_spend(turn, &state->enemies[i], turn->price, "rest");
    }
    turn->sight_stale = true;
    if (state->ending != HEXED_NONE) {
        hexed_run_end(turn, state->ending);
    } else if (hexed_run_list_endings(state) > 1 && !state->stripped) {
        hexed_choice_open(turn, HEXED_CHOICE_ENDING, (struct point){0});
    } else {
        const int16_t ending = state->pending.offers[0];
        hexed_choice_close(state);
        hexed_run_end(turn, ending);
    }
}

void hexed_run_descend(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    const struct point from = state->hero.at;
    turn->noticed = true;
    state->hero.at = state->exit;
    hexed_report_body(turn, NULL, (struct game_event){HEXED_EVENT_MOVED, .from = from});
    if (state->floor > 0) {
        settle_accounts(turn);
    }
    if (state->floor == hexed_run_last_floor(state)) {
        leave_last_floor(turn);
    } else {
        go_down(turn, state->floor + 1);
    }
}

void *hexed_run_create(const void *level, uint32_t seed, const struct profile *inheritance)
{
    struct hexed_state *state = hexed_state_create(level);
    struct turn turn = hexed_turn(state, NULL);
    const struct hexed_tuning *tuning = &state->level->tuning;
    state->seed = seed;
    state->random = random_stream(seed, PURPOSE_PLAY);
    state->floor = tuning->camp ? 0 : 1;
    state->next_id = HEXED_HERO + 1;
    state->hero.gold = tuning->gold;
    state->hero.weapon = (int16_t)tuning->weapon;
    for (int32_t i = 0; i < tuning->pack_count; i++) {
        state->hero.pack[state->hero.pack_count++] = (int16_t)tuning->pack[i];
    }
    hexed_choice_close(state);
    hexed_inheritance_take(state, inheritance);
    hexed_hero_sum(state);
    state->hero.health = hexed_max_health(state);
    hexed_arrival_enter(&turn, fork_at(state, 0));
    hexed_arrival_open(&turn);
    hexed_look(&turn);
    hexed_enemy_sweep(&turn);
    hexed_settle_sight(&turn);
    return state;
}
