#include "game/hexed/world/hero.h"

#include "game/hexed/world/body.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"

static struct carried *wear(const struct hexed_state *state, const int16_t *places, int32_t count,
                            struct carried *next)
{
    for (int32_t i = 0; i < count; i++) {
        if (places[i] != HEXED_NONE) {
            *next++ = (struct carried){hexed_definition(state, places[i]), true};
        }
    }
    return next;
}

/* The hero's own rule comes last, so that it deals with a price as all else has left it. */
int32_t hexed_hero_carried(const struct hexed_state *state,
                           struct carried carried[HEXED_CARRIED_LIMIT])
{
    const struct hexed_hero *hero = &state->hero;
    struct carried *next = wear(state, state->features, HEXED_FEATURE_ROLE_COUNT, carried);
    next = wear(state, &hero->weapon, 1, next);
    next = wear(state, &hero->passive, 1, next);
    for (int32_t tier = hero->tier; tier != HEXED_NONE;
         tier = hexed_definition(state, tier)->with) {
        *next++ = (struct carried){hexed_definition(state, tier), true};
    }
    for (int32_t i = 0; i < hero->hex_count; i++) {
        *next++ = (struct carried){hexed_definition(state, hero->hexes[i].kind), true,
                                   !hero->hexes[i].broken};
    }
    for (int32_t i = 0; i < hero->pack_count; i++) {
        const struct hexed_definition *item = hexed_definition(state, hero->pack[i]);
        if (!item->entry.weapon) {
            *next++ = (struct carried){item, item->entry.passive};
        }
    }
    if (hero->active != HEXED_NONE) {
        *next++ = (struct carried){hexed_definition(state, hero->active)};
    }
    next = wear(state, hero->relics, hero->relic_count, next);
    return (int32_t)(wear(state, &hero->who, 1, next) - carried);
}

int32_t hexed_hero_share(struct carried carried, enum hexed_trait trait)
{
    return (carried.worn ? carried.definition->traits->of[trait] : 0) +
           (carried.cursed ? carried.definition->curse->of[trait] : 0);
}

void hexed_hero_sum(struct hexed_state *state)
{
    struct hexed_hero *hero = &state->hero;
    struct carried carried[HEXED_CARRIED_LIMIT];
    const int32_t count = hexed_hero_carried(state, carried);
    /* Any item can revive, even one that adds nothing to the sums. */
    hero->moments = 1U << MOMENT_DEATH;
    hero->enemy_moments = 0;
    for (int32_t i = 0; i < count; i++) {
        hero->moments |= carried[i].definition->moments;
        hero->enemy_moments |= carried[i].definition->enemy_moments;
    }
    for (enum hexed_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t sum = 0;
        for (int32_t i = 0; i < count; i++) {
            sum += hexed_hero_share(carried[i], trait);
        }
        hero->traits.of[trait] = (int16_t)hexed_clamp(sum, INT16_MIN, INT16_MAX);
        if (trait >= TRAIT_FIRST_TRIGGER && sum != 0) {
            hero->moments |= 1U << hexed_trait_rules[trait].moment;
        }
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

static int16_t first_weapon(const struct hexed_state *state)
{
    const struct hexed_entry *who = hexed_entry_of(state, state->hero.who);
    if (who == NULL || who->hero_weapon == NULL) {
        return (int16_t)state->level->tuning.weapon;
    }
    return hexed_place_of(state, who->hero_weapon);
}

void hexed_hero_become(struct hexed_state *state, int32_t who)
{
    struct hexed_hero *hero = &state->hero;
    const bool rearmed = hero->weapon != first_weapon(state);
    hero->who = (int16_t)who;
    hero->active = hexed_place_of(state, hexed_entry_of(state, who)->hero_ability);
    if (!rearmed) {
        hero->weapon = first_weapon(state);
    }
}

bool hexed_hero_has_relic(const struct hexed_state *state, int32_t relic)
{
    return hexed_is_among(state->hero.relics, state->hero.relic_count, relic);
}

void hexed_hero_receive(struct turn *turn, int32_t thing, struct point from)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    if (hexed_entry_of(state, thing)->kind == HEXED_KIND_ITEM) {
        hexed_pack_give(turn, (struct pile){thing, 1}, from);
    } else if (hero->relic_count < HEXED_RELIC_ROOM && !hexed_hero_has_relic(state, thing)) {
        hero->relics[hero->relic_count++] = (int16_t)thing;
        hexed_learn(state, thing);
        hexed_report_thing(turn, HEXED_EVENT_CHOSE, thing);
        hexed_hero_refresh(turn);
        hexed_hero_achieve(turn, DEED_RELICS, 1);
    }
}

int32_t hexed_hero_curses(const struct hexed_state *state)
{
    int32_t curses = 0;
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        curses += !state->hero.hexes[i].broken;
    }
    return curses;
}

int32_t hexed_hero_hex_room(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    if (!tuning->hexes_stay) {
        return tuning->hex_limit - state->hero.hex_count;
    }
    return hexed_clamp(hexed_modify(state, TRAIT_HEX_ROOM, tuning->hex_limit) -
                           hexed_hero_curses(state),
                       0, HEXED_HEX_ROOM);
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
    for (int32_t i = first[HEXED_KIND_ABILITY]; i < first[HEXED_KIND_HERO + 1]; i++) {
        const struct hexed_definition *prize = hexed_definition(state, i);
        if (prize->deed == deed && before < prize->goal && state->deeds[deed] >= prize->goal &&
            prize->entry.dealt && !hexed_is_known(state, i)) {
            hexed_report(turn, (struct game_event){HEXED_EVENT_UNLOCKED, .kind = prize->entry.id});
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

    if (move->shape != SHAPE_SELF || move->effect_count == 0) {
        return NULL;
    }
    for (int32_t i = 0; i < move->effect_count; i++) {
        if (move->effects[i].row == EFFECT_IMPROVE &&
            hexed_entry_of(state, hero->weapon)->improvements[0] == NULL) {
            return &useless;
        }
    }
    const int32_t only = move->effect_count == 1 ? move->effects[0].row : TRIGGER_NONE;
    const int32_t damage = hexed_modify(state, TRAIT_FRAILTY, move->entry.damage);
    const bool wasted = (only == EFFECT_HEAL && hero->health == hexed_max_health(state)) ||
                        (only == EFFECT_CANDLE && state->candle == state->max_candle) ||
                        (only == EFFECT_ABSOLVE && hexed_hero_curses(state) == 0);
    return wasted || damage >= hero->health + hero->shield ? &useless : NULL;
}
