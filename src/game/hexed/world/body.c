#include "game/hexed/world/body.h"

#include "game/hexed/world/enemy.h"
#include "game/hexed/world/report.h"

int32_t hexed_max_health(const struct hexed_state *state)
{
    return hexed_modify(state, TRAIT_HEALTH, state->level->tuning.health + state->hero.vigour);
}

void hexed_heal(struct turn *turn, struct hexed_enemy *body, int32_t amount)
{
    struct hexed_hero *hero = &turn->state->hero;
    const int32_t health = body == NULL ? hero->health : body->health;
    const int32_t most = body == NULL ? hexed_max_health(turn->state) : body->max_health;
    amount = hexed_clamp(amount, 0, most - health);
    if (amount <= 0 || health <= 0) {
        return;
    }
    if (body == NULL) {
        hero->health += amount;
    } else {
        body->health = (int16_t)(health + amount);
    }
    hexed_report_body(
        turn, body,
        (struct game_event){HEXED_EVENT_HEALED, .amount = amount, .total = health + amount});
}

void hexed_surcharge(struct turn *turn, struct hexed_enemy *body, int32_t amount)
{
    struct hexed_hero *hero = &turn->state->hero;
    if (body == NULL) {
        hero->surcharge =
            hexed_clamp(hero->surcharge + amount, -HEXED_PRICE_LIMIT, HEXED_PRICE_LIMIT);
    } else {
        /* A hurry always leaves 1 AP to go, so that no enemy acts before the hero has paid. */
        const int32_t left = hexed_enemy_left(turn->state, body);
        amount = body->intent >= 0 ? hexed_clamp(amount, 1 - left, INT32_MAX) : amount;
        body->surcharge =
            (int16_t)hexed_clamp(body->surcharge + amount, -HEXED_PRICE_LIMIT, HEXED_PRICE_LIMIT);
    }
    if (amount != 0) {
        hexed_report_body(turn, body,
                          (struct game_event){HEXED_EVENT_AFFECTED,
                                              .amount = amount < 0 ? -amount : amount,
                                              .detail = amount < 0 ? "hurry" : "delay"});
    }
}
