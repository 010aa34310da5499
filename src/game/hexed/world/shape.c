#include "game/hexed/world/shape.h"

#include <stdlib.h>

enum direction hexed_heading(struct point from, struct point to)
{
    if (abs(to.x - from.x) > abs(to.y - from.y)) {
        return to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
}

static void add_cell(const struct hexed_state *state, struct area *area, struct point cell)
{
    if (grid_contains(&state->terrain, cell) && area->count < HEXED_MARK_LIMIT) {
        area->cells[area->count++] = cell;
    }
}

static bool stops_bolts(const struct hexed_state *state, struct point cell)
{
    return hexed_is_barred(state, cell, BAR_SOLID) &&
           !(grid_contains(&state->terrain, cell) && hexed_terrain_at(state, cell)->grate);
}

/* The cell that ends a ray is a part of it: that is how things get broken. */
static void add_ray(const struct hexed_state *state, struct area *area, struct point from,
                    enum direction direction, int32_t range, bool pierces)
{
    for (int32_t i = 0; i < range; i++) {
        from = point_step(from, direction);
        add_cell(state, area, from);
        if (stops_bolts(state, from) || (!pierces && hexed_is_occupied(state, from))) {
            return;
        }
    }
}

/* A square of cells, of which `nearest` to `farthest` steps from the centre are kept. */
static void add_square(const struct hexed_state *state, struct area *area, struct point centre,
                       int32_t radius, int32_t nearest, int32_t farthest)
{
    for (int32_t y = -radius; y <= radius; y++) {
        for (int32_t x = -radius; x <= radius; x++) {
            if (abs(x) + abs(y) >= nearest && abs(x) + abs(y) <= farthest) {
                add_cell(state, area, (struct point){centre.x + x, centre.y + y});
            }
        }
    }
}

static void add_arc(const struct hexed_state *state, struct area *area, struct point from,
                    enum direction direction)
{
    const struct point ahead = point_step(from, direction);
    const enum direction aside = direction < DIRECTION_LEFT ? DIRECTION_LEFT : DIRECTION_UP;
    add_cell(state, area, point_step(ahead, aside));
    add_cell(state, area, ahead);
    add_cell(state, area, point_step(ahead, direction_opposite(aside)));
}

static bool would_help(const struct hexed_state *state, const struct hexed_definition *move,
                       const struct hexed_enemy *ally)
{
    switch (move->effect_count > 0 ? move->effects[0].row : TRIGGER_NONE) {
    case EFFECT_HEAL:
        return ally->health < ally->max_health;
    case EFFECT_SHIELD:
        return ally->shield == 0;
    case EFFECT_HURRY:
        return hexed_enemy_action(state, ally) != NULL && hexed_enemy_action(state, ally)->harmful;
    default:
        return true;
    }
}

static void add_enemies(const struct hexed_state *state, struct area *area, const struct blow *blow)
{
    const bool nearest_only = blow->move->shape == SHAPE_ALLY;
    int32_t reach = blow->move->range;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        const int32_t distance = point_distance(enemy->at, blow->from);
        if (enemy->health <= 0 || distance == 0 || distance > reach || !enemy->in_sight) {
            continue;
        }
        if (!nearest_only) {
            add_cell(state, area, enemy->at);
        } else if (enemy->awake && would_help(state, blow->move, enemy)) {
            *area = (struct area){{enemy->at}, 1};
            reach = distance - 1;
        }
    }
}

static int32_t range_of(const struct hexed_state *state, const struct blow *blow)
{
    return blow->strike ? hexed_modify(state, TRAIT_REACH, blow->move->range) : blow->move->range;
}

void hexed_shape_area(const struct hexed_state *state, const struct blow *blow, bool lane,
                      struct area *area)
{
    const enum direction facing = hexed_heading(blow->from, blow->aim);
    const enum hexed_shape shape = blow->move->shape;
    area->count = 0;
    switch (shape) {
    case SHAPE_SELF:
        add_cell(state, area, blow->from);
        break;
    case SHAPE_BOLT:
    case SHAPE_LINE:
        add_ray(state, area, blow->from, facing, range_of(state, blow),
                lane || shape == SHAPE_LINE);
        break;
    case SHAPE_ARC:
        add_arc(state, area, blow->from, facing);
        break;
    case SHAPE_RING:
        add_square(state, area, blow->from, blow->move->range, 1, 2 * blow->move->range);
        break;
    case SHAPE_BLAST:
    case SHAPE_CROSS:
        add_square(state, area, blow->aim, 1, 0, shape == SHAPE_BLAST ? 2 : 1);
        break;
    case SHAPE_STAR:
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            add_ray(state, area, blow->from, direction, blow->move->range, true);
        }
        break;
    case SHAPE_ALLY:
    case SHAPE_CROWD:
        add_enemies(state, area, blow);
        break;
    }
}

bool hexed_shape_reaches(const struct hexed_state *state, const struct blow *blow,
                         struct point cell)
{
    struct area area;
    hexed_shape_area(state, blow, false, &area);
    for (int32_t i = 0; i < area.count; i++) {
        if (point_equal(area.cells[i], cell)) {
            return true;
        }
    }
    return false;
}

struct blow hexed_hero_blow(const struct hexed_state *state, const struct hexed_definition *move,
                            enum direction direction)
{
    const struct point from = state->hero.at;
    struct blow blow = {move, NULL, NULL, from, point_step(from, direction), .direct = true};
    blow.strike = move->entry.weapon;
    if (move->shape == SHAPE_BLAST || move->shape == SHAPE_CROSS) {
        struct area flight = {.count = 0};
        add_ray(state, &flight, from, direction, move->range, false);
        blow.aim = from;
        for (int32_t i = 0; i < flight.count && !stops_bolts(state, flight.cells[i]); i++) {
            blow.aim = flight.cells[i];
        }
    }
    return blow;
}

struct blow hexed_enemy_blow(const struct hexed_state *state, struct hexed_enemy *enemy,
                             const struct hexed_definition *move)
{
    return (struct blow){move, hexed_definition(state, enemy->kind), enemy, enemy->at, enemy->aim};
}
