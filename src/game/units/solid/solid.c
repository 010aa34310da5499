#include "game/units/solid/solid.h"

#include "game/units/play/edit.h"
#include "game/units/play/plan.h"
#include "game/units/play/route.h"
#include "game/units/solid/lead.h"
#include "game/units/solid/schedule.h"

/* Up to this many all look for a better way after an edit; of more, only those who are blocked. */
enum { FEW_WALKERS = 64 };

static const struct game_refusal no_room = {
    "no_room", GAME_TEXT("Solid units need a free cell each, and there would be too few.")};
static const struct game_refusal occupied = {"occupied",
                                             GAME_TEXT("A solid unit stands in that cell.")};

const struct game_refusal *solid_check(const struct units *units, struct edit edit)
{
    if (!units->solid.is_on) {
        return NULL;
    }
    for (size_t i = 0; edit.kind == EDIT_ADD && i < units->count; i++) {
        if (point_equal(units->walkers[i].cell, edit.cell)) {
            return &occupied;
        }
    }
    return edit.kind == EDIT_PLACE && solid_room(units) == 0 ? &no_room : NULL;
}

/* Cells that are taken count as cubes here. */
static void separate(struct units *units, struct game_events *events)
{
    enum { KEPT = 2 };
    struct grid taken = grid_copy(&units->field);
    for (size_t i = 0; i < units->count; i++) {
        uint8_t *cell = &taken.cells[grid_index(&taken, units->walkers[i].cell)];
        const bool has_cube = (grid_get(&units->field, units->walkers[i].cell) & UNITS_CUBE) != 0;
        *cell = has_cube ? UNITS_CUBE : UNITS_CUBE | KEPT;
    }
    struct game_event hop = {UNITS_EVENT_HOPPED, .from = {-1, -1}};
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        if (grid_get(&taken, walker->cell) == (UNITS_CUBE | KEPT)) {
            grid_set(&taken, walker->cell, UNITS_CUBE);
            continue;
        }
        const int32_t radius =
            point_equal(hop.from, walker->cell) ? point_distance(hop.from, hop.to) : 1;
        hop.id = walker->id;
        hop.from = walker->cell;
        hop.to = edit_find_refuge(&taken, walker->cell, radius);
        grid_set(&taken, hop.to, UNITS_CUBE);
        lead_drop(walker);
        route_forget(&walker->route);
        walker->cell = hop.to;
        walker->wading = 0;
        events_add(events, hop);
    }
    grid_free(&taken);
}

static void set_solid(struct units *units, bool is_on, struct game_events *events)
{
    units->solid.is_on = is_on;
    for (size_t i = 0; i < units->count; i++) {
        lead_drop(&units->walkers[i]);
        units->walkers[i].footing.frustration = 0;
    }
    plan_set_gathering(units, units->is_gathering);
    events_add(events, (struct game_event){is_on ? UNITS_EVENT_SOLID : UNITS_EVENT_PASSING});
}

const struct game_refusal *solid_toggle(struct units *units, struct game_events *events)
{
    if (solid_room(units) < 0) {
        return &no_room;
    }
    set_solid(units, !units->solid.is_on, events);
    if (units->solid.is_on) {
        separate(units, events);
    }
    plan_hasten(units);
    return NULL;
}

void solid_toggle_goals(struct units *units, struct game_events *events)
{
    const bool are_own = !units->solid.has_own_goals;
    units->solid.has_own_goals = are_own;
    plan_set_gathering(units, units->is_gathering);
    plan_hasten(units);
    events_add(events,
               (struct game_event){are_own ? UNITS_EVENT_OWN_GOALS : UNITS_EVENT_ANY_GOALS});
}

void solid_conclude(struct units *units, struct game_events *events)
{
    if (!units->solid.is_on) {
        return;
    }
    if (solid_room(units) < 0) {
        set_solid(units, false, events);
        return;
    }
    for (size_t i = 0; i < units->count; i++) {
        if (units->count <= FEW_WALKERS || !lead_is_clear(units, &units->walkers[i])) {
            lead_drop(&units->walkers[i]);
        }
    }
    separate(units, events);
}

void solid_commit(struct units *units)
{
    schedule_commit(units);
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        if (walker->draft.kind != walker->errand.kind ||
            !point_equal(walker->draft.target, walker->errand.target)) {
            lead_drop(walker);
            walker->footing.frustration = 0;
        }
        if (units->solid.has_own_goals && walker->draft.kind == ERRAND_MARK) {
            walker->footing.own_mark = (struct place){true, walker->draft.target};
        }
    }
}
