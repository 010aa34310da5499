#include "game/units/play/edit.h"

#include "game/memory.h"
#include "game/units/ground.h"
#include "game/units/play/plan.h"
#include "game/units/play/route.h"
#include "game/units/solid/solid.h"

enum {
    UNDO_EVENT_LIMIT = 64,
    /* On a larger field, the clearing of all four kinds at once might not fit the history. */
    ONE_CLEARING_CELLS = UNITS_SIDE_LIMIT * UNITS_SIDE_LIMIT / 2,
    UNFOLDED_LIMIT = 4096, /* a larger clearing is folded at once, to keep the save small */
};

static const struct game_refusal outside = {"outside", GAME_TEXT("That cell is off the field.")};
static const struct game_refusal blocked = {"blocked", GAME_TEXT("A cube is in the way.")};
static const struct game_refusal unchanged = {"unchanged",
                                              GAME_TEXT("That cell is that way already.")};
static const struct game_refusal no_room = {
    "no_room", GAME_TEXT("The last free cell must stay free: units need somewhere to stand.")};
static const struct game_refusal fixed = {
    "fixed", GAME_TEXT("Walls, the start and checkpoints cannot be changed.")};
static const struct game_refusal paved = {
    "fixed", GAME_TEXT("No cube can stand on paving or on a teleport.")};
static const struct game_refusal no_cubes = {"no_cubes",
                                             GAME_TEXT("No cubes are left. Take one back first.")};
static const struct game_refusal cuts_off = {"cuts_off",
                                             GAME_TEXT("A cube there would cut the walk off.")};
static const struct game_refusal too_many = {"too_many",
                                             GAME_TEXT("The field holds no more units.")};
static const struct game_refusal no_unit = {"no_unit", GAME_TEXT("There is no unit in that cell.")};
static const struct game_refusal nothing_to_undo = {"nothing_to_undo",
                                                    GAME_TEXT("There is nothing to take back.")};
static const struct game_refusal nothing_to_clear = {"nothing_to_clear",
                                                     GAME_TEXT("There is nothing to clear.")};

static const struct {
    uint8_t bit; /* of the cell */
    bool adds;
    enum units_event event;
} kinds[EDIT_KIND_COUNT] = {
    [EDIT_PLACE] = {UNITS_CUBE, true, UNITS_EVENT_CUBE_PLACED},
    [EDIT_LIFT] = {UNITS_CUBE, false, UNITS_EVENT_CUBE_REMOVED},
    [EDIT_MARK] = {UNITS_MARK, true, UNITS_EVENT_MARKED},
    [EDIT_UNMARK] = {UNITS_MARK, false, UNITS_EVENT_UNMARKED},
    [EDIT_MUD] = {UNITS_MUD, true, UNITS_EVENT_MUD_PLACED},
    [EDIT_DRY] = {UNITS_MUD, false, UNITS_EVENT_MUD_REMOVED},
    [EDIT_FLOOD] = {UNITS_WATER, true, UNITS_EVENT_WATER_PLACED},
    [EDIT_DRAIN] = {UNITS_WATER, false, UNITS_EVENT_WATER_REMOVED},
    [EDIT_ADD] = {0, true, UNITS_EVENT_UNIT_ADDED},
    [EDIT_REMOVE] = {0, false, UNITS_EVENT_UNIT_REMOVED},
};

struct edit edit_toggle(const struct units *units, uint8_t bit, struct point cell)
{
    const bool has =
        grid_contains(&units->field, cell) && (grid_get(&units->field, cell) & bit) != 0;
    enum edit_kind kind = EDIT_PLACE;
    while (kinds[kind].bit != bit || kinds[kind].adds == has) {
        kind++;
    }
    return (struct edit){kind, cell};
}

const struct game_refusal *edit_check_open(const struct units *units, struct point cell)
{
    if (!grid_contains(&units->field, cell)) {
        return &outside;
    }
    return (grid_get(&units->field, cell) & UNITS_CUBE) != 0 ? &blocked : NULL;
}

static const struct game_refusal *check_unit(const struct units *units, struct edit edit)
{
    const size_t index = units_find(units, edit.id);
    const bool exists = index < units->count && units->walkers[index].id == edit.id;
    if (edit.kind == EDIT_REMOVE) {
        return exists ? NULL : &no_unit;
    }
    return exists || units->count == UNITS_CROWD_LIMIT || edit.id > UNITS_LAST_ID ? &too_many
                                                                                  : NULL;
}

const struct game_refusal *edit_check(const struct units *units, struct edit edit)
{
    if (!grid_contains(&units->field, edit.cell)) {
        return &outside;
    }
    const uint8_t cell = grid_get(&units->field, edit.cell);
    if (kinds[edit.kind].bit == 0) {
        return check_unit(units, edit);
    }
    if ((cell & UNITS_FIXED) != 0) {
        return (cell & (UNITS_PAVED | UNITS_TELEPORT)) != 0 ? &paved : &fixed;
    }
    if (((cell & kinds[edit.kind].bit) != 0) == kinds[edit.kind].adds) {
        return &unchanged;
    }
    if (edit.kind != EDIT_PLACE) {
        return NULL;
    }
    if (units->puzzle == NULL) {
        return (size_t)units->cubes + 1 == grid_size(&units->field) ? &no_room : NULL;
    }
    if (units->puzzle->view.cubes_left == 0) {
        return &no_cubes;
    }
    return puzzle_is_cut_by(units->puzzle, &units->field, edit.cell) ? &cuts_off : NULL;
}

const struct game_refusal *edit_refusal(const struct units *units, struct edit edit)
{
    const struct game_refusal *refusal = edit_check(units, edit);
    return refusal != NULL ? refusal : solid_check(units, edit);
}

static int32_t *count_of(struct units *units, uint8_t bit)
{
    if ((bit & GROUND_BITS) != 0) {
        return bit == UNITS_MUD ? &units->muddy : &units->flooded;
    }
    return bit == UNITS_CUBE ? &units->cubes : &units->marks;
}

void edit_perform(struct units *units, struct edit edit, struct game_events *events)
{
    const uint8_t bit = kinds[edit.kind].bit;
    if (edit.kind == EDIT_ADD) {
        units_add(units, edit.id, edit.cell);
    } else if (edit.kind == EDIT_REMOVE) {
        const size_t index = units_find(units, edit.id);
        edit.cell = units->walkers[index].cell;
        units_remove(units, index);
    } else {
        units->field.cells[grid_index(&units->field, edit.cell)] ^= bit;
        *count_of(units, bit) += kinds[edit.kind].adds ? 1 : -1;
    }
    plan_note(units, edit);
    events_add(events,
               (struct game_event){(int32_t)kinds[edit.kind].event, edit.id, .to = edit.cell});
}

/* By ever wider diamonds. */
struct point edit_find_refuge(const struct grid *field, struct point from, int32_t radius)
{
    const struct path_map map = {field, UNITS_CUBE};
    for (;; radius++) {
        for (int32_t i = 0; i < radius; i++) {
            const int32_t rest = radius - i;
            const struct point sides[] = {{i, -rest}, {rest, i}, {-i, rest}, {-rest, -i}};
            for (size_t side = 0; side < DIRECTION_COUNT; side++) {
                const struct point cell = {from.x + sides[side].x, from.y + sides[side].y};
                if (path_is_open(&map, cell)) {
                    return cell;
                }
            }
        }
    }
}

static void hop_out_of_cubes(struct units *units, struct game_events *events)
{
    struct game_event hop = {UNITS_EVENT_HOPPED, .from = {-1, -1}};
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        if ((grid_get(&units->field, walker->cell) & UNITS_CUBE) == 0) {
            continue;
        }
        if (!point_equal(hop.from, walker->cell)) {
            hop.from = walker->cell;
            hop.to = edit_find_refuge(&units->field, walker->cell, 1);
        }
        hop.id = walker->id;
        walker->cell = hop.to;
        walker->wading = 0;
        route_forget(&walker->route);
        events_add(events, hop);
    }
}

/* Nobody goes on wading through ground that has been taken away. */
static void ease_wading(struct units *units)
{
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        const int32_t price = units_price_at(units, walker->cell);
        walker->wading = walker->wading < price ? walker->wading : price - 1;
    }
}

/* What follows from the edits of one command. */
static void conclude(struct units *units, struct game_events *events)
{
    if (units->puzzle != NULL) {
        puzzle_reroute(units->puzzle, &units->field, events);
    } else {
        solid_conclude(units, events);
        hop_out_of_cubes(units, events);
        ease_wading(units);
        plan_hasten(units);
    }
}

size_t edit_history_limit(const struct units *units)
{
    return units->puzzle != NULL ? HISTORY_PUZZLE_LIMIT : HISTORY_LIMIT;
}

static void perform_and_remember(struct units *units, struct edit edit, struct game_events *events)
{
    edit_perform(units, edit, events);
    history_add(&units->history, &units->field, edit, edit_history_limit(units));
}

const struct game_refusal *edit_apply(struct units *units, struct edit edit,
                                      struct game_events *events)
{
    const struct game_refusal *refusal = edit_refusal(units, edit);
    if (refusal != NULL) {
        return refusal;
    }
    const uint8_t ground = grid_get(&units->field, edit.cell) & GROUND_BITS;
    if (ground != 0 && (edit.kind == EDIT_MUD || edit.kind == EDIT_FLOOD)) {
        struct edit removal = edit_toggle(units, ground, edit.cell);
        removal.continues = edit.continues;
        perform_and_remember(units, removal, events);
        edit.continues = true;
    }
    perform_and_remember(units, edit, events);
    conclude(units, events);
    return NULL;
}

const struct game_refusal *edit_undo(struct units *units, struct game_events *events)
{
    if (units->history.count == 0) {
        return &nothing_to_undo;
    }
    int64_t count = 0;
    struct edit edit;
    do {
        edit = history_take(&units->history, &units->field);
        edit_perform(units, edit, count++ < UNDO_EVENT_LIMIT ? events : NULL);
    } while (edit.continues);
    events_add(events, (struct game_event){UNITS_EVENT_UNDONE, .amount = count});
    conclude(units, events);
    return NULL;
}

/* A puzzle's ground stays. That of a vast field waits for a clearing of its own. */
static bool clears_ground(const struct units *units)
{
    return units->puzzle == NULL &&
           (grid_size(&units->field) <= ONE_CLEARING_CELLS || units->cubes + units->marks == 0);
}

int32_t edit_clearable(const struct units *units)
{
    if (units->puzzle != NULL) {
        return units->puzzle->course.cube_limit - units->puzzle->view.cubes_left;
    }
    return units->cubes + units->marks + (clears_ground(units) ? units->muddy + units->flooded : 0);
}

static void clear_edit_by_edit(struct units *units)
{
    static const enum edit_kind erasers[] = {EDIT_LIFT, EDIT_UNMARK, EDIT_DRY, EDIT_DRAIN};
    const uint8_t cleared = UNITS_CUBE | UNITS_MARK | (clears_ground(units) ? GROUND_BITS : 0);
    bool continues = false;
    for (size_t i = 0; i < grid_size(&units->field); i++) {
        const uint8_t cell = units->field.cells[i];
        const uint8_t going = (cell & UNITS_FIXED) == 0 ? cell & cleared : 0;
        for (size_t k = 0; going != 0 && k < COUNT_OF(erasers); k++) {
            if ((going & kinds[erasers[k]].bit) != 0) {
                const struct edit edit = {erasers[k], grid_point(&units->field, i), 0, continues};
                perform_and_remember(units, edit, NULL);
                continues = true;
            }
        }
    }
}

const struct game_refusal *edit_clear(struct units *units, struct game_events *events)
{
    const int32_t count = edit_clearable(units);
    if (count == 0) {
        return &nothing_to_clear;
    }
    clear_edit_by_edit(units);
    if (count > UNFOLDED_LIMIT) {
        history_fold(&units->history, &units->field);
    }
    events_add(events, (struct game_event){UNITS_EVENT_CLEARED, .amount = count});
    conclude(units, events);
    return NULL;
}
