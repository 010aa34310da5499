/*
 * The Hungarian method, many seekers at a time. The total is least once every prize is held by a
 * seeker for whom no other is cheaper, price included. So pair off as many like that as can be,
 * raise the prices of what is fought over, and repeat.
 *
 * With the idler there is a taker for every prize, so any prices will do to start from.
 */
#include "game/search/match/dense_prices.h"

#include "game/memory.h"

#include <stdlib.h>

enum { LOWEST_PRICE = 1, UNPRICED = DENSE_ENDLESS / 2 };

static void forget_chains(struct dense *dense)
{
    for (size_t i = 0; i < dense->pairing.words * PAIRING_WORD; i++) {
        dense->chains.least[i] = DENSE_ENDLESS;
    }
}

static int compare_prices(const void *one, const void *other)
{
    const int32_t a = *(const int32_t *)one;
    const int32_t b = *(const int32_t *)other;
    return (a > b) - (a < b);
}

/* Takes the guesses, and levels the lowest so that the idler can have enough of them. */
static void set_prices(struct dense *dense)
{
    const int32_t count = dense->problem.prizes;
    for (int32_t i = 0; i < count; i++) {
        dense->prices[i] = -dense->chains.least[i];
    }
    int32_t *sorted = memory_copy(dense->prices, (size_t)count, sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_prices);
    const int32_t spare = count - dense->problem.seekers;
    int32_t last = spare > 0 ? spare - 1 : 0;
    while (last < count - 1 && sorted[last] == -DENSE_ENDLESS) {
        last++;
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t above = dense->prices[i] - sorted[last];
        dense->prices[i] = LOWEST_PRICE + (above > 0 ? above : 0);
    }
    free(sorted);
}

/* What a seeker is thought to pay, or DENSE_ENDLESS when the suggestions do not tell. */
static int32_t guess_outlay(struct dense *dense, int32_t seeker)
{
    if (!dense->has_prices || dense->outlays[seeker] != DENSE_UNKNOWN) {
        return dense->outlays[seeker];
    }
    const int32_t outlay = dense_row_outlay(dense_pass(dense, seeker), dense->prices);
    return outlay < UNPRICED ? outlay : DENSE_ENDLESS;
}

/* Each prize gets the lowest price at which no seeker would pay less than is thought. */
void dense_guess_prices(struct dense *dense)
{
    const int32_t seeker = dense->row++;
    if (seeker == 0) {
        forget_chains(dense);
        for (int32_t i = 0; i < dense->problem.prizes; i++) {
            dense->prices[i] = dense->prices[i] == DENSE_UNKNOWN ? UNPRICED : dense->prices[i];
        }
    }
    const int32_t outlay = guess_outlay(dense, seeker);
    if (outlay != DENSE_ENDLESS) {
        dense_row_lower(dense_pass(dense, seeker), -outlay, dense->chains.least);
    }
    if (dense->row == dense->problem.seekers) {
        set_prices(dense);
        dense->pairing.wanted[dense->row] = dense->problem.prizes - dense->problem.seekers;
        dense_enter(dense, DENSE_STAGE_FIND_OUTLAYS);
    }
}

void dense_find_outlays(struct dense *dense)
{
    const int32_t seeker = dense->row++;
    dense->outlays[seeker] = dense_row_outlay(dense_pass(dense, seeker), dense->prices);
    if (dense->row == dense->pairing.rows) {
        dense_enter(dense, DENSE_STAGE_ALLOW_BEST);
    }
}

void dense_allow_best(struct dense *dense)
{
    const int32_t seeker = dense->row++;
    dense_row_allow_best(dense_pass(dense, seeker), dense->prices, dense->outlays[seeker],
                         pairing_allowed(&dense->pairing, seeker));
    if (dense->row == dense->pairing.rows) {
        pairing_begin(&dense->pairing);
        dense_enter(dense, DENSE_STAGE_PAIR_BEST);
    }
}

/* Prices and outlays fall by the cost of the chain to them. Only their differences matter. */
static void enqueue(struct dense *dense, int32_t seeker)
{
    struct chains *chains = &dense->chains;
    chains->is_queued[seeker] = true;
    chains->queue[chains->queued++] = seeker;
    dense->outlays[seeker] -= chains->extra;
}

static void begin_chains(struct dense *dense, int32_t vacant)
{
    struct chains *chains = &dense->chains;
    forget_chains(dense);
    chains->queued = 0;
    chains->head = 0;
    chains->extra = 0;
    chains->vacant = vacant;
    for (chains->open_count = 0; chains->open_count < dense->problem.prizes; chains->open_count++) {
        chains->open[chains->open_count] = chains->open_count;
    }
    for (int32_t seeker = 0; seeker < dense->pairing.rows; seeker++) {
        chains->is_queued[seeker] = false;
        if (dense->pairing.wanted[seeker] > 0) {
            enqueue(dense, seeker);
        }
    }
}

void dense_pair_best(struct dense *dense)
{
    if (!pairing_step(&dense->pairing, &dense->work)) {
        return;
    }
    const int32_t vacant = pairing_shortfall(&dense->pairing);
    begin_chains(dense, vacant);
    dense_enter(dense, vacant == 0 ? DENSE_STAGE_SOLVED : DENSE_STAGE_RAISE_PRICES);
}

static void close_prize(struct dense *dense, int32_t prize)
{
    const int32_t holder = dense->pairing.holders[prize];
    dense->prices[prize] -= dense->chains.extra;
    if (holder == PAIRING_NOBODY) {
        dense->chains.vacant--;
    } else if (!dense->chains.is_queued[holder]) {
        enqueue(dense, holder);
    }
}

/* Closes the prizes that chains come to at the present cost. With none, raises that cost. */
static void close_cheapest(struct dense *dense)
{
    struct chains *chains = &dense->chains;
    int32_t next = DENSE_ENDLESS;
    int32_t kept = 0;
    for (int32_t i = 0; i < chains->open_count; i++) {
        const int32_t prize = chains->open[i];
        const int32_t extra = chains->least[prize] + dense->prices[prize];
        if (extra == chains->extra) {
            close_prize(dense, prize);
        } else {
            next = extra < next ? extra : next;
            chains->open[kept++] = prize;
        }
    }
    dense->work += (size_t)chains->open_count / 2;
    chains->open_count = kept;
    if (chains->head == chains->queued && chains->vacant > 0) {
        chains->extra = next;
    }
}

/* Lifts what has fallen by the cost of the dearest chain, which leaves the rest where it was. */
static void end_chains(struct dense *dense)
{
    struct chains *chains = &dense->chains;
    for (int32_t i = 0; i < chains->open_count; i++) {
        dense->prices[chains->open[i]] -= chains->extra;
    }
    for (int32_t i = 0; i < dense->problem.prizes; i++) {
        dense->prices[i] += chains->extra;
    }
    for (int32_t i = 0; i < chains->queued; i++) {
        dense->outlays[chains->queue[i]] += chains->extra;
    }
    chains->all_rise += chains->extra;
    dense_enter(dense, chains->all_rise > DENSE_PRICE_LIMIT ? DENSE_STAGE_OUT_OF_RANGE
                                                            : DENSE_STAGE_ALLOW_BEST);
}

/* It goes on past the first vacant prize to the last, so that one search opens many chains. */
void dense_raise_prices(struct dense *dense)
{
    struct chains *chains = &dense->chains;
    if (chains->vacant == 0) {
        end_chains(dense);
    } else if (chains->head < chains->queued) {
        const int32_t seeker = chains->queue[chains->head++];
        dense_row_lower(dense_pass(dense, seeker), -dense->outlays[seeker], chains->least);
    } else {
        close_cheapest(dense);
    }
}
