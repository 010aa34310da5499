#include "game/hexed/play/foresight.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/command.h"
#include "game/hexed/play/round.h"
#include "game/hexed/play/route.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/strip.h"

enum { WAIT_LIMIT = 32 }; /* for one cell of a journey to be safe */

static const struct game_refusal unseen = {"unseen", GAME_TEXT("You have not seen this place.")};

void *hexed_imagine(const void *state)
{
    struct hexed_state *imagined = hexed_rules.copy(state);
    hexed_state_strip(imagined);
    /* The next id would tell how many have been summoned out of sight. */
    imagined->next_id = HEXED_TOTAL_LIMIT / 2;
    return imagined;
}

/* The rock that stands in for the unseen must not be taken for a wall. True if a lair was met. */
static bool unsee(struct hexed_state *state, const struct hexed_state *before)
{
    bool meets_a_lair = false;
    for (size_t i = 0, size = grid_size(&state->marks); i < size; i++) {
        const unsigned old = before->marks.cells[i];
        if ((old & CELL_SEEN) == 0) {
            state->marks.cells[i] &= CELL_ENEMY;
            state->open.cells[i] |= BAR_UNSEEN;
        } else if ((old & CELL_LAIR) != 0 && (state->marks.cells[i] & CELL_VISIBLE) != 0) {
            state->marks.cells[i] &= (uint8_t)~CELL_VISIBLE;
            meets_a_lair = true;
        }
    }
    return meets_a_lair;
}

/* A real hero forgets the lairs in view as a round begins. An imagined one plays no such round. */
static void forget_lairs_in_view(struct hexed_state *state)
{
    for (size_t i = 0, size = grid_size(&state->marks); i < size; i++) {
        if ((state->marks.cells[i] & CELL_VISIBLE) != 0) {
            state->marks.cells[i] &= (uint8_t)~CELL_LAIR;
        }
    }
}

static bool is_beyond(const struct hexed_state *state, const struct hexed_state *before)
{
    return state->random.state != before->random.state || state->floor != before->floor ||
           state->won || state->pending.kind != HEXED_CHOICE_NONE ||
           state->prizes != before->prizes;
}

static bool shoves_into_the_unseen(const struct hexed_state *state,
                                   const struct game_command *command)
{
    if (command->verb != HEXED_SHOVE) {
        return false;
    }
    const enum direction way = (enum direction)command->arguments[0];
    return hexed_is_unseen(state, point_step(point_step(state->hero.at, way), way));
}

const struct game_refusal *hexed_imagine_move(void *imagined, const struct game_command *command,
                                              struct game_events *events, enum hexed_reach *reach)
{
    struct hexed_state *state = imagined;
    if (shoves_into_the_unseen(state, command)) {
        return &unseen;
    }
    struct hexed_state before = {0};
    forget_lairs_in_view(state);
    hexed_state_assign(&before, state);
    const struct game_refusal *refusal = hexed_apply(state, command, events);
    if (refusal == NULL) {
        const bool at_edge =
            unsee(state, &before) || hexed_map_borders_the_unseen(state, state->hero.at);
        *reach = at_edge ? HEXED_REACH_EDGE : HEXED_REACH_KNOWN;
        *reach = is_beyond(state, &before) ? HEXED_REACH_BEYOND : *reach;
    }
    hexed_state_release(&before);
    return refusal;
}

void hexed_foresee(const void *state, int32_t ap, struct game_events *events)
{
    struct hexed_state *imagined = hexed_imagine(state);
    struct turn turn = hexed_turn(imagined, events);
    imagined->hero.shield = HEXED_NUMBER_LIMIT;
    imagined->hero.health = HEXED_NUMBER_LIMIT;
    hexed_round_idle(&turn, hexed_clamp(ap, 0, HEXED_PRICE_LIMIT));
    hexed_rules.destroy(imagined);
}

bool hexed_knows_of_timers(const void *state)
{
    const struct hexed_state *run = state;
    bool knows = false;
    for (int32_t i = 0; i < run->object_count; i++) {
        knows |= run->objects[i].left > 0 && hexed_cell_is(run, run->objects[i].at, CELL_SEEN);
    }
    return knows;
}

static void empty_floor(struct hexed_state *state)
{
    for (; state->enemy_count > 0; state->enemy_count--) {
        hexed_map_mark_enemy(state, state->enemies[state->enemy_count - 1].at, false);
    }
    state->stalked = true;
    state->staring = true;
    state->hero.health = HEXED_NUMBER_LIMIT;
}

/* False where the way ends at something solid. */
static bool take_step(struct turn *turn, enum direction way)
{
    const struct hexed_state *state = turn->state;
    const struct point ahead = point_step(state->hero.at, way);
    for (int32_t i = 0; i < WAIT_LIMIT && hexed_route_delay(state, ahead) > 0; i++) {
        hexed_round_play(turn, &(struct game_command){HEXED_WAIT});
    }
    return hexed_round_play(turn, &(struct game_command){HEXED_MOVE, 1, {(int32_t)way}}) == NULL;
}

struct hexed_trip hexed_trip(const void *state, const struct game_command *journey)
{
    struct hexed_state *imagined = hexed_imagine(state);
    struct turn turn = hexed_turn(imagined, NULL);
    struct route route = {0};
    struct hexed_trip trip = {hexed_route_plan(imagined, journey, &route)};
    const int32_t start = imagined->clock;
    struct point cell = imagined->hero.at;
    empty_floor(imagined);
    for (size_t i = 0; trip.refusal == NULL && i < route.path.length; i++) {
        const enum direction way = (enum direction)route.path.steps[i];
        if (!point_equal(imagined->hero.at, cell) || !take_step(&turn, way)) {
            break;
        }
        cell = point_step(cell, way);
        if (trip.steps < HEXED_TRIP_LIMIT) {
            trip.cells[trip.steps] = cell;
        }
        trip.steps++;
    }
    trip.cost = imagined->clock - start;
    trip.goes_on = trip.refusal == NULL && route.scouting;
    path_free(&route.path);
    hexed_rules.destroy(imagined);
    return trip;
}
