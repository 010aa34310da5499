#include "game/hexed/fight/wound.h"

#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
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

/* Fires the triggers of a blow's victim. Terrain, or a blow of one's own, has no other party. */
static int32_t suffer(struct turn *turn, struct hexed_enemy *body, enum hexed_moment moment,
                      const struct blow *blow, int32_t amount)
{
    const bool attacked = blow->user != body && (blow->user != NULL || blow->source == NULL);
    return hexed_trigger(turn, body,
                         (struct occasion){moment, &blow->user, attacked, blow, amount});
}

static void kill_hero(struct turn *turn, const struct blow *blow)
{
    struct hexed_state *state = turn->state;
    suffer(turn, NULL, MOMENT_DEATH, blow, 0);
    /* A trigger may have revived the hero, and another blow may even have killed again. */
    if (state->hero.health == 0 && state->killer == HEXED_NONE) {
        state->blow = hexed_place(state, blow->move);
        state->killer = hexed_place(state, blow->source == NULL ? blow->move : blow->source);
        hexed_report_body(turn, NULL, caused(HEXED_EVENT_DIED, blow));
    }
}

static void wound_hero(struct turn *turn, const struct blow *blow, int32_t amount)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    if (blow->fiery && hexed_modify(state, TRAIT_FIREPROOF, amount) == 0) {
        report_blocked(turn, NULL, "immune");
        return;
    }
    amount = suffer(turn, NULL, MOMENT_THREAT, blow, hexed_modify(state, TRAIT_FRAILTY, amount));
    if (hero->health == 0) {
        return;
    }
    const int32_t absorbed = hexed_clamp(amount, 0, hero->shield);
    hero->shield -= absorbed;
    amount -= absorbed;
    turn->harmed = true;
    if (amount == 0) {
        report_blocked(turn, NULL, absorbed > 0 ? "shield" : "immune");
        return;
    }
    hero->health = hexed_clamp(hero->health - amount, 0, HEXED_NUMBER_LIMIT);
    state->hurt_here = true;
    report_hurt(turn, NULL, blow, amount);
    if (hero->health == 0) {
        kill_hero(turn, blow);
    }
    hexed_hero_achieve(turn, DEED_WOUNDS, amount);
    if (hero->health > 0) {
        suffer(turn, NULL, MOMENT_HURT, blow, amount);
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

void hexed_reel(struct turn *turn, struct hexed_enemy *enemy)
{
    static struct hexed_enemy *const hero = NULL;
    const int32_t count = hexed_enemy_left(turn->state, enemy);
    hexed_report_body(
        turn, enemy,
        (struct game_event){HEXED_EVENT_REELED,
                            .detail = hexed_enemy_action(turn->state, enemy)->entry.id});
    enemy->beaten = true;
    enemy->reeling = true;
    enemy->intent = INTENT_REST;
    hexed_hero_achieve(turn, DEED_BEATS, 1);
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_BEAT, &enemy, 1, .amount = count});
    hexed_trigger(turn, enemy, (struct occasion){MOMENT_BEAT, &hero, 1, .amount = count});
}

/* The health at which an enemy's phase ends; 0 in its last. */
static int32_t phase_end(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const int32_t phases = hexed_entry_of(state, enemy->kind)->phases;
    const int32_t end = enemy->max_health * (phases - 1 - enemy->phase) / phases;
    return end < enemy->health ? end : 0;
}

static void begin_phase(struct turn *turn, struct hexed_enemy *enemy)
{
    enemy->hardness = enemy->phase;
    enemy->beaten = false;
    enemy->used = 0;
    hexed_report_body(
        turn, enemy,
        (struct game_event){HEXED_EVENT_AFFECTED, .amount = enemy->phase + 1, .detail = "phase"});
    hexed_enemy_speak(turn, enemy);
    hexed_trigger(turn, enemy, (struct occasion){MOMENT_PHASE});
}

/* What follows a wound that an enemy has survived. */
static void stagger(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow,
                    int32_t amount)
{
    hexed_enemy_wake(turn, enemy);
    if (blow->direct && hexed_enemy_is_on_the_beat(turn->state, enemy)) {
        hexed_reel(turn, enemy);
    } else if (hexed_has_quirk(turn->state, enemy, QUIRK_SPILLS)) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "drain");
    }
    suffer(turn, enemy, MOMENT_HURT, blow, amount);
}

static void wound_enemy(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow,
                        int32_t amount)
{
    const struct hexed_state *state = turn->state;
    if (blow->strike) {
        amount = hexed_modify(state, TRAIT_DAMAGE, amount);
        amount = hexed_trigger(turn, NULL, (struct occasion){MOMENT_HIT, &enemy, 1, blow, amount});
        amount = hexed_modify(state, TRAIT_MIGHT, amount);
    }
    const char *defended = defence(turn, enemy, blow);
    amount = defended == NULL ? suffer(turn, enemy, MOMENT_THREAT, blow, amount) : amount;
    if (enemy->health == 0) {
        return;
    }
    defended = amount == 0 ? "immune" : defended;
    const int32_t absorbed = defended == NULL ? hexed_clamp(amount, 0, enemy->shield) : 0;
    enemy->shield = (int16_t)(enemy->shield - absorbed);
    if (defended != NULL || absorbed == amount) {
        report_blocked(turn, enemy, defended == NULL ? "shield" : defended);
        hexed_enemy_wake(turn, enemy);
        return;
    }
    const int32_t end = phase_end(state, enemy);
    amount = hexed_clamp(amount - absorbed, INT32_MIN, end > 0 ? enemy->health - end : INT32_MAX);
    const int32_t overkill = amount - enemy->health;
    enemy->health = (int16_t)hexed_clamp(enemy->health - amount, 0, HEXED_NUMBER_LIMIT);
    report_hurt(turn, enemy, blow, amount);
    if (enemy->health == 0) {
        struct blow fatal = *blow;
        fatal.overkill = overkill;
        hexed_kill(turn, enemy, &fatal, false);
        return;
    }
    /* The phase turns at once, so that nothing that the wound sets off can skip it. */
    const bool turns = enemy->health == end;
    enemy->phase = (int16_t)(enemy->phase + turns);
    stagger(turn, enemy, blow, amount);
    if (turns && enemy->health > 0) {
        begin_phase(turn, enemy);
    }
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

static void credit_kill(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow)
{
    const struct hexed_state *state = turn->state;
    hexed_hero_achieve(turn, DEED_KILLS, 1);
    hexed_hero_achieve(turn, DEED_SHOVE_KILLS, blow->shoved);
    hexed_hero_achieve(turn, DEED_PIT_KILLS, blow->source != NULL && blow->source->pit);
    hexed_hero_achieve(turn, DEED_FIRE_KILLS, blow->fiery);
    hexed_hero_achieve(turn, DEED_SLEEPER_KILLS, !enemy->awake || enemy->drowsy);
    hexed_hero_achieve(turn, DEED_FRIENDLY_KILLS, blow->user != NULL);
    hexed_hero_achieve(turn, DEED_BOSS_KILLS, hexed_has_quirk(state, enemy, QUIRK_BOSS));
    hexed_hero_achieve(turn, DEED_ELITE_KILLS, enemy->mark != HEXED_NONE);
    hexed_hero_achieve(turn, DEED_TERRAIN_KILLS,
                       blow->source != NULL && blow->source->entry.kind == HEXED_KIND_TERRAIN);
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_KILL, &enemy, 1, blow});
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
        suffer(turn, enemy, MOMENT_DEATH, blow, 0);
    }
    for (int32_t i = 0; i < state->enemy_count; i++) {
        hexed_trigger(turn, &state->enemies[i], (struct occasion){MOMENT_KILL, &enemy, 1, blow});
    }
}
