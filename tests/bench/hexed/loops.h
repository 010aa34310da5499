/* The search of every weapon, with every hex and relic, for loops that kill a boss unhurt. */
#ifndef TESTS_BENCH_HEXED_LOOPS_H
#define TESTS_BENCH_HEXED_LOOPS_H

#include "bench/hexed/crew.h"

/* Ids of bosses, heroes, weapons, hexes and relics narrow it. False on a find or an error. */
bool loops_search(const struct crew *crew, char *const *ids, int count);

#endif
