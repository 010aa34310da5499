#include "game/hexed/play/check.h"

#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/option.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/shape.h"

static const struct game_refusal wall = {"blocked", GAME_TEXT("A wall is in the way.")};
static const struct game_refusal obstacle = {"blocked", GAME_TEXT("The way is blocked.")};
static const struct game_refusal pit = {"blocked", GAME_TEXT("A pit is in the way.")};
static const struct game_refusal guarded = {"shut",
                                            GAME_TEXT("The exit is shut while an enemy is near.")};
static const struct game_refusal ruled = {"shut",
                                          GAME_TEXT("The exit is shut while the boss lives.")};
static const struct game_refusal choosing = {"choosing", GAME_TEXT("Make your choice first.")};
static const struct game_refusal nothing = {"nothing",
                                            GAME_TEXT("There is nothing there to use or talk to.")};
static const struct game_refusal ambiguous = {"ambiguous",
                                              GAME_TEXT("Which one? Give a direction.")};
static const struct game_refusal pack_full = {"pack_full", GAME_TEXT("Your pack is full.")};
static const struct game_refusal no_target = {"no_target",
                                              GAME_TEXT("There is nothing there to hit.")};
static const struct game_refusal heavy = {"heavy", GAME_TEXT("It is too heavy to shove.")};
static const struct game_refusal empty_slot = {"empty_slot",
                                               GAME_TEXT("There is nothing in that slot.")};
static const struct game_refusal passive = {"passive", GAME_TEXT("It works by being carried.")};
static const struct game_refusal no_direction = {"no_direction",
                                                 GAME_TEXT("That needs a direction.")};
static const struct game_refusal no_ability = {"no_ability",
                                               GAME_TEXT("You have no active ability.")};
static const struct game_refusal cooling = {"cooling", GAME_TEXT("Your ability is not ready yet.")};

typedef const struct game_refusal *checker(const struct hexed_state *state,
                                           const struct game_command *command);

static struct point cell_ahead(const struct hexed_state *state, const struct game_command *command)
{
    return point_step(state->hero.at, (enum direction)command->arguments[0]);
}

static const struct game_refusal *check_exit(const struct hexed_state *state)
{
    if (hexed_map_has_boss(state)) {
        return &ruled;
    }
    return hexed_map_exit_is_open(state) ? NULL : &guarded;
}

static const struct game_refusal *check_move(const struct hexed_state *state,
                                             const struct game_command *command)
{
    const struct point cell = cell_ahead(state, command);
    if (!grid_contains(&state->terrain, cell)) {
        return &wall;
    }
    if (hexed_has_foe(state, cell)) {
        return NULL;
    }
    if (point_equal(cell, state->exit)) {
        return check_exit(state);
    }
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    if (hexed_is_barred(state, cell, BAR_SOLID)) {
        return terrain->opaque ? &wall : &obstacle;
    }
    return terrain->pit ? &pit : NULL;
}

uint32_t hexed_neighbours(const void *state)
{
    const struct hexed_state *run = state;
    uint32_t directions = 0;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        directions |= (uint32_t)hexed_object_is_live(run, point_step(run->hero.at, direction))
                      << direction;
    }
    return directions;
}

const struct game_refusal *hexed_interaction(const struct hexed_state *state,
                                             const struct game_command *command, struct point *cell)
{
    const uint32_t neighbours =
        command->count > 0 ? 1U << command->arguments[0] : hexed_neighbours(state);
    if ((neighbours & (neighbours - 1)) != 0) {
        return &ambiguous;
    }
    *cell = state->hero.at;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (neighbours == 1U << direction) {
            *cell = point_step(state->hero.at, direction);
        }
    }
    return hexed_object_is_live(state, *cell) ? NULL : &nothing;
}

static const struct game_refusal *check_interact(const struct hexed_state *state,
                                                 const struct game_command *command)
{
    struct point cell;
    const struct game_refusal *refusal = hexed_interaction(state, command, &cell);
    if (refusal != NULL) {
        return refusal;
    }
    const struct pile pile = hexed_pile_of(hexed_object_at(state, cell));
    const struct hexed_definition *thing = hexed_definition(state, pile.item);
    if (thing->entry.kind == HEXED_KIND_ITEM) {
        return hexed_pack_has_room(state, pile) || hexed_pack_needs_swap(state, pile) ? NULL
                                                                                      : &pack_full;
    }
    return hexed_hero_check_benefit(state, thing);
}

static const struct game_refusal *check_choose(const struct hexed_state *state,
                                               const struct game_command *command)
{
    return hexed_option_check(state, command->arguments[0]);
}

static const struct game_refusal *check_strike(const struct hexed_state *state,
                                               const struct game_command *command)
{
    const struct blow blow = hexed_hero_blow(state, hexed_definition(state, state->hero.weapon),
                                             (enum direction)command->arguments[0]);
    struct area area;
    hexed_shape_area(state, &blow, false, &area);
    for (int32_t i = 0; i < area.count; i++) {
        const struct hexed_enemy *enemy = hexed_enemy_at(state, area.cells[i]);
        if ((enemy != NULL && enemy->in_sight) ||
            (hexed_cell_is(state, area.cells[i], CELL_SEEN) &&
             hexed_terrain_at(state, area.cells[i])->broken != HEXED_NONE)) {
            return NULL;
        }
    }
    return &no_target;
}

static const struct game_refusal *check_shove(const struct hexed_state *state,
                                              const struct game_command *command)
{
    const struct hexed_enemy *enemy = hexed_enemy_at(state, cell_ahead(state, command));
    if (enemy == NULL) {
        return &no_target;
    }
    return hexed_has_quirk(state, enemy, QUIRK_HEAVY) ? &heavy : NULL;
}

static bool holds_slot(const struct hexed_state *state, const struct game_command *command)
{
    return command->arguments[0] >= 1 && command->arguments[0] <= state->hero.pack_count;
}

static const struct game_refusal *check_use(const struct hexed_state *state,
                                            const struct game_command *command)
{
    if (!holds_slot(state, command)) {
        return &empty_slot;
    }
    const struct hexed_definition *item =
        hexed_definition(state, state->hero.pack[command->arguments[0] - 1]);
    if (item->entry.passive) {
        return &passive;
    }
    return item->entry.directed && command->count < 2 ? &no_direction
                                                      : hexed_hero_check_benefit(state, item);
}

static const struct game_refusal *check_drop(const struct hexed_state *state,
                                             const struct game_command *command)
{
    return holds_slot(state, command) ? hexed_object_check_room(state) : &empty_slot;
}

static const struct game_refusal *check_ability(const struct hexed_state *state,
                                                const struct game_command *command)
{
    if (state->hero.active == HEXED_NONE) {
        return &no_ability;
    }
    if (state->hero.cooldown > 0) {
        return &cooling;
    }
    const bool directed = hexed_definition(state, state->hero.active)->entry.directed;
    return directed && command->count == 0 ? &no_direction : NULL;
}

const struct game_refusal *hexed_check(const struct hexed_state *state,
                                       const struct game_command *command)
{
    static checker *const checkers[HEXED_VERB_COUNT] = {
        [HEXED_MOVE] = check_move,     [HEXED_INTERACT] = check_interact,
        [HEXED_CHOOSE] = check_choose, [HEXED_STRIKE] = check_strike,
        [HEXED_SHOVE] = check_shove,   [HEXED_USE] = check_use,
        [HEXED_DROP] = check_drop,     [HEXED_ABILITY] = check_ability,
    };
    if (state->pending.kind != HEXED_CHOICE_NONE && command->verb != HEXED_CHOOSE) {
        return &choosing;
    }
    return checkers[command->verb] == NULL ? NULL : checkers[command->verb](state, command);
}
