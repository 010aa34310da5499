#include "game/hexed/fight/wound.h"

#include "game/hexed/fight/trigger.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"

static struct game_event caused(enum hexed_event type, const struct blow *blow)
{
    struct game_event event = {(int32_t)type, .other = HEXED_HERO, .from = blow->from,
                               .source = "hero"};
    if (blow->source != NULL) {
        event.other = blow->user == NULL ? HEXED_NOBODY : blow->user->id;
        event.source = blow->source->entry.id;
    }
    event.detail = blow->move == NULL ? "shove" : blow->move->entry.id;
    return event;
}

static void report_blocked(struct turn *turn, const struct hexed_enemy *body, const char *how)
{
    hexed_report_body(turn, body, (struct game_event){HEXED_EVENT_BLOCKED, .detail = how});
}

static void report_hurt(struct turn *turn, const struct hexed_enemy *body, const struct blow *blow,
                        int32_t amount)
{
    struct game_event event = caused(HEXED_EVENT_HURT, blow);
    event.amount = amount;
    event.total = body == NULL ? turn->state->hero.health : body->health;
    hexed_report_body(turn, body, event);
}

static bool revive(struct turn *turn)
{
    struct hexed_hero *hero = &turn->state->hero;
    for (int32_t slot = 0; slot < hero->pack_count; slot++) {
        const struct hexed_definition *item = hexed_definition(turn->state, hero->pack[slot]);
        if (item->traits.of[TRAIT_REVIVE] > 0) {
            hero->health =
                hexed_clamp(item->traits.of[TRAIT_REVIVE], 1, hexed_max_health(turn->state));
            hexed_report(turn, (struct game_event){HEXED_EVENT_USED, .to = hero->at,
                                                   .kind = item->entry.id});
            hexed_report_body(turn, NULL,
                              (struct game_event){HEXED_EVENT_AFFECTED, .amount = hero->health,
                                                  .detail = "revive"});
            hexed_pack_remove(turn, slot);
            return true;
        }
    }
    return false;
}

static void answer_wound(struct turn *turn, const struct blow *blow)
{
    const struct hexed_state *state = turn->state;
    const int32_t thorns = hexed_trait(state, TRAIT_THORNS);
    hexed_surcharge(turn, NULL, hexed_trait(state, TRAIT_HURT_DELAY));
    hexed_hero_kindle(turn, -hexed_trait(state, TRAIT_HURT_CANDLE));
    if (thorns > 0 && blow->user != NULL && blow->user->health > 0 &&
        point_distance(blow->user->at, state->hero.at) == 1) {
        const struct hexed_definition *carried[HEXED_PRICE_PARTS];
        struct blow prick = {.from = state->hero.at};
        for (int32_t i = hexed_hero_carried(state, carried) - 1; i >= 0; i--) {
            prick.move =
                hexed_hero_share(state, carried[i], TRAIT_THORNS) > 0 ? carried[i] : prick.move;
        }
        hexed_wound(turn, blow->user, &prick, thorns);
    }
}

static void wound_hero(struct turn *turn, const struct blow *blow, int32_t amount)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    if (blow->fiery && hexed_trait(state, TRAIT_FIREPROOF) > 0) {
        report_blocked(turn, NULL, "immune");
        return;
    }
    amount = hexed_scale(amount, hexed_trait(state, TRAIT_FRAILTY));
    const int32_t absorbed = hexed_clamp(amount, 0, hero->shield);
    hero->shield -= absorbed;
    amount -= absorbed;
    turn->harmed = true;
    if (amount == 0) {
        report_blocked(turn, NULL, "shield");
        return;
    }
    hero->health = hexed_clamp(hero->health - amount, 0, HEXED_NUMBER_LIMIT);
    state->hurt_here = true;
    report_hurt(turn, NULL, blow, amount);
    if (hero->health == 0 && !revive(turn)) {
        state->blow = hexed_place(state, blow->move);
        state->killer = hexed_place(state, blow->source == NULL ? blow->move : blow->source);
        hexed_report_body(turn, NULL, caused(HEXED_EVENT_DIED, blow));
    }
    hexed_hero_achieve(turn, DEED_WOUNDS, amount);
    if (hero->health > 0) {
        answer_wound(turn, blow);
    }
}

/* How an enemy shrugs a blow off, or NULL. */
static const char *defence(const struct turn *turn, const struct hexed_enemy *enemy,
                           const struct blow *blow)
{
    const struct hexed_state *state = turn->state;
    if (hexed_has_quirk(state, enemy, QUIRK_IMMORTAL | (blow->fiery ? QUIRK_FIREPROOF : 0U))) {
        return "immune";
    }
    if (blow->direct && hexed_enemy_is_armoured(state, enemy)) {
        return "armour";
    }
    const bool parries = enemy->awake && hexed_has_quirk(state, enemy, QUIRK_PARRIES);
    return blow->strike && parries && enemy->parry == turn->price ? "parry" : NULL;
}

static int32_t strike_damage(const struct hexed_state *state, const struct hexed_enemy *enemy,
                             int32_t amount)
{
    amount += hexed_trait(state, TRAIT_DAMAGE);
    amount += !enemy->awake || enemy->drowsy ? hexed_trait(state, TRAIT_AMBUSH) : 0;
    amount += state->hero.waited ? hexed_trait(state, TRAIT_PATIENCE) : 0;
    amount += hexed_enemy_is_on_the_beat(state, enemy) ? hexed_trait(state, TRAIT_BEAT_DAMAGE) : 0;
    return hexed_clamp(hexed_scale(amount, hexed_trait(state, TRAIT_MIGHT)), 1, HEXED_NUMBER_LIMIT);
}

static void reel(struct turn *turn, struct hexed_enemy *enemy)
{
    hexed_report_body(
        turn, enemy,
        (struct game_event){HEXED_EVENT_REELED,
                            .detail = hexed_enemy_action(turn->state, enemy)->entry.id});
    enemy->beaten = true;
    enemy->reeling = true;
    enemy->intent = INTENT_REST;
    hexed_hero_achieve(turn, DEED_BEATS, 1);
}

static void react(struct turn *turn, struct hexed_enemy *enemy, int32_t action)
{
    if (action != HEXED_NONE) {
        struct blow blow =
            hexed_enemy_blow(turn->state, enemy, hexed_definition(turn->state, action));
        blow.aim = point_step(enemy->at, hexed_heading(enemy->at, turn->state->hero.at));
        hexed_react(turn, &blow);
    }
}

static void wound_enemy(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow,
                        int32_t amount)
{
    const struct hexed_state *state = turn->state;
    const char *defended = defence(turn, enemy, blow);
    amount = blow->strike ? strike_damage(state, enemy, amount) : amount;
    const int32_t absorbed = defended == NULL ? hexed_clamp(amount, 0, enemy->shield) : 0;
    enemy->shield = (int16_t)(enemy->shield - absorbed);
    if (defended != NULL || absorbed == amount) {
        report_blocked(turn, enemy, defended == NULL ? "shield" : defended);
        hexed_enemy_wake(turn, enemy);
        return;
    }
    amount -= absorbed;
    enemy->health = (int16_t)hexed_clamp(enemy->health - amount, 0, HEXED_NUMBER_LIMIT);
    report_hurt(turn, enemy, blow, amount);
    if (enemy->health == 0) {
        hexed_kill(turn, enemy, blow, false);
        return;
    }
    hexed_enemy_wake(turn, enemy);
    if (blow->direct && hexed_enemy_is_on_the_beat(state, enemy)) {
        reel(turn, enemy);
    } else if (hexed_has_quirk(state, enemy, QUIRK_SPILLS)) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "drain");
    }
    react(turn, enemy, hexed_definition(state, enemy->kind)->on_hurt);
}

void hexed_wound(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 int32_t amount)
{
    if (amount <= 0 || !hexed_body_lives(turn->state, body)) {
        return;
    }
    if (body == NULL) {
        wound_hero(turn, blow, amount);
    } else {
        wound_enemy(turn, body, blow, amount);
    }
}

static void credit_kill(struct turn *turn, const struct hexed_enemy *enemy, const struct blow *blow)
{
    const struct hexed_state *state = turn->state;
    hexed_hero_achieve(turn, DEED_KILLS, 1);
    hexed_hero_achieve(turn, DEED_SHOVE_KILLS, blow->shoved);
    hexed_hero_achieve(turn, DEED_PIT_KILLS, blow->source != NULL && blow->source->pit);
    hexed_hero_achieve(turn, DEED_FIRE_KILLS, blow->fiery);
    hexed_hero_achieve(turn, DEED_SLEEPER_KILLS, !enemy->awake || enemy->drowsy);
    hexed_hero_achieve(turn, DEED_FRIENDLY_KILLS, blow->user != NULL);
    hexed_hero_achieve(turn, DEED_BOSS_KILLS, hexed_has_quirk(state, enemy, QUIRK_BOSS));
    /* What another enemy called up, or left behind, could be farmed. */
    if (!enemy->summoned) {
        hexed_heal(turn, NULL, hexed_trait(state, TRAIT_KILL_HEAL));
        hexed_hero_kindle(turn, hexed_trait(state, TRAIT_KILL_CANDLE));
    }
    hexed_surcharge(turn, NULL, -hexed_trait(state, TRAIT_KILL_HURRY));
}

void hexed_kill(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow, bool lost)
{
    struct hexed_state *state = turn->state;
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const bool blind = turn->blind;
    enemy->health = 0;
    hexed_map_mark_enemy(state, enemy->at, false);
    turn->spread_blocking = 0;
    turn->blind |= !enemy->foreseen;
    hexed_report_body(turn, enemy, caused(HEXED_EVENT_DIED, blow));
    if (blow->user != enemy) {
        credit_kill(turn, enemy, blow);
    }
    if (!lost) {
        hexed_hero_earn(turn, enemy->purse, kind->entry.id);
    }
    turn->blind = blind;
    if (!lost) {
        react(turn, enemy, kind->on_death);
    }
}
