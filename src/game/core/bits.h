/* Sets of up to 64 things, as the bits of a number. */
#ifndef GAME_CORE_BITS_H
#define GAME_CORE_BITS_H

#include <stdint.h>

/* The place of the lowest bit that is set. There must be one. */
static inline int32_t bits_lowest(uint64_t bits)
{
    int32_t place = 0;
    for (int32_t half = 32; half > 0; half /= 2) {
        place += (bits >> place & ((UINT64_C(1) << half) - 1)) == 0 ? half : 0;
    }
    return place;
}

#endif
