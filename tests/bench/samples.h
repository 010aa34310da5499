/* Measurements, and their percentiles. */
#ifndef BENCH_SAMPLES_H
#define BENCH_SAMPLES_H

#include <stddef.h>

enum { SAMPLES_MOST = 25000 };

/* `{0}` is empty. */
struct samples {
    double values[SAMPLES_MOST];
    size_t count;
};

/* Adds one, if there is room. */
void samples_add(struct samples *samples, double value);

/* 50 is the median and 100 the largest; between two samples it interpolates. 0 with none. */
double samples_percentile(const struct samples *samples, size_t percent);

#endif
