#include "game/units/legal.h"

#include "game/units/lab/life.h"
#include "game/units/play/edit.h"
#include "game/units/solid/solid.h"

static void list_at(struct game_commands *commands, enum units_verb verb, struct point cell)
{
    commands_add(commands, (struct game_command){(int32_t)verb, 2, {cell.x, cell.y}});
}

static void list_cube(const struct units *units, struct point cell, struct game_commands *commands)
{
    if (edit_refusal(units, edit_toggle(units, UNITS_CUBE, cell)) == NULL) {
        list_at(commands, UNITS_VERB_CUBE, cell);
    }
}

/* Any cell would do as an example. One that moves about makes random play go everywhere. */
static void list_sandbox(const struct units *units, struct game_commands *commands)
{
    struct random random =
        random_stream(random_mix(units->seed, units->tick), units->history.count);
    const int32_t index = random_below(&random, (int32_t)grid_size(&units->field));
    const struct point cell = grid_point(&units->field, (size_t)index);
    if (units->tick < UNITS_LAST_TICK) {
        commands_add(commands, (struct game_command){UNITS_VERB_TICK});
    }
    commands_add(commands, (struct game_command){UNITS_VERB_GATHER});
    list_cube(units, cell, commands);
    list_at(commands, UNITS_VERB_MARK, cell);
    /* A bot that picks from the list and knows nothing of prices should not bring them about. */
    if (units_is_priced(units)) {
        list_at(commands, UNITS_VERB_MUD, cell);
        list_at(commands, UNITS_VERB_WATER, cell);
    }
    /* Nor solid units. */
    if (units->solid.is_on || units->solid.has_own_goals) {
        commands_add(commands, (struct game_command){UNITS_VERB_GOALS});
        if (solid_room(units) >= 0) {
            commands_add(commands, (struct game_command){UNITS_VERB_SOLID});
        }
    }
    /* The examples stay those of 1.0, which had none of `add` past its own limit. */
    if (units->count < UNITS_UNIT_LIMIT && (grid_get(&units->field, cell) & UNITS_CUBE) == 0 &&
        edit_refusal(units, (struct edit){EDIT_ADD, cell, units->last_id + 1}) == NULL) {
        list_at(commands, UNITS_VERB_ADD, cell);
    }
    if (units->count > 0) {
        list_at(commands, UNITS_VERB_REMOVE, units->walkers[0].cell);
    }
}

void units_list_legal(const void *state, struct game_commands *commands)
{
    const struct units *units = state;
    const size_t first = commands->count;
    if (units->puzzle == NULL) {
        list_sandbox(units, commands);
    } else {
        for (size_t i = 0; i < grid_size(&units->field); i++) {
            list_cube(units, grid_point(&units->field, i), commands);
        }
        commands_add(commands, (struct game_command){UNITS_VERB_SUBMIT});
    }
    if (units->history.count > 0) {
        commands_add(commands, (struct game_command){UNITS_VERB_UNDO});
    }
    if (edit_clearable(units) > 0) {
        commands_add(commands, (struct game_command){UNITS_VERB_CLEAR});
    }
    lab_list_legal(units, commands, first);
}
