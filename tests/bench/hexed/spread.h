/* What each weapon, hex and relic is worth, alone and in pairs. */
#ifndef TESTS_BENCH_HEXED_SPREAD_H
#define TESTS_BENCH_HEXED_SPREAD_H

#include "bench/hexed/crew.h"

/* Measures those with these ids, or with none all. `A+B` names a pair. False on an error. */
bool spread_measure(const struct crew *crew, char *const *names, int count);

#endif
