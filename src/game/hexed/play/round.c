#include "game/hexed/play/round.h"

#include "game/hexed/fight/ground.h"
#include "game/hexed/play/action.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/choose.h"
#include "game/hexed/play/enemies.h"
#include "game/hexed/play/price.h"
#include "game/hexed/play/run.h"
#include "game/hexed/play/verb.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/ghost.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/lair.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

enum { STALKER_DISTANCE = 4 };

static void begin(struct turn *turn)
{
    const struct hexed_state *state = turn->state;
    turn->stepped = DIRECTION_COUNT;
    turn->verb = HEXED_CHOOSE;
    turn->reactions = HEXED_REACTION_LIMIT;
    turn->chain = (struct trigger_chain){0};
    turn->spread_blocking = 0;
    hexed_lair_remember(turn->state);
    for (int32_t i = 0; i < state->enemy_count; i++) {
        state->enemies[i].foreseen = state->enemies[i].in_sight;
    }
}

static void pay(struct turn *turn, const struct game_command *command)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    hexed_price_settle(turn, command, NULL);
    const enum hexed_verb verb = turn->verb;
    hexed_ghost_record(hero, (struct ghost_move){verb, (enum direction)command->arguments[0]});
    hero->cooldown = hexed_clamp(hero->cooldown - turn->price, 0, HEXED_NUMBER_LIMIT);
    state->clock = hexed_clamp((int64_t)state->clock + turn->price, 0, HEXED_TOTAL_LIMIT);
    state->candle = hexed_clamp(state->candle - turn->price, 0, state->max_candle);
    hexed_report_body(
        turn, NULL,
        (struct game_event){HEXED_EVENT_ACTED, .amount = turn->price, .total = state->clock,
                            .detail = verb == HEXED_MOVE ? "step" : hexed_verbs[verb].name});
    hexed_hero_achieve(turn, DEED_FREE_ACTIONS, turn->price == 0);
}

/* With the candle out, the stalker comes: at the entry or, with the hero near that, the exit. */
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

/* Reports what has come into sight, clears away the dead, and offers what is owed. */
static void report(struct turn *turn)
{
    hexed_look(turn);
    hexed_enemy_sweep(turn);
    /* The enemies act before a swap is answered, and may cost the hero a thing from the pack. */
    const bool needless =
        turn->state->pending.kind == HEXED_CHOICE_SWAP && !hexed_choice_can_swap(turn->state);
    if (hexed_is_over(turn->state) || needless) {
        hexed_choice_close(turn->state);
    }
    if (!hexed_is_over(turn->state)) {
        hexed_choice_offer_relics(turn);
    }
}

static bool takes_exit(const struct hexed_state *state, const struct game_command *command)
{
    return hexed_price_verb(state, command) == HEXED_MOVE &&
           point_equal(point_step(state->hero.at, (enum direction)command->arguments[0]),
                       state->exit);
}

const struct game_refusal *hexed_round_play(struct turn *turn, const struct game_command *command)
{
    const struct hexed_state *state = turn->state;
    const struct game_refusal *refusal = hexed_check(state, command);
    if (refusal != NULL) {
        return refusal;
    }
    begin(turn);
    if (command->verb == HEXED_CHOOSE) {
        hexed_choose(turn, command->arguments[0]);
    } else if (takes_exit(state, command)) {
        pay(turn, command);
        hexed_run_descend(turn);
    } else {
        pay(turn, command);
        hexed_action_perform(turn, command);
        hexed_look(turn);
        check_candle(turn);
        hexed_enemies_act(turn);
        hexed_ground_age(turn);
        hexed_object_age(turn);
    }
    report(turn);
    return NULL;
}

void hexed_round_idle(struct turn *turn, int32_t price)
{
    begin(turn);
    turn->price = price;
    hexed_enemies_act(turn);
}
