/* Random streams: one word of state each, and the same numbers on every machine. */
#ifndef GAME_RANDOM_H
#define GAME_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* A chance is a whole number of millionths. */
enum { CHANCE_CERTAIN = 1000000, CHANCE_PERCENT = CHANCE_CERTAIN / 100 };

struct random {
    uint64_t state;
};

/* The stream that `seed` gives for one purpose. Different purposes are independent. */
struct random random_stream(uint64_t seed, uint64_t purpose);

/* The next 64 bits. */
uint64_t random_next(struct random *random);

/* A number from `low` to `high`, both included and all equally likely. */
int32_t random_between(struct random *random, int32_t low, int32_t high);

/* A number from 0 to `count` - 1. `count` is at least 1. */
int32_t random_below(struct random *random, int32_t count);

/* True with the given chance. Draws even when the answer is certain. */
bool random_chance(struct random *random, int32_t chance);

/* Folds `value` into a running hash. Stored in replays, so it never changes. */
uint64_t random_mix(uint64_t hash, int64_t value);

#endif
