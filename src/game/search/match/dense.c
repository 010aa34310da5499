/* The table, and the least bound on costs at which everyone is served. The total comes after. */
#include "game/search/match/dense.h"

#include "game/memory.h"
#include "game/search/match/dense_prices.h"

#include <stdlib.h>

/* From a column to the end of the last word. */
static void fill_with_far(struct dense *dense, int32_t seeker, size_t column)
{
    int16_t *costs = dense_costs(dense, seeker);
    for (const size_t end = dense->pairing.words * PAIRING_WORD; column < end; column++) {
        costs[column] = DENSE_FAR;
    }
}

struct dense *dense_create(const struct dense_problem *problem)
{
    struct dense *dense = memory_allocate(1, sizeof *dense);
    dense->problem = *problem;
    dense->pairing = pairing_create(problem->seekers + 1, problem->prizes);
    const size_t rows = (size_t)dense->pairing.rows;
    const size_t columns = dense->pairing.words * PAIRING_WORD;
    dense->costs = memory_allocate(rows * columns, sizeof *dense->costs);
    dense->cheapest = memory_allocate(rows * dense->pairing.words, sizeof *dense->cheapest);
    dense->suggested = memory_allocate(rows, sizeof *dense->suggested);
    dense->outlays = memory_allocate(rows, sizeof *dense->outlays);
    dense->prices = memory_allocate(columns, sizeof *dense->prices);
    dense->chains.least = memory_allocate(columns, sizeof *dense->chains.least);
    dense->chains.open = memory_allocate(columns, sizeof *dense->chains.open);
    dense->chains.queue = memory_allocate(rows, sizeof *dense->chains.queue);
    dense->chains.is_queued = memory_allocate(rows, sizeof *dense->chains.is_queued);
    for (int32_t i = 0; i < problem->seekers; i++) {
        dense->suggested[i] = PAIRING_NOBODY;
    }
    fill_with_far(dense, 0, 0);
    fill_with_far(dense, problem->seekers, (size_t)problem->prizes);
    return dense;
}

void dense_destroy(struct dense *dense)
{
    if (dense != NULL) {
        pairing_free(&dense->pairing);
        free(dense->costs);
        free(dense->cheapest);
        free(dense->suggested);
        free(dense->outlays);
        free(dense->prices);
        free(dense->chains.least);
        free(dense->chains.open);
        free(dense->chains.queue);
        free(dense->chains.is_queued);
        free(dense);
    }
}

void dense_suggest(struct dense *dense, struct dense_pair pair)
{
    dense->suggested[pair.seeker] = pair.prize;
    dense->outlays[pair.seeker] = pair.outlay;
    dense->prices[pair.prize] = pair.price;
    dense->has_prices |= pair.outlay != DENSE_UNKNOWN || pair.price != DENSE_UNKNOWN;
}

/* Makes the suggested pairs and no others. Returns the cost of the dearest. */
static int32_t take_suggestions(struct dense *dense)
{
    struct pairing *pairing = &dense->pairing;
    for (int32_t i = 0; i < pairing->columns; i++) {
        pairing->holders[i] = PAIRING_NOBODY;
    }
    int32_t dearest = 0;
    for (int32_t i = 0; i < dense->problem.seekers; i++) {
        const int32_t prize = dense->suggested[i];
        const int32_t cost = prize == PAIRING_NOBODY ? DENSE_FAR : dense_costs(dense, i)[prize];
        pairing->wanted[i] = cost == DENSE_FAR || pairing->holders[prize] != PAIRING_NOBODY;
        if (pairing->wanted[i] == 0) {
            pairing->holders[prize] = i;
            dearest = cost > dearest ? cost : dearest;
        }
    }
    return dearest;
}

static void measure(struct dense *dense)
{
    const struct dense_problem *problem = &dense->problem;
    int16_t *costs = dense_costs(dense, dense->row);
    if (!problem->measure(problem->context, dense->row, costs, &dense->work)) {
        return;
    }
    dense_row_find_cheapest(costs, dense->pairing.words, dense_cheapest(dense, dense->row));
    if (++dense->row < problem->seekers) {
        fill_with_far(dense, dense->row, 0);
        return;
    }
    dense->bracket = (struct bracket){.too_low = -1, .enough = DENSE_FAR, .stride = 1};
    dense->bound = (int16_t)take_suggestions(dense);
    dense_enter(dense, DENSE_STAGE_ALLOW_ALL);
}

static void allow_all(struct dense *dense)
{
    const int32_t seeker = dense->row++;
    dense_row_allow_all(dense_pass(dense, seeker), pairing_allowed(&dense->pairing, seeker));
    if (dense->row == dense->problem.seekers) {
        pairing_begin(&dense->pairing);
        dense_enter(dense, DENSE_STAGE_PAIR_ALL);
    }
}

/* Strides double away from the first guess until they pass the answer, and then halve the rest. */
static int32_t next_bound(struct bracket *bracket, bool was_enough)
{
    const int32_t half = (bracket->enough - bracket->too_low) / 2;
    const int32_t stride = bracket->stride < half ? bracket->stride : half;
    bracket->stride = 2 * stride;
    return was_enough ? bracket->enough - stride : bracket->too_low + stride;
}

static void pair_all(struct dense *dense)
{
    if (!pairing_step(&dense->pairing, &dense->work) && !dense->pairing.falls_short) {
        return;
    }
    struct bracket *bracket = &dense->bracket;
    const bool is_enough = pairing_shortfall(&dense->pairing) == 0;
    if (is_enough) {
        bracket->enough = dense->bound;
    } else {
        bracket->too_low = dense->bound;
    }
    if (bracket->too_low + 1 < bracket->enough) {
        dense->bound = (int16_t)next_bound(bracket, is_enough);
        dense_enter(dense, DENSE_STAGE_ALLOW_ALL);
    } else if (bracket->enough == DENSE_FAR) {
        dense_enter(dense, DENSE_STAGE_OUT_OF_RANGE);
    } else {
        dense->bound = (int16_t)bracket->enough;
        take_suggestions(dense);
        dense_enter(dense, DENSE_STAGE_GUESS_PRICES);
    }
}

enum dense_status dense_advance(struct dense *dense, size_t budget)
{
    static void (*const steps[])(struct dense *) = {
        [DENSE_STAGE_MEASURE] = measure,
        [DENSE_STAGE_ALLOW_ALL] = allow_all,
        [DENSE_STAGE_PAIR_ALL] = pair_all,
        [DENSE_STAGE_GUESS_PRICES] = dense_guess_prices,
        [DENSE_STAGE_FIND_OUTLAYS] = dense_find_outlays,
        [DENSE_STAGE_ALLOW_BEST] = dense_allow_best,
        [DENSE_STAGE_PAIR_BEST] = dense_pair_best,
        [DENSE_STAGE_RAISE_PRICES] = dense_raise_prices,
    };
    for (dense->work = 0; dense->stage < DENSE_STAGE_SOLVED; dense->work++) {
        if (dense->work >= budget) {
            return DENSE_WORKING;
        }
        steps[dense->stage](dense);
    }
    return dense->stage == DENSE_STAGE_SOLVED ? DENSE_SOLVED : DENSE_OUT_OF_RANGE;
}

/* Measuring counts for one half, and holding the prizes at their prices for the other. */
int32_t dense_progress(const struct dense *dense, int32_t scale)
{
    const int64_t count = dense->problem.seekers;
    int64_t done = dense->stage == DENSE_STAGE_MEASURE ? dense->row : count;
    if (dense->stage == DENSE_STAGE_RAISE_PRICES) {
        done += count - pairing_shortfall(&dense->pairing);
    }
    return done < 0 ? 0 : (int32_t)(scale * done / (2 * count + 1));
}

static int32_t within_limit(int32_t price)
{
    return price < DENSE_PRICE_LIMIT ? price : DENSE_PRICE_LIMIT;
}

struct dense_pair dense_result(const struct dense *dense, int32_t prize)
{
    const int32_t holder = dense->pairing.holders[prize];
    return (struct dense_pair){holder == dense->problem.seekers ? PAIRING_NOBODY : holder, prize,
                               within_limit(dense->outlays[holder]),
                               within_limit(dense->prices[prize])};
}
