/* Dealing, copying and releasing a state, and its list of walkers. */
#include "game/units/state.h"

#include "game/memory.h"
#include "game/units/plan.h"
#include "game/units/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum { PURPOSE_DEAL = 0x6465616C };

/* Free cells in a random order, shuffled only as far as they are drawn. */
struct deck {
    uint32_t *cells;
    int32_t count;
    int32_t drawn;
};

void units_recount(struct units *units)
{
    int32_t cubes = 0;
    int32_t marks = 0;
    for (size_t i = 0; i < grid_size(&units->field); i++) {
        cubes += (units->field.cells[i] & UNITS_CUBE) != 0;
        marks += (units->field.cells[i] & UNITS_MARK) != 0;
    }
    units->cubes = cubes;
    units->marks = marks;
}

struct units *units_allocate(struct grid field, uint32_t seed)
{
    struct units *units = memory_allocate(1, sizeof *units);
    units->seed = seed;
    units->field = field;
    units->plan = plan_create();
    units_recount(units);
    return units;
}

size_t units_find(const struct units *units, int32_t id)
{
    size_t index = units->count;
    while (index > 0 && units->walkers[index - 1].id >= id) {
        index--;
    }
    return index;
}

struct walker *units_add(struct units *units, int32_t id, struct point cell)
{
    const size_t index = units_find(units, id);
    units->walkers =
        memory_reserve(units->walkers, &units->capacity, units->count + 1, sizeof *units->walkers);
    struct walker *walker = &units->walkers[index];
    memmove(walker + 1, walker, (units->count++ - index) * sizeof *walker);
    *walker = (struct walker){.id = id, .cell = cell};
    units->last_id = id > units->last_id ? id : units->last_id;
    return walker;
}

void units_remove(struct units *units, size_t index)
{
    struct walker *walker = &units->walkers[index];
    route_forget(&walker->route);
    memmove(walker, walker + 1, (--units->count - index) * sizeof *walker);
}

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

void *units_create(const void *level, uint32_t seed, const struct profile *profile)
{
    const struct units_level *own = level;
    (void)profile;
    if (own->is_puzzle) {
        return puzzle_deal(own, seed);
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

void *units_copy(const void *state)
{
    const struct units *units = state;
    struct units *copy = memory_copy(units, 1, sizeof *units);
    copy->field = grid_copy(&units->field);
    copy->history = history_copy(&units->history);
    copy->plan = plan_create();
    copy->walkers = memory_copy(units->walkers, units->count, sizeof *units->walkers);
    copy->capacity = units->count;
    for (size_t i = 0; i < copy->count; i++) {
        copy->walkers[i].route = (struct route){0};
    }
    if (units->puzzle != NULL) {
        puzzle_copy(copy, units->puzzle);
    }
    return copy;
}

void units_destroy(void *state)
{
    struct units *units = state;
    while (units->count > 0) {
        units_remove(units, units->count - 1);
    }
    puzzle_destroy(units->puzzle);
    plan_free(&units->plan);
    history_free(&units->history);
    grid_free(&units->field);
    free(units->walkers);
    free(units);
}
