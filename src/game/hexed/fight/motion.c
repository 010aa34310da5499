#include "game/hexed/fight/motion.h"

#include "game/hexed/fight/ground.h"
#include "game/hexed/fight/touch.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

/* An attack that is aimed along a direction goes with its owner. One lobbed at a cell does not. */
static void carry_aim(const struct hexed_state *state, struct hexed_enemy *enemy, struct point to)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    if (action == NULL || (action->shape != SHAPE_BLAST && action->shape != SHAPE_CROSS)) {
        enemy->aim = point_step(to, hexed_heading(enemy->at, enemy->aim));
    }
}

static void relocate(struct turn *turn, struct hexed_enemy *body, struct point to,
                     enum hexed_event type)
{
    struct hexed_state *state = turn->state;
    const struct point from = hexed_body_cell(state, body);
    const bool foreseen = hexed_was_seen(state, from) && hexed_was_seen(state, to);
    const struct game_event event = {(int32_t)type, .from = from, .secret = !foreseen};
    if (body == NULL) {
        state->hero.at = to;
        turn->sight_stale = true;
        turn->spread_blocking = 0;
        turn->blind |= event.secret;
    } else {
        carry_aim(state, body, to);
        hexed_map_mark_enemy(state, to, true);
        body->at = to;
        hexed_spot(turn, body);
    }
    hexed_report_body(turn, body, event);
}

static void arrive(struct turn *turn, struct hexed_enemy *body, bool shoved)
{
    const struct point cell = hexed_body_cell(turn->state, body);
    const bool blind = turn->blind;
    if (!hexed_body_lives(turn->state, body)) {
        return;
    }
    /* The fate of an enemy on ground that the player has not seen would tell what lies there. */
    turn->blind |= !hexed_was_seen(turn->state, cell);
    hexed_ground_meet(turn, cell, body, shoved);
    turn->blind = blind;
    if (body == NULL && turn->state->hero.health > 0) {
        hexed_touch_underfoot(turn);
    }
}

void hexed_move_body(struct turn *turn, struct hexed_enemy *body, struct point to,
                     enum hexed_event type, bool shoved)
{
    if (body != NULL) {
        hexed_map_mark_enemy(turn->state, body->at, false);
    }
    relocate(turn, body, to, type);
    arrive(turn, body, shoved);
}

void hexed_swap(struct turn *turn, struct hexed_enemy *one, struct hexed_enemy *other,
                enum hexed_event type)
{
    struct hexed_state *state = turn->state;
    const struct point first = hexed_body_cell(state, one);
    const struct point second = hexed_body_cell(state, other);
    if (hexed_is_barred(state, first, BAR_SOLID) || hexed_is_barred(state, second, BAR_SOLID) ||
        hexed_terrain_at(state, first)->pit || hexed_terrain_at(state, second)->pit) {
        return;
    }
    hexed_map_mark_enemy(state, first, false);
    hexed_map_mark_enemy(state, second, false);
    relocate(turn, one, second, type);
    relocate(turn, other, first, type);
    arrive(turn, one, false);
    arrive(turn, other, false);
}

static bool is_in_the_way(const struct hexed_state *state, struct point cell)
{
    return hexed_is_barred(state, cell, BAR_SOLID) || hexed_is_occupied(state, cell);
}

/* A collision hurts enemies only. What the wall itself does, it does to the hero too. */
static void collide(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                    struct point obstacle)
{
    const struct hexed_state *state = turn->state;
    struct hexed_enemy *other = hexed_enemy_at(state, obstacle);
    const int32_t plain = state->level->tuning.impact;
    const int32_t impact = blow->shoved ? hexed_modify(state, TRAIT_IMPACT, plain) : plain;
    if (body != NULL) {
        hexed_wound(turn, body, blow, impact);
    }
    if (other != NULL) {
        hexed_wound(turn, other, blow, impact);
    } else if (grid_contains(&state->terrain, obstacle) &&
               hexed_terrain_at(state, obstacle)->entry.solid) {
        hexed_ground_meet(turn, obstacle, body, blow->shoved);
    }
}

struct flight {
    struct point end;
    bool stopped; /* by what is on the next cell */
};

/* A thrown body comes down on the first ground that would do something to it. */
static struct flight fly(const struct hexed_state *state, const struct hexed_enemy *body,
                         enum direction direction, int32_t distance)
{
    struct point at = hexed_body_cell(state, body);
    const bool winged = hexed_has_quirk(state, body, QUIRK_FLYING);
    while (distance > 0) {
        const struct point next = point_step(at, direction);
        if (is_in_the_way(state, next) || (body == NULL && hexed_terrain_at(state, next)->pit)) {
            return (struct flight){at, true};
        }
        const struct hexed_definition *ground = hexed_terrain_at(state, next);
        at = next;
        if (!winged && (ground->pit || ground->effect_count > 0)) {
            break;
        }
        distance -= winged || !ground->slippery;
    }
    return (struct flight){at, false};
}

void hexed_throw(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 enum direction direction, int32_t distance, bool gentle)
{
    const struct hexed_state *state = turn->state;
    if (hexed_has_quirk(state, body, QUIRK_HEAVY)) {
        return;
    }
    const struct flight flight = fly(state, body, direction, distance);
    const struct point obstacle = point_step(flight.end, direction);
    const struct blow crash = {blow->move, blow->source, blow->user,
                               blow->from, blow->aim,    .shoved = blow->source == NULL};
    if (!point_equal(flight.end, hexed_body_cell(state, body))) {
        hexed_move_body(turn, body, flight.end, HEXED_EVENT_THROWN, crash.shoved);
    }
    if (flight.stopped && hexed_body_lives(state, body)) {
        if (!is_in_the_way(state, obstacle) && hexed_terrain_at(state, obstacle)->pit) {
            const struct hexed_definition *pit = hexed_terrain_at(state, obstacle);
            hexed_wound(turn, body, &(struct blow){pit, pit, NULL, obstacle},
                        state->level->tuning.fall);
        } else if (!gentle) {
            collide(turn, body, &crash, obstacle);
        }
    }
    if (body != NULL && body->health > 0) {
        hexed_enemy_wake(turn, body);
    }
}

void hexed_leap(struct turn *turn, const struct blow *blow, enum direction direction,
                int32_t distance)
{
    const struct hexed_state *state = turn->state;
    struct hexed_enemy *body = blow->user;
    const struct point start = hexed_body_cell(state, body);
    const bool winged = hexed_has_quirk(state, body, QUIRK_FLYING);
    const bool headlong =
        body != NULL && !winged && direction == hexed_heading(blow->from, blow->aim);
    struct point landing = start;
    struct point at = point_step(start, direction);
    for (; distance > 0 && !is_in_the_way(state, at); distance--, at = point_step(at, direction)) {
        const bool hazard = hexed_is_barred(state, at, BAR_HAZARD);
        landing = !hazard || winged || headlong ? at : landing;
        if (hazard && headlong) {
            break;
        }
    }
    if (!point_equal(landing, start)) {
        hexed_move_body(turn, body, landing, HEXED_EVENT_THROWN, false);
    }
}
