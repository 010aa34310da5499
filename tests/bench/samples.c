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
    if (samples->count == 0) {
        return 0;
    }
    const size_t rank = (samples->count - 1) * percent;
    const double low = samples->values[rank / 100];
    const double high = samples->values[(rank + 99) / 100];
    return low + (high - low) * (double)(rank % 100) / 100;
}
