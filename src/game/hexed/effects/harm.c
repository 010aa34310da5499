#include "game/hexed/effects/harm.h"

#include "game/hexed/fight/wound.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"

void effect_damage(const struct hit *hit)
{
    hexed_wound(hit->turn, hit->body, hit->blow, hit->amount);
}

void effect_drain(const struct hit *hit)
{
    if (hit->body == NULL) {
        /* No way leads round what the floor itself takes, so a journey does not stop for that. */
        const struct hexed_definition *source = hit->blow->source;
        hit->turn->drained |= source != NULL && source->entry.kind != HEXED_KIND_FEATURE &&
                              hit->turn->state->candle > 0;
        hexed_hero_kindle(hit->turn, -hit->amount);
    } else if (!hexed_has_quirk(hit->turn->state, hit->body, QUIRK_IMMORTAL)) {
        const int32_t taken = hexed_enemy_drain(hit->turn, hit->body, hit->amount, "drain");
        hexed_hero_achieve(hit->turn, DEED_DRAINED, hit->blow->source == NULL ? taken : 0);
    }
}

/* What is taken from a bank comes off the taker's next actions. */
void effect_pilfer(const struct hit *hit)
{
    struct hexed_enemy *victim = hit->body;
    struct hexed_enemy *taker = hit->blow->user;
    if (victim == NULL || victim == taker ||
        hexed_has_quirk(hit->turn->state, victim, QUIRK_IMMORTAL)) {
        return;
    }
    const int32_t taken = hexed_enemy_drain(hit->turn, victim, hit->amount, "drain");
    if (hexed_hit_has_user(hit)) {
        hexed_hero_achieve(hit->turn, DEED_DRAINED, taker == NULL ? taken : 0);
        hexed_surcharge(hit->turn, taker, -taken);
    }
}

/* It fills a bank no further than the dearest action. The protocol calls a gain a negative cost. */
void effect_deposit(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->body;
    const int32_t gain =
        enemy == NULL ? 0 : hexed_clamp(HEXED_PRICE_LIMIT - enemy->bank, 0, hit->amount);
    if (gain > 0) {
        enemy->bank = (int16_t)(enemy->bank + gain);
        hexed_report_body(
            hit->turn, enemy,
            (struct game_event){HEXED_EVENT_SPENT, .amount = -gain, .detail = "deposit"});
    }
}

void effect_delay(const struct hit *hit)
{
    const bool underfoot = hit->body == NULL && hit->blow->move->entry.kind == HEXED_KIND_TERRAIN;
    hexed_surcharge(hit->turn, hit->body,
                    underfoot ? hexed_modify(hit->turn->state, TRAIT_SUREFOOT, hit->amount)
                              : hexed_enemy_resist(hit->turn, hit->body, hit->amount));
}

void effect_hurry(const struct hit *hit)
{
    hexed_surcharge(hit->turn, hit->body, -hit->amount);
}

void effect_reel(const struct hit *hit)
{
    const struct hexed_definition *action =
        hit->body == NULL ? NULL : hexed_enemy_action(hit->turn->state, hit->body);
    if (action != NULL && action->harmful && hexed_enemy_can_reel(hit->turn->state, hit->body) &&
        !hexed_has_quirk(hit->turn->state, hit->body, QUIRK_IMMORTAL)) {
        hexed_reel(hit->turn, hit->body);
    }
}

void effect_rearm(const struct hit *hit)
{
    if (hit->body != NULL && hit->body->beaten) {
        hit->body->beaten = false;
        hexed_hit_report(hit, "rearm");
    }
}

void effect_heal(const struct hit *hit)
{
    hexed_heal(hit->turn, hit->body, hit->amount);
}

void effect_feed(const struct hit *hit)
{
    if (hexed_hit_has_user(hit)) {
        hexed_heal(hit->turn, hit->blow->user, hit->amount);
    }
}

void effect_shield(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    if (hit->body == NULL) {
        hero->shield = hexed_clamp(hero->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    } else {
        hit->body->shield =
            (int16_t)hexed_clamp(hit->body->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    }
    hexed_hit_report(hit, "shield");
}

void effect_sleep(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->body;
    if (enemy != NULL && !hexed_has_quirk(hit->turn->state, enemy, QUIRK_BOSS | QUIRK_IMMORTAL)) {
        hexed_enemy_spend(hit->turn, enemy, enemy->bank, "rest");
        enemy->awake = false;
        enemy->intent = INTENT_REST;
        enemy->slumber = (int16_t)hit->amount;
        hexed_hit_report(hit, "sleep");
    }
}

void effect_wake(const struct hit *hit)
{
    if (hit->body != NULL) {
        hexed_enemy_wake(hit->turn, hit->body);
    }
}
