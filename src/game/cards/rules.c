/* The table of Cards. */
#include "game/cards/bots/bots.h"
#include "game/cards/bots/planner.h"
#include "game/cards/check/appraiser.h"
#include "game/cards/describe.h"
#include "game/cards/drawing/drawing.h"
#include "game/cards/level/fingerprint.h"
#include "game/cards/level/keys.h"
#include "game/cards/play/fresh.h"
#include "game/cards/play/step.h"
#include "game/cards/referee.h"
#include "game/cards/run/profile.h"
#include "game/cards/run/shop.h"
#include "game/cards/save.h"
#include "game/memory.h"

#include <stdlib.h>

static const struct game_verb verbs[] = {
    [CARDS_MOVE] = {"move", "DIR", GAME_TEXT("Take the card on that side."), "m"},
    [CARDS_HINT] = {"hint", "", GAME_TEXT("Show a good move. The game then sets no record."),
                    .lasting = true},
    [CARDS_USE] = {"use", "[DIR]",
                   GAME_TEXT("Use the hero's ability, to that side if it is aimed.")},
    [CARDS_CHOOSE] = {"choose", "N", GAME_TEXT("Pick that entry in a shop.")},
    {0},
};

static const struct game_event_type event_types[] = {
    [CARDS_TAKEN] = {"removed", .id = "id", .to = "at", .amount = "value", .kind = "kind"},
    [CARDS_MOVED] = {"moved", .id = "id", .from = "from", .to = "to"},
    [CARDS_DEALT] = {"spawned", .id = "id", .to = "at", .amount = "value", .kind = "kind"},
    [CARDS_HEALED] = {"healed", .amount = "amount", .total = "health", .kind = "by"},
    [CARDS_HURT] = {"hurt", .amount = "amount", .total = "health", .kind = "by"},
    [CARDS_HARDER] = {"harder", .total = "difficulty"},
    [CARDS_CUT] = {"cut", .amount = "amount", .total = "blade"},
    [CARDS_BLOCKED] = {"blocked", .amount = "amount", .total = "shields"},
    [CARDS_ARMED] = {"armed", .total = "blade"},
    [CARDS_SHIELDED] = {"shielded", .total = "shields"},
    [CARDS_POISONED] = {"poisoned", .total = "poison"},
    [CARDS_CURED] = {"cured"},
    [CARDS_PAID] = {"paid", .amount = "amount", .total = "coins"},
    [CARDS_OPENED] = {"opened", .to = "at", .amount = "value", .kind = "kind"},
    [CARDS_EXPLODED] = {"exploded", .id = "id", .to = "at", .amount = "value"},
    [CARDS_TURNED] = {"changed", .id = "id", .to = "at", .amount = "value", .kind = "kind"},
    [CARDS_HINTED] = {"hinted", .detail = "direction"},
    [CARDS_FIRED] = {"fired", .id = "id", .to = "at", .kind = "kind", .detail = "role"},
    [CARDS_STRUCK] = {"struck", .id = "id", .from = "from", .to = "at", .kind = "kind"},
    [CARDS_HIT] = {"hit", .id = "id", .to = "at", .amount = "amount", .total = "value",
                   .kind = "kind"},
    [CARDS_SLAIN] = {"slain", .id = "id", .to = "at", .kind = "kind"},
    [CARDS_GREW] = {"grew", .id = "id", .to = "at", .amount = "amount", .total = "value",
                    .kind = "kind"},
    [CARDS_SHIFTED] = {"shifted", .id = "id", .from = "from", .to = "to", .kind = "kind"},
    [CARDS_AIMED] = {"aimed", .to = "at", .amount = "amount"},
    [CARDS_LANDED] = {"landed", .to = "at", .amount = "amount"},
    [CARDS_BROKE] = {"broke"},
    [CARDS_SPENT] = {"spent", .amount = "amount", .total = "coins"},
    [CARDS_CHARGED] = {"charged", .amount = "needed", .total = "charge"},
    [CARDS_USED] = {"used", .kind = "hero"},
    [CARDS_DOUBLED] = {"doubled", .amount = "value"},
    [CARDS_TOUGHENED] = {"toughened", .amount = "amount", .total = "max_health"},
    [CARDS_BOSS_CAME] = {"boss_came", .id = "id", .to = "at", .amount = "value", .kind = "kind"},
    [CARDS_BOSS_BEATEN] = {"boss_beaten", .id = "id", .to = "at", .kind = "kind"},
    [CARDS_ACT_BEGAN] = {"act_began", .total = "act", .kind = "kind"},
    [CARDS_SHOP_OPENED] = {"shop_opened"},
    [CARDS_SHOP_LEFT] = {"shop_left"},
    [CARDS_GAINED] = {"gained", .kind = "relic"},
    [CARDS_ADDED] = {"added", .amount = "value", .kind = "kind"},
    [CARDS_DISCARDED] = {"discarded", .amount = "value", .kind = "kind"},
    [CARDS_SHUFFLED] = {"shuffled", .total = "cards"},
    [CARDS_ADVISED] = {"advised", .amount = "number", .kind = "verb", .detail = "direction"},
};

static void *create(const void *level, uint32_t seed, const struct profile *profile)
{
    struct game *game = memory_allocate(1, sizeof *game);
    cards_start(game, level, seed, profile);
    return game;
}

static void *copy(const void *state)
{
    return memory_copy(state, 1, sizeof(struct game));
}

static void give_hint(struct game *game, struct game_events *events)
{
    game->assisted = true;
    const struct game_command advice = cards_plan(game);
    const int32_t argument = advice.arguments[0];
    if (advice.verb == CARDS_MOVE) {
        game->hint = (enum direction)argument;
        events_add(events, (struct game_event){CARDS_HINTED, .detail = direction_names[game->hint],
                                               .secret = true});
        return;
    }
    const bool is_choice = advice.verb == CARDS_CHOOSE;
    game->parts.has_advice = true;
    game->parts.advice = advice;
    events_add(events, (struct game_event){CARDS_ADVISED, .amount = is_choice ? argument : 0,
                                           .kind = verbs[advice.verb].name,
                                           .detail = is_choice || advice.count == 0
                                                         ? NULL
                                                         : direction_names[argument],
                                           .secret = true});
}

static const struct game_refusal *use(struct game *game, const struct game_command *command,
                                      struct game_events *events)
{
    static const struct game_refusal none = {"no_ability", GAME_TEXT("You have no ability here.")};
    static const struct game_refusal early = {"not_ready",
                                              GAME_TEXT("Your ability is not charged yet.")};
    static const struct game_refusal aimed = {"needs_direction",
                                              GAME_TEXT("Your ability needs a direction.")};
    static const struct game_refusal plain = {"no_direction",
                                              GAME_TEXT("Your ability takes no direction.")};
    static const struct game_refusal vain = {"no_effect",
                                             GAME_TEXT("Your ability would do nothing there.")};
    const enum direction way = (enum direction)(command->count > 0 ? command->arguments[0] : 0);
    struct game tried;
    if (!cards_is_ready(game)) {
        return game->hero->seen.charge == 0 ? &none : &early;
    }
    if ((command->count > 0) != game->hero->seen.is_aimed) {
        return command->count == 0 ? &aimed : &plain;
    }
    return cards_try_use(game, way, &tried) && cards_use(game, way, events) ? NULL : &vain;
}

static const struct game_refusal *apply(void *state, const struct game_command *command,
                                        struct game_events *events)
{
    static const struct game_refusal edge = {"blocked",
                                             GAME_TEXT("There is no card on that side.")};
    static const struct game_refusal wall = {"blocked", GAME_TEXT("That card cannot be taken.")};
    static const struct game_refusal shopping = {"choice_pending",
                                                 GAME_TEXT("Leave the shop first.")};
    struct game *game = state;
    if (command->verb == CARDS_HINT) {
        give_hint(game, events);
        return NULL;
    }
    if (command->verb == CARDS_CHOOSE) {
        return cards_shop_choose(game, command->arguments[0], events);
    }
    if (game->parts.run.phase != CARDS_ON_BOARD) {
        return &shopping;
    }
    if (command->verb == CARDS_USE) {
        return use(game, command, events);
    }
    const enum direction way = (enum direction)command->arguments[0];
    if (cards_step(game, way, events)) {
        return NULL;
    }
    return game_beside(game, game->player, way) < 0 ? &edge : &wall;
}

/* Without `hint`: a program that picks from this list should not lose its record by it. */
static void list_legal(const void *state, struct game_commands *commands)
{
    const struct game *game = state;
    struct cards_option option;
    for (int32_t number = 1; cards_option(game, number, &option); number++) {
        if (option.refusal == NULL) {
            commands_add(commands, (struct game_command){CARDS_CHOOSE, 1, {number}});
        }
    }
    if (game->parts.run.phase != CARDS_ON_BOARD) {
        return;
    }
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (game_target(game, way) >= 0) {
            commands_add(commands, (struct game_command){CARDS_MOVE, 1, {(int32_t)way}});
        }
    }
    const bool is_aimed = game->hero->seen.is_aimed;
    for (int32_t way = 0; way < (is_aimed ? DIRECTION_COUNT : 1); way++) {
        struct game tried;
        if (cards_try_use(game, (enum direction)way, &tried)) {
            commands_add(commands, (struct game_command){CARDS_USE, is_aimed, {way}});
        }
    }
}

static struct game_status status(const void *state)
{
    static const char *const causes[] = {
        [CARDS_STUCK] = GAME_TEXT("Walled in"),
        [CARDS_OUT_OF_MOVES] = GAME_TEXT("Out of moves"),
    };
    const struct game *game = state;
    const int64_t score = cards_score(game);
    return (struct game_status){
        .over = game->outcome != CARDS_PLAYING,
        .won = game->outcome == CARDS_WON,
        .assisted = game->assisted,
        .score = score,
        .reached = score,
        .cause = game->outcome == CARDS_DEAD ? game->level->kinds[game->cause].seen.name
                                             : causes[game->outcome],
    };
}

static uint64_t digest(const void *state)
{
    const struct game *game = state;
    return random_mix(random_mix(cards_position_hash(game), game->moves), game->assisted);
}

const struct game_rules cards_rules = {
    .name = "cards",
    .default_level = "classic",
    .daily_level = "gauntlet",
    .sections = cards_sections,
    .verbs = verbs,
    .events = event_types,
    .bots = cards_bots,
    .bot_move_limit = BOT_MOVE_LIMIT,
    .drawing = &cards_drawing,
    .parse_level = cards_level_parse,
    .free_level = cards_level_free,
    .create = create,
    .draw_puzzle = cards_fresh_draw,
    .copy = copy,
    .destroy = free,
    .apply = apply,
    .list_legal = list_legal,
    .status = status,
    .describe = cards_describe,
    .digest = digest,
    .save = cards_save,
    .load = cards_load,
    .par = cards_par,
    .prove_level = cards_prove,
    .fingerprint = cards_fingerprint,
    .version = 2,
    .bequeath = cards_bequeath,
    .set_out = cards_set_out,
    .appraiser = &cards_appraiser,
    .referee = &cards_referee,
};
