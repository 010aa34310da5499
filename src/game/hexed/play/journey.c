#include "game/hexed/play/journey.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/round.h"
#include "game/hexed/play/route.h"

enum { JOURNEY_LIMIT = 500 };

static const struct game_refusal in_the_way = {"blocked", GAME_TEXT("An enemy is in the way.")};
static const struct game_refusal harm = {"harm", GAME_TEXT("The next step would get you hurt.")};
static const struct game_refusal drained = {"harm",
                                            GAME_TEXT("The next step would drain your candle.")};
static const struct game_refusal robbed = {"harm",
                                           GAME_TEXT("The next step would get you robbed.")};
static const struct game_refusal thrown = {"harm",
                                           GAME_TEXT("The next step would get you thrown.")};
static const struct game_refusal rouses = {"rouses", ""}; /* it only ever ends a journey */

/* Whether an enemy in sight is up to something. One that mirrors the hero rests between steps. */
static bool is_watched(const struct hexed_state *state)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        const bool stirs =
            enemy->awake && (enemy->intent != INTENT_REST ||
                             hexed_definition(state, enemy->kind)->gait == GAIT_MIRROR);
        /* The first rules slow down for any enemy, even a sleeper. */
        if (enemy->in_sight && (stirs || hexed_has_first_rules(state))) {
            return true;
        }
    }
    return false;
}

static enum direction heading(const struct route *route)
{
    return (enum direction)route->path.steps[route->taken];
}

/* A step; or in peace a wait, while the ground ahead dies down. The first rules never wait. */
static struct game_command next_action(const struct hexed_state *state, const struct route *route)
{
    const struct point ahead = point_step(state->hero.at, heading(route));
    if (!hexed_has_first_rules(state) && hexed_route_delay(state, ahead) > 0 &&
        !is_watched(state)) {
        return (struct game_command){HEXED_WAIT};
    }
    return (struct game_command){HEXED_MOVE, 1, {(int32_t)heading(route)}};
}

/* Where an action is meant to leave the hero. */
static struct point destination(const struct hexed_state *state, const struct game_command *action)
{
    return action->verb == HEXED_MOVE
               ? point_step(state->hero.at, (enum direction)action->arguments[0])
               : state->hero.at;
}

/* Why a journey should not take an action, or NULL. Tries it on `trial`, which is scratch. */
static const struct game_refusal *check_action(const struct hexed_state *state,
                                               const struct game_command *action, bool is_first,
                                               struct hexed_state *trial)
{
    const struct point cell = destination(state, action);
    if (hexed_has_foe(state, cell)) {
        return &in_the_way;
    }
    if (point_equal(cell, state->exit)) {
        return hexed_check(state, action);
    }
    struct turn turn = hexed_turn(trial, NULL);
    hexed_state_assign(trial, state);
    const struct game_refusal *refusal = hexed_round_play(&turn, action);
    /* The first rules stop for nothing but a blow. */
    if (turn.harmed || refusal != NULL || hexed_has_first_rules(state)) {
        return turn.harmed ? &harm : refusal;
    }
    if (turn.drained || turn.robbed) {
        return turn.drained ? &drained : &robbed;
    }
    if (!point_equal(trial->hero.at, cell)) {
        return &thrown;
    }
    return turn.roused && !is_first ? &rouses : NULL;
}

const struct game_refusal *hexed_first_step(const void *state, const struct game_command *journey,
                                            enum direction *step)
{
    struct route route = {0};
    const struct game_refusal *refusal = hexed_route_plan(state, journey, &route);
    if (refusal == NULL) {
        *step = heading(&route);
    }
    path_free(&route.path);
    return refusal;
}

const struct game_refusal *hexed_journey_first_action(const struct hexed_state *state,
                                                      const struct game_command *journey,
                                                      struct game_command *action)
{
    struct route route = {0};
    const struct game_refusal *refusal = hexed_route_plan(state, journey, &route);
    if (refusal == NULL) {
        *action = next_action(state, &route);
    }
    path_free(&route.path);
    return refusal;
}

const struct game_refusal *hexed_journey_check(const struct hexed_state *state,
                                               const struct game_command *journey)
{
    struct game_command action;
    const struct game_refusal *refusal = hexed_journey_first_action(state, journey, &action);
    if (refusal == NULL) {
        struct hexed_state trial = {0};
        refusal = check_action(state, &action, true, &trial);
        hexed_state_release(&trial);
    }
    return refusal;
}

static int32_t candle_warnings(const struct hexed_state *state)
{
    return (state->candle <= HEXED_CANDLE_LOW) + (state->candle <= HEXED_CANDLE_GUTTERING);
}

/* After a step: whether there is another to take. */
static bool advance(const struct hexed_state *state, const struct game_command *journey,
                    struct route *route)
{
    const bool there = point_equal(state->hero.at, route->goal);
    route->taken++;
    if (route->scouting && (there || !hexed_route_is_worth_exploring(state, route->goal))) {
        return hexed_route_plan(state, journey, route) == NULL;
    }
    return !there;
}

static void walk(struct turn *turn, const struct game_command *journey)
{
    const struct hexed_state *state = turn->state;
    const int32_t warnings = candle_warnings(state);
    const int32_t limit = is_watched(state) ? 1 : JOURNEY_LIMIT;
    struct hexed_state trial = {0};
    struct route route = {0};
    bool going = hexed_route_plan(state, journey, &route) == NULL;
    for (int32_t i = 0; going && i < limit; i++) {
        const struct game_command action = next_action(state, &route);
        const struct point expected = destination(state, &action);
        if (i > 0 && check_action(state, &action, false, &trial) != NULL) {
            break;
        }
        hexed_round_play(turn, &action);
        turn->blind |= turn->has_fresh || turn->sighted;
        turn->noticed |= candle_warnings(state) > warnings || is_watched(state);
        going = !turn->noticed && !hexed_is_over(state) && point_equal(state->hero.at, expected) &&
                (action.verb == HEXED_WAIT || advance(state, journey, &route));
    }
    hexed_state_release(&trial);
    path_free(&route.path);
}

static int64_t sum_spent(const struct game_events *events, int32_t id)
{
    int64_t sum = 0;
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        sum += event->type == HEXED_EVENT_SPENT && event->id == id ? event->amount : 0;
    }
    return sum;
}

/*
 * The protocol promises that the bank of each enemy in sight adds up, but the hero may walk out of
 * its sight. What it spends from then on is reported in one sum.
 */
static void balance_banks(struct turn *turn, const struct hexed_state *before)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_enemy *was = before->enemies;
    const struct hexed_enemy *end = was + before->enemy_count;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        while (was < end && was->id < enemy->id) {
            was++;
        }
        if (was == end || was->id != enemy->id || !was->in_sight) {
            continue;
        }
        const int64_t unreported = was->bank + (state->clock - before->clock) - enemy->bank -
                                   sum_spent(turn->events, enemy->id);
        if (unreported != 0) {
            events_add(turn->events,
                       (struct game_event){HEXED_EVENT_SPENT, .id = enemy->id, .to = was->at,
                                           .kind = hexed_entry_of(state, was->kind)->id,
                                           .detail = unreported > 0 ? "rest" : "deposit",
                                           .amount = unreported, .secret = true});
        }
    }
}

void hexed_journey_walk(struct turn *turn, const struct game_command *journey)
{
    struct hexed_state before = {0};
    hexed_state_assign(&before, turn->state);
    walk(turn, journey);
    if (turn->events != NULL) {
        balance_banks(turn, &before);
    }
    hexed_state_release(&before);
}
