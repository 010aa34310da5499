#include "game/hexed/bots/loop.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed/play/arrival.h"
#include "game/hexed/play/check.h"
#include "game/hexed/play/command.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"

#include <string.h>

enum {
    SEED_LIMIT = 16,    /* runs tried for each region */
    COMPANY_RANGE = 3,  /* of a boss with no squad */
    LURE_LIMIT = 16,    /* waits in a corner for the boss to come */
    FIRST_PATIENCE = 6, /* commands for which the boss's health may stand, before it first falls */
    PATIENCE = 24,      /* and after */
    MOVE_LIMIT = 600,
    CHOICE_LIMIT = 4 * DIRECTION_COUNT + 1,
};

static const struct hexed_enemy *find_boss(const struct hexed_state *state)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (hexed_has_quirk(state, &state->enemies[i], QUIRK_BOSS)) {
            return &state->enemies[i];
        }
    }
    return NULL;
}

/* Takes away the enemies that are not with the boss or, to leave it `alone`, all the others. */
static void clear_enemies(struct hexed_state *state, bool alone)
{
    const struct hexed_enemy boss = *find_boss(state);
    for (int32_t i = state->enemy_count - 1; i >= 0; i--) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        const bool company = boss.squad != 0 ? enemy->squad == boss.squad
                                             : point_distance(enemy->at, boss.at) <= COMPANY_RANGE;
        if (enemy->id != boss.id && (alone || !company)) {
            steer_remove(state, i);
        }
    }
}

/* Falls from floor to floor. A floor with a route's or a surprise's triggers is no plain arena. */
static bool fall_to(struct hexed_state *state, const struct course *course, int32_t boss)
{
    while (!hexed_is_over(state)) {
        struct game_command command = {HEXED_CHOOSE, 1, {1}};
        struct turn turn = hexed_turn(state, NULL);
        steer_move(state, course, &command);
        if (state->pending.kind != HEXED_CHOICE_NONE) {
            hexed_apply(state, &command, NULL);
        } else if (find_boss(state) != NULL && find_boss(state)->kind == boss) {
            return state->features[HEXED_FEATURE_SURPRISE] == HEXED_NONE;
        } else {
            hexed_run_descend(&turn);
            hexed_settle_sight(&turn);
        }
    }
    return false;
}

bool loop_find_arena(const struct hexed_level *level, int32_t boss, struct hexed_state *arena)
{
    bool found = false;
    for (uint32_t seed = 1; seed <= SEED_LIMIT && !found; seed++) {
        for (int32_t region = 0; region < level->floors->regions.count && !found; region++) {
            const struct course course = {.regions = {region}, .region_count = 1, .onward = true};
            struct hexed_state *state = hexed_rules.create(level, seed, &(struct profile){0});
            const struct hexed_hero fresh = state->hero;
            found = fall_to(state, &course, boss);
            if (found) {
                const struct point entry = state->hero.at;
                state->hero = fresh;
                state->hero.at = entry;
                memset(state->counts, 0, (size_t)level->counts_count * sizeof *state->counts);
                clear_enemies(state, false);
                hexed_state_assign(arena, state);
            }
            hexed_rules.destroy(state);
        }
    }
    return found;
}

static bool is_free(const struct hexed_state *state, struct point cell)
{
    return !hexed_is_barred(state, cell, BAR_SOLID | BAR_HAZARD | BAR_BODY);
}

/* The cell at a distance in the boss's longest lane. */
static bool find_lane(const struct hexed_state *state, int32_t distance, struct point *start)
{
    int32_t longest = distance - 1;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point cell = point_step(find_boss(state)->at, way);
        struct point there = cell;
        int32_t length = 0;
        for (; is_free(state, cell); cell = point_step(cell, way)) {
            there = ++length == distance ? cell : there;
        }
        if (length > longest) {
            longest = length;
            *start = there;
        }
    }
    return longest >= distance;
}

static bool is_walled(const struct hexed_state *state, struct point cell, enum direction way)
{
    return hexed_is_barred(state, point_step(cell, way), BAR_SOLID) ||
           hexed_is_barred(state, point_step(cell, direction_opposite(way)), BAR_SOLID);
}

/* The corner that is the fewest steps from the boss. */
static bool find_corner(const struct hexed_state *state, struct point *start)
{
    const struct path_map map = {&state->open, BAR_SOLID | BAR_HAZARD};
    path_spread(state->finder, &map, &find_boss(state)->at, 1, PATH_UNLIMITED);
    for (size_t i = 0; i < path_visited_count(state->finder); i++) {
        *start = path_visited(state->finder, i);
        if (is_free(state, *start) && is_walled(state, *start, DIRECTION_UP) &&
            is_walled(state, *start, DIRECTION_LEFT)) {
            return true;
        }
    }
    return false;
}

struct search {
    struct game_command choices[CHOICE_LIMIT];
    int32_t choice_count;
    struct hexed_state states[LOOP_LENGTH_LIMIT + 1]; /* after each command of the first round */
    struct hexed_state trial;
    struct loop *loop;
};

static void list_choices(struct search *search)
{
    static const int32_t verbs[] = {HEXED_STRIKE, HEXED_MOVE, HEXED_SHOVE, HEXED_ABILITY};
    const struct hexed_state *state = &search->states[0];
    const struct hexed_entry *ability = hexed_entry_of(state, state->hero.active);
    search->choice_count = 0;
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        const bool directed = verbs[i] != HEXED_ABILITY || (ability != NULL && ability->directed);
        for (int32_t way = 0; way < (directed ? DIRECTION_COUNT : 1); way++) {
            search->choices[search->choice_count++] =
                (struct game_command){verbs[i], directed, {way}};
        }
    }
    search->choices[search->choice_count++] = (struct game_command){HEXED_WAIT};
}

/* False when the command is refused, or the hero is hurt. */
static bool play_unhurt(struct hexed_state *state, const struct game_command *command)
{
    const int32_t wounds = state->deeds[DEED_WOUNDS];
    return hexed_apply(state, command, NULL) == NULL && state->deeds[DEED_WOUNDS] == wounds;
}

/* Goes on with a loop whose first round has been played. */
static bool repeat(struct search *search, int32_t length)
{
    struct loop *loop = search->loop;
    const int32_t whole = find_boss(&search->states[0])->max_health;
    int32_t least = find_boss(&search->states[0])->health;
    int32_t deadline = FIRST_PATIENCE;
    hexed_state_assign(&search->trial, &search->states[length]);
    loop->length = length;
    for (loop->moves = length; find_boss(&search->trial) != NULL; loop->moves++) {
        if (find_boss(&search->trial)->health < least) {
            least = find_boss(&search->trial)->health;
            deadline = loop->moves + PATIENCE;
            loop->best = hexed_clamp(100 - 100 * least / whole, loop->best, 100);
        }
        if (loop->moves >= deadline || loop->moves == MOVE_LIMIT ||
            !play_unhurt(&search->trial, &loop->commands[loop->moves % length])) {
            return false;
        }
    }
    return true;
}

/* Tries each loop that starts with the first `length` commands of the one in hand. */
static bool extend(struct search *search, int32_t length)
{
    struct hexed_state *next = &search->states[length + 1];
    for (int32_t i = 0; i < search->choice_count; i++) {
        const struct game_command *command = &search->choices[i];
        /* A move into an enemy is a strike, but stays a choice of its own for later rounds. */
        if (hexed_check(&search->states[length], command) != NULL) {
            continue;
        }
        hexed_state_assign(next, &search->states[length]);
        search->loop->commands[length] = *command;
        if (play_unhurt(next, command) &&
            (repeat(search, length + 1) ||
             (length + 1 < LOOP_LENGTH_LIMIT && extend(search, length + 1)))) {
            return true;
        }
    }
    return false;
}

static int32_t reach_of(const struct hexed_state *state)
{
    return hexed_modify(state, TRAIT_REACH, hexed_definition(state, state->hero.weapon)->range);
}

/* Stands the hero at a start, with the fight begun. In a corner the hero lets the boss come. */
static bool take_stand(struct hexed_state *state, int32_t distance)
{
    struct turn turn = hexed_turn(state, NULL);
    struct point start;
    if (!(distance > 0 ? find_lane(state, distance, &start) : find_corner(state, &start))) {
        return false;
    }
    state->hero.at = start;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        state->enemies[i].awake = true;
    }
    turn.sight_stale = true;
    hexed_look(&turn);
    hexed_settle_sight(&turn);
    for (int32_t i = 0; distance == 0 && i < LURE_LIMIT; i++) {
        if (point_distance(find_boss(state)->at, state->hero.at) <= reach_of(state)) {
            return true;
        }
        if (!play_unhurt(state, &(struct game_command){HEXED_WAIT}) || find_boss(state) == NULL) {
            return false;
        }
    }
    return distance > 0;
}

static bool try_starts(struct search *search, const struct hexed_state *armed)
{
    for (int32_t distance = reach_of(armed); distance >= 0; distance--) {
        hexed_state_assign(&search->states[0], armed);
        list_choices(search);
        search->loop->distance = distance;
        if (take_stand(&search->states[0], distance) && extend(search, 0)) {
            return true;
        }
    }
    return false;
}

bool loop_search(const struct hexed_state *arena, const struct course *course, bool broken,
                 struct loop *loop)
{
    struct search search = {.loop = loop};
    struct hexed_state armed = {0};
    struct turn turn = hexed_turn(&armed, NULL);
    hexed_state_assign(&armed, arena);
    armed.stripped = true; /* so that it spends no time on what only a player would want */
    steer_give(&armed, course);
    for (int32_t i = 0; i < armed.hero.hex_count; i++) {
        armed.hero.hexes[i].broken = broken;
    }
    hexed_hero_refresh(&turn);
    hexed_arrival_prepare(&turn);
    hexed_arrival_open(&turn);
    loop->best = 0;
    bool found = try_starts(&search, &armed);
    loop->alone = !found && armed.enemy_count > 1;
    if (loop->alone) {
        clear_enemies(&armed, true);
        found = try_starts(&search, &armed);
    }
    for (size_t i = 0; i < COUNT_OF(search.states); i++) {
        hexed_state_release(&search.states[i]);
    }
    hexed_state_release(&search.trial);
    hexed_state_release(&armed);
    return found;
}

void loop_describe(const struct loop *loop, struct buffer *out)
{
    buffer_add(out, loop->alone ? "once it is alone, " : "");
    if (loop->distance == 0) {
        buffer_add(out, "from a corner:");
    } else {
        buffer_format(out, "from %d away:", loop->distance);
    }
    for (int32_t i = 0; i < loop->length; i++) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(hexed_rules.verbs, &loop->commands[i], text);
        buffer_format(out, "%s %s", i == 0 ? "" : ",", text);
    }
    buffer_format(out, " (%d moves)", loop->moves);
}
