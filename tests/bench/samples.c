#include "bench/samples.h"

void samples_add(struct samples *samples, double value)
{
    if (samples->count == SAMPLES_MOST) {
        return;
    }
    size_t place = samples->count++;
    for (; place > 0 && samples->values[place - 1] > value; place--) {
        samples->values[place] = samples->values[place - 1];
    }
    samples->values[place] = value;
}

double samples_percentile(const struct samples *samples, size_t percent)
{
    return samples->count == 0 ? 0 : samples->values[(samples->count * percent + 99) / 100 - 1];
}
