#include "game/hexed/floor/luck.h"

enum { FIRST_STREAM = 0x464c0000, STREAMS_A_PURPOSE = 0x100 };

struct random floor_stream(uint32_t seed, enum floor_stream purpose, int32_t number)
{
    return random_stream(seed,
                         FIRST_STREAM + (uint64_t)purpose * STREAMS_A_PURPOSE + (uint64_t)number);
}

void floor_raffle_enter(struct floor_raffle *raffle, int32_t entrant, int32_t weight)
{
    raffle->total += weight;
    if (weight > 0 && random_below(raffle->random, raffle->total) < weight) {
        raffle->winner = entrant;
    }
}
