/*
 * Depth-first searches for chains of rows that move over, in passes that come to each column once
 * (Pothen and Fan). A row first looks for a vacant column, 64 at a time.
 */
#include "game/search/match/pairing.h"

#include "game/core/bits.h"
#include "game/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct pairing_row {
    size_t vacant_word; /* no vacant column is allowed it before this word */
    size_t unseen_word; /* the same for unseen ones */
    bool is_entered;    /* it is in the chain, or has led nowhere in this pass */
    int32_t taker;      /* the row before it in the chain */
    int32_t given;      /* the column that it would give to that row */
};

struct pairing pairing_create(int32_t rows, int32_t columns)
{
    const size_t words = ((size_t)columns + PAIRING_WORD - 1) / PAIRING_WORD;
    struct pairing pairing = {rows, columns, words};
    pairing.allowed = memory_allocate((size_t)rows * words, sizeof *pairing.allowed);
    pairing.wanted = memory_allocate((size_t)rows, sizeof *pairing.wanted);
    pairing.holders = memory_allocate((size_t)columns, sizeof *pairing.holders);
    pairing.vacant = memory_allocate(words, sizeof *pairing.vacant);
    pairing.unseen = memory_allocate(words, sizeof *pairing.unseen);
    pairing.states = memory_allocate((size_t)rows, sizeof *pairing.states);
    for (int32_t column = 0; column < columns; column++) {
        pairing.holders[column] = PAIRING_NOBODY;
    }
    return pairing;
}

void pairing_free(struct pairing *pairing)
{
    free(pairing->allowed);
    free(pairing->wanted);
    free(pairing->holders);
    free(pairing->vacant);
    free(pairing->unseen);
    free(pairing->states);
}

static uint64_t bit_of(int32_t column)
{
    return UINT64_C(1) << column % PAIRING_WORD;
}

static void begin_pass(struct pairing *pairing)
{
    memset(pairing->unseen, UCHAR_MAX, pairing->words * sizeof *pairing->unseen);
    for (int32_t row = 0; row < pairing->rows; row++) {
        pairing->states[row] = (struct pairing_row){pairing->states[row].vacant_word};
    }
    pairing->root = 0;
    pairing->has_grown = false;
}

void pairing_begin(struct pairing *pairing)
{
    memset(pairing->vacant, 0, pairing->words * sizeof *pairing->vacant);
    memset(pairing->states, 0, (size_t)pairing->rows * sizeof *pairing->states);
    for (int32_t column = 0; column < pairing->columns; column++) {
        int32_t *holder = &pairing->holders[column];
        if (*holder != PAIRING_NOBODY &&
            (pairing_allowed(pairing, *holder)[column / PAIRING_WORD] & bit_of(column)) == 0) {
            pairing->wanted[*holder]++;
            *holder = PAIRING_NOBODY;
        }
        if (*holder == PAIRING_NOBODY) {
            pairing->vacant[column / PAIRING_WORD] |= bit_of(column);
        }
    }
    pairing->falls_short = false;
    begin_pass(pairing);
}

/* Takes out of a set the first column that a row is allowed, looking on from `*word`. */
static int32_t take_first(const struct pairing *pairing, int32_t row, uint64_t *set, size_t *word,
                          size_t *work)
{
    const uint64_t *allowed = pairing_allowed(pairing, row);
    size_t at = *word;
    while (at < pairing->words && (allowed[at] & set[at]) == 0) {
        at++;
    }
    *work += at - *word + 1;
    *word = at;
    if (at == pairing->words) {
        return PAIRING_NOBODY;
    }
    const int32_t column = (int32_t)at * PAIRING_WORD + bits_lowest(allowed[at] & set[at]);
    set[at] &= ~bit_of(column);
    return column;
}

/* Gives a column to the last row of the chain, and to each of the others that of the next. */
static void move_over(struct pairing *pairing, int32_t row, int32_t column)
{
    while (row != PAIRING_NOBODY) {
        struct pairing_row *state = &pairing->states[row];
        pairing->holders[column] = row;
        state->is_entered = false;
        column = state->given;
        row = state->taker;
    }
}

static void enter(struct pairing *pairing, int32_t row, int32_t taker, int32_t given)
{
    pairing->states[row].is_entered = true;
    pairing->states[row].taker = taker;
    pairing->states[row].given = given;
}

static bool find_chain(struct pairing *pairing, int32_t row, size_t *work)
{
    enter(pairing, row, PAIRING_NOBODY, PAIRING_NOBODY);
    while (row != PAIRING_NOBODY) {
        struct pairing_row *state = &pairing->states[row];
        const int32_t vacant = take_first(pairing, row, pairing->vacant, &state->vacant_word, work);
        if (vacant != PAIRING_NOBODY) {
            move_over(pairing, row, vacant);
            return true;
        }
        const int32_t held = take_first(pairing, row, pairing->unseen, &state->unseen_word, work);
        if (held == PAIRING_NOBODY) {
            row = state->taker;
        } else if (!pairing->states[pairing->holders[held]].is_entered) {
            enter(pairing, pairing->holders[held], row, held);
            row = pairing->holders[held];
        }
    }
    return false;
}

bool pairing_step(struct pairing *pairing, size_t *work)
{
    const int32_t root = pairing->root;
    if (root == pairing->rows) {
        const bool is_largest = !pairing->has_grown;
        begin_pass(pairing);
        return is_largest;
    }
    if (pairing->wanted[root] > 0 && !pairing->states[root].is_entered &&
        find_chain(pairing, root, work)) {
        pairing->wanted[root]--;
        pairing->has_grown = true;
    } else {
        pairing->falls_short |= pairing->wanted[root] > 0 && !pairing->has_grown;
        pairing->root++;
    }
    return false;
}

int32_t pairing_shortfall(const struct pairing *pairing)
{
    int32_t sum = 0;
    for (int32_t row = 0; row < pairing->rows; row++) {
        sum += pairing->wanted[row];
    }
    return sum;
}
