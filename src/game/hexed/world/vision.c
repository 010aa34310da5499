#include "game/hexed/world/vision.h"

#include "game/core/sight.h"
#include "game/hexed/world/report.h"

#include <string.h>

/* Eight cells at a time, since every step that a bot tries comes through here. */
static void clear_marks(struct grid *marks, struct box box, unsigned bits)
{
    const uint64_t kept = ~(UINT64_MAX / UINT8_MAX * bits);
    for (int32_t y = box.low.y; y <= box.high.y; y++) {
        uint8_t *row = &marks->cells[grid_index(marks, (struct point){0, y})];
        int32_t x = box.low.x;
        for (uint64_t cells; x + (int32_t)sizeof cells <= box.high.x + 1;
             x += (int32_t)sizeof cells) {
            memcpy(&cells, &row[x], sizeof cells);
            cells &= kept;
            memcpy(&row[x], &cells, sizeof cells);
        }
        for (; x <= box.high.x; x++) {
            row[x] &= (uint8_t)~bits;
        }
    }
}

static void discover(struct turn *turn, struct point cell)
{
    struct hexed_state *state = turn->state;
    const size_t index = grid_index(&state->marks, cell);
    state->marks.cells[index] |= CELL_SEEN | CELL_FRESH;
    state->memory.cells[index] = state->terrain.cells[index];
    state->open.cells[index] &= (uint8_t)~BAR_UNSEEN;
    turn->noticed |= hexed_cell_is(state, cell, CELL_STANDING) || point_equal(cell, state->exit);
    if (!turn->has_fresh) {
        turn->has_fresh = true;
        turn->fresh = (struct box){cell, cell};
    }
    turn->fresh.low.x = hexed_clamp(cell.x, 0, turn->fresh.low.x);
    turn->fresh.low.y = hexed_clamp(cell.y, 0, turn->fresh.low.y);
    turn->fresh.high.x = hexed_clamp(cell.x, turn->fresh.high.x, INT32_MAX);
    turn->fresh.high.y = hexed_clamp(cell.y, turn->fresh.high.y, INT32_MAX);
}

static void cast(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    /* Nothing of a floor shows until it has been chosen. */
    const int32_t radius = state->pending.kind == HEXED_CHOICE_ROUTE
                               ? 0
                               : hexed_modify(state, TRAIT_SIGHT, state->level->tuning.sight);
    const struct sight sight = {&state->open, BAR_OPAQUE, &state->marks, CELL_VISIBLE};
    clear_marks(&state->marks, hexed_box_around(&state->marks, state->eye, HEXED_RANGE_LIMIT),
                CELL_VISIBLE);
    state->eye = state->hero.at;
    sight_cast(&sight, state->eye, radius);

    const struct box box = hexed_box_around(&state->marks, state->eye, radius);
    for (int32_t y = box.low.y; y <= box.high.y; y++) {
        const size_t start = grid_index(&state->marks, (struct point){0, y});
        const uint8_t *row = &state->marks.cells[start];
        const uint8_t *terrain = &state->terrain.cells[start];
        uint8_t *memory = &state->memory.cells[start];
        for (int32_t x = box.low.x; x <= box.high.x; x++) {
            if ((row[x] & CELL_VISIBLE) == 0) {
                continue;
            }
            if ((row[x] & CELL_SEEN) == 0) {
                discover(turn, (struct point){x, y});
            } else {
                memory[x] = terrain[x];
            }
        }
    }
}

void hexed_spot(struct turn *turn, struct hexed_enemy *enemy)
{
    struct hexed_state *state = turn->state;
    const bool was_in_sight = enemy->in_sight;
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    /* Whoever has taken aim stays in sight, so that no blow ever comes out of the dark. */
    const bool aiming =
        was_in_sight && action != NULL && action->harmful && !action->entry.tracking;
    enemy->in_sight =
        aiming || enemy->engaged || hexed_cell_is(state, enemy->at, CELL_VISIBLE) ||
        hexed_has_quirk(state, enemy, QUIRK_PHASING) ||
        point_distance(enemy->at, state->hero.at) <= hexed_modify(state, TRAIT_SENSE, 0);
    if (!enemy->in_sight) {
        return;
    }
    if (!was_in_sight) {
        turn->sighted = true;
        turn->noticed |= !hexed_cell_is(state, enemy->at, CELL_LAIR);
        hexed_report_body(
            turn, enemy,
            (struct game_event){
                HEXED_EVENT_SIGHTED, .amount = !hexed_is_known(state, enemy->kind),
                .source = enemy->mark == HEXED_NONE ? NULL : hexed_entry_of(state, enemy->mark)->id,
                .secret = !hexed_was_seen(state, enemy->at)});
    }
    hexed_learn(state, enemy->kind);
    if (enemy->mark != HEXED_NONE) {
        hexed_learn(state, enemy->mark);
    }
}

void hexed_look(struct turn *turn)
{
    if (!turn->sight_stale) {
        return;
    }
    turn->sight_stale = false;
    if (!turn->state->staring) {
        cast(turn);
    }
    for (int32_t i = 0; i < turn->state->enemy_count; i++) {
        if (turn->state->enemies[i].health > 0) {
            hexed_spot(turn, &turn->state->enemies[i]);
        }
    }
}

/* Rock with no open ground beside it stays dark, as it would after a walk round the floor. */
static bool borders_open_ground(const struct hexed_state *state, struct point cell)
{
    const struct box box = hexed_box_around(&state->marks, cell, 1);
    for (int32_t y = box.low.y; y <= box.high.y; y++) {
        for (int32_t x = box.low.x; x <= box.high.x; x++) {
            if (!hexed_terrain_at(state, (struct point){x, y})->entry.solid) {
                return true;
            }
        }
    }
    return false;
}

void hexed_reveal(struct turn *turn)
{
    const struct hexed_state *state = turn->state;
    for (size_t i = 0; !state->stripped && i < grid_size(&state->marks); i++) {
        const struct point cell = grid_point(&state->marks, i);
        if (!hexed_cell_is(state, cell, CELL_SEEN) && borders_open_ground(state, cell)) {
            discover(turn, cell);
        }
    }
}

void hexed_settle_sight(struct turn *turn)
{
    if (turn->has_fresh) {
        clear_marks(&turn->state->marks, turn->fresh, CELL_FRESH);
        turn->has_fresh = false;
    }
}
