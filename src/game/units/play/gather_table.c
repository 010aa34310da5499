#include "game/units/play/gather_table.h"

#include "game/memory.h"
#include "game/search/runs/leap.h"
#include "game/search/runs/leap_all.h"

#include <stdlib.h>

/* In the work of the lists, which is cells visited and offers weighed. */
enum { WORK_OF_A_RUN = 12, WORK_OF_A_PAIR = 12 };
enum { PAIR_LIMIT = 100000000 }; /* each takes two bytes */

/* The columns are the prizes, region by region and run by run. */
struct gather_table {
    struct market *market;
    struct assign_problem listing;
    int32_t *prizes;         /* for each column */
    struct run_cell *places; /* for each column */
    int32_t *columns;        /* for each prize, its column plus 1 */
    struct path_goals *regions;
    struct dense *dense;
    struct assign_offers offers; /* of the seeker that is being measured by listing */
};

static bool can_leap(const struct units *units)
{
    return !units_is_priced(units) && path_should_leap(units->plan.regions);
}

int64_t gather_table_effort(const struct market *market)
{
    const struct path_regions *labels = market->units->plan.regions;
    const int64_t pairs = (int64_t)market->seeker_count * market->prize_count;
    int64_t effort = WORK_OF_A_PAIR * pairs;
    for (int32_t i = 0; i < market->seeker_count; i++) {
        const int32_t region = path_region_of(labels, market->seekers[i].cell);
        effort +=
            can_leap(market->units)
                ? WORK_OF_A_RUN * (int64_t)(labels->firsts[region + 1] - labels->firsts[region])
                : path_region_size(labels, region);
    }
    return pairs <= PAIR_LIMIT ? effort : GATHER_TABLE_TOO_LARGE;
}

static void add_column(struct gather_table *table, struct path_goals *goals, size_t prize,
                       struct run_cell place)
{
    const size_t column = (size_t)(goals->places - table->places) + goals->count++;
    table->prizes[column] = (int32_t)prize;
    table->places[column] = place;
    table->columns[prize] = (int32_t)column + 1;
}

static void add_run(struct gather_table *table, struct path_goals *goals, bool are_marks,
                    uint32_t number)
{
    const struct market *market = table->market;
    const struct units *units = market->units;
    const struct run *run = &units->plan.regions->runs[number];
    for (int32_t x = run->left; x <= run->right; x++) {
        const size_t cell = grid_index(&units->field, (struct point){x, run->y});
        if (are_marks && units_is_open_mark(units->field.cells[cell])) {
            add_column(table, goals, units->count + cell, (struct run_cell){number, x});
        }
        for (size_t next = are_marks ? 0 : market->first_walker[cell]; next != 0;
             next = market->next_walker[next - 1]) {
            add_column(table, goals, next - 1, (struct run_cell){number, x});
        }
    }
}

/* Adds a region's prizes from a column on, and returns how many there are. */
static size_t add_region(struct gather_table *table, int32_t region, size_t column)
{
    const struct units *units = table->market->units;
    const struct path_regions *labels = units->plan.regions;
    const struct census census = table->market->regions[region];
    const int32_t seekers = census.walkers < census.marks ? census.walkers : census.marks;
    struct path_goals *goals = &table->regions[region];
    *goals = (struct path_goals){table->places + column, .radius = PATH_NONE};
    const uint32_t first = labels->firsts[region];
    const uint32_t end = labels->firsts[region + 1];
    for (uint32_t i = first; seekers > 0 && i < end; i++) {
        add_run(table, goals, census.walkers == seekers, labels->members[i]);
    }
    return goals->count;
}

static bool measure_by_leaping(void *context, int32_t seeker, int16_t *costs, size_t *work)
{
    struct gather_table *table = context;
    const struct plan *plan = &table->market->units->plan;
    const struct point cell = table->market->seekers[seeker].cell;
    struct path_goals *goals = &table->regions[path_region_of(plan->regions, cell)];
    path_leap_to_all(plan->finder, plan->regions, cell, goals,
                     costs + (goals->places - table->places));
    *work += WORK_OF_A_RUN * path_visited_count(plan->finder) + goals->count / 2;
    return true;
}

static bool measure_by_listing(void *context, int32_t seeker, int16_t *costs, size_t *work)
{
    struct gather_table *table = context;
    struct assign_offers *offers = &table->offers;
    offers->reach = DENSE_FAR - 1;
    if (!table->listing.list(table->listing.context, seeker, offers, work)) {
        return false;
    }
    for (size_t i = 0; i < offers->count; i++) {
        costs[table->columns[offers->items[i].prize] - 1] = (int16_t)offers->items[i].cost;
    }
    offers->count = 0;
    return true;
}

/* The seeker that is the mark in a cell, or ASSIGN_NOBODY. Marks follow walkers, in cell order. */
static int32_t seeker_at(const struct market *market, struct point cell)
{
    const struct grid *field = &market->units->field;
    int32_t found = 0;
    for (int32_t count = market->seeker_count; count > 1; count -= count / 2) {
        const struct seeker *middle = &market->seekers[found + count / 2];
        if (middle->walker != ASSIGN_NOBODY ||
            grid_index(field, middle->cell) <= grid_index(field, cell)) {
            found += count / 2;
        }
    }
    const struct seeker *seeker = &market->seekers[found];
    return seeker->walker == ASSIGN_NOBODY && point_equal(seeker->cell, cell) ? found
                                                                              : ASSIGN_NOBODY;
}

/*
 * Marks stand still, so it is their side of the prices that stays true while walkers move. An
 * errand holds its mark's price, or minus its outlay if the mark was the seeker.
 */
static void suggest_errands(struct gather_table *table)
{
    const struct market *market = table->market;
    const struct units *units = market->units;
    for (int32_t i = 0; i < market->seeker_count && market->seekers[i].walker >= 0; i++) {
        const struct errand errand = units->walkers[market->seekers[i].walker].errand;
        const size_t prize = units->count + grid_index(&units->field, errand.target);
        if (errand.kind == ERRAND_MARK && table->columns[prize] != 0) {
            dense_suggest(table->dense,
                          (struct dense_pair){i, table->columns[prize] - 1, .price = errand.price});
        }
    }
    for (size_t i = 0; i < units->count; i++) {
        const struct errand errand = units->walkers[i].errand;
        const int32_t seeker = seeker_at(market, errand.target);
        if (errand.kind == ERRAND_MARK && table->columns[i] != 0 && seeker != ASSIGN_NOBODY) {
            dense_suggest(table->dense, (struct dense_pair){seeker, table->columns[i] - 1,
                                                            .outlay = -errand.price});
        }
    }
}

struct gather_table *gather_table_create(struct market *market)
{
    const struct units *units = market->units;
    const int32_t regions = path_region_count(units->plan.regions);
    struct gather_table *table = memory_allocate(1, sizeof *table);
    table->market = market;
    table->prizes = memory_allocate((size_t)market->prize_count, sizeof *table->prizes);
    table->places = memory_allocate((size_t)market->prize_count, sizeof *table->places);
    table->columns = memory_allocate(units->count + grid_size(&units->field), sizeof(int32_t));
    table->regions = memory_allocate((size_t)regions, sizeof *table->regions);
    size_t column = 0;
    for (int32_t region = 0; region < regions; region++) {
        column += add_region(table, region, column);
    }
    table->listing = market_problem(market);
    table->dense = dense_create(
        &(struct dense_problem){market->seeker_count, market->prize_count,
                                can_leap(units) ? measure_by_leaping : measure_by_listing, table});
    suggest_errands(table);
    return table;
}

void gather_table_destroy(struct gather_table *table)
{
    if (table != NULL) {
        dense_destroy(table->dense);
        free(table->prizes);
        free(table->places);
        free(table->columns);
        free(table->regions);
        free(table->offers.items);
        free(table);
    }
}

enum dense_status gather_table_advance(struct gather_table *table, size_t budget)
{
    return dense_advance(table->dense, budget);
}

int32_t gather_table_progress(const struct gather_table *table, int32_t scale)
{
    return dense_progress(table->dense, scale);
}

void gather_table_hand_out(const struct gather_table *table, struct walker *walkers)
{
    const struct market *market = table->market;
    for (int32_t column = 0; column < market->prize_count; column++) {
        const struct dense_pair pair = dense_result(table->dense, column);
        if (pair.seeker >= 0) {
            const bool is_mark = market->seekers[pair.seeker].walker == ASSIGN_NOBODY;
            market_hand_out(market, pair.seeker, table->prizes[column],
                            is_mark ? -pair.outlay : pair.price, walkers);
        }
    }
}
