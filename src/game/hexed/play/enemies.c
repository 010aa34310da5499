#include "game/hexed/play/enemies.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/fight/motion.h"
#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/play/intent.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/ghost.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"
#include "game/hexed/world/vision.h"

/* More acts than the hero's AP can pay for. It stops an enemy that keeps filling its own bank. */
enum { ACT_LIMIT = 2 * HEXED_PRICE_LIMIT };

static void take_action(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    const struct blow blow = hexed_enemy_blow(state, enemy, action);
    hexed_enemy_spend(turn, enemy, hexed_enemy_price(state, enemy), action->entry.id);
    enemy->surcharge = 0;
    enemy->used = (int16_t)(enemy->used + (action->uses > 0));
    enemy->turn = (int16_t)((enemy->intent + 1) % blow.source->action_count);
    enemy->intent = INTENT_REST;
    hexed_ghost_advance(enemy);
    if (!hexed_perform(turn, &blow) && action->entry.damage > 0) {
        hexed_hero_achieve(turn, DEED_DODGES, 1);
        hexed_trigger(turn, NULL, (struct occasion){MOMENT_DODGE, &enemy, 1});
    }
    hexed_trigger(turn, enemy, (struct occasion){MOMENT_ACT});
}

static void take_step(struct turn *turn, struct hexed_enemy *enemy)
{
    hexed_enemy_spend(turn, enemy, hexed_enemy_price(turn->state, enemy), "step");
    enemy->surcharge = (int16_t)(enemy->surcharge > 0 ? 0 : enemy->surcharge);
    enemy->intent = INTENT_REST;
    enemy->stepped = true;
    hexed_ghost_advance(enemy);
    const struct point from = enemy->at;
    hexed_move_body(turn, enemy, enemy->aim, HEXED_EVENT_MOVED, false);
    hexed_trigger(turn, enemy, (struct occasion){MOMENT_STEP, .behind = from});
}

static bool is_committed(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    return action != NULL && !action->entry.tracking;
}

static void announce(struct turn *turn, const struct hexed_enemy *enemy)
{
    if (turn->events != NULL && enemy->intent >= 0) {
        hexed_report_body(
            turn, enemy,
            (struct game_event){HEXED_EVENT_ANNOUNCED, .to = enemy->aim,
                                .amount = hexed_enemy_left(turn->state, enemy),
                                .detail = hexed_enemy_action(turn->state, enemy)->entry.id});
    }
}

/* Does the next thing that the bank covers. False when there is no such thing. */
static bool act_once(struct turn *turn, struct hexed_enemy *enemy, bool *is_news)
{
    const struct hexed_state *state = turn->state;
    if (!is_committed(state, enemy)) {
        const int32_t before = enemy->intent;
        hexed_intend(turn, enemy);
        *is_news = enemy->intent != before;
    }
    /* An enemy that was out of sight may not attack yet: every blow is announced first. */
    const bool lurks =
        !enemy->foreseen && enemy->intent >= 0 && enemy->bank >= hexed_enemy_price(state, enemy);
    if (enemy->intent == INTENT_REST || lurks) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "rest");
        return false;
    }
    if (enemy->bank < hexed_enemy_price(state, enemy)) {
        return false;
    }
    if (enemy->intent == INTENT_STEP) {
        take_step(turn, enemy);
    } else {
        take_action(turn, enemy);
    }
    hexed_look(turn);
    return true;
}

/* A sleeper that notices the hero spends its whole bank on waking. */
static void doze(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const int32_t notice =
        hexed_modify(state, TRAIT_STEALTH, hexed_definition(state, enemy->kind)->notice);
    enemy->drowsy = enemy->slumber == 0 && hexed_cell_is(state, enemy->at, CELL_VISIBLE) &&
                    point_distance(enemy->at, state->hero.at) <= notice;
    enemy->slumber = (int16_t)hexed_clamp(enemy->slumber - turn->price, 0, HEXED_NUMBER_LIMIT);
    if (enemy->drowsy) {
        hexed_enemy_wake(turn, enemy);
    }
    hexed_enemy_spend(turn, enemy, enemy->bank, enemy->awake ? "wake" : "rest");
}

/* One that was struck into a later phase from afar has said that phase's line already. */
static void greet(struct turn *turn, const struct hexed_enemy *enemy)
{
    if (enemy->phase == 0) {
        hexed_enemy_speak(turn, enemy);
    }
}

/* One that looms starts to move, and says so. */
static void engage(struct turn *turn, struct hexed_enemy *enemy)
{
    enemy->engaged = true;
    hexed_spot(turn, enemy);
    greet(turn, enemy);
}

static bool is_waiting(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    return !enemy->engaged && hexed_has_quirk(state, enemy, QUIRK_LOOMS);
}

/* What an enemy does on first facing the hero, and after each action of the hero. */
static void take_notice(struct turn *turn, struct hexed_enemy *enemy)
{
    if (enemy->foreseen && !enemy->met) {
        enemy->met = true;
        if (!enemy->engaged) {
            greet(turn, enemy);
        }
        hexed_trigger(turn, enemy, (struct occasion){MOMENT_WAKE});
    }
    hexed_trigger(turn, enemy, (struct occasion){MOMENT_TURN});
    hexed_look(turn);
}

static void take_turn(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    bool is_news = false;
    enemy->drowsy = false;
    enemy->parry = (int16_t)turn->price;
    if (is_waiting(state, enemy)) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "rest");
        if (!enemy->in_sight) {
            return;
        }
        engage(turn, enemy);
    }
    if (!enemy->awake) {
        doze(turn, enemy);
    } else {
        if (enemy->reeling) {
            hexed_enemy_drain(turn, enemy, enemy->bank, "reel");
        }
        take_notice(turn, enemy);
    }
    for (int32_t acts = 0; acts < ACT_LIMIT && enemy->awake && enemy->health > 0 &&
                           state->hero.health > 0 && act_once(turn, enemy, &is_news);
         acts++) {
    }
    if (enemy->health <= 0 || state->hero.health <= 0) {
        return;
    }
    if (hexed_ghost_is_done(enemy)) {
        const struct blow fading =
            hexed_enemy_blow(state, enemy, hexed_definition(state, enemy->kind));
        hexed_kill(turn, enemy, &fading, true);
        return;
    }
    if (hexed_has_quirk(state, enemy, QUIRK_SPENDTHRIFT)) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "rest");
    }
    if (is_news) {
        announce(turn, enemy);
    }
}

/* Wakes the rest of a squad, each a moment later than the last, so that their counts differ. */
static void raise_alarm(struct turn *turn, const struct hexed_enemy *sentry)
{
    const struct hexed_state *state = turn->state;
    const bool blind = turn->blind;
    int32_t lag = 0;
    turn->blind |= !sentry->foreseen;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *mate = &state->enemies[i];
        const bool dozes = !mate->awake && mate->slumber == 0;
        if (mate->squad != sentry->squad || mate->health <= 0 ||
            !(dozes || is_waiting(state, mate))) {
            continue;
        }
        if (is_waiting(state, mate)) {
            engage(turn, mate);
        }
        mate->drowsy = dozes;
        hexed_enemy_wake(turn, mate);
        hexed_intend(turn, mate);
        lag++;
        mate->surcharge =
            (int16_t)hexed_clamp(mate->surcharge + lag, -HEXED_PRICE_LIMIT, HEXED_PRICE_LIMIT);
        announce(turn, mate);
    }
    turn->blind = blind;
}

void hexed_enemies_act(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health <= 0) {
            continue;
        }
        /* Even after the hero's death, since the protocol promises that every bank adds up. */
        if (!enemy->newborn) {
            enemy->bank = (int16_t)hexed_clamp(enemy->bank + turn->price, 0, HEXED_NUMBER_LIMIT);
        }
        if (hexed_trigger_heeds(state, enemy, MOMENT_AP)) {
            hexed_trigger_time(turn, enemy);
            hexed_look(turn);
        }
        if (state->hero.health > 0 && enemy->health > 0) {
            take_turn(turn, enemy);
        }
    }
    for (int32_t i = 0; i < state->enemy_count && state->hero.health > 0; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->squad != 0 && enemy->awake && enemy->in_sight && enemy->health > 0) {
            raise_alarm(turn, enemy);
        }
    }
}
