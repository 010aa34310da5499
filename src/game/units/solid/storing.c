#include "game/units/solid/storing.h"

#include "game/format/table.h"
#include "game/units/level/reading.h"
#include "game/units/play/plan.h"
#include "game/units/solid/schedule.h"

#include <string.h>

static const char step_letters[] = "udlr";

/* A walker's footing, with its lead in letters. There is a row for each, in their order. */
struct row {
    struct footing footing;
    char lead[LEAD_LIMIT + 1];
};

static const struct field solid_fields[] = {
    {"on", FIELD(FIELD_BOOL, struct solidity, is_on)},
    {"own_goals", FIELD(FIELD_BOOL, struct solidity, has_own_goals)},
    {"set_out", FIELD(FIELD_NUMBER, struct solidity, set_out), 0, UNITS_LAST_TICK},
    {0},
};

#define FOOTING(type, member) FIELD(type, struct row, footing.member)
#define PLACE(member) FOOTING(FIELD_NUMBER, member), 0, UNITS_SIDE_LIMIT - 1

static const struct field row_fields[] = {
    {"owns", FOOTING(FIELD_BOOL, own_mark.is_set)},
    {"own_x", PLACE(own_mark.cell.x)},
    {"own_y", PLACE(own_mark.cell.y)},
    {"start_x", PLACE(leg.start.x)},
    {"start_y", PLACE(leg.start.y)},
    {"waded", FOOTING(FIELD_NUMBER, leg.wading), 0, UNITS_PRICE_LIMIT - 1},
    {"sent", FOOTING(FIELD_BOOL, leg.goal.is_set)},
    {"goal_x", PLACE(leg.goal.cell.x)},
    {"goal_y", PLACE(leg.goal.cell.y)},
    {"frustration", FOOTING(FIELD_NUMBER, frustration), 0, FRUSTRATION_LIMIT},
    {"lead", FIELD(FIELD_TEXT, struct row, lead)},
    {0},
};

static const struct table row_table = {"footings", row_fields, sizeof(struct row),
                                       UNITS_CROWD_LIMIT};

/* Whether the legs still mean anything. */
static bool is_on_schedule(const struct units *units)
{
    return schedule_is_needed(units) && !units->must_regather;
}

void solid_save(const struct units *units, struct buffer *out)
{
    bool is_used = units->solid.is_on || units->solid.has_own_goals;
    for (size_t i = 0; i < units->count; i++) {
        is_used |= units->walkers[i].footing.own_mark.is_set;
    }
    if (!is_used) {
        return;
    }
    struct solidity solid = units->solid;
    solid.set_out = is_on_schedule(units) ? solid.set_out : 0;
    ini_write_section(out, "solid", "");
    fields_write(out, solid_fields, &solid, &(struct solidity){0});
    table_write(out, &row_table, NULL, 0);
    for (size_t i = 0; i < units->count; i++) {
        struct row row = {units->walkers[i].footing};
        row.footing.leg = is_on_schedule(units) ? row.footing.leg : (struct leg){0};
        for (size_t step = 0; step < row.footing.lead.count; step++) {
            row.lead[step] = step_letters[row.footing.lead.steps[step]];
        }
        table_write_row(out, &row_table, &row);
    }
}

static bool read_lead(const struct units *units, struct walker *walker, const char *letters)
{
    const struct path_map map = units_map(units);
    struct lead *lead = &walker->footing.lead;
    struct point cell = walker->cell;
    for (; *letters != '\0'; letters++) {
        const char *known = strchr(step_letters, *letters);
        if (known == NULL || !units->solid.is_on || walker->errand.kind != ERRAND_WANDER) {
            return false;
        }
        lead->steps[lead->count] = (uint8_t)(known - step_letters);
        cell = point_step(cell, lead->steps[lead->count++]);
        if (!path_is_open(&map, cell)) {
            return false;
        }
    }
    return true;
}

enum use { USED_TO_STAND = 1, USED_TO_START = 2, USED_AS_GOAL = 4 };

/* False for a cell that is off the field, or has been put to that use before. */
static bool use_once(struct grid *uses, struct point cell, enum use use)
{
    if (!grid_contains(uses, cell) || (grid_get(uses, cell) & use) != 0) {
        return false;
    }
    uses->cells[grid_index(uses, cell)] |= (uint8_t)use;
    return true;
}

static bool is_leg_sound(const struct units *units, const struct walker *walker, struct grid *uses)
{
    const struct leg *leg = &walker->footing.leg;
    const struct path_regions *regions = units->plan.regions;
    const int32_t region = path_region_of(regions, walker->cell);
    return use_once(uses, leg->start, USED_TO_START) &&
           path_region_of(regions, leg->start) == region &&
           (!leg->goal.is_set || (use_once(uses, leg->goal.cell, USED_AS_GOAL) &&
                                  path_region_of(regions, leg->goal.cell) == region));
}

static bool read_rows(struct units *units, const struct row *rows)
{
    if (is_on_schedule(units)) {
        plan_reach(units, STAGE_REVIEW);
    }
    struct grid uses = grid_create(units->field.width, units->field.height);
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        walker->footing = rows[i].footing;
        is_sound = grid_contains(&uses, walker->footing.own_mark.cell) &&
                   read_lead(units, walker, rows[i].lead) &&
                   (!units->solid.is_on || use_once(&uses, walker->cell, USED_TO_STAND)) &&
                   (!is_on_schedule(units) || is_leg_sound(units, walker, &uses));
    }
    grid_free(&uses);
    return is_sound;
}

bool solid_load(struct units *units, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, "solid", "");
    if (section == NULL) {
        return true;
    }
    struct table_rows rows = {0};
    const bool is_read = fields_read(section, solid_fields, &units->solid, error) &&
                         table_read(ini, &row_table, &rows, error) &&
                         ((units->puzzle == NULL && units->solid.set_out <= units->tick &&
                           rows.count == units->count && read_rows(units, rows.items)) ||
                          units_fail_impossible(section->at, error));
    table_rows_free(&rows);
    return is_read;
}
