#include "game/hexed/fight/effect.h"

#include "game/hexed/fight/ground.h"
#include "game/hexed/fight/motion.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

/* One effect of a blow, on one body where it takes one. */
struct hit {
    struct turn *turn;
    const struct blow *blow;
    struct hexed_enemy *body;
    int32_t amount;
};

static void report_affected(const struct hit *hit, const char *what)
{
    hexed_report_body(
        hit->turn, hit->body,
        (struct game_event){HEXED_EVENT_AFFECTED, .amount = hit->amount, .detail = what});
}

/* Terrain that is not a body has nobody to leap, feed or perish. */
static bool has_user(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    return (blow->user != NULL || blow->source == NULL) &&
           hexed_body_lives(hit->turn->state, blow->user);
}

static void do_damage(const struct hit *hit)
{
    hexed_wound(hit->turn, hit->body, hit->blow, hit->amount);
}

/* Along the blow where it has a direction, else outwards. */
static enum direction away(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    const enum hexed_shape shape = blow->move->shape;
    const struct point cell = hexed_body_cell(hit->turn->state, hit->body);
    if (shape == SHAPE_BLAST || shape == SHAPE_CROSS) {
        return hexed_heading(point_equal(blow->aim, cell) ? blow->from : blow->aim, cell);
    }
    return hexed_heading(blow->from, shape == SHAPE_ARC ? blow->aim : cell);
}

static void do_push(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, away(hit), hit->amount, false);
}

static void do_pull(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, direction_opposite(away(hit)), hit->amount, true);
}

static void do_swap(const struct hit *hit)
{
    if (has_user(hit) && hit->body != hit->blow->user &&
        !hexed_has_quirk(hit->turn->state, hit->body, QUIRK_HEAVY)) {
        hexed_swap(hit->turn, hit->blow->user, hit->body, HEXED_EVENT_THROWN);
    }
}

static void do_drain(const struct hit *hit)
{
    if (hit->body == NULL) {
        hexed_hero_kindle(hit->turn, -hit->amount);
    } else if (!hexed_has_quirk(hit->turn->state, hit->body, QUIRK_IMMORTAL)) {
        hexed_enemy_spend(hit->turn, hit->body, hit->amount, "drain");
    }
}

static void do_delay(const struct hit *hit)
{
    const bool underfoot = hit->blow->move->entry.kind == HEXED_KIND_TERRAIN;
    if (hit->body != NULL || !underfoot || hexed_trait(hit->turn->state, TRAIT_SUREFOOT) <= 0) {
        hexed_surcharge(hit->turn, hit->body, hit->amount);
    }
}

static void do_hurry(const struct hit *hit)
{
    hexed_surcharge(hit->turn, hit->body, -hit->amount);
}

static void do_heal(const struct hit *hit)
{
    hexed_heal(hit->turn, hit->body, hit->amount);
}

static void do_shield(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    if (hit->body == NULL) {
        hero->shield = hexed_clamp(hero->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    } else {
        hit->body->shield =
            (int16_t)hexed_clamp(hit->body->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    }
    report_affected(hit, "shield");
}

static void do_sleep(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->body;
    if (enemy != NULL && !hexed_has_quirk(hit->turn->state, enemy, QUIRK_BOSS | QUIRK_IMMORTAL)) {
        hexed_enemy_spend(hit->turn, enemy, enemy->bank, "rest");
        enemy->awake = false;
        enemy->intent = INTENT_REST;
        enemy->slumber = (int16_t)hit->amount;
        report_affected(hit, "sleep");
    }
}

static void do_steal(const struct hit *hit)
{
    struct hexed_enemy *thief = hit->blow->user;
    const int32_t taken = hexed_clamp(hit->amount, 0, hit->turn->state->hero.gold);
    if (hit->body != NULL) {
        return;
    }
    hexed_hero_pay(hit->turn, -taken, hit->blow->move->entry.id);
    if (thief != NULL) {
        thief->purse = (int16_t)hexed_clamp(thief->purse + taken, 0, HEXED_NUMBER_LIMIT);
    }
}

static void do_feed(const struct hit *hit)
{
    if (has_user(hit)) {
        hexed_heal(hit->turn, hit->blow->user, hit->amount);
    }
}

static void do_leap(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    if (has_user(hit)) {
        hexed_leap(hit->turn, blow, hexed_heading(blow->from, blow->aim), hit->amount);
    }
}

static void do_retreat(const struct hit *hit)
{
    if (has_user(hit)) {
        hexed_leap(hit->turn, hit->blow, hexed_heading(hit->blow->aim, hit->blow->from),
                   hit->amount);
    }
}

static void do_summon(const struct hit *hit)
{
    hexed_enemy_spawn(hit->turn, hit->amount, hit->blow->from, hit->blow->user);
}

static void do_become(const struct hit *hit)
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

static void do_perish(const struct hit *hit)
{
    if (hit->blow->user != NULL && has_user(hit)) {
        hexed_kill(hit->turn, hit->blow->user, hit->blow, true);
    }
}

static void do_noise(const struct hit *hit)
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

static void do_switch(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        const int32_t switched = hexed_definition(state, state->terrain.cells[i])->switched;
        if (switched != HEXED_NONE) {
            hexed_ground_change(hit->turn, grid_point(&state->terrain, i), switched);
        }
    }
}

static void do_loot(const struct hit *hit)
{
    struct hexed_state *state = hit->turn->state;
    const int32_t item = hexed_content_loot(state->level, state->floor, &state->random);
    const bool blind = hit->turn->blind;
    hit->turn->blind = true;
    if (item != HEXED_NONE) {
        hexed_pack_give(hit->turn, item, hit->blow->aim);
    }
    hit->turn->blind = blind;
}

static void do_gold(const struct hit *hit)
{
    hexed_hero_earn(hit->turn, hit->amount, hit->blow->move->entry.id);
}

static void do_candle(const struct hit *hit)
{
    hexed_hero_kindle(hit->turn, hit->amount);
}

static void do_vigour(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->vigour = hexed_clamp(hero->vigour + hit->amount, 0, HEXED_NUMBER_LIMIT);
    report_affected(hit, "vigour");
    hexed_heal(hit->turn, NULL, hit->amount);
}

static void do_reveal(const struct hit *hit)
{
    hexed_reveal(hit->turn);
    report_affected(hit, "reveal");
}

static void do_absolve(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    for (int32_t i = 0; i < hero->hex_count; i++) {
        if (!hero->hexes[i].broken) {
            hexed_hero_absolve(hit->turn, &hero->hexes[i]);
            return;
        }
    }
}

static void (*const handlers[EFFECT_COUNT])(const struct hit *hit) = {
    [EFFECT_DAMAGE] = do_damage, [EFFECT_BURN] = do_damage,     [EFFECT_PUSH] = do_push,
    [EFFECT_PULL] = do_pull,     [EFFECT_SWAP] = do_swap,       [EFFECT_DRAIN] = do_drain,
    [EFFECT_DELAY] = do_delay,   [EFFECT_HURRY] = do_hurry,     [EFFECT_HEAL] = do_heal,
    [EFFECT_SHIELD] = do_shield, [EFFECT_SLEEP] = do_sleep,     [EFFECT_STEAL] = do_steal,
    [EFFECT_FEED] = do_feed,     [EFFECT_LEAP] = do_leap,       [EFFECT_RETREAT] = do_retreat,
    [EFFECT_SUMMON] = do_summon, [EFFECT_BECOME] = do_become,   [EFFECT_PERISH] = do_perish,
    [EFFECT_NOISE] = do_noise,   [EFFECT_SWITCH] = do_switch,   [EFFECT_LOOT] = do_loot,
    [EFFECT_GOLD] = do_gold,     [EFFECT_CANDLE] = do_candle,   [EFFECT_VIGOUR] = do_vigour,
    [EFFECT_REVEAL] = do_reveal, [EFFECT_ABSOLVE] = do_absolve,
};

void hexed_affect(struct turn *turn, const struct blow *blow, struct hexed_effect effect,
                  struct hexed_enemy *body)
{
    handlers[effect.type](&(struct hit){turn, blow, body, effect.amount});
}
