#include "game/hexed/effects/field.h"

#include "game/hexed/fight/ground.h"
#include "game/hexed/fight/motion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/report.h"

/* Along the blow where it has a direction, else outwards. A trigger has no shape of its own. */
static enum direction away(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    const bool shapeless = blow->firing != NULL && !blow->strike;
    const enum hexed_shape shape = shapeless ? SHAPE_SELF : blow->move->shape;
    const struct point cell = hexed_body_cell(hit->turn->state, hit->body);
    if (shape == SHAPE_BLAST || shape == SHAPE_CROSS) {
        return hexed_heading(point_equal(blow->aim, cell) ? blow->from : blow->aim, cell);
    }
    return hexed_heading(blow->from, shape == SHAPE_ARC ? blow->aim : cell);
}

void effect_push(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, away(hit), hit->amount, false);
}

void effect_pull(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, direction_opposite(away(hit)), hit->amount, true);
}

void effect_swap(const struct hit *hit)
{
    if (hexed_hit_has_user(hit) && hit->body != hit->blow->user &&
        !hexed_has_quirk(hit->turn->state, hit->body, QUIRK_HEAVY)) {
        hexed_swap(hit->turn, hit->blow->user, hit->body, HEXED_EVENT_THROWN);
    }
}

/* A weapon lunges only at somebody, or it would be a cheap way to run. */
void effect_leap(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    if (hexed_hit_has_user(hit) && (!blow->strike || hit->targets->count > 0)) {
        hexed_leap(hit->turn, blow, hexed_heading(blow->from, blow->aim), hit->targets->area.count);
    }
}

void effect_retreat(const struct hit *hit)
{
    if (hexed_hit_has_user(hit)) {
        hexed_leap(hit->turn, hit->blow, hexed_heading(hit->blow->aim, hit->blow->from),
                   hit->amount);
    }
}

void effect_summon(const struct hit *hit)
{
    hexed_enemy_spawn(hit->turn, hit->amount, hit->blow->from, hit->blow->user);
}

void effect_become(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->blow->user;
    if (enemy != NULL && enemy->health > 0 &&
        !hexed_is_barred(hit->turn->state, enemy->at, BAR_SOLID)) {
        hexed_enemy_shape(hit->turn->state, enemy, hit->amount);
        hexed_report_body(
            hit->turn, enemy,
            (struct game_event){HEXED_EVENT_SPAWNED, .source = hit->blow->source->entry.id});
    }
}

void effect_perish(const struct hit *hit)
{
    if (hit->blow->user != NULL && hexed_hit_has_user(hit)) {
        hexed_kill(hit->turn, hit->blow->user, hit->blow, true);
    }
}

void effect_noise(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health > 0 && enemy->slumber == 0 &&
            point_distance(enemy->at, hit->blow->from) <= hit->amount) {
            hexed_enemy_wake(hit->turn, enemy);
        }
    }
}

void effect_action(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    const struct hexed_definition *action = hexed_definition(state, hit->amount);
    struct hexed_enemy *user = hit->blow->user;
    struct blow blow;
    if (user == NULL) {
        blow = hexed_hero_blow(state, action, hexed_heading(hit->blow->from, hit->blow->aim));
        /* A feature's blow starts from the hero's cell, but is not the hero's. */
        blow.source = hit->blow->source;
        blow.direct = blow.source == NULL;
    } else {
        blow = hexed_enemy_blow(state, user, action);
        blow.aim = point_step(user->at, hexed_heading(user->at, state->hero.at));
    }
    hexed_react(hit->turn, &blow);
}

void effect_switch(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        const int32_t switched = hexed_definition(state, state->terrain.cells[i])->switched;
        if (switched != HEXED_NONE) {
            hexed_ground_change(hit->turn, grid_point(&state->terrain, i), switched);
        }
    }
}

void effect_shift(const struct hit *hit)
{
    hexed_ground_shift(hit->turn);
}

void effect_break(const struct hit *hit)
{
    /* A trigger hurts only those that it is aimed at, and not the ground under them. */
    if (hit->blow->firing == NULL) {
        hexed_ground_hit(hit->turn, hit->cell, hit->blow);
    }
}

void effect_terrain(const struct hit *hit)
{
    hexed_ground_cover(hit->turn, hit->cell, hit->amount);
}

void effect_trail(const struct hit *hit)
{
    const int32_t trail = hit->turn->state->level->tuning.trail;
    if (trail != HEXED_NONE) {
        hexed_ground_cover(hit->turn, hit->cell, trail);
    }
}
