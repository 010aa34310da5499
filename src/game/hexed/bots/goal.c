/* Where a bot is going: after an enemy, to a reward, into the unknown or down the stairs. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/pack.h"
#include "game/memory.h"

#include <string.h>

enum {
    HUNT_DISTANCE = 7,
    CANDLE_MARGIN = 40,  /* AP kept for trouble on the way out */
    SEARCH_MARGIN = 110, /* for finding the way out */
    BOSS_MARGIN = 90,    /* and for a boss */
    PATIENCE = 16,       /* idle moves after which it stops hunting and looting */
    BAFFLEMENT = 4,      /* and after which it stops waiting for a shut exit to open */
    POCKET_SIZE = 3,
    POCKET_DOUBT = 40,   /* in steps */
    PROP_HEAD_START = 6, /* likewise */
};

struct candidate {
    struct point at;
    int32_t cost; /* PATH_NONE while there is none */
};

static void consider(struct candidate *best, struct point at, int32_t cost)
{
    if (best->cost == PATH_NONE || cost < best->cost) {
        *best = (struct candidate){at, cost};
    }
}

/* The steps to a cell or, if nobody can stand there, to its side and one more. */
static int32_t steps_to(const struct mind *mind, struct point cell)
{
    struct candidate best = {cell, path_distance(mind->finder, cell)};
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const int32_t distance = path_distance(mind->finder, point_step(cell, side));
        if (distance != PATH_NONE) {
            consider(&best, cell, distance + 1);
        }
    }
    return best.cost;
}

static bool was_visited(const struct mind_memory *memory, struct point cell)
{
    for (int32_t i = 0; i < memory->visit_count; i++) {
        if (point_equal(memory->visited[i], cell)) {
            return true;
        }
    }
    return false;
}

static bool is_wanted(const struct mind *mind, const struct hexed_object *object)
{
    const struct hexed_state *state = &mind->known;
    const struct hexed_definition *kind = hexed_definition(state, object->kind);
    if (object->spent || mind->memory->visit_count == MIND_VISIT_LIMIT ||
        was_visited(mind->memory, object->at)) {
        return false;
    }
    if (kind->entry.kind == HEXED_KIND_ITEM) {
        return hexed_pack_has_room(state, hexed_pile_of(object)) &&
               mind_item_worth(state, object->kind) > 0;
    }
    return mind_object_worth(state, kind) > 0 &&
           (kind->role != ROLE_CACHE || object->wares[0] != HEXED_NONE);
}

/* The nearest reward that there is time for, or the nearest of those that will not wait. */
static struct candidate find_reward(const struct mind *mind, int32_t leash, bool urgent)
{
    const struct hexed_state *state = &mind->known;
    struct candidate best = {.cost = PATH_NONE};
    for (int32_t i = 0; i < state->object_count; i++) {
        const struct hexed_object *object = &state->objects[i];
        if ((urgent && object->left == 0) || !is_wanted(mind, object)) {
            continue;
        }
        const bool prize = hexed_definition(state, object->kind)->role == ROLE_CACHE;
        const int32_t steps = steps_to(mind, object->at);
        const bool in_time =
            object->left == 0 || (steps - 1) * hexed_step_price(state) < object->left;
        if (steps > 0 && steps <= (prize ? 2 * leash : leash) && in_time) {
            consider(&best, object->at, steps);
        }
    }
    return best;
}

/* Whether an unseen cell is a mere corner or tuft, unlikely to hide a way on. */
static bool is_pocket(const struct hexed_state *state, struct point cell)
{
    int32_t unseen = 0;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            unseen += hexed_is_unseen(state, (struct point){x, y});
        }
    }
    return unseen <= POCKET_SIZE && cell.y < state->marks.height - 2;
}

/* The nearest edge of the known, leaning towards the last row while the exit is unseen. */
static struct candidate find_frontier(const struct mind *mind, int32_t lean)
{
    const struct hexed_state *state = &mind->known;
    struct candidate best = {.cost = PATH_NONE};
    for (size_t i = 1; i < path_visited_count(mind->finder); i++) {
        const struct point cell = path_visited(mind->finder, i);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point next = point_step(cell, side);
            if (hexed_is_unseen(state, next)) {
                const int32_t rows_left = state->marks.height - cell.y;
                const int32_t doubt = is_pocket(state, next) ? POCKET_DOUBT : 0;
                consider(&best, cell, path_distance(mind->finder, cell) + lean * rows_left + doubt);
            }
        }
    }
    return best;
}

/* Keeps up the hunt for the nearest enemy that it must or would fight, also out of sight. */
static void track_enemies(struct mind *mind, bool eager, bool at_exit)
{
    const struct hexed_state *state = &mind->known;
    struct mind_memory *memory = mind->memory;
    struct candidate best = {.cost = PATH_NONE};
    if (hexed_cell_is(state, memory->boss_at, CELL_VISIBLE)) {
        memory->boss_known = false;
    }
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        const uint32_t quirks = hexed_definition(state, enemy->kind)->quirks;
        const int32_t steps = steps_to(mind, enemy->at);
        const bool boss = (quirks & QUIRK_BOSS) != 0;
        const bool stirring = enemy->awake || mind->style->lookahead == 0;
        if (boss) {
            memory->boss_at = enemy->at;
            memory->boss_known = true;
        }
        const bool prop = mind_is_prop(mind, enemy->kind) && memory->idle < PATIENCE;
        const bool near =
            steps <= HUNT_DISTANCE && ((eager && stirring) || (enemy->awake && at_exit));
        const bool pressing = (boss && enemy->awake) || (prop && (eager || memory->boss_known));
        if (steps != PATH_NONE && (quirks & QUIRK_IMMORTAL) == 0 && (near || pressing)) {
            consider(&best, enemy->at, steps + (prop ? 0 : PROP_HEAD_START));
        }
    }
    if (best.cost != PATH_NONE) {
        memory->quarry = best.at;
        memory->hunting = true;
    } else if (hexed_cell_is(state, memory->quarry, CELL_VISIBLE) ||
               steps_to(mind, memory->quarry) == PATH_NONE || !(eager || at_exit)) {
        memory->hunting = false;
    }
}

/* Picks somewhere to look for what shuts the exit: near that, and not in sight since it began. */
static void search_for_lurker(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    struct mind_memory *memory = mind->memory;
    struct candidate best = {.cost = PATH_NONE};
    for (size_t i = 0; i < path_visited_count(mind->finder); i++) {
        const struct point cell = path_visited(mind->finder, i);
        const size_t index = grid_index(&state->marks, cell);
        const uint8_t bit = (uint8_t)(1U << index % 8);
        if (hexed_cell_is(state, cell, CELL_VISIBLE)) {
            memory->searched[index / 8] |= bit;
        } else if ((memory->searched[index / 8] & bit) == 0) {
            consider(&best, cell,
                     point_distance(cell, state->exit) + path_distance(mind->finder, cell));
        }
    }
    if (best.cost == PATH_NONE) {
        memset(memory->searched, 0, sizeof memory->searched);
    } else if (!memory->hunting) {
        memory->quarry = best.at;
        memory->hunting = true;
    }
}

/* `shut_steps` are those to an exit that is shut; else PATH_NONE. */
static void pick_quarry(struct mind *mind, bool eager, int32_t shut_steps)
{
    struct mind_memory *memory = mind->memory;
    const bool shut = shut_steps != PATH_NONE;
    const bool baffled = shut_steps == 1 && memory->idle >= BAFFLEMENT;
    memory->searching = shut && !memory->boss_known && (memory->searching || baffled);
    /* The way to whoever shuts the exit may lead away from it. */
    const bool at_exit = shut && (shut_steps <= HUNT_DISTANCE || memory->hunting);
    track_enemies(mind, eager, memory->searching || at_exit);
    if (memory->searching) {
        search_for_lurker(mind);
    }
}

static bool adopt(struct mind *mind, enum mind_errand errand, struct candidate candidate)
{
    if (candidate.cost != PATH_NONE) {
        mind->errand = errand;
        mind->goal = candidate.at;
    }
    return candidate.cost != PATH_NONE;
}

/* The AP left for anything but leaving. */
static int32_t spare_time(const struct mind *mind, int32_t exit_steps)
{
    const struct hexed_state *state = &mind->known;
    if (state->max_candle == 0) {
        return HEXED_NUMBER_LIMIT;
    }
    return state->candle - (mind->memory->boss_known ? BOSS_MARGIN : 0) -
           (exit_steps == PATH_NONE ? SEARCH_MARGIN
                                    : exit_steps * hexed_step_price(state) + CANDLE_MARGIN);
}

static bool choose_errand(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    struct mind_memory *memory = mind->memory;
    const struct candidate exit = {state->exit, path_distance(mind->finder, state->exit)};
    const struct candidate boss = {memory->boss_at, steps_to(mind, memory->boss_at)};
    const int32_t spare = spare_time(mind, exit.cost);
    const bool patient = memory->idle < PATIENCE && !state->stalked;
    const bool shut = exit.cost != PATH_NONE && !mind->exit_open;
    pick_quarry(mind, mind->style->fights && patient && spare > 0, shut ? exit.cost : PATH_NONE);
    mind->spare = spare;
    /* There and back again, at two AP a step. */
    const int32_t leash = !mind->style->loots || !patient ? 0 : spare / 4;
    const bool hale = 2 * state->hero.health > hexed_max_health(state);
    if (hale && adopt(mind, MIND_FETCH, find_reward(mind, leash, true))) {
        return true;
    }
    if (memory->hunting) {
        return adopt(mind, MIND_HUNT, (struct candidate){memory->quarry, 0});
    }
    if (adopt(mind, MIND_FETCH, find_reward(mind, leash > 1 || !patient ? leash : 1, false))) {
        return true;
    }
    const struct candidate frontier = find_frontier(mind, exit.cost != PATH_NONE ? 0
                                                          : leash > 0            ? 1
                                                                                 : 2);
    memory->leaving |= (exit.cost != PATH_NONE || memory->boss_known) &&
                       (frontier.cost > leash || state->floor == 0);
    if (!memory->leaving && adopt(mind, MIND_EXPLORE, frontier)) {
        return true;
    }
    return (memory->boss_known && adopt(mind, MIND_HUNT, boss)) ||
           (shut && !patient && adopt(mind, MIND_EXPLORE, frontier)) ||
           adopt(mind, MIND_LEAVE, exit) || adopt(mind, MIND_EXPLORE, frontier);
}

void mind_set_goal(struct mind *mind, bool bold)
{
    /* It takes to worse ground only when the better leads nowhere. */
    static const uint8_t shunned[] = {
        MIND_GROUND_BARRED | MIND_GROUND_HARMFUL | MIND_GROUND_SHIFTY,
        MIND_GROUND_BARRED | MIND_GROUND_HARMFUL,
        MIND_GROUND_BARRED,
    };
    struct path_map map = {&mind->ground};
    mind_survey_ground(mind);
    mind->goal = mind->known.hero.at;
    mind->errand = MIND_NOTHING;
    /* Nor does the better help one that is stuck, perhaps behind its own caltrops. */
    const bool stuck = mind->memory->idle >= MIND_STALEMATE;
    for (size_t i = stuck ? COUNT_OF(shunned) - 1 : bold; i < COUNT_OF(shunned); i++) {
        map.blocking = shunned[i];
        path_spread(mind->finder, &map, &mind->known.hero.at, 1, PATH_UNLIMITED);
        if (choose_errand(mind)) {
            break;
        }
    }
    const int32_t steps = steps_to(mind, mind->goal);
    path_spread(mind->finder, &map, &mind->goal, 1, steps + 2 * MIND_LOOKAHEAD_LIMIT);
}
