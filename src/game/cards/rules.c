/* The table of Cards. */
#include "game/cards/bots/bots.h"
#include "game/cards/bots/planner.h"
#include "game/cards/bots/solver.h"
#include "game/cards/describe.h"
#include "game/cards/level/fingerprint.h"
#include "game/cards/level/keys.h"
#include "game/cards/play/step.h"
#include "game/cards/save.h"
#include "game/memory.h"

#include <stdlib.h>

static const struct game_verb verbs[] = {
    [CARDS_MOVE] = {"move", "DIR", GAME_TEXT("Take the card on that side."), "m"},
    [CARDS_HINT] = {"hint", "", GAME_TEXT("Show a good move. The game then sets no record."),
                    .lasting = true},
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
};

static void *create(const void *level, uint32_t seed, const struct profile *profile)
{
    (void)profile;
    struct game *game = memory_allocate(1, sizeof *game);
    cards_start(game, level, seed);
    return game;
}

static void *copy(const void *state)
{
    return memory_copy(state, 1, sizeof(struct game));
}

static void give_hint(struct game *game, struct game_events *events)
{
    game->assisted = true;
    game->hint = cards_plan(game);
    events_add(events, (struct game_event){CARDS_HINTED, .detail = direction_names[game->hint],
                                           .secret = true});
}

static const struct game_refusal *apply(void *state, const struct game_command *command,
                                        struct game_events *events)
{
    static const struct game_refusal edge = {"blocked",
                                             GAME_TEXT("There is no card on that side.")};
    static const struct game_refusal wall = {"blocked", GAME_TEXT("That card cannot be taken.")};
    struct game *game = state;
    if (command->verb == CARDS_HINT) {
        give_hint(game, events);
        return NULL;
    }
    const enum direction way = (enum direction)command->arguments[0];
    if (cards_step(game, way, events)) {
        return NULL;
    }
    return game->level->neighbours[game->player][way] < 0 ? &edge : &wall;
}

/* Without `hint`: a program that picks from this list should not lose its record by it. */
static void list_legal(const void *state, struct game_commands *commands)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (game_target(state, way) >= 0) {
            commands_add(commands, (struct game_command){CARDS_MOVE, 1, {(int32_t)way}});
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
        .cause = game->outcome == CARDS_DEAD ? game->level->kinds[game->cause].name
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
    .parse_level = cards_level_parse,
    .free_level = cards_level_free,
    .create = create,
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
};
