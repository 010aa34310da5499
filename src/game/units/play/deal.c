#include "game/units/play/deal.h"

#include "game/memory.h"
#include "game/units/level/terrain.h"
#include "game/units/play/plan.h"

#include <stdlib.h>

enum { PURPOSE_DEAL = 0x6465616C };

/* Free cells in a random order, shuffled only as far as they are drawn. */
struct deck {
    uint32_t *cells;
    int32_t count;
    int32_t drawn;
};

static struct deck deck_of(const struct grid *field, uint8_t excluded)
{
    struct deck deck = {memory_allocate(grid_size(field), sizeof *deck.cells)};
    for (uint32_t i = 0; i < grid_size(field); i++) {
        /* Without a branch, which a maze would make unpredictable. */
        deck.cells[deck.count] = i;
        deck.count += (field->cells[i] & excluded) == 0;
    }
    return deck;
}

/* No cell comes twice until all have come once. */
static uint32_t deck_draw(struct deck *deck, struct random *random)
{
    const int32_t top = deck->drawn++ % deck->count;
    const int32_t chosen = random_between(random, top, deck->count - 1);
    const uint32_t cell = deck->cells[chosen];
    deck->cells[chosen] = deck->cells[top];
    deck->cells[top] = cell;
    return cell;
}

static void scatter_units(struct units *units, int32_t count, struct random *random)
{
    struct deck deck = deck_of(&units->field, UNITS_CUBE);
    while (deck.drawn < count && deck.count > 0) {
        units_add(units, units->last_id + 1, grid_point(&units->field, deck_draw(&deck, random)));
    }
    free(deck.cells);
}

static void scatter_marks(struct units *units, int32_t count, struct random *random)
{
    struct deck deck = deck_of(&units->field, UNITS_CUBE | UNITS_MARK);
    while (deck.drawn < count && deck.drawn < deck.count) {
        units->field.cells[deck_draw(&deck, random)] = UNITS_MARK;
        units->marks++;
    }
    free(deck.cells);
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
        struct units *units = units_allocate(grid_copy(&course.field), seed);
        units->puzzle = puzzle_create(course, own->puzzle.hint);
        return units;
    }
    struct random random = random_stream(seed, PURPOSE_DEAL);
    struct units *units = units_allocate(
        own->board.cells != NULL ? grid_copy(&own->board) : units_terrain_generate(own, &random),
        seed);
    for (size_t i = 0; i < own->start_count; i++) {
        units_add(units, units->last_id + 1, own->starts[i]);
    }
    if (own->units.high > 0) {
        scatter_units(units, random_between(&random, own->units.low, own->units.high), &random);
    }
    if (own->marks > 0) {
        scatter_marks(units, own->marks, &random);
    }
    plan_commit_errands(units);
    if (own->gather) {
        plan_set_gathering(units, true);
    }
    plan_hasten(units);
    return units;
}
