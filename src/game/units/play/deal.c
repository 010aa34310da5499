#include "game/units/play/deal.h"

#include "game/memory.h"
#include "game/units/lab/life.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/level/terrain.h"
#include "game/units/play/plan.h"
#include "game/units/solid/solid.h"

#include <stdlib.h>

enum { PURPOSE_DEAL = 0x6465616C };

/*
 * Puts units or marks on free cells, shuffling these only as far as they are drawn. Once every cell
 * has one, marks stop and units begin another round.
 */
static void scatter(struct units *units, int32_t count, bool are_marks, struct random *random)
{
    const struct grid *field = &units->field;
    const uint8_t taken = are_marks ? UNITS_CUBE | UNITS_MARK : UNITS_CUBE;
    uint32_t *cells = memory_allocate(grid_size(field), sizeof *cells);
    int32_t free_count = 0;
    for (uint32_t i = 0; i < grid_size(field); i++) {
        /* Without a branch, which a maze would make unpredictable. */
        cells[free_count] = i;
        free_count += (field->cells[i] & taken) == 0;
    }
    const int32_t drawn = are_marks && count > free_count ? free_count : count;
    for (int32_t i = 0; i < drawn && free_count > 0; i++) {
        const int32_t top = i % free_count;
        const int32_t chosen = random_between(random, top, free_count - 1);
        const uint32_t cell = cells[chosen];
        cells[chosen] = cells[top];
        cells[top] = cell;
        if (are_marks) {
            field->cells[cell] |= UNITS_MARK;
            units->marks++;
        } else {
            units_add(units, units->last_id + 1, grid_point(field, cell));
        }
    }
    free(cells);
}

struct course units_deal_course(const struct units_level *level, uint32_t seed)
{
    struct course course = level->puzzle.course;
    if (course.field.cells == NULL) {
        return course_generate(&level->puzzle.recipe, course.cube_limit, seed);
    }
    course.field = grid_copy(&course.field);
    return course;
}

bool units_draw_puzzle(const void *level, uint32_t seed, struct buffer *out)
{
    const struct units_level *own = level;
    if (!own->is_puzzle || own->puzzle.course.field.cells != NULL) {
        return false;
    }
    struct course course = units_deal_course(own, seed);
    puzzle_text_write(&course, out);
    grid_free(&course.field);
    return true;
}

int64_t units_par(const void *level, uint32_t seed)
{
    const struct units_level *own = level;
    struct course course = own->is_puzzle ? units_deal_course(own, seed) : (struct course){0};
    grid_free(&course.field);
    return course.par;
}

void *units_create(const void *level, uint32_t seed, const struct profile *profile)
{
    const struct units_level *own = level;
    (void)profile;
    if (own->is_puzzle) {
        const struct course course = units_deal_course(own, seed);
        struct units *units = units_allocate(grid_copy(&course.field), own->prices, seed);
        units->puzzle = puzzle_create(course, own->puzzle.hint);
        return units;
    }
    struct random random = random_stream(seed, PURPOSE_DEAL);
    struct units *units = units_allocate(
        own->board.cells != NULL ? grid_copy(&own->board) : units_terrain_generate(own, &random),
        own->prices, seed);
    units->rules_version = own->rules_version;
    for (size_t i = 0; i < own->start_count; i++) {
        units_add(units, units->last_id + 1, own->starts[i])->footing.own_mark = own->own_marks[i];
    }
    if (own->units.high > 0) {
        const int32_t count = random_between(&random, own->units.low, own->units.high);
        const int32_t room = own->solid ? (int32_t)solid_room(units) : count;
        scatter(units, count < room ? count : room, false, &random);
    }
    if (own->marks > 0) {
        scatter(units, own->marks, true, &random);
    }
    units->solid = (struct solidity){own->solid, own->goals == GOALS_OWN};
    solid_conclude(units, NULL);
    plan_commit_errands(units);
    if (own->gather) {
        plan_set_gathering(units, true);
    }
    plan_hasten(units);
    if (own->lab != NULL) {
        lab_open(units, &own->lab->setup, own->lab);
    }
    return units;
}
