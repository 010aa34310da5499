#include "game/hexed/fight/ground.h"

#include "game/hexed/fight/trigger.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/report.h"

static void stop_timer(struct hexed_state *state, struct point cell)
{
    for (int32_t i = 0; i < state->timer_count; i++) {
        if (state->timers[i].x == cell.x && state->timers[i].y == cell.y) {
            state->timers[i] = state->timers[--state->timer_count];
            return;
        }
    }
}

/* Without looking, the player knows that a gate follows its lever, ground shifts and fire dies. */
static bool is_expected(const struct hexed_state *state, struct point cell,
                        const struct hexed_definition *old, int32_t terrain)
{
    return hexed_terrain_recalled(state, cell) == &old->entry &&
           (terrain == old->switched || terrain == old->shifted ||
            (old->lasts > 0 && terrain == old->faded));
}

static void lay(struct turn *turn, struct point cell, int32_t terrain)
{
    struct hexed_state *state = turn->state;
    const struct hexed_definition *old = hexed_terrain_at(state, cell);
    const struct hexed_definition *new = hexed_definition(state, terrain);
    stop_timer(state, cell);
    if (new->lasts > 0 && state->timer_count == HEXED_TIMER_LIMIT) {
        new = hexed_definition(state, new->faded);
    } else if (new->lasts > 0) {
        /* The price of this action is about to be taken off, and should not count. */
        state->timers[state->timer_count++] = (struct hexed_timer){
            (uint8_t)cell.x, (uint8_t)cell.y,
            (int16_t)hexed_clamp(new->lasts + turn->price, 1, HEXED_NUMBER_LIMIT)};
    }
    grid_set(&state->terrain, cell, (uint8_t)hexed_place(state, new));
    if (hexed_cell_is(state, cell, CELL_VISIBLE) || is_expected(state, cell, old, terrain)) {
        grid_set(&state->memory, cell, grid_get(&state->terrain, cell));
    }
    hexed_map_refresh(state, cell);
    turn->sight_stale |= old->opaque != new->opaque;
    turn->spread_blocking = 0;
    hexed_report_cell(turn, (struct game_event){HEXED_EVENT_TERRAIN, .to = cell,
                                                .kind = new->entry.id, .source = old->entry.id});
}

void hexed_ground_change(struct turn *turn, struct point cell, int32_t terrain)
{
    const struct hexed_definition *new = hexed_definition(turn->state, terrain);
    if (!(new->entry.solid || new->pit) || !hexed_is_occupied(turn->state, cell)) {
        lay(turn, cell, terrain);
    }
}

/* Lets the ground of a cell act on whoever stands there. */
static void meet_occupant(struct turn *turn, struct point cell)
{
    if (hexed_is_occupied(turn->state, cell) && turn->reactions > 0) {
        turn->reactions--;
        hexed_ground_meet(turn, cell, hexed_enemy_at(turn->state, cell), false);
    }
}

/* Whether a cell can take a cover: plain ground can, and the same cover is renewed. */
static bool takes_cover(const struct hexed_state *state, struct point cell, int32_t terrain)
{
    if (hexed_is_barred(state, cell, BAR_SOLID) || point_equal(cell, state->entry)) {
        return false;
    }
    const struct hexed_entry *ground = &hexed_terrain_at(state, cell)->entry;
    return grid_get(&state->terrain, cell) == terrain || (ground->walkable && ground->cost == 0);
}

void hexed_ground_cover(struct turn *turn, struct point cell, int32_t terrain)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_definition *cover = hexed_definition(state, terrain);
    const bool fiery = cover->effect_count > 0 && cover->effects[0].row == EFFECT_BURN;
    if (!takes_cover(state, cell, terrain)) {
        return;
    }
    if (fiery && hexed_terrain_at(state, cell)->burnt != HEXED_NONE) {
        hexed_ground_hit(turn, cell, &(struct blow){.fiery = true});
    } else {
        hexed_ground_change(turn, cell, terrain);
        meet_occupant(turn, cell);
    }
}

/* Fire runs on through all that would burst into the same flames, and sets off what explodes. */
static void spread_fire(struct turn *turn, struct point cell, const struct blow *blow)
{
    const struct hexed_state *state = turn->state;
    const int32_t flames = grid_get(&state->terrain, cell);
    if (hexed_definition(state, flames)->entry.damage == 0) {
        return;
    }
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point next = point_step(cell, direction);
        if (grid_contains(&state->terrain, next) &&
            (hexed_terrain_at(state, next)->burnt == flames ||
             hexed_terrain_at(state, next)->entry.damage > 0)) {
            hexed_ground_hit(turn, next, blow);
        }
    }
}

void hexed_ground_hit(struct turn *turn, struct point cell, const struct blow *blow)
{
    if (!grid_contains(&turn->state->terrain, cell) || turn->reactions <= 0) {
        return;
    }
    const struct hexed_definition *terrain = hexed_terrain_at(turn->state, cell);
    if (blow->fiery && terrain->burnt != HEXED_NONE) {
        turn->reactions--;
        hexed_ground_change(turn, cell, terrain->burnt);
        meet_occupant(turn, cell);
        spread_fire(turn, cell, blow);
    } else if (terrain->broken != HEXED_NONE) {
        hexed_ground_change(turn, cell, terrain->broken);
        if (terrain->effect_count > 0) {
            const struct blow burst = {terrain, terrain, NULL, cell, cell, .shoved = blow->shoved};
            hexed_report_cell(turn, (struct game_event){HEXED_EVENT_ATTACKED, .from = cell,
                                                        .to = cell, .kind = terrain->entry.id,
                                                        .detail = terrain->entry.id});
            hexed_react(turn, &burst);
        }
    }
}

void hexed_ground_meet(struct turn *turn, struct point cell, struct hexed_enemy *body, bool shoved)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    const struct point at = hexed_body_cell(state, body);
    const struct blow blow = {terrain, terrain, NULL, at, at, .shoved = shoved};
    const bool bumped = !point_equal(cell, at);
    if (bumped && terrain->broken != HEXED_NONE) {
        hexed_ground_hit(turn, cell, &blow);
        return;
    }
    if (!bumped && hexed_has_quirk(state, body, QUIRK_FLYING | QUIRK_PHASING) && !terrain->opaque) {
        return;
    }
    if (terrain->pit && body != NULL) {
        hexed_kill(turn, body, &blow, true);
        return;
    }
    if (!bumped && terrain->trodden != HEXED_NONE) {
        hexed_ground_change(turn, cell, terrain->trodden);
    }
    if (terrain->effect_count > 0 && bumped == terrain->entry.solid) {
        hexed_react(turn, &blow);
    }
}

void hexed_ground_age(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    for (int32_t i = state->timer_count - 1; i >= 0; i--) {
        struct hexed_timer *timer = &state->timers[i];
        const struct point cell = {timer->x, timer->y};
        const bool due = timer->left <= turn->price;
        /* It stays due for as long as somebody is in the way of the change. */
        timer->left = (int16_t)(due ? 1 : timer->left - turn->price);
        if (due) {
            hexed_ground_change(turn, cell, hexed_terrain_at(state, cell)->faded);
        }
    }
}

void hexed_ground_shift(struct turn *turn)
{
    const struct hexed_state *state = turn->state;
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        const int32_t shifted = hexed_definition(state, state->terrain.cells[i])->shifted;
        if (shifted == HEXED_NONE) {
            continue;
        }
        const struct point cell = grid_point(&state->terrain, i);
        const struct hexed_enemy *enemy = hexed_enemy_at(state, cell);
        if (hexed_definition(state, shifted)->pit && enemy != NULL && turn->reactions > 0 &&
            !hexed_has_quirk(state, enemy, QUIRK_HEAVY)) {
            lay(turn, cell, shifted);
        } else {
            hexed_ground_change(turn, cell, shifted);
        }
        if (state->terrain.cells[i] == shifted) {
            meet_occupant(turn, cell);
        }
    }
}
