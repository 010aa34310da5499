#include "game/hexed/play/action.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/fight/motion.h"
#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/touch.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/play/check.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"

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
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_STEP, .behind = from});
}

static void linger(struct turn *turn, const struct game_command *command)
{
    (void)command;
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_WAIT});
}

static void interact(struct turn *turn, const struct game_command *command)
{
    struct point cell;
    if (hexed_interaction(turn->state, command, &cell) == NULL) {
        hexed_touch(turn, cell);
    }
}

static void shove(struct turn *turn, const struct game_command *command)
{
    const struct hexed_state *state = turn->state;
    const enum direction direction = (enum direction)command->arguments[0];
    const struct blow blow = {.from = state->hero.at, .aim = point_step(state->hero.at, direction)};
    const int32_t distance = hexed_modify(state, TRAIT_THROW, 1);
    hexed_report_body(turn, NULL,
                      (struct game_event){HEXED_EVENT_ATTACKED, .to = blow.aim, .detail = "shove"});
    struct hexed_enemy *enemy = hexed_enemy_at(state, blow.aim);
    hexed_throw(turn, enemy, &blow, direction, distance, false);
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_SHOVE, &enemy, 1});
}

static void unleash(struct turn *turn, int32_t move, int32_t direction)
{
    const struct hexed_definition *definition = hexed_definition(turn->state, move);
    const struct blow blow = hexed_hero_blow(turn->state, definition, (enum direction)direction);
    hexed_report(
        turn, (struct game_event){HEXED_EVENT_USED, .to = blow.from, .kind = definition->entry.id});
    hexed_perform(turn, &blow);
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_USE});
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
    hexed_pack_spend(turn, slot);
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
    hero->cooldown = hexed_definition(turn->state, hero->active)->entry.cooldown;
    unleash(turn, hero->active, command->count > 0 ? command->arguments[0] : DIRECTION_UP);
}

void hexed_action_perform(struct turn *turn, const struct game_command *command)
{
    static void (*const actions[HEXED_VERB_COUNT])(struct turn *, const struct game_command *) = {
        [HEXED_MOVE] = step,     [HEXED_WAIT] = linger,         [HEXED_INTERACT] = interact,
        [HEXED_STRIKE] = strike, [HEXED_SHOVE] = shove,         [HEXED_USE] = use,
        [HEXED_DROP] = drop,     [HEXED_ABILITY] = use_ability,
    };
    const enum hexed_verb verb = turn->verb;
    if (actions[verb] != NULL) {
        actions[verb](turn, command);
    }
    hexed_trigger(turn, NULL, (struct occasion){MOMENT_ACT});
    hexed_trigger_time(turn, NULL);
    turn->state->hero.waited = verb == HEXED_WAIT;
}
