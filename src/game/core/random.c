/* SplitMix64: a counter through a mixing function, so any state is a good one. */
#include "game/random.h"

static const uint64_t golden_step = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

struct random random_stream(uint64_t seed, uint64_t purpose)
{
    return (struct random){scramble(scramble(seed + golden_step) + purpose * golden_step)};
}

uint64_t random_next(struct random *random)
{
    random->state += golden_step;
    return scramble(random->state);
}

/* Scales 32 bits to `count`, and draws again for the few that would favour some results. */
static uint64_t draw_below(struct random *random, uint64_t count)
{
    for (;;) {
        const uint64_t scaled = (random_next(random) >> 32) * count;
        const uint64_t fraction = scaled & UINT32_MAX;
        if (fraction >= count || fraction >= ((uint64_t)1 << 32) % count) {
            return scaled >> 32;
        }
    }
}

int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    const uint64_t count = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)draw_below(random, count));
}

int32_t random_below(struct random *random, int32_t count)
{
    return (int32_t)draw_below(random, (uint64_t)count);
}

bool random_chance(struct random *random, int32_t chance)
{
    return random_below(random, CHANCE_CERTAIN) < chance;
}

uint64_t random_mix(uint64_t hash, int64_t value)
{
    return scramble(hash * golden_step + (uint64_t)value + 1);
}
