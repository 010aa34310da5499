#include "game/units/save.h"

#include "game/format/table.h"
#include "game/search/match/dense.h"
#include "game/units/ground.h"
#include "game/units/lab/life.h"
#include "game/units/level/glyphs.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/level/reading.h"
#include "game/units/play/deal.h"
#include "game/units/play/edit.h"
#include "game/units/play/plan.h"
#include "game/units/solid/storing.h"

#define STATE(type, member) FIELD(type, struct units, member)

static const struct field state_fields[] = {
    {"seed", STATE(FIELD_NUMBER, seed), 0, UINT32_MAX},
    {"tick", STATE(FIELD_NUMBER, tick), 0, UNITS_LAST_TICK},
    {"last_id", STATE(FIELD_NUMBER, last_id), 0, UNITS_LAST_ID},
    {"gather", STATE(FIELD_BOOL, is_gathering)},
    {"regather", STATE(FIELD_BOOL, must_regather)},
    {"submitted", STATE(FIELD_BOOL, is_submitted)},
    {0},
};

static const char *const errand_names[] = {"wait", "wander", "mark", NULL};
static const char *const edit_names[] = {"place", "lift",  "mark", "unmark", "mud", "dry",
                                         "flood", "drain", "add",  "remove", NULL};

#define PLACE(owner, member) FIELD(FIELD_NUMBER, owner, member), 0, UNITS_SIDE_LIMIT - 1

static const struct field walker_fields[] = {
    {"id", FIELD(FIELD_NUMBER, struct walker, id), 1, UNITS_LAST_ID},
    {"x", PLACE(struct walker, cell.x), .required = true},
    {"y", PLACE(struct walker, cell.y), .required = true},
    {"errand", FIELD(FIELD_CHOICE, struct walker, errand.kind), .choices = errand_names},
    {"target_x", PLACE(struct walker, errand.target.x)},
    {"target_y", PLACE(struct walker, errand.target.y)},
    {"price", FIELD(FIELD_NUMBER, struct walker, errand.price), -DENSE_PRICE_LIMIT,
     DENSE_PRICE_LIMIT},
    {"wading", FIELD(FIELD_NUMBER, struct walker, wading), 0, UNITS_PRICE_LIMIT - 1},
    {0},
};

static const struct field edit_fields[] = {
    {"kind", FIELD(FIELD_CHOICE, struct edit, kind), .choices = edit_names, .required = true},
    {"x", PLACE(struct edit, cell.x), .required = true},
    {"y", PLACE(struct edit, cell.y), .required = true},
    {"unit", FIELD(FIELD_NUMBER, struct edit, id), 0, UNITS_LAST_ID},
    {"continues", FIELD(FIELD_NUMBER, struct edit, continues), 0, 1},
    {"cells", FIELD(FIELD_BITS, struct edit, cells)},
    {0},
};

static const struct table walker_table = {"walkers", walker_fields, sizeof(struct walker),
                                          UNITS_CROWD_LIMIT,
                                          .old_columns = "id x y errand target_x target_y"};
static const struct table edit_table = {"history", edit_fields, sizeof(struct edit), HISTORY_LIMIT,
                                        .old_columns = "kind x y unit continues"};

void units_save(const void *state, struct buffer *out)
{
    const struct units *units = state;
    ini_write_section(out, "state", "");
    fields_write(out, state_fields, units, &(struct units){0});
    if (units->puzzle != NULL && units->puzzle->course.is_generated) {
        puzzle_text_write(&units->puzzle->course, out);
    }
    if (units->lab != NULL) {
        lab_setup_write(&units->lab->setup, out);
    }
    ini_write_section(out, "cells", "");
    struct grid places = glyphs_from_cells(units_saved_glyphs, &units->field);
    glyphs_write(units_saved_glyphs, &places, out);
    grid_free(&places);
    table_write(out, &walker_table, units->walkers, units->count);
    table_write(out, &edit_table, units->history.edits, units->history.count);
    solid_save(units, out);
}

static bool add_walker(struct units *units, const void *item)
{
    const struct walker *saved = item;
    const struct path_map map = units_map(units);
    if (units_find(units, saved->id) < units->count || saved->id < 1 ||
        saved->id > units->last_id || !path_is_open(&map, saved->cell) ||
        saved->wading >= units_price_at(units, saved->cell) ||
        !grid_contains(&units->field, saved->errand.target) ||
        (saved->errand.kind == ERRAND_MARK && !units->is_gathering)) {
        return false;
    }
    struct walker *walker = units_add(units, saved->id, saved->cell);
    walker->wading = saved->wading;
    walker->errand = saved->errand;
    walker->draft = saved->errand;
    return true;
}

static bool add_edit(struct units *units, const void *item)
{
    const struct edit *edit = item;
    const size_t limit = edit_history_limit(units);
    if (units->history.count == limit || (edit->continues && units->history.count == 0) ||
        (edit->kind >= EDIT_ADD && edit->id == 0) || edit->id > units->last_id ||
        (units->puzzle != NULL && edit->kind > EDIT_LIFT) ||
        (edit->cells != 0 && (edit->kind >= EDIT_ADD || units->puzzle != NULL))) {
        return false;
    }
    history_add(&units->history, &units->field, *edit, limit);
    return true;
}

static bool read_table(struct units *units, const struct ini *ini, const struct table *table,
                       bool (*add)(struct units *units, const void *item), struct game_error *error)
{
    struct table_rows rows = {0};
    bool ok =
        ini_require(ini, table->kind, "", error) != NULL && table_read(ini, table, &rows, error);
    for (size_t i = 0; ok && i < rows.count; i++) {
        ok = add(units, (const char *)rows.items + i * table->size) ||
             units_fail_impossible(rows.at[i], error);
    }
    table_rows_free(&rows);
    return ok;
}

/* Whether the marks that walkers hold are real, within reach, and one to each. */
static bool are_marks_sound(struct units *units)
{
    if (!units->is_gathering || units->must_regather) {
        return units->is_gathering || !units->must_regather;
    }
    plan_reach(units, STAGE_REVIEW);
    const struct path_regions *regions = units->plan.regions;
    struct grid unclaimed = grid_copy(&units->field);
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < units->count; i++) {
        const struct errand errand = units->walkers[i].errand;
        if (errand.kind == ERRAND_MARK) {
            is_sound = units_is_open_mark(grid_get(&unclaimed, errand.target)) &&
                       path_region_of(regions, errand.target) ==
                           path_region_of(regions, units->walkers[i].cell);
            grid_set(&unclaimed, errand.target, 0);
        }
    }
    grid_free(&unclaimed);
    return is_sound;
}

static bool is_mixed(const struct grid *field, struct point cell)
{
    return (grid_get(field, cell) & GROUND_BITS) == GROUND_BITS;
}

/* Whether every edit can be taken back, which undo then takes for granted. */
static bool is_history_sound(const struct units *units)
{
    struct units *past = units_copy(units);
    bool is_sound = true;
    int32_t mixed = 0; /* cells with both mud and water, as only half a stroke may leave them */
    while (is_sound && past->history.count > 0) {
        const struct edit edit = history_take(&past->history, &past->field);
        is_sound = edit_check(past, edit) == NULL;
        if (is_sound) {
            mixed -= is_mixed(&past->field, edit.cell);
            edit_perform(past, edit, NULL);
            mixed += is_mixed(&past->field, edit.cell);
            is_sound = past->puzzle == NULL ? mixed == 0 || edit.continues
                                            : puzzle_reroute(past->puzzle, &past->field, NULL);
        }
    }
    units_destroy(past);
    return is_sound;
}

static bool is_sandbox_sound(const struct units *units, const struct units_level *level)
{
    const struct grid *field = &units->field;
    const int32_t width = level->board.cells != NULL ? level->board.width : level->width;
    const int32_t height = level->board.cells != NULL ? level->board.height : level->height;
    return (ground_bits_in(field) & UNITS_FIXED) == 0 && (size_t)units->cubes < grid_size(field) &&
           (!units->is_submitted || (level->lab != NULL && level->lab->is_lesson)) &&
           (width == 0 || field->width == width) && (height == 0 || field->height == height);
}

/* The course that the level draws or the save holds. A save of 1.0 holds only the seed. */
static bool load_course(struct course *course, const struct units_level *level, uint32_t seed,
                        const struct ini *ini, struct game_error *error)
{
    const struct ini_section *rows = ini_find(ini, "course", "");
    if (rows == NULL || level->puzzle.course.field.cells != NULL) {
        *course = units_deal_course(level, seed);
        return true;
    }
    struct puzzle_text text;
    const bool is_read = puzzle_text_read(&text, ini, level->prices, error);
    const struct course_recipe *recipe = &level->puzzle.recipe;
    *course = text.course;
    course->is_generated = true;
    return is_read &&
           ((course->field.width == recipe->width && course->field.height == recipe->height &&
             course->stop_count == recipe->checkpoints + 1 && course->solution.count > 0 &&
             !course->is_priced && course->cube_limit == level->puzzle.course.cube_limit) ||
            units_fail_impossible(rows->at, error));
}

/* The field may differ from the course only by cubes on free cells. */
static bool restore_puzzle(struct units *units)
{
    struct puzzle *puzzle = units->puzzle;
    const struct grid *course = &puzzle->course.field;
    const struct grid *field = &units->field;
    bool fits = field->width == course->width && field->height == course->height;
    for (size_t i = 0; fits && i < grid_size(course); i++) {
        fits = field->cells[i] == course->cells[i] ||
               (field->cells[i] == (course->cells[i] | UNITS_CUBE) &&
                (course->cells[i] & UNITS_FIXED) == 0);
    }
    return fits && puzzle_reroute(puzzle, field, NULL) && puzzle->view.cubes_left >= 0 &&
           units->tick == 0 && units->last_id == 0 && !units->is_gathering && !units->must_regather;
}

static bool read_state(struct units *units, const struct units_level *level, const struct ini *ini,
                       struct game_error *error)
{
    const struct ini_section *state = ini_require(ini, "state", "", error);
    if (state == NULL || !fields_read(state, state_fields, units, error)) {
        return false;
    }
    if (level->is_puzzle) {
        struct course course;
        if (!load_course(&course, level, units->seed, ini, error)) {
            grid_free(&course.field);
            return false;
        }
        units->puzzle = puzzle_create(course, level->puzzle.hint);
    }
    return (level->is_puzzle ? restore_puzzle(units) : is_sandbox_sound(units, level)) ||
           units_fail_impossible(ini_find(ini, "cells", "")->at, error);
}

static bool read_lists(struct units *units, const struct ini *ini, struct game_error *error)
{
    return read_table(units, ini, &walker_table, add_walker, error) &&
           read_table(units, ini, &edit_table, add_edit, error) &&
           (are_marks_sound(units) ||
            units_fail_impossible(ini_find(ini, "walkers", "")->at, error)) &&
           (is_history_sound(units) ||
            units_fail_impossible(ini_find(ini, "history", "")->at, error));
}

void *units_load(const void *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *cells = ini_require(ini, "cells", "", error);
    struct grid field;
    if (cells == NULL || !glyphs_read(units_saved_glyphs, cells, UNITS_SIDE_LIMIT, &field, error)) {
        return NULL;
    }
    glyphs_to_cells(units_saved_glyphs, &field);
    const struct units_level *own = level;
    struct units *units = units_allocate(field, own->prices, 0);
    units->rules_version = own->rules_version;
    if (!read_state(units, level, ini, error) || !read_lists(units, ini, error) ||
        !solid_load(units, ini, error) || !lab_load(units, level, ini, error)) {
        units_destroy(units);
        return NULL;
    }
    if (units->puzzle == NULL) {
        plan_hasten(units);
    } else if (units->is_submitted) {
        puzzle_reveal(units);
    }
    return units;
}
