/* A bot's values. They come from the content's own numbers, so new content needs no code here. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/world/pack.h"

#include <string.h>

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
    CRAFT_WORTH = 350,  /* for a weapon that is never found, since a smith or a hero made it */
    RELIC_WORTH = 6,    /* for each piece of gold that a shop would ask */
    CURSE_PERCENT = 70, /* since a feat may break it */
    FLOORS_AHEAD = 4,   /* over which the worths of traits are reckoned */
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
    [TRAIT_ELITES] = -200,      [TRAIT_HEX_ROOM] = 100,
    [TRAIT_SHOP_PRICE] = -3,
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

static int32_t gift_worth(const struct hexed_state *state, const struct hexed_definition *carried)
{
    return traits_worth(carried->traits) +
           words_triggers_worth(state->level, carried->entry.triggers);
}

int32_t mind_hex_worth(const struct hexed_state *state, const struct hexed_definition *hex,
                       bool broken)
{
    const int32_t curse =
        traits_worth(hex->curse) + words_triggers_worth(state->level, hex->entry.curse_triggers);
    return gift_worth(state, hex) + (broken ? 0 : curse * CURSE_PERCENT / 100);
}

int32_t mind_feature_worth(const struct hexed_state *state, const struct hexed_definition *feature)
{
    return gift_worth(state, feature) / FLOORS_AHEAD;
}

static int32_t weapon_worth(const struct hexed_state *state, const struct hexed_definition *weapon)
{
    const int32_t cost = weapon->entry.cost > 0 ? weapon->entry.cost : 1;
    const int32_t reach = weapon->range + (weapon->shape != SHAPE_BOLT);
    const bool crafted = weapon->weight == 0 && weapon->edition > 1;
    return WEAPON_WORTH * weapon->entry.damage / cost + reach * MIND_HEALTH / 2 +
           words_triggers_worth(state->level, weapon->entry.triggers) + (crafted ? CRAFT_WORTH : 0);
}

bool mind_can_improve(const struct hexed_state *state)
{
    const struct hexed_entry *weapon = &hexed_definition(state, state->hero.weapon)->entry;
    bool can = false;
    for (int32_t i = 0; i < HEXED_IMPROVEMENT_LIMIT; i++) {
        const struct hexed_definition *better =
            (const struct hexed_definition *)weapon->improvements[i];
        can |= better != NULL &&
               hexed_modify(state, TRAIT_SHOP_PRICE, better->price) <= state->hero.gold;
    }
    return can;
}

/* What an item is worth lying in the pack, beside any traits that it gives from there. */
static int32_t stowed_worth(const struct hexed_state *state, const struct hexed_definition *item)
{
    if (item->entry.weapon) {
        const int32_t gain = weapon_worth(state, item) -
                             weapon_worth(state, hexed_definition(state, state->hero.weapon));
        return gain > 0 ? gain / 2 : 0;
    }
    if (item->entry.passive) {
        return words_triggers_worth(state->level, item->entry.triggers);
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
           (definition->entry.passive ? traits_worth(definition->traits) : 0);
}

int32_t mind_condition(const struct hexed_state *state)
{
    const struct hexed_hero *hero = &state->hero;
    const int32_t danger = hero->health < DANGER_HEALTH ? DANGER_HEALTH - hero->health : 0;
    const int32_t candle = state->candle < LOW_CANDLE ? state->candle : LOW_CANDLE;
    const int32_t gold = hero->gold < HEXED_NUMBER_LIMIT ? hero->gold : HEXED_NUMBER_LIMIT;
    int32_t sum = hero->health * MIND_HEALTH - danger * danger * DANGER_WORTH;
    sum += hero->vigour * VIGOUR_WORTH + hero->shield * SHIELD_WORTH + gold * GOLD_WORTH;
    sum += candle * CANDLE_WORTH - hero->surcharge * DELAY_WORTH - hero->cooldown;
    return sum + state->prizes * MIND_PRIZE;
}

int32_t mind_fortune(const struct hexed_state *state)
{
    const struct hexed_hero *hero = &state->hero;
    int32_t sum = mind_condition(state) + traits_worth(&hero->traits) +
                  weapon_worth(state, hexed_definition(state, hero->weapon));
    for (int32_t i = 0; i < hero->pack_count; i++) {
        const struct pile pile = hexed_pile_in(state, i);
        sum += pile.amount * stowed_worth(state, hexed_definition(state, pile.item));
    }
    for (int32_t i = 0; i < hero->relic_count; i++) {
        sum += MIND_HEALTH + hexed_definition(state, hero->relics[i])->price * RELIC_WORTH;
    }
    for (int32_t i = 0; i < hero->hex_count; i++) {
        const struct hexed_definition *hex = hexed_definition(state, hero->hexes[i].kind);
        sum += hero->hexes[i].broken
                   ? 0
                   : words_triggers_worth(state->level, hex->entry.curse_triggers);
    }
    return sum;
}

bool mind_carry_alike(const struct hexed_hero *one, const struct hexed_hero *other)
{
    bool alike = one->weapon == other->weapon && one->pack_count == other->pack_count &&
                 one->relic_count == other->relic_count && one->hex_count == other->hex_count &&
                 memcmp(one->pack, other->pack, sizeof one->pack) == 0 &&
                 memcmp(one->spares, other->spares, sizeof one->spares) == 0;
    for (int32_t i = 0; i < one->hex_count; i++) {
        alike &= one->hexes[i].broken == other->hexes[i].broken;
    }
    return alike;
}
