/* All that is measured of one bot, for tuning. */
#ifndef TESTS_BENCH_HEXED_REPORT_H
#define TESTS_BENCH_HEXED_REPORT_H

#include "bench/hexed/crew.h"

/* Plays the crew's runs with a bot and prints them. False on a fault. */
bool report_bot(const struct crew *crew, const struct game_bot *bot);

#endif
