/* The inner loops have a fixed length and no branches, so compilers make vector code of them. */
#include "game/search/match/dense_rows.h"

#include <limits.h>

/* Eight flags as bits. The multiplication shifts each byte's lowest bit into the top byte. */
static inline uint64_t pack_byte(const uint8_t *flags)
{
    const uint64_t bytes = (uint64_t)flags[0] | (uint64_t)flags[1] << 8 | (uint64_t)flags[2] << 16 |
                           (uint64_t)flags[3] << 24 | (uint64_t)flags[4] << 32 |
                           (uint64_t)flags[5] << 40 | (uint64_t)flags[6] << 48 |
                           (uint64_t)flags[7] << 56;
    return bytes * UINT64_C(0x0102040810204080) >> 56;
}

static inline uint64_t pack(const uint8_t flags[PAIRING_WORD])
{
    uint64_t bits = 0;
    for (size_t i = PAIRING_WORD; i > 0; i -= CHAR_BIT) {
        bits = bits << CHAR_BIT | pack_byte(flags + i - CHAR_BIT);
    }
    return bits;
}

void dense_row_find_cheapest(const int16_t *costs, size_t words, int16_t *cheapest)
{
    for (size_t word = 0; word < words; word++, costs += PAIRING_WORD) {
        int16_t least = INT16_MAX;
        for (size_t i = 0; i < PAIRING_WORD; i++) {
            least = (int16_t)(costs[i] < least ? costs[i] : least);
        }
        cheapest[word] = least;
    }
}

static int32_t outlay_in(const int16_t *costs, int16_t bound, const int32_t *prices, int32_t least)
{
    for (size_t i = 0; i < PAIRING_WORD; i++) {
        const int32_t sum = costs[i] + prices[i];
        const int32_t outlay = costs[i] <= bound ? sum : DENSE_ENDLESS;
        least = outlay < least ? outlay : least;
    }
    return least;
}

int32_t dense_row_outlay(struct dense_row row, const int32_t *prices)
{
    int32_t least = DENSE_ENDLESS;
    for (size_t word = 0, at = 0; word < row.words; word++, at += PAIRING_WORD) {
        if (row.cheapest[word] <= row.bound) {
            least = outlay_in(row.costs + at, row.bound, prices + at, least);
        }
    }
    return least;
}

static void lower_in(const int16_t *costs, int16_t bound, int32_t base, int32_t *least)
{
    for (size_t i = 0; i < PAIRING_WORD; i++) {
        const int32_t sum = costs[i] <= bound ? base + costs[i] : DENSE_ENDLESS;
        least[i] = sum < least[i] ? sum : least[i];
    }
}

void dense_row_lower(struct dense_row row, int32_t base, int32_t *least)
{
    for (size_t word = 0, at = 0; word < row.words; word++, at += PAIRING_WORD) {
        if (row.cheapest[word] <= row.bound) {
            lower_in(row.costs + at, row.bound, base, least + at);
        }
    }
}

static uint64_t all_in(const int16_t *costs, int16_t bound)
{
    uint8_t flags[PAIRING_WORD];
    for (size_t i = 0; i < PAIRING_WORD; i++) {
        flags[i] = costs[i] <= bound;
    }
    return pack(flags);
}

void dense_row_allow_all(struct dense_row row, uint64_t *allowed)
{
    for (size_t word = 0, at = 0; word < row.words; word++, at += PAIRING_WORD) {
        allowed[word] = row.cheapest[word] <= row.bound ? all_in(row.costs + at, row.bound) : 0;
    }
}

static uint64_t best_in(const int16_t *costs, int16_t bound, const int32_t *prices, int32_t outlay)
{
    uint8_t flags[PAIRING_WORD];
    for (size_t i = 0; i < PAIRING_WORD; i++) {
        flags[i] = (costs[i] <= bound) & (costs[i] + prices[i] == outlay);
    }
    return pack(flags);
}

void dense_row_allow_best(struct dense_row row, const int32_t *prices, int32_t outlay,
                          uint64_t *allowed)
{
    for (size_t word = 0, at = 0; word < row.words; word++, at += PAIRING_WORD) {
        allowed[word] = row.cheapest[word] <= row.bound
                            ? best_in(row.costs + at, row.bound, prices + at, outlay)
                            : 0;
    }
}
