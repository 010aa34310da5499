#include "game/hexed/bots/bots.h"

#include "game/hexed/bots/mind.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/command.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/strip.h"

enum {
    IDLE_LIMIT = 200,   /* moves in circles, after which a bot gives up if no candle will end it */
    ALERT_DISTANCE = 8, /* at which an enemy that is awake calls for thought */
    SLEEPER_DISTANCE = 2,
    CANDLE_PATIENCE = 5, /* times IDLE_LIMIT, on a floor that has a candle */
    FULL_CAUTION = 100,
    NOVICE_CAUTION = 55, /* with more, one action ahead, a wait always looks better than a strike */
};

/* Counts a move as idle when it is back on a recent cell and no enemy has lost health. */
static void take_stock(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    struct mind_memory *memory = mind->memory;
    if (memory->floor != state->floor) {
        *memory = (struct mind_memory){.floor = state->floor};
    }
    int32_t harm_dealt = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        harm_dealt += state->enemies[i].max_health - state->enemies[i].health;
    }
    harm_dealt += state->deeds[DEED_KILLS] * MIND_HEALTH;
    bool circling = false;
    for (int32_t i = 0; i < MIND_TRAIL_LENGTH && i < memory->moves; i++) {
        circling |= point_equal(memory->trail[i], state->hero.at);
    }
    if (harm_dealt > memory->harm_dealt) {
        memory->harm_dealt = harm_dealt;
        memory->idle = 0;
    } else if (circling) {
        memory->idle++;
    } else if (memory->idle > 0) {
        memory->idle--;
    }
    memory->trail[memory->moves++ % MIND_TRAIL_LENGTH] = state->hero.at;
}

static bool is_in_danger(const struct hexed_state *state)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (point_distance(enemy->at, state->hero.at) <=
            (enemy->awake ? ALERT_DISTANCE : SLEEPER_DISTANCE)) {
            return true;
        }
    }
    return mind_is_on_shifty_ground(state);
}

/* Strikes whatever mortal enemy stands next to the hero. */
static bool find_brawl(const struct hexed_state *state, struct game_command *command)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct hexed_enemy *enemy = hexed_enemy_at(state, point_step(state->hero.at, way));
        if (enemy != NULL && (hexed_definition(state, enemy->kind)->quirks & QUIRK_IMMORTAL) == 0) {
            *command = mind_command(HEXED_MOVE, (int32_t)way);
            return true;
        }
    }
    return false;
}

static bool would_hurt(struct mind *mind, const struct game_command *command)
{
    hexed_state_assign(&mind->scratch, &mind->known);
    return hexed_apply(&mind->scratch, command, NULL) == NULL &&
           mind->scratch.hero.health < mind->known.hero.health;
}

static struct game_command think(struct mind *mind)
{
    const struct mind_style *style = mind->style;
    struct game_command command;
    if (mind->known.pending.kind != HEXED_CHOICE_NONE) {
        return mind_decide(mind);
    }
    const bool cornered = mind->memory->idle >= MIND_STALEMATE;
    const bool careful = style->lookahead > 0 && !cornered;
    const bool planning = careful && is_in_danger(&mind->known);
    if (!planning && mind_find_chore(mind, &command)) {
        return command;
    }
    if (!planning && (style->fights || cornered) && find_brawl(&mind->known, &command)) {
        return command;
    }
    mind_find_props(mind);
    mind_set_goal(mind, planning);
    const bool arrived =
        mind->errand == MIND_FETCH && point_distance(mind->known.hero.at, mind->goal) == 1;
    if (planning && !arrived) {
        return mind_search(mind);
    }
    command = mind_follow_goal(mind);
    /* With nobody in sight, only the floor's own rules and the hero's curses can hurt. */
    const bool exposed = mind->known.enemy_count > 0 || mind->known.hero.moments != 0;
    return careful && !arrived && exposed && would_hurt(mind, &command) ? mind_search(mind)
                                                                        : command;
}

/* A player can see that the exit is shut, even when the cause is out of sight. */
static bool is_refused(const struct mind *mind, const struct game_command *command)
{
    const struct hexed_state *state = &mind->known;
    const struct point ahead = point_step(state->hero.at, (enum direction)command->arguments[0]);
    return hexed_check(state, command) != NULL ||
           (command->verb == HEXED_MOVE && !mind->exit_open && point_equal(ahead, state->exit) &&
            hexed_enemy_at(state, state->exit) == NULL);
}

static bool choose(const struct mind_style *style, const void *state, void *memory,
                   struct game_command *command)
{
    struct mind mind = {.style = style, .memory = memory, .finder = path_finder_create()};
    hexed_state_assign(&mind.known, state);
    hexed_state_strip(&mind.known);
    mind.ground = grid_copy(&mind.known.terrain);
    mind.exit_open = hexed_map_exit_is_open(state);
    take_stock(&mind);
    *command = think(&mind);
    if (is_refused(&mind, command)) {
        *command = (struct game_command){HEXED_WAIT};
    }
    const bool burning = mind.known.max_candle > 0;
    grid_free(&mind.ground);
    path_finder_destroy(mind.finder);
    hexed_state_release(&mind.scratch);
    hexed_state_release(&mind.known);
    return mind.memory->idle < IDLE_LIMIT * (burning ? CANDLE_PATIENCE : 1);
}

#define BOT(name, ...)                                                                             \
    static bool name(const void *state, void *memory, struct random *random,                       \
                     struct game_command *command)                                                 \
    {                                                                                              \
        (void)random;                                                                              \
        return choose(&(const struct mind_style){__VA_ARGS__}, state, memory, command);            \
    }

BOT(runner, .caution = FULL_CAUTION)
BOT(brawler, .caution = FULL_CAUTION, .fights = true, .loots = true)
BOT(planner, .lookahead = MIND_LOOKAHEAD_LIMIT, .caution = FULL_CAUTION, .fights = true,
    .loots = true)
BOT(walker, .lookahead = MIND_LOOKAHEAD_LIMIT, .caution = FULL_CAUTION, .loots = true)
BOT(novice, .lookahead = 1, .caution = NOVICE_CAUTION, .fights = true, .loots = true)

const struct game_bot hexed_bots[] = {
    {"runner", sizeof(struct mind_memory), runner},
    {"brawler", sizeof(struct mind_memory), brawler},
    {"planner", sizeof(struct mind_memory), planner},
    {"walker", sizeof(struct mind_memory), walker},
    {"novice", sizeof(struct mind_memory), novice},
    {0},
};
