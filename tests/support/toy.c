#include "support/toy.h"

#include "game/memory.h"

#include <stdlib.h>

enum { GOAL_LIMIT = 1000, LIVES_LIMIT = 99, DIE_SIDES = 6, CAUTIOUS_POT = 12 };
enum toy_verb { VERB_ROLL, VERB_BANK, VERB_PEEK };
enum toy_event { EVENT_ROLLED, EVENT_BANKED };

struct toy_level {
    char name[64];
    int32_t goal;
    int32_t lives;
    bool practice;
};

struct toy {
    const struct toy_level *level;
    struct random die;
    int32_t pot;
    int32_t banked;
    int32_t lives;
    bool peeked;
};

static const struct field level_fields[] = {
    {"name", FIELD(FIELD_TEXT, struct toy_level, name)},
    {"goal", FIELD(FIELD_NUMBER, struct toy_level, goal), 1, GOAL_LIMIT},
    {"lives", FIELD(FIELD_NUMBER, struct toy_level, lives), 1, LIVES_LIMIT},
    {"practice", FIELD(FIELD_BOOL, struct toy_level, practice)},
    {0},
};

static const struct field state_fields[] = {
    {"die", FIELD(FIELD_BITS, struct toy, die), .required = true},
    {"pot", FIELD(FIELD_NUMBER, struct toy, pot), 0, 2 * GOAL_LIMIT},
    {"banked", FIELD(FIELD_NUMBER, struct toy, banked), 0, 4 * GOAL_LIMIT},
    {"lives", FIELD(FIELD_NUMBER, struct toy, lives), 0, LIVES_LIMIT + 1},
    {"peeked", FIELD(FIELD_BOOL, struct toy, peeked)},
    {0},
};

static void *parse_level(const struct ini *ini, struct game_level_info *info,
                         struct game_error *error)
{
    struct toy_level read = {.goal = 50, .lives = 3};
    if (!fields_read(ini_find(ini, "toy", ""), level_fields, &read, error)) {
        return NULL;
    }
    struct toy_level *level = memory_copy(&read, 1, sizeof read);
    info->name = level->name;
    info->rewinds = level->practice;
    return level;
}

static void *copy(const void *state)
{
    return memory_copy(state, 1, sizeof(struct toy));
}

static void *create(const void *level, uint32_t seed, const struct profile *profile)
{
    struct toy toy = {.level = level, .die = random_stream(seed, 0)};
    toy.lives = toy.level->lives + (profile_get(profile, "games") > 0);
    return copy(&toy);
}

static void roll(struct toy *toy, struct game_events *events)
{
    const int32_t face = random_between(&toy->die, 1, DIE_SIDES);
    toy->pot = face == 1 ? 0 : toy->pot + face;
    toy->lives -= face == 1;
    events_add(events, (struct game_event){EVENT_ROLLED, .amount = face, .secret = true});
}

static const struct game_refusal *apply(void *state, const struct game_command *command,
                                        struct game_events *events)
{
    static const struct game_refusal empty = {"empty", "The pot is empty."};
    struct toy *toy = state;
    if (command->verb == VERB_ROLL) {
        roll(toy, events);
    } else if (command->verb == VERB_PEEK) {
        toy->peeked = true;
    } else if (toy->pot == 0) {
        return &empty;
    } else {
        toy->banked += toy->pot;
        events_add(events, (struct game_event){EVENT_BANKED, .amount = toy->pot});
        toy->pot = 0;
    }
    return NULL;
}

static void list_legal(const void *state, struct game_commands *commands)
{
    const struct toy *toy = state;
    commands_add(commands, (struct game_command){VERB_ROLL});
    commands_add(commands, (struct game_command){VERB_PEEK});
    if (toy->pot > 0) {
        commands_add(commands, (struct game_command){VERB_BANK});
    }
}

static struct game_status status(const void *state)
{
    const struct toy *toy = state;
    const bool won = toy->banked + toy->pot >= toy->level->goal;
    return (struct game_status){won || toy->lives == 0, won, toy->peeked, toy->banked, toy->banked};
}

static void describe(const void *state, struct json *json)
{
    const struct toy *toy = state;
    json_number(json, "pot", toy->pot);
    json_number(json, "banked", toy->banked);
    json_number(json, "lives", toy->lives);
}

static uint64_t digest(const void *state)
{
    const struct toy *toy = state;
    return random_mix(random_mix(toy->die.state, toy->pot), toy->banked);
}

static void save(const void *state, struct buffer *out)
{
    ini_write_section(out, "table", "");
    fields_write(out, state_fields, state, NULL);
}

static void *load(const void *level, const struct ini *ini, struct game_error *error)
{
    struct toy toy = {.level = level};
    return fields_read(ini_find(ini, "table", ""), state_fields, &toy, error) ? copy(&toy) : NULL;
}

static void bequeath(const void *state, struct profile *profile)
{
    (void)state;
    profile_set(profile, "games", profile_get(profile, "games") + 1);
}

static bool choose_cautiously(const void *state, void *memory, struct random *random,
                              struct game_command *command)
{
    (void)memory;
    (void)random;
    const struct toy *toy = state;
    *command = (struct game_command){toy->pot >= CAUTIOUS_POT ? VERB_BANK : VERB_ROLL};
    return true;
}

const struct game_rules toy_rules = {
    .name = "toy",
    .default_level = "pig",
    .sections = (const struct game_section[]){{"toy", level_fields}, {0}},
    .verbs = (const struct game_verb[]){{"roll", "", "Roll the die.", "r"},
                                        {"bank", "", "Keep the pot.", "b"},
                                        {"peek", "", "Give up the record.", .lasting = true},
                                        {0}},
    .events = (const struct game_event_type[]){{"rolled", .amount = "face"},
                                               {"banked", .amount = "points"}},
    .bots = (const struct game_bot[]){{"cautious", 0, choose_cautiously}, {0}},
    .bot_move_limit = 200,
    .parse_level = parse_level,
    .free_level = free,
    .create = create,
    .copy = copy,
    .destroy = free,
    .apply = apply,
    .list_legal = list_legal,
    .status = status,
    .describe = describe,
    .digest = digest,
    .save = save,
    .load = load,
    .bequeath = bequeath,
};

static void tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    (void)session;
    buffer_format(out, event->type == EVENT_ROLLED ? "You roll %d." : "You bank %d.",
                  (int)event->amount);
}

static void look(const struct session *session, struct buffer *out)
{
    const struct toy *toy = session_state(session);
    buffer_format(out, "Pot %d, banked %d, lives %d.\n", toy->pot, toy->banked, toy->lives);
}

static void boast(const struct session *session, struct buffer *out)
{
    buffer_add(out, session_status(session).won ? "reached the goal" : "ran out of lives");
}

const struct game_words toy_words = {
    .rules = &toy_rules,
    .title = "Pig",
    .tagline = "Know when to stop.",
    .how_to_play = "Roll to fill the pot. A 1 empties it.",
    .score_name = "Banked",
    .reached_name = "Banked",
    .tell = tell,
    .glance = look,
    .look = look,
    .summarize = look,
    .boast = boast,
};
