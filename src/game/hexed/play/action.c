/* One action of the hero's: it is paid for, it happens, and then the world spends the same time. */
#include "game/hexed/play/action.h"
#include "game/hexed/play/choice.h"
#include "game/hexed/play/enemy.h"
#include "game/hexed/play/ground.h"
#include "game/hexed/play/hero.h"
#include "game/hexed/play/object.h"
#include "game/hexed/play/run.h"

enum { REACTION_LIMIT = 200, STALKER_DISTANCE = 4 };

static void strike(struct turn *turn, const struct game_command *command)
{
    const struct hexed_state *state = turn->state;
    const struct blow blow = hexed_hero_blow(state, hexed_definition(state, state->hero.weapon),
                                             (enum direction)command->arguments[0]);
    hexed_perform(turn, &blow);
}

static void step(struct turn *turn, const struct game_command *command)
{
    const struct hexed_state *state = turn->state;
    const struct point from = state->hero.at;
    turn->stepped = (enum direction)command->arguments[0];
    const struct point to = point_step(from, turn->stepped);
    struct hexed_enemy *passed = hexed_enemy_at(state, to);
    if (passed != NULL) {
        hexed_swap(turn, NULL, passed, HEXED_EVENT_MOVED);
    } else {
        hexed_move_body(turn, NULL, to, HEXED_EVENT_MOVED, false);
    }
    if (hexed_trait(state, TRAIT_TRAIL) > 0 && state->level->tuning.trail != HEXED_NONE) {
        hexed_ground_cover(turn, from, state->level->tuning.trail);
    }
}

static void interact(struct turn *turn, const struct game_command *command)
{
    struct point cell;
    if (hexed_interaction(turn->state, command, &cell) == NULL) {
        hexed_object_use(turn, cell);
    }
}

static void shove(struct turn *turn, const struct game_command *command)
{
    const struct hexed_state *state = turn->state;
    const enum direction direction = (enum direction)command->arguments[0];
    const struct blow blow = {.from = state->hero.at, .aim = point_step(state->hero.at, direction)};
    const int32_t distance = hexed_clamp(1 + hexed_trait(state, TRAIT_THROW), 1, HEXED_RANGE_LIMIT);
    hexed_report_body(turn, NULL,
                      (struct game_event){HEXED_EVENT_ATTACKED, .to = blow.aim, .detail = "shove"});
    hexed_throw(turn, hexed_enemy_at(state, blow.aim), &blow, direction, distance, false);
}

static void unleash(struct turn *turn, int32_t move, int32_t direction)
{
    const struct hexed_definition *definition = hexed_definition(turn->state, move);
    const struct blow blow = hexed_hero_blow(turn->state, definition, (enum direction)direction);
    hexed_report(
        turn, (struct game_event){HEXED_EVENT_USED, .to = blow.from, .kind = definition->entry.id});
    hexed_perform(turn, &blow);
}

static void use(struct turn *turn, const struct game_command *command)
{
    struct hexed_hero *hero = &turn->state->hero;
    const int32_t slot = command->arguments[0] - 1;
    const int16_t item = hero->pack[slot];
    const struct hexed_entry *entry = &hexed_definition(turn->state, item)->entry;
    if (entry->weapon) {
        hero->pack[slot] = hero->weapon;
        hero->weapon = item;
        hexed_report(turn, (struct game_event){HEXED_EVENT_WIELDED, .kind = entry->id});
        hexed_hero_refresh(turn);
        return;
    }
    hexed_pack_remove(turn, slot);
    unleash(turn, item, command->count > 1 ? command->arguments[1] : DIRECTION_UP);
    hexed_hero_achieve(turn, DEED_ITEMS_USED, 1);
}

static void drop(struct turn *turn, const struct game_command *command)
{
    hexed_pack_drop(turn, command->arguments[0] - 1);
}

static void use_ability(struct turn *turn, const struct game_command *command)
{
    struct hexed_hero *hero = &turn->state->hero;
    hero->cooldown = hexed_definition(turn->state, hero->active)->cooldown;
    unleash(turn, hero->active, command->count > 0 ? command->arguments[0] : DIRECTION_UP);
}

static const struct {
    const char *name;
    void (*perform)(struct turn *turn, const struct game_command *command);
} actions[] = {
    [HEXED_MOVE] = {"step", step},
    [HEXED_WAIT] = {"wait", NULL},
    [HEXED_INVENTORY] = {"inventory", NULL},
    [HEXED_INTERACT] = {"interact", interact},
    [HEXED_STRIKE] = {"strike", strike},
    [HEXED_SHOVE] = {"shove", shove},
    [HEXED_USE] = {"use", use},
    [HEXED_DROP] = {"drop", drop},
    [HEXED_ABILITY] = {"ability", use_ability},
};

/* A delay is paid off at once. A hurry lasts until it has all been used. */
static void pay(struct turn *turn, const struct game_command *command, const char *name)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    const int32_t plain =
        hexed_clamp(hexed_price_plain(state, command, NULL), 1, HEXED_PRICE_LIMIT);
    turn->price = hexed_clamp(plain + hero->surcharge, 1, HEXED_PRICE_LIMIT);
    hero->surcharge = hero->surcharge > 0 ? 0 : hero->surcharge + plain - turn->price;
    hero->cooldown = hexed_clamp(hero->cooldown - turn->price, 0, HEXED_NUMBER_LIMIT);
    state->clock = hexed_clamp((int64_t)state->clock + turn->price, 0, HEXED_TOTAL_LIMIT);
    state->candle = hexed_clamp(state->candle - turn->price, 0, state->max_candle);
    hexed_report_body(turn, NULL,
                      (struct game_event){HEXED_EVENT_ACTED, .amount = turn->price,
                                          .total = state->clock, .detail = name});
}

static void check_candle(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    const int32_t stalker = state->level->tuning.stalker;
    if (state->max_candle == 0 || state->candle > 0 || state->stalked) {
        return;
    }
    state->stalked = true;
    turn->noticed = true;
    hexed_report(turn, (struct game_event){HEXED_EVENT_CANDLE});
    const bool crowded = point_distance(state->hero.at, state->entry) < STALKER_DISTANCE;
    if (stalker != HEXED_NONE) {
        hexed_enemy_spawn(turn, stalker, crowded && !state->stripped ? state->exit : state->entry,
                          NULL);
    }
}

static void take_time(struct turn *turn, const struct game_command *command)
{
    struct hexed_state *state = turn->state;
    const struct point ahead = point_step(state->hero.at, (enum direction)command->arguments[0]);
    const bool strikes = command->verb == HEXED_MOVE && hexed_has_foe(state, ahead);
    const int32_t verb = strikes ? HEXED_STRIKE : command->verb;
    pay(turn, command, actions[verb].name);
    if (verb == HEXED_MOVE && point_equal(ahead, state->exit)) {
        hexed_run_descend(turn);
        return;
    }
    if (actions[verb].perform != NULL) {
        actions[verb].perform(turn, command);
    }
    state->hero.waited = verb == HEXED_WAIT;
    hexed_look(turn);
    check_candle(turn);
    hexed_enemies_act(turn);
    hexed_ground_age(turn);
}

void hexed_act(struct turn *turn, const struct game_command *command)
{
    struct hexed_state *state = turn->state;
    turn->stepped = DIRECTION_COUNT;
    turn->reactions = REACTION_LIMIT;
    turn->spread_blocking = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        state->enemies[i].foreseen = state->enemies[i].in_sight;
    }
    if (command->verb == HEXED_CHOOSE) {
        hexed_choice_take(turn, command->arguments[0]);
    } else {
        take_time(turn, command);
    }
    hexed_look(turn);
    hexed_enemies_sweep(turn);
    if (hexed_is_over(state)) {
        hexed_choice_close(state);
    }
}

const struct game_refusal *hexed_apply(void *state, const struct game_command *command,
                                       struct game_events *events)
{
    const struct game_refusal *refusal = hexed_check(state, command);
    struct turn turn = {.state = state, .events = events};
    if (refusal != NULL) {
        return refusal;
    }
    if (command->verb >= HEXED_TRAVEL) {
        hexed_journey_walk(&turn, command);
    } else {
        hexed_act(&turn, command);
    }
    hexed_settle_sight(&turn);
    return NULL;
}
