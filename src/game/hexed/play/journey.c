#include "game/hexed/play/journey.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/round.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"

enum { JOURNEY_LIMIT = 500, NEARBY = 16 };

static const struct game_refusal no_route = {"no_route", GAME_TEXT("You know no safe way there.")};
static const struct game_refusal arrived = {"arrived", GAME_TEXT("You are there already.")};
static const struct game_refusal explored = {"explored",
                                             GAME_TEXT("There is nothing left to explore.")};
static const struct game_refusal no_exit = {"no_exit",
                                            GAME_TEXT("You have not found the exit yet.")};
static const struct game_refusal in_the_way = {"blocked", GAME_TEXT("An enemy is in the way.")};
static const struct game_refusal harm = {"harm", GAME_TEXT("The next step would get you hurt.")};

struct route {
    struct point goal;
    struct path path;
    size_t taken;
    bool scouting; /* the goal is only the edge of the known */
};

static bool borders_the_unseen(const struct hexed_state *state, struct point cell)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point next = point_step(cell, direction);
        if (grid_contains(&state->marks, next) && !hexed_cell_is(state, next, CELL_SEEN)) {
            return true;
        }
    }
    return false;
}

static bool is_worth_exploring(const struct hexed_state *state, struct point cell)
{
    return borders_the_unseen(state, cell) || hexed_object_is_wanted(state, cell);
}

/* Goes round the enemies in sight when `wary`. The unseen ones must not bend the way. */
static void spread(const struct hexed_state *state, int32_t limit, bool wary)
{
    struct grid known = grid_copy(&state->open);
    const struct path_map map = {&known, BAR_SOLID | BAR_HAZARD | BAR_UNSEEN, NULL};
    for (int32_t i = 0; wary && i < state->enemy_count; i++) {
        if (state->enemies[i].in_sight) {
            grid_set(&known, state->enemies[i].at, BAR_SOLID);
        }
    }
    path_spread(state->finder, &map, &state->hero.at, 1, limit);
    grid_free(&known);
}

static bool find_unexplored(const struct hexed_state *state, struct point *goal)
{
    for (size_t i = 1; i < path_visited_count(state->finder); i++) {
        *goal = path_visited(state->finder, i);
        if (is_worth_exploring(state, *goal)) {
            return true;
        }
    }
    return false;
}

/* Where the unseen part of the way most likely begins. An unseen exit is in the last row. */
static bool find_lead(const struct hexed_state *state, struct point *goal)
{
    const bool seen = hexed_cell_is(state, state->exit, CELL_SEEN);
    int32_t least = INT32_MAX;
    for (size_t i = 1; i < path_visited_count(state->finder); i++) {
        const struct point cell = path_visited(state->finder, i);
        const int32_t beyond =
            seen ? point_distance(cell, state->exit) : state->terrain.height - cell.y;
        const int32_t guess = path_distance(state->finder, cell) + 2 * beyond;
        if (guess < least && borders_the_unseen(state, cell)) {
            least = guess;
            *goal = cell;
        }
    }
    return least != INT32_MAX;
}

/* The goal itself may be something that nobody walks through: the way then ends beside it. */
static bool trace(const struct hexed_state *state, struct route *route)
{
    const int32_t steps = hexed_map_steps_to(state, route->goal);
    for (enum direction direction = 0; steps != PATH_NONE && direction < DIRECTION_COUNT;
         direction++) {
        const struct point beside = point_step(route->goal, direction);
        if (path_distance(state->finder, beside) == steps - 1) {
            path_trace(state->finder, beside, &route->path);
            route->taken = 0;
            return true;
        }
    }
    return false;
}

static const struct game_refusal *plan(const struct hexed_state *state,
                                       const struct game_command *journey, struct route *route)
{
    static const struct {
        int32_t limit;
        bool wary;
    } tries[] = {{NEARBY, true}, {PATH_UNLIMITED, true}, {PATH_UNLIMITED, false}};
    const bool explores = journey->verb == HEXED_EXPLORE;
    route->scouting = explores;
    route->goal = journey->verb == HEXED_TRAVEL
                      ? (struct point){journey->arguments[0], journey->arguments[1]}
                      : state->exit;
    const bool aimed = !explores && hexed_cell_is(state, route->goal, CELL_SEEN);
    if (!aimed && journey->verb == HEXED_TRAVEL) {
        return &no_route;
    }
    if (aimed && point_equal(route->goal, state->hero.at)) {
        return &arrived;
    }
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++) {
        spread(state, tries[i].limit, tries[i].wary);
        if ((explores ? find_unexplored(state, &route->goal) : aimed) && trace(state, route)) {
            return NULL;
        }
    }
    if (journey->verb == HEXED_DESCEND && find_lead(state, &route->goal) && trace(state, route)) {
        route->scouting = true;
        return NULL;
    }
    if (explores) {
        return &explored;
    }
    return aimed ? &no_route : &no_exit;
}

static struct game_command next_step(const struct hexed_state *state, const struct route *route)
{
    const int32_t direction = route->taken < route->path.length
                                  ? route->path.steps[route->taken]
                                  : (int32_t)point_direction(state->hero.at, route->goal);
    return (struct game_command){HEXED_MOVE, 1, {direction}};
}

/* Tries a step on `trial`, which is scratch. */
static const struct game_refusal *check_step(const struct hexed_state *state,
                                             const struct game_command *step,
                                             struct hexed_state *trial)
{
    const struct point cell = point_step(state->hero.at, (enum direction)step->arguments[0]);
    if (hexed_has_foe(state, cell)) {
        return &in_the_way;
    }
    if (point_equal(cell, state->exit)) {
        return hexed_check(state, step);
    }
    struct turn turn = hexed_turn(trial, NULL);
    hexed_state_assign(trial, state);
    const struct game_refusal *refusal = hexed_round_play(&turn, step);
    return turn.harmed ? &harm : refusal;
}

const struct game_refusal *hexed_first_step(const void *state, const struct game_command *journey,
                                            enum direction *step)
{
    struct route route = {0};
    const struct game_refusal *refusal = plan(state, journey, &route);
    if (refusal == NULL) {
        *step = (enum direction)next_step(state, &route).arguments[0];
    }
    path_free(&route.path);
    return refusal;
}

const struct game_refusal *hexed_journey_check(const struct hexed_state *state,
                                               const struct game_command *journey)
{
    enum direction direction = DIRECTION_UP;
    const struct game_refusal *refusal = hexed_first_step(state, journey, &direction);
    if (refusal == NULL) {
        struct hexed_state trial = {0};
        refusal =
            check_step(state, &(struct game_command){HEXED_MOVE, 1, {(int32_t)direction}}, &trial);
        hexed_state_release(&trial);
    }
    return refusal;
}

static bool sees_an_enemy(const struct hexed_state *state)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].in_sight) {
            return true;
        }
    }
    return false;
}

static int32_t candle_warnings(const struct hexed_state *state)
{
    return (state->candle <= HEXED_CANDLE_LOW) + (state->candle <= HEXED_CANDLE_GUTTERING);
}

/* After a step: whether there is another to take. */
static bool advance(const struct hexed_state *state, const struct game_command *journey,
                    struct route *route, struct point expected)
{
    const bool there = point_equal(state->hero.at, route->goal);
    route->taken++;
    if (!point_equal(state->hero.at, expected)) {
        return false;
    }
    if (route->scouting && (there || !is_worth_exploring(state, route->goal))) {
        return plan(state, journey, route) == NULL;
    }
    return !there;
}

void hexed_journey_walk(struct turn *turn, const struct game_command *journey)
{
    const struct hexed_state *state = turn->state;
    const int32_t warnings = candle_warnings(state);
    const int32_t limit = sees_an_enemy(state) ? 1 : JOURNEY_LIMIT;
    struct hexed_state trial = {0};
    struct route route = {0};
    bool going = plan(state, journey, &route) == NULL;
    for (int32_t i = 0; going && i < limit; i++) {
        const struct game_command step = next_step(state, &route);
        const struct point expected = point_step(state->hero.at, (enum direction)step.arguments[0]);
        if (i > 0 && check_step(state, &step, &trial) != NULL) {
            break;
        }
        hexed_round_play(turn, &step);
        turn->blind |= turn->has_fresh;
        turn->noticed |= candle_warnings(state) > warnings;
        going =
            !turn->noticed && !hexed_is_over(state) && advance(state, journey, &route, expected);
    }
    hexed_state_release(&trial);
    path_free(&route.path);
}
