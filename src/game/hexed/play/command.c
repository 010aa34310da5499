#include "game/hexed/play/command.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/journey.h"
#include "game/hexed/play/price.h"
#include "game/hexed/play/round.h"
#include "game/hexed/play/verb.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"

static const struct game_refusal *check(const struct hexed_state *state,
                                        const struct game_command *command)
{
    const struct game_refusal *refusal = hexed_check(state, command);
    return refusal == NULL && hexed_verbs[command->verb].journey
               ? hexed_journey_check(state, command)
               : refusal;
}

const struct game_refusal *hexed_apply(void *state, const struct game_command *command,
                                       struct game_events *events)
{
    struct turn turn = hexed_turn(state, events);
    const bool journey = hexed_verbs[command->verb].journey;
    const struct game_refusal *refusal =
        journey ? check(state, command) : hexed_round_play(&turn, command);
    if (journey && refusal == NULL) {
        hexed_journey_walk(&turn, command);
    }
    hexed_settle_sight(&turn);
    return refusal;
}

struct hexed_price hexed_price(const void *state, const struct game_command *command)
{
    struct hexed_price price = {0};
    struct game_command action = *command;
    if (command->verb < 0 || command->verb >= HEXED_VERB_COUNT || command->verb == HEXED_CHOOSE) {
        return price;
    }
    if (hexed_verbs[command->verb].journey &&
        hexed_journey_first_action(state, command, &action) != NULL) {
        return price;
    }
    struct hexed_state trial = {0};
    struct turn turn = hexed_turn(&trial, NULL);
    hexed_state_assign(&trial, state);
    hexed_price_settle(&turn, &action, &price);
    price.total = turn.price;
    hexed_state_release(&trial);
    return price;
}

static bool offer(const struct hexed_state *state, struct game_commands *commands,
                  struct game_command command)
{
    const bool legal = check(state, &command) == NULL;
    if (legal) {
        commands_add(commands, command);
    }
    return legal;
}

/* Offers a command with each direction as one more argument. */
static void offer_directions(const struct hexed_state *state, struct game_commands *commands,
                             struct game_command command)
{
    command.count++;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        command.arguments[command.count - 1] = direction;
        offer(state, commands, command);
    }
}

void hexed_list_legal(const void *state, struct game_commands *commands)
{
    static const int32_t directed[] = {HEXED_MOVE, HEXED_STRIKE, HEXED_SHOVE, HEXED_INTERACT};
    static const int32_t bare[] = {HEXED_WAIT, HEXED_INVENTORY, HEXED_INTERACT, HEXED_EXPLORE,
                                   HEXED_DESCEND};
    const struct hexed_state *run = state;
    const int32_t options = run->pending.kind == HEXED_CHOICE_NONE ? 0 : hexed_choice(run).total;
    for (int32_t n = 1; n <= options; n++) {
        offer(run, commands, (struct game_command){HEXED_CHOOSE, 1, {n}});
    }
    for (size_t i = 0; i < COUNT_OF(directed); i++) {
        offer_directions(run, commands, (struct game_command){directed[i]});
    }
    for (size_t i = 0; i < COUNT_OF(bare); i++) {
        offer(run, commands, (struct game_command){bare[i]});
    }
    if (!offer(run, commands, (struct game_command){HEXED_ABILITY})) {
        offer_directions(run, commands, (struct game_command){HEXED_ABILITY});
    }
    for (int32_t slot = 1; slot <= run->hero.pack_count; slot++) {
        if (!offer(run, commands, (struct game_command){HEXED_USE, 1, {slot}})) {
            offer_directions(run, commands, (struct game_command){HEXED_USE, 1, {slot}});
        }
        offer(run, commands, (struct game_command){HEXED_DROP, 1, {slot}});
    }
}
