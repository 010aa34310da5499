#include "game/hexed/world/hero.h"

#include "game/hexed/world/body.h"
#include "game/hexed/world/report.h"

int32_t hexed_hero_carried(const struct hexed_state *state,
                           struct carried carried[HEXED_CARRIED_LIMIT])
{
    const struct hexed_hero *hero = &state->hero;
    const int16_t worn[] = {hero->weapon, hero->passive, hero->tier};
    int32_t count = 0;
    for (size_t i = 0; i < sizeof worn / sizeof *worn; i++) {
        if (worn[i] != HEXED_NONE) {
            carried[count++] = (struct carried){hexed_definition(state, worn[i]), true};
        }
    }
    for (int32_t i = 0; i < hero->hex_count; i++) {
        carried[count++] = (struct carried){hexed_definition(state, hero->hexes[i].kind), true,
                                            !hero->hexes[i].broken};
    }
    for (int32_t i = 0; i < hero->pack_count; i++) {
        const struct hexed_definition *item = hexed_definition(state, hero->pack[i]);
        if (!item->entry.weapon) {
            carried[count++] = (struct carried){item, item->entry.passive};
        }
    }
    if (hero->active != HEXED_NONE) {
        carried[count++] = (struct carried){hexed_definition(state, hero->active)};
    }
    return count;
}

int32_t hexed_hero_share(struct carried carried, enum hexed_trait trait)
{
    return (carried.worn ? carried.definition->traits.of[trait] : 0) +
           (carried.cursed ? carried.definition->curse.of[trait] : 0);
}

static void heed(struct hexed_hero *hero, const struct trigger_list *triggers)
{
    for (size_t i = 0; i < triggers->count; i++) {
        hero->heeds[triggers->items[i].moment] = true;
    }
}

void hexed_hero_sum(struct hexed_state *state)
{
    struct hexed_hero *hero = &state->hero;
    struct carried carried[HEXED_CARRIED_LIMIT];
    const int32_t count = hexed_hero_carried(state, carried);
    for (enum hexed_moment moment = 0; moment < MOMENT_COUNT; moment++) {
        /* Any item can revive, even one that adds nothing to the sums. */
        hero->heeds[moment] = moment == MOMENT_DEATH;
    }
    for (int32_t i = 0; i < count; i++) {
        heed(hero, &carried[i].definition->triggers);
        heed(hero, &carried[i].definition->curse_triggers);
    }
    for (enum hexed_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t sum = 0;
        for (int32_t i = 0; i < count; i++) {
            sum += hexed_hero_share(carried[i], trait);
        }
        hero->traits.of[trait] = (int16_t)hexed_clamp(sum, INT16_MIN, INT16_MAX);
        hero->heeds[hexed_trait_rules[trait].moment] |= trait >= TRAIT_FIRST_TRIGGER && sum != 0;
    }
}

void hexed_hero_refresh(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    const int32_t before = hexed_max_health(state);
    hexed_hero_sum(state);
    const int32_t after = hexed_max_health(state);
    state->hero.health = hexed_clamp(state->hero.health, 0, after);
    hexed_heal(turn, NULL, after - before);
    turn->sight_stale = true;
}

void hexed_hero_absolve(struct turn *turn, struct hexed_hex *hex)
{
    hex->broken = true;
    hexed_report(turn,
                 (struct game_event){HEXED_EVENT_FEAT,
                                     .kind = hexed_definition(turn->state, hex->kind)->entry.id});
    hexed_hero_refresh(turn);
}

static void report_unlocks(struct turn *turn, enum hexed_deed deed, int32_t before)
{
    const struct hexed_state *state = turn->state;
    const int32_t *first = state->level->first;
    for (int32_t i = first[HEXED_KIND_ABILITY]; i < first[HEXED_KIND_ABILITY + 1]; i++) {
        const struct hexed_definition *ability = hexed_definition(state, i);
        if (ability->deed == deed && before < ability->goal &&
            state->deeds[deed] >= ability->goal && !hexed_is_known(state, i)) {
            hexed_report(turn,
                         (struct game_event){HEXED_EVENT_UNLOCKED, .kind = ability->entry.id});
        }
    }
}

void hexed_hero_achieve(struct turn *turn, enum hexed_deed deed, int32_t amount)
{
    struct hexed_state *state = turn->state;
    const int32_t before = state->deeds[deed];
    if (amount <= 0 || deed == DEED_NONE) {
        return;
    }
    state->deeds[deed] = hexed_clamp((int64_t)before + amount, 0, HEXED_TOTAL_LIMIT);
    if (turn->events != NULL && state->level->tuning.inheritance) {
        report_unlocks(turn, deed, before);
    }
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        struct hexed_hex *hex = &state->hero.hexes[i];
        const struct hexed_definition *definition = hexed_definition(state, hex->kind);
        if (hex->broken || definition->deed != deed) {
            continue;
        }
        hex->progress = (int16_t)hexed_clamp((int64_t)hex->progress + amount, 0, definition->goal);
        if (hex->progress == definition->goal) {
            hexed_hero_absolve(turn, hex);
            hexed_hero_achieve(turn, DEED_FEATS, 1);
        }
    }
}

void hexed_hero_pay(struct turn *turn, int32_t amount, const char *cause)
{
    struct hexed_hero *hero = &turn->state->hero;
    if (amount != 0) {
        hero->gold = hexed_clamp((int64_t)hero->gold + amount, 0, HEXED_TOTAL_LIMIT);
        hexed_report(turn, (struct game_event){HEXED_EVENT_GOLD, .to = hero->at, .amount = amount,
                                               .total = hero->gold, .detail = cause});
    }
}

void hexed_hero_earn(struct turn *turn, int32_t amount, const char *cause)
{
    amount = hexed_modify(turn->state, TRAIT_GOLD, amount);
    hexed_hero_pay(turn, amount, cause);
    hexed_hero_achieve(turn, DEED_GOLD, amount);
}

void hexed_hero_kindle(struct turn *turn, int32_t amount)
{
    struct hexed_state *state = turn->state;
    const int32_t before = state->candle;
    state->candle = hexed_clamp((int64_t)before + amount, 0, state->max_candle);
    if (state->candle != before) {
        hexed_report(turn, (struct game_event){HEXED_EVENT_CANDLE, .amount = state->candle - before,
                                               .total = state->candle});
    }
}

static const struct game_refusal useless = {"useless", GAME_TEXT("That would do you no good now.")};

const struct game_refusal *hexed_hero_check_benefit(const struct hexed_state *state,
                                                    const struct hexed_definition *move)
{
    const struct hexed_hero *hero = &state->hero;
    bool cursed = false;
    if (move->shape != SHAPE_SELF || move->effect_count == 0) {
        return NULL;
    }
    for (int32_t i = 0; i < hero->hex_count; i++) {
        cursed |= !hero->hexes[i].broken;
    }
    const int32_t only = move->effect_count == 1 ? move->effects[0].row : TRIGGER_NONE;
    const int32_t damage = hexed_modify(state, TRAIT_FRAILTY, move->entry.damage);
    const bool wasted = (only == EFFECT_HEAL && hero->health == hexed_max_health(state)) ||
                        (only == EFFECT_CANDLE && state->candle == state->max_candle) ||
                        (only == EFFECT_ABSOLVE && !cursed);
    return wasted || damage >= hero->health + hero->shield ? &useless : NULL;
}
