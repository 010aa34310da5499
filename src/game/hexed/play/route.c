/*
 * A route is the quickest way over what the player knows. Nothing in its length comes and goes as
 * the hero walks: sleepers are remembered, fire counts as the wait until it is out, and enemies
 * that move only break ties. So each step leaves less to go, and a journey cannot pace to and fro.
 */
#include "game/hexed/play/route.h"

#include "game/hexed/fight/effect.h"
#include "game/hexed/floor/legend.h"
#include "game/hexed/world/lair.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/search/arrival.h"

/* In AP. */
enum {
    PATIENCE = 30,     /* the longest-lived fire that is waited for */
    NUISANCE = 16,     /* the detour worth taking round a rune, or ground that makes a noise */
    LAST_RESORT = 9999 /* the detour worth taking round an enemy that will not move, or a tide */
};

enum { TICKS = 2 }; /* routes count in half AP, so that one tick can break a tie */

static const struct game_refusal no_route = {"no_route", GAME_TEXT("You know no safe way there.")};
static const struct game_refusal arrived = {"arrived", GAME_TEXT("You are there already.")};
static const struct game_refusal explored = {"explored",
                                             GAME_TEXT("There is nothing left to explore.")};
static const struct game_refusal no_exit = {"no_exit",
                                            GAME_TEXT("You have not found the exit yet.")};

bool hexed_route_is_worth_exploring(const struct hexed_state *state, struct point cell)
{
    return hexed_map_borders_the_unseen(state, cell) || hexed_object_is_wanted(state, cell);
}

static const struct hexed_definition *ground_at(const struct hexed_state *state, struct point cell)
{
    return hexed_definition(state, grid_get(&state->memory, cell));
}

/* The AP that ground's effects are worth avoiding by, or PATH_NONE when they would hurt. */
static int32_t weigh_effects(const struct hexed_state *state, const struct hexed_definition *ground)
{
    int32_t weight = 0;
    for (int32_t i = 0; i < ground->effect_count; i++) {
        const struct trigger_term effect = ground->effects[i];
        if (effect.row == EFFECT_DAMAGE || effect.row == EFFECT_BURN) {
            const bool burns = effect.row == EFFECT_BURN;
            if ((burns ? hexed_modify(state, TRAIT_FIREPROOF, effect.amount) : effect.amount) > 0) {
                return PATH_NONE;
            }
        } else if (effect.row == EFFECT_DELAY) {
            weight += hexed_modify(state, TRAIT_SUREFOOT, effect.amount);
        } else if (effect.row == EFFECT_NOISE || hexed_effects[effect.row].word.harmful) {
            weight += NUISANCE;
        }
    }
    return weight;
}

int32_t hexed_route_delay(const struct hexed_state *state, struct point cell)
{
    const struct hexed_definition *ground = ground_at(state, cell);
    if (ground->lasts == 0 || ground->lasts > PATIENCE ||
        weigh_effects(state, ground) != PATH_NONE) {
        return 0;
    }
    for (int32_t i = 0; i < state->timer_count; i++) {
        if (state->timers[i].x == cell.x && state->timers[i].y == cell.y) {
            return state->timers[i].left;
        }
    }
    return 0;
}

static int32_t arrive(const void *context, struct point cell, int32_t now)
{
    const struct hexed_state *state = context;
    if (!hexed_cell_is(state, cell, CELL_SEEN) || hexed_cell_is(state, cell, CELL_STANDING) ||
        point_equal(cell, state->exit)) {
        return PATH_NONE;
    }
    const int32_t delay = hexed_route_delay(state, cell);
    const struct hexed_definition *ground = ground_at(state, cell);
    ground = delay > 0 ? hexed_definition(state, ground->faded) : ground;
    const int32_t effects = weigh_effects(state, ground);
    if (ground->entry.solid || ground->pit || effects == PATH_NONE) {
        return PATH_NONE;
    }
    const bool turns_harmful =
        ground->shifted != HEXED_NONE && !legend_is_safe(state->level, hexed_place(state, ground));
    const int32_t toll = hexed_modify(state, TRAIT_SUREFOOT, ground->entry.cost);
    const int32_t price =
        hexed_clamp(hexed_step_price(state) + toll + effects, 1, HEXED_PRICE_LIMIT) +
        (hexed_lair_is_at(state, cell) || turns_harmful ? LAST_RESORT : 0);
    const bool faces_a_foe =
        point_distance(cell, state->hero.at) == 1 && hexed_has_foe(state, cell);
    return hexed_clamp(now, delay * TICKS, INT32_MAX) + price * TICKS + faces_a_foe;
}

/* The first rules count steps, and know of no enemy but those in sight just now. */
static int32_t arrive_heedless(const void *context, struct point cell, int32_t now)
{
    return hexed_is_barred(context, cell, BAR_SOLID | BAR_HAZARD | BAR_UNSEEN) ? PATH_NONE
                                                                               : now + 1;
}

static int32_t arrive_wary(const void *context, struct point cell, int32_t now)
{
    const struct hexed_enemy *enemy = hexed_enemy_at(context, cell);
    return enemy != NULL && enemy->in_sight ? PATH_NONE : arrive_heedless(context, cell, now);
}

/* Finds the way to the route's goal, or while scouting to the nearest cell worth exploring. */
static bool find_way(const struct hexed_state *state, arrival_rule *rule, struct route *route)
{
    struct arrival_search *search = arrival_create(&state->marks, state->hero.at, rule, state);
    struct point cell;
    bool found = false;
    while (!found && arrival_next(search, &cell)) {
        found = route->scouting ? !point_equal(cell, state->hero.at) &&
                                      hexed_route_is_worth_exploring(state, cell)
                                : point_distance(cell, route->goal) == 1;
    }
    if (found) {
        route->goal = route->scouting ? cell : route->goal;
        arrival_trace(search, route->goal, &route->path);
    }
    arrival_destroy(search);
    return found;
}

/*
 * Finds where the unseen part of the way to the exit most likely begins. An unseen exit is in the
 * last row. `step` is how long `rule` takes over plain ground.
 */
static bool find_lead(const struct hexed_state *state, arrival_rule *rule, int32_t step,
                      struct route *route)
{
    struct arrival_search *search = arrival_create(&state->marks, state->hero.at, rule, state);
    const bool seen = hexed_cell_is(state, state->exit, CELL_SEEN);
    int32_t least = INT32_MAX;
    for (struct point cell; arrival_next(search, &cell) && arrival_time(search, cell) < least;) {
        const int32_t beyond =
            seen ? point_distance(cell, state->exit) : state->terrain.height - cell.y;
        const int32_t guess = arrival_time(search, cell) + 2 * beyond * step;
        if (guess < least && !point_equal(cell, state->hero.at) &&
            hexed_map_borders_the_unseen(state, cell)) {
            least = guess;
            route->goal = cell;
        }
    }
    route->scouting = least != INT32_MAX;
    if (route->scouting) {
        arrival_trace(search, route->goal, &route->path);
    }
    arrival_destroy(search);
    return route->scouting;
}

const struct game_refusal *hexed_route_plan(const struct hexed_state *state,
                                            const struct game_command *journey, struct route *route)
{
    const bool explores = journey->verb == HEXED_EXPLORE;
    route->taken = 0;
    route->scouting = explores;
    route->goal = journey->verb == HEXED_TRAVEL
                      ? (struct point){journey->arguments[0], journey->arguments[1]}
                      : state->exit;
    const bool aimed = !explores && hexed_cell_is(state, route->goal, CELL_SEEN);
    if (aimed && point_equal(route->goal, state->hero.at)) {
        return &arrived;
    }
    /* The first rules go round the enemies in sight if they can, and otherwise ignore them. */
    const bool first_rules = hexed_has_first_rules(state);
    arrival_rule *rule = first_rules ? arrive_heedless : arrive;
    if ((aimed || explores) &&
        ((first_rules && find_way(state, arrive_wary, route)) || find_way(state, rule, route))) {
        return NULL;
    }
    if (journey->verb == HEXED_DESCEND &&
        find_lead(state, rule, first_rules ? 1 : hexed_step_price(state) * TICKS, route)) {
        return NULL;
    }
    if (explores) {
        return &explored;
    }
    return aimed || journey->verb == HEXED_TRAVEL ? &no_route : &no_exit;
}
