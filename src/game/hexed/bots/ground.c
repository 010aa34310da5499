/* What a bot makes of the ground, and how it walks over it. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/world/query.h"

enum { SHIFT_LIMIT = 8 }; /* how many shifts ahead it looks */

/* Whether ground is safe, or unsafe, only until it shifts. */
static bool is_shifty(const struct hexed_state *state, const struct hexed_definition *terrain)
{
    const bool walkable = terrain->entry.walkable;
    for (int32_t i = 0; i < SHIFT_LIMIT && terrain->shifted != HEXED_NONE; i++) {
        terrain = hexed_definition(state, terrain->shifted);
        if (terrain->entry.walkable != walkable) {
            return true;
        }
    }
    return false;
}

static uint8_t classify(const struct hexed_state *state, const struct hexed_definition *terrain)
{
    if (is_shifty(state, terrain)) {
        return MIND_GROUND_SHIFTY;
    }
    if (terrain->entry.solid || terrain->pit) {
        if (terrain->lasts > 0) {
            return MIND_GROUND_SHIFTY;
        }
        const bool yields = terrain->entry.solid && terrain->broken != HEXED_NONE;
        return yields ? MIND_GROUND_HARMFUL : MIND_GROUND_BARRED;
    }
    /* A harm that fades is worth waiting out. */
    return !terrain->entry.walkable && terrain->lasts == 0 ? MIND_GROUND_HARMFUL : 0;
}

void mind_survey_ground(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    uint8_t classes[HEXED_TERRAIN_LIMIT];
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_TERRAIN + 1]; i++) {
        classes[i] = classify(state, hexed_definition(state, i));
    }
    const uint8_t *marks = state->marks.cells;
    const uint8_t *terrain = state->terrain.cells;
    uint8_t *ground = mind->ground.cells;
    for (size_t i = 0, size = grid_size(&mind->ground); i < size; i++) {
        const bool open = (marks[i] & (CELL_SEEN | CELL_STANDING)) == CELL_SEEN;
        ground[i] = open ? classes[terrain[i]] : MIND_GROUND_BARRED;
    }
    /* Nothing moves a boss, so whatever lies behind one is better reached another way. */
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (hexed_has_quirk(state, &state->enemies[i], QUIRK_BOSS)) {
            ground[grid_index(&mind->ground, state->enemies[i].at)] |= MIND_GROUND_HARMFUL;
        }
    }
}

bool mind_is_on_shifty_ground(const struct hexed_state *state)
{
    return is_shifty(state, hexed_terrain_at(state, state->hero.at));
}

/* Whether a cell is bad to step on now, but will not stay so. */
static bool is_worth_a_wait(const struct mind *mind, struct point cell)
{
    const struct hexed_state *state = &mind->known;
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    const bool burning = terrain->lasts > 0 && hexed_modify(state, TRAIT_FIREPROOF, 1) > 0;
    return !terrain->entry.walkable && (burning || is_shifty(state, terrain)) &&
           !hexed_cell_is(state, cell, CELL_ENEMY);
}

struct game_command mind_follow_goal(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    const struct point hero = state->hero.at;
    const enum direction beside = point_direction(hero, mind->goal);
    if (mind->errand == MIND_FETCH && beside != DIRECTION_COUNT) {
        mind->memory->visited[mind->memory->visit_count++] = mind->goal;
        return mind_command(HEXED_INTERACT, (int32_t)beside);
    }
    enum direction way = DIRECTION_COUNT;
    int32_t least = INT32_MAX;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const int32_t distance = path_distance(mind->finder, point_step(hero, side));
        if (distance != PATH_NONE && distance < least) {
            way = side;
            least = distance;
        }
    }
    if (mind->errand == MIND_NOTHING || way == DIRECTION_COUNT) {
        return (struct game_command){HEXED_WAIT};
    }
    const struct hexed_definition *next = hexed_terrain_at(state, point_step(hero, way));
    if (next->entry.solid && next->broken != HEXED_NONE) {
        return mind_command(HEXED_STRIKE, (int32_t)way);
    }
    if (mind->memory->idle < MIND_STALEMATE && is_worth_a_wait(mind, point_step(hero, way))) {
        return (struct game_command){HEXED_WAIT};
    }
    return mind_command(HEXED_MOVE, (int32_t)way);
}
