/* A bot's values. They come from the content's own numbers, so new content needs no code here. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/world/pack.h"

enum {
    GOLD_WORTH = 3,
    VIGOUR_WORTH = 150,
    SHIELD_WORTH = 55,
    DELAY_WORTH = 8,
    DANGER_HEALTH = 7, /* below this, each point counts for more */
    DANGER_WORTH = 12,
    LOW_CANDLE = 50,
    CANDLE_WORTH = 4,
    POTION_WORTH = 92, /* for each point: kept until nearly all of it would count */
    CONSUMABLE_WORTH = 70,
    WEAPON_WORTH = 900, /* for one damage an AP */
    BODY_HEALTH = 1,    /* added to an enemy's, so that finishing one off beats wounding two */
    MARKED_PERCENT = 20,
    BANKED_PERCENT = 85,
    TRIGGER_WORTH = 150, /* a guess, for choosing: in a fight the search finds out what one does */
    CHASE_DISTANCE = 3,
};

static const int16_t trait_worths[TRAIT_COUNT] = {
    [TRAIT_STEP_PRICE] = -700,  [TRAIT_STRIKE_PRICE] = -400,
    [TRAIT_SHOVE_PRICE] = -40,  [TRAIT_WAIT_PRICE] = -50,
    [TRAIT_USE_PRICE] = -40,    [TRAIT_DAMAGE] = 280,
    [TRAIT_MIGHT] = 9,          [TRAIT_FRAILTY] = -10,
    [TRAIT_THROW] = 50,         [TRAIT_IMPACT] = 70,
    [TRAIT_KNOCKBACK] = 100,    [TRAIT_REACH] = 400,
    [TRAIT_SAP] = 200,          [TRAIT_AMBUSH] = 15,
    [TRAIT_PATIENCE] = 120,     [TRAIT_BEAT_DAMAGE] = 50,
    [TRAIT_BEAT_WINDOW] = 200,  [TRAIT_THORNS] = 80,
    [TRAIT_KILL_HEAL] = 900,    [TRAIT_KILL_CANDLE] = 15,
    [TRAIT_KILL_HURRY] = 80,    [TRAIT_HURT_DELAY] = -90,
    [TRAIT_HURT_CANDLE] = -10,  [TRAIT_HEALTH] = 90,
    [TRAIT_REST] = 250,         [TRAIT_WARD] = 220,
    [TRAIT_REVIVE] = 130,       [TRAIT_CANDLE] = 16,
    [TRAIT_GOLD] = 3,           [TRAIT_SIGHT] = 70,
    [TRAIT_SENSE] = 20,         [TRAIT_STEALTH] = 35,
    [TRAIT_SUREFOOT] = 90,      [TRAIT_FIREPROOF] = 100,
    [TRAIT_TRAIL] = 150,        [TRAIT_MAP] = 250,
    [TRAIT_ENEMY_HEALTH] = -12, [TRAIT_ENEMY_PRICE] = 600,
};

int32_t mind_effect(const struct hexed_definition *definition, enum hexed_effect_row row)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < definition->effect_count; i++) {
        if (definition->effects[i].row == (int32_t)row) {
            sum += definition->effects[i].amount > 0 ? definition->effects[i].amount : 1;
        }
    }
    return sum;
}

static int32_t traits_worth(const struct hexed_traits *traits)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < TRAIT_COUNT; i++) {
        sum += traits->of[i] * trait_worths[i];
    }
    return sum;
}

static int32_t triggers_worth(const struct trigger_list *triggers)
{
    return (int32_t)triggers->count * TRIGGER_WORTH;
}

int32_t mind_hex_worth(const struct hexed_definition *hex, bool broken)
{
    const int32_t curse = traits_worth(&hex->curse) - triggers_worth(&hex->curse_triggers);
    return traits_worth(&hex->traits) + triggers_worth(&hex->triggers) + (broken ? 0 : curse);
}

static int32_t weapon_worth(const struct hexed_definition *weapon)
{
    const int32_t cost = weapon->entry.cost > 0 ? weapon->entry.cost : 1;
    const int32_t reach = weapon->range + (weapon->shape != SHAPE_BOLT);
    return WEAPON_WORTH * weapon->entry.damage / cost + reach * MIND_HEALTH / 2 +
           triggers_worth(&weapon->triggers);
}

/* What an item is worth lying in the pack, beside any traits that it gives from there. */
static int32_t stowed_worth(const struct hexed_state *state, const struct hexed_definition *item)
{
    if (item->entry.weapon) {
        const int32_t gain =
            weapon_worth(item) - weapon_worth(hexed_definition(state, state->hero.weapon));
        return gain > 0 ? gain / 2 : 0;
    }
    if (item->entry.passive) {
        return triggers_worth(&item->triggers);
    }
    const int32_t worth = mind_effect(item, EFFECT_HEAL) * POTION_WORTH +
                          mind_effect(item, EFFECT_SHIELD) * (SHIELD_WORTH + DELAY_WORTH) +
                          mind_effect(item, EFFECT_VIGOUR) * VIGOUR_WORTH;
    return worth > 0 ? worth : CONSUMABLE_WORTH + item->price * GOLD_WORTH;
}

int32_t mind_item_worth(const struct hexed_state *state, int32_t item)
{
    const struct hexed_definition *definition = hexed_definition(state, item);
    return stowed_worth(state, definition) +
           (definition->entry.passive ? traits_worth(&definition->traits) : 0);
}

int32_t mind_fortune(const struct hexed_state *state)
{
    const struct hexed_hero *hero = &state->hero;
    const int32_t danger = hero->health < DANGER_HEALTH ? DANGER_HEALTH - hero->health : 0;
    const int32_t candle = state->candle < LOW_CANDLE ? state->candle : LOW_CANDLE;
    const int32_t gold = hero->gold < HEXED_NUMBER_LIMIT ? hero->gold : HEXED_NUMBER_LIMIT;
    int32_t sum = hero->health * MIND_HEALTH - danger * danger * DANGER_WORTH;
    sum += hero->vigour * VIGOUR_WORTH + hero->shield * SHIELD_WORTH + gold * GOLD_WORTH;
    sum += candle * CANDLE_WORTH - hero->surcharge * DELAY_WORTH - hero->cooldown;
    sum += traits_worth(&hero->traits) + weapon_worth(hexed_definition(state, hero->weapon));
    for (int32_t i = 0; i < hero->pack_count; i++) {
        const struct pile pile = hexed_pile_in(state, i);
        sum += pile.amount * stowed_worth(state, hexed_definition(state, pile.item));
    }
    return sum;
}

/*
 * What a chaser has banked is as good as spent on the hero. Without this, putting a bite off until
 * just past the last action looked at would seem to prevent it.
 */
static int32_t banked_harm(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const int32_t distance = point_distance(enemy->at, state->hero.at);
    for (int32_t i = 0; i < kind->action_count; i++) {
        const struct hexed_definition *action = hexed_definition(state, kind->actions[i]);
        const int32_t cost = action->entry.cost + enemy->surcharge;
        if (action->entry.tracking && cost > 0 && distance < action->range + CHASE_DISTANCE) {
            const int32_t banked = enemy->bank < cost ? enemy->bank : cost;
            return action->entry.damage * BANKED_PERCENT * banked / cost;
        }
    }
    return 0;
}

/* A rough guess is enough: the search itself finds out exactly what lands. */
static int32_t aimed_harm(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    if (enemy->intent < 0) {
        return 0;
    }
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const struct hexed_definition *action = hexed_definition(state, kind->actions[enemy->intent]);
    const bool marked =
        point_equal(enemy->aim, state->hero.at) || point_distance(enemy->at, state->hero.at) == 1;
    return marked && !action->entry.tracking ? action->entry.damage * MARKED_PERCENT / 2 : 0;
}

int32_t mind_peril(const struct hexed_state *state, int32_t zeal)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health <= 0) {
            continue;
        }
        sum += (enemy->health + enemy->shield / 2 + BODY_HEALTH) * zeal;
        if (enemy->awake) {
            sum += banked_harm(state, enemy) + aimed_harm(state, enemy);
        }
    }
    return sum;
}
