#include "game/hexed/fight/effect.h"

#include "game/hexed/content/behaviour.h"
#include "game/hexed/fight/ground.h"
#include "game/hexed/fight/motion.h"
#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/fight/wound.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

static void report_affected(const struct hit *hit, const char *what)
{
    hexed_report_body(
        hit->turn, hit->body,
        (struct game_event){HEXED_EVENT_AFFECTED, .amount = hit->amount, .detail = what});
}

/* Whether a living body does the blow. Terrain and objects cannot leap, feed or perish. */
static bool has_user(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    return (blow->user != NULL || blow->source == NULL) &&
           hexed_body_lives(hit->turn->state, blow->user);
}

static void do_damage(const struct hit *hit)
{
    hexed_wound(hit->turn, hit->body, hit->blow, hit->amount);
}

/* Along the blow where it has a direction, else outwards. A trigger has no shape of its own. */
static enum direction away(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    const bool shapeless = blow->firing != NULL && !blow->strike;
    const enum hexed_shape shape = shapeless ? SHAPE_SELF : blow->move->shape;
    const struct point cell = hexed_body_cell(hit->turn->state, hit->body);
    if (shape == SHAPE_BLAST || shape == SHAPE_CROSS) {
        return hexed_heading(point_equal(blow->aim, cell) ? blow->from : blow->aim, cell);
    }
    return hexed_heading(blow->from, shape == SHAPE_ARC ? blow->aim : cell);
}

static void do_push(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, away(hit), hit->amount, false);
}

static void do_pull(const struct hit *hit)
{
    hexed_throw(hit->turn, hit->body, hit->blow, direction_opposite(away(hit)), hit->amount, true);
}

static void do_swap(const struct hit *hit)
{
    if (has_user(hit) && hit->body != hit->blow->user &&
        !hexed_has_quirk(hit->turn->state, hit->body, QUIRK_HEAVY)) {
        hexed_swap(hit->turn, hit->blow->user, hit->body, HEXED_EVENT_THROWN);
    }
}

static void do_drain(const struct hit *hit)
{
    if (hit->body == NULL) {
        hit->turn->drained |= hit->blow->source != NULL && hit->turn->state->candle > 0;
        hexed_hero_kindle(hit->turn, -hit->amount);
    } else if (!hexed_has_quirk(hit->turn->state, hit->body, QUIRK_IMMORTAL)) {
        hexed_enemy_spend(hit->turn, hit->body, hit->amount, "drain");
    }
}

static void do_delay(const struct hit *hit)
{
    const bool underfoot = hit->body == NULL && hit->blow->move->entry.kind == HEXED_KIND_TERRAIN;
    hexed_surcharge(hit->turn, hit->body,
                    underfoot ? hexed_modify(hit->turn->state, TRAIT_SUREFOOT, hit->amount)
                              : hit->amount);
}

static void do_hurry(const struct hit *hit)
{
    hexed_surcharge(hit->turn, hit->body, -hit->amount);
}

static void do_heal(const struct hit *hit)
{
    hexed_heal(hit->turn, hit->body, hit->amount);
}

static void do_shield(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    if (hit->body == NULL) {
        hero->shield = hexed_clamp(hero->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    } else {
        hit->body->shield =
            (int16_t)hexed_clamp(hit->body->shield + hit->amount, 0, HEXED_NUMBER_LIMIT);
    }
    report_affected(hit, "shield");
}

static void do_sleep(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->body;
    if (enemy != NULL && !hexed_has_quirk(hit->turn->state, enemy, QUIRK_BOSS | QUIRK_IMMORTAL)) {
        hexed_enemy_spend(hit->turn, enemy, enemy->bank, "rest");
        enemy->awake = false;
        enemy->intent = INTENT_REST;
        enemy->slumber = (int16_t)hit->amount;
        report_affected(hit, "sleep");
    }
}

static void do_steal(const struct hit *hit)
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

static void do_feed(const struct hit *hit)
{
    if (has_user(hit)) {
        hexed_heal(hit->turn, hit->blow->user, hit->amount);
    }
}

/* A weapon lunges only at somebody, or it would be a cheap way to run. */
static void do_leap(const struct hit *hit)
{
    const struct blow *blow = hit->blow;
    if (has_user(hit) && (!blow->strike || hit->targets->count > 0)) {
        hexed_leap(hit->turn, blow, hexed_heading(blow->from, blow->aim), hit->targets->area.count);
    }
}

static void do_retreat(const struct hit *hit)
{
    if (has_user(hit)) {
        hexed_leap(hit->turn, hit->blow, hexed_heading(hit->blow->aim, hit->blow->from),
                   hit->amount);
    }
}

static void do_summon(const struct hit *hit)
{
    hexed_enemy_spawn(hit->turn, hit->amount, hit->blow->from, hit->blow->user);
}

static void do_become(const struct hit *hit)
{
    struct hexed_enemy *enemy = hit->blow->user;
    if (enemy != NULL && enemy->health > 0 &&
        !hexed_is_barred(hit->turn->state, enemy->at, BAR_SOLID)) {
        hexed_enemy_shape(hit->turn->state, enemy, hit->amount);
        hexed_report_body(
            hit->turn, enemy,
            (struct game_event){HEXED_EVENT_SPAWNED, .source = hit->blow->source->entry.id});
    }
}

static void do_perish(const struct hit *hit)
{
    if (hit->blow->user != NULL && has_user(hit)) {
        hexed_kill(hit->turn, hit->blow->user, hit->blow, true);
    }
}

static void do_noise(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health > 0 && enemy->slumber == 0 &&
            point_distance(enemy->at, hit->blow->from) <= hit->amount) {
            hexed_enemy_wake(hit->turn, enemy);
        }
    }
}

static void do_switch(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        const int32_t switched = hexed_definition(state, state->terrain.cells[i])->switched;
        if (switched != HEXED_NONE) {
            hexed_ground_change(hit->turn, grid_point(&state->terrain, i), switched);
        }
    }
}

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

static void do_loot(const struct hit *hit)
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

static void do_gold(const struct hit *hit)
{
    hexed_hero_earn(hit->turn, hit->amount, hit->blow->move->entry.id);
}

static void do_candle(const struct hit *hit)
{
    hexed_hero_kindle(hit->turn, hit->amount);
}

static void do_vigour(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->vigour = hexed_clamp(hero->vigour + hit->amount, 0, HEXED_NUMBER_LIMIT);
    report_affected(hit, "vigour");
    hexed_heal(hit->turn, NULL, hit->amount);
}

static void do_reveal(const struct hit *hit)
{
    hexed_reveal(hit->turn);
    report_affected(hit, "reveal");
}

static void do_absolve(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    for (int32_t i = 0; i < hero->hex_count; i++) {
        if (!hero->hexes[i].broken) {
            hexed_hero_absolve(hit->turn, &hero->hexes[i]);
            return;
        }
    }
}

static void do_break(const struct hit *hit)
{
    /* A trigger hurts only those that it is aimed at, and not the ground under them. */
    if (hit->blow->firing == NULL) {
        hexed_ground_hit(hit->turn, hit->cell, hit->blow);
    }
}

static void do_terrain(const struct hit *hit)
{
    hexed_ground_cover(hit->turn, hit->cell, hit->amount);
}

static void do_trail(const struct hit *hit)
{
    const int32_t trail = hit->turn->state->level->tuning.trail;
    if (trail != HEXED_NONE) {
        hexed_ground_cover(hit->turn, hit->cell, trail);
    }
}

/* It fills a bank no further than the dearest action. The protocol calls a gain a negative cost. */
static void do_deposit(const struct hit *hit)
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

static void do_reel(const struct hit *hit)
{
    const struct hexed_definition *action =
        hit->body == NULL ? NULL : hexed_enemy_action(hit->turn->state, hit->body);
    if (action != NULL && action->harmful && !hit->body->beaten &&
        !hexed_has_quirk(hit->turn->state, hit->body, QUIRK_IMMORTAL)) {
        hexed_reel(hit->turn, hit->body);
    }
}

static void do_ward(const struct hit *hit)
{
    struct hexed_hero *hero = &hit->turn->state->hero;
    hero->shield = hexed_clamp(hit->amount, hero->shield, HEXED_NUMBER_LIMIT);
}

static void do_map(const struct hit *hit)
{
    hexed_reveal(hit->turn);
}

static void do_action(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    const struct hexed_definition *action = hexed_definition(state, hit->amount);
    struct hexed_enemy *user = hit->blow->user;
    struct blow blow;
    if (user == NULL) {
        blow = hexed_hero_blow(state, action, hexed_heading(hit->blow->from, hit->blow->aim));
    } else {
        blow = hexed_enemy_blow(state, user, action);
        blow.aim = point_step(user->at, hexed_heading(user->at, state->hero.at));
    }
    hexed_react(hit->turn, &blow);
}

static void do_charge(const struct hit *hit)
{
    int16_t *charge = &hit->blow->firing->counts->of[COUNTER_CHARGE];
    *charge = (int16_t)hexed_clamp(*charge + hit->amount, 0, TRIGGER_AMOUNT_LIMIT);
}

static void do_discharge(const struct hit *hit)
{
    hit->blow->firing->counts->of[COUNTER_CHARGE] = 0;
}

static void reprice(const struct firing *firing, int32_t change)
{
    struct occasion *occasion = firing->occasion;
    const int32_t price = hexed_clamp(occasion->amount + change, 0, HEXED_PRICE_LIMIT);
    occasion->amount += hexed_bill_add(occasion->bill, firing->source, price - occasion->amount);
}

static void do_discount(const struct hit *hit)
{
    reprice(hit->blow->firing, -hit->amount);
}

static void do_markup(const struct hit *hit)
{
    reprice(hit->blow->firing, hit->amount);
}

static void do_boost(const struct hit *hit)
{
    hit->blow->firing->occasion->amount += hit->amount;
}

static void do_soften(const struct hit *hit)
{
    struct occasion *occasion = hit->blow->firing->occasion;
    occasion->amount = hexed_clamp(occasion->amount - hit->amount, 0, INT32_MAX);
}

/* An item in the pack that revives is used up. */
static void do_revive(const struct hit *hit)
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
    report_affected(&(struct hit){hit->turn, .amount = hero->health}, "revive");
    if (slot < hero->pack_count) {
        hexed_pack_spend(hit->turn, slot);
    }
}

const struct hexed_effect hexed_effects[] = {
    [EFFECT_DAMAGE] = {{"damage", GAME_TEXT("%s damage"), TRIGGER_NUMBER, GIVES_WORLD, "other",
                        true},
                       do_damage,
                       do_break},
    [EFFECT_BURN] = {{"burn", GAME_TEXT("%s fire damage"), TRIGGER_NUMBER, GIVES_WORLD, "other",
                      true},
                     do_damage,
                     do_break,
                     .fiery = true},
    [EFFECT_HURRY] = {{"hurry", GAME_TEXT("%s AP of haste"), TRIGGER_NUMBER, GIVES_WORLD, "self"},
                      do_hurry},
    [EFFECT_HEAL] = {{"heal", GAME_TEXT("heal %s"), TRIGGER_NUMBER, GIVES_WORLD, "self"}, do_heal},
    [EFFECT_SHIELD] = {{"shield", GAME_TEXT("a shield of %s"), TRIGGER_NUMBER, GIVES_WORLD, "self"},
                       do_shield},
    [EFFECT_TERRAIN] = {{"terrain", GAME_TEXT("lay terrain: %s"), TRIGGER_ID, GIVES_WORLD, "other",
                         true, .kind = HEXED_KIND_TERRAIN},
                        .on_cell = do_terrain},
    [EFFECT_LEAP] = {{"leap", GAME_TEXT("leap"), TRIGGER_BARE, GIVES_MOVE}, .once = do_leap},
    [EFFECT_LOOT] = {{"loot", GAME_TEXT("find an item"), TRIGGER_BARE, GIVES_WORLD},
                     .once = do_loot},
    [EFFECT_GOLD] = {{"gold", GAME_TEXT("gain %s gold"), TRIGGER_NUMBER, GIVES_WORLD},
                     .once = do_gold},
    [EFFECT_CANDLE] = {{"candle", GAME_TEXT("%s AP more candle"), TRIGGER_NUMBER, GIVES_WORLD},
                       .once = do_candle},
    [EFFECT_VIGOUR] = {{"vigour", GAME_TEXT("%s more full health"), TRIGGER_NUMBER, GIVES_WORLD},
                       .once = do_vigour},
    [EFFECT_REVEAL] = {{"reveal", GAME_TEXT("reveal the floor"), TRIGGER_BARE, GIVES_WORLD},
                       .once = do_reveal},
    [EFFECT_ABSOLVE] = {{"absolve", GAME_TEXT("break a curse"), TRIGGER_BARE, GIVES_WORLD},
                        .once = do_absolve},
    [EFFECT_DELAY] = {{"delay", GAME_TEXT("delay by %s AP"), TRIGGER_NUMBER, GIVES_WORLD, "other",
                       true},
                      do_delay},
    [EFFECT_NOISE] = {{"noise", GAME_TEXT("wake sleepers within %s"), TRIGGER_NUMBER, GIVES_WORLD},
                      .once = do_noise},
    {{"push", GAME_TEXT("push by %s"), TRIGGER_NUMBER, GIVES_WORLD, "other", true}, do_push},
    {{"pull", GAME_TEXT("pull by %s"), TRIGGER_NUMBER, GIVES_WORLD, "other", true}, do_pull},
    {{"swap", GAME_TEXT("change places"), TRIGGER_BARE, GIVES_WORLD, "other", true}, do_swap},
    {{"drain", GAME_TEXT("drain %s AP"), TRIGGER_NUMBER, GIVES_WORLD, "other", true}, do_drain},
    {{"deposit", GAME_TEXT("add %s AP to the bank"), TRIGGER_NUMBER, GIVES_WORLD, "self"},
     do_deposit},
    {{"reel", GAME_TEXT("cancel the attack"), TRIGGER_BARE, GIVES_WORLD, "other"}, do_reel},
    {{"sleep", GAME_TEXT("sleep for %s AP"), TRIGGER_NUMBER, GIVES_WORLD, "other"}, do_sleep},
    {{"steal", GAME_TEXT("steal %s gold"), TRIGGER_NUMBER, GIVES_WORLD, "other", true}, do_steal},
    {{"feed", GAME_TEXT("feed for %s health"), TRIGGER_NUMBER, GIVES_WORLD, "other"}, do_feed},
    {{"trail", GAME_TEXT("leave a trail"), TRIGGER_BARE, GIVES_WORLD, "other", true},
     .on_cell = do_trail},
    {{"retreat", GAME_TEXT("fall back by %s"), TRIGGER_NUMBER, GIVES_WORLD}, .once = do_retreat},
    {{"summon", GAME_TEXT("summon: %s"), TRIGGER_ID, GIVES_WORLD, .kind = HEXED_KIND_ENEMY},
     .once = do_summon},
    {{"become", GAME_TEXT("turn into: %s"), TRIGGER_ID, GIVES_WORLD | GIVES_ENEMY,
      .kind = HEXED_KIND_ENEMY},
     .once = do_become},
    {{"perish", GAME_TEXT("perish"), TRIGGER_BARE, GIVES_WORLD | GIVES_ENEMY}, .once = do_perish},
    {{"switch", GAME_TEXT("work the gates"), TRIGGER_BARE, GIVES_WORLD}, .once = do_switch},
    {{"ward", GAME_TEXT("top your shield up to %s"), TRIGGER_NUMBER, GIVES_WORLD}, .once = do_ward},
    {{"map", GAME_TEXT("know the floor"), TRIGGER_BARE, GIVES_WORLD}, .once = do_map},
    {{"do", GAME_TEXT("do at once: %s"), TRIGGER_ID, GIVES_WORLD | GIVES_TRIGGER,
      .kind = HEXED_KIND_ACTION},
     .once = do_action},
    {{"charge", GAME_TEXT("add %s to the charge"), TRIGGER_NUMBER, GIVES_TRIGGER},
     .once = do_charge},
    {{"discharge", GAME_TEXT("empty the charge"), TRIGGER_BARE, GIVES_TRIGGER},
     .once = do_discharge},
    {{"discount", GAME_TEXT("%s AP cheaper"), TRIGGER_NUMBER, GIVES_PAY}, .once = do_discount},
    {{"markup", GAME_TEXT("%s AP dearer"), TRIGGER_NUMBER, GIVES_PAY}, .once = do_markup},
    {{"boost", GAME_TEXT("%s more damage"), TRIGGER_NUMBER, GIVES_HIT}, .once = do_boost},
    {{"soften", GAME_TEXT("%s less damage"), TRIGGER_NUMBER, GIVES_THREAT}, .once = do_soften},
    {{"revive", GAME_TEXT("rise again with %s health"), TRIGGER_NUMBER, GIVES_DEATH | GIVES_HERO},
     .once = do_revive},
    {{0}},
};

const struct trigger_grammar hexed_grammar = {
    .moments = TRIGGER_TABLE(hexed_moments),
    .conditions = TRIGGER_TABLE(hexed_conditions),
    .effects = TRIGGER_TABLE(hexed_effects),
    .targets = TRIGGER_TABLE(hexed_targets),
    .quantities = TRIGGER_TABLE(hexed_quantities),
    .implied = "do",
    .find = hexed_behaviour_find,
    .name = hexed_behaviour_name,
};
