#include "game/hexed/effects/fortune.h"

#include "game/hexed/world/body.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/draw.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

/* Only what an object hands over is worth stopping the game for. */
static void give_loot(const struct hit *hit, struct pile pile)
{
    const struct hexed_state *state = hit->turn->state;
    const struct hexed_definition *source = hit->blow->source;
    const struct hexed_object *fallen = hexed_pack_give(hit->turn, pile, hit->blow->aim);
    if (fallen != NULL && source != NULL && source->entry.kind == HEXED_KIND_OBJECT &&
        state->pending.kind == HEXED_CHOICE_NONE && hexed_pack_needs_swap(state, pile)) {
        hit->turn->noticed = true;
        hexed_choice_open(hit->turn, HEXED_CHOICE_SWAP, fallen->at);
    }
}

void effect_loot(const struct hit *hit)
{
    struct hexed_state *state = hit->turn->state;
    const int32_t item = hexed_content_loot(state->level, state->floor, &state->random);
    const bool blind = hit->turn->blind;
    hit->turn->blind = true;
    if (item != HEXED_NONE) {
        give_loot(hit, (struct pile){item, 1});
    }
    hit->turn->blind = blind;
}

void effect_give(const struct hit *hit)
{
    give_loot(hit, (struct pile){hit->amount, 1});
}

void effect_relic(const struct hit *hit)
{
    struct hexed_state *state = hit->turn->state;
    state->prizes = hexed_clamp(state->prizes + 1, 0, HEXED_RELIC_ROOM);
}

void effect_improve(const struct hit *hit)
{
    struct hexed_state *state = hit->turn->state;
    if (state->pending.kind == HEXED_CHOICE_NONE &&
        hexed_entry_of(state, state->hero.weapon)->improvements[0] != NULL) {
        hit->turn->noticed = true;
        hexed_choice_open(hit->turn, HEXED_CHOICE_SMITH, (struct point){0});
        state->pending.gratis = true;
    }
}

/* With nobody left to bring to the camp, it finds an item instead. */
void effect_free(const struct hit *hit)
{
    struct turn *turn = hit->turn;
    const int32_t person = hexed_draw_captive(turn->state);
    const bool blind = turn->blind;
    hexed_hero_achieve(turn, DEED_RESCUES, 1);
    if (person == HEXED_NONE) {
        effect_loot(hit);
        return;
    }
    const struct hexed_definition *freed = hexed_definition(turn->state, person);
    turn->blind = true;
    if (freed->story[0] != '\0') {
        hexed_report(turn, (struct game_event){HEXED_EVENT_SAID, .to = hit->blow->aim,
                                               .kind = freed->entry.id, .detail = freed->story});
    }
    hexed_report(turn, (struct game_event){HEXED_EVENT_UNLOCKED, .kind = freed->entry.id});
    turn->blind = blind;
}

void effect_gold(const struct hit *hit)
{
    hexed_hero_earn(hit->turn, hit->amount, hit->blow->move->entry.id);
}

void effect_steal(const struct hit *hit)
{
    struct hexed_enemy *thief = hit->blow->user;
    const int32_t taken = hexed_clamp(hit->amount, 0, hit->turn->state->hero.gold);
    if (hit->body != NULL) {
        return;
    }
    hit->turn->robbed |= hit->blow->source != NULL && taken > 0;
    hexed_hero_pay(hit->turn, -taken, hit->blow->move->entry.id);
    if (thief != NULL) {
        thief->purse = (int16_t)hexed_clamp(thief->purse + taken, 0, HEXED_NUMBER_LIMIT);
    }
}

void effect_candle(const struct hit *hit)
{
    hexed_hero_kindle(hit->turn, hit->amount);
}

void effect_vigour(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->vigour = hexed_clamp(hero->vigour + hit->amount, 0, HEXED_NUMBER_LIMIT);
    hexed_hit_report(hit, "vigour");
    hexed_heal(hit->turn, NULL, hit->amount);
}

void effect_ward(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->shield = hexed_clamp(hit->amount, hero->shield, HEXED_NUMBER_LIMIT);
}

void effect_reveal(const struct hit *hit)
{
    hexed_reveal(hit->turn);
    hexed_hit_report(hit, "reveal");
}

void effect_map(const struct hit *hit)
{
    hexed_reveal(hit->turn);
}

void effect_absolve(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    for (int32_t i = 0; i < hero->hex_count; i++) {
        if (!hero->hexes[i].broken) {
            hexed_hero_absolve(hit->turn, &hero->hexes[i]);
            return;
        }
    }
}

void effect_refresh(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->cooldown = hexed_clamp(hero->cooldown - hit->amount, 0, HEXED_NUMBER_LIMIT);
}

/* An item in the pack that revives is used up. */
void effect_revive(const struct hit *hit)
{
    struct hexed_state *state = hit->turn->state;
    struct hexed_hero *hero = &state->hero;
    const struct hexed_definition *source = hit->blow->move;
    int32_t slot = 0;
    if (hero->health > 0 || state->killer != HEXED_NONE) {
        return;
    }
    while (slot < hero->pack_count && hero->pack[slot] != hexed_place(state, source)) {
        slot++;
    }
    hero->health = hexed_clamp(hit->amount, 1, hexed_max_health(state));
    hexed_report(hit->turn,
                 (struct game_event){HEXED_EVENT_USED, .to = hero->at, .kind = source->entry.id});
    hexed_hit_report(&(struct hit){hit->turn, .amount = hero->health}, "revive");
    if (slot < hero->pack_count) {
        hexed_pack_spend(hit->turn, slot);
    }
}
