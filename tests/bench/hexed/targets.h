/* The figures that the content is tuned to, each beside its target. */
#ifndef TESTS_BENCH_HEXED_TARGETS_H
#define TESTS_BENCH_HEXED_TARGETS_H

#include "bench/hexed/crew.h"

/* Measures and prints them. False on a fault; a missed target is only marked. */
bool targets_measure(const struct crew *crew);

#endif
