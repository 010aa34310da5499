#include "cli/sim/estimate.h"

#include "game/memory.h"

/* Fewer results than this may well be all alike by chance: the sign test. */
enum { FEWEST_ALIKE = 6 };

static const double normal = 1.959964; /* 95% of a normal variable lie within this of its mean */

/* Newton's method from above, since the program does not link libm. */
static double root_of(double square)
{
    if (square <= 0) {
        return 0;
    }
    double root = square + 1;
    for (;;) {
        const double better = (root + square / root) / 2;
        if (better >= root) {
            return root;
        }
        root = better;
    }
}

/* Past the table, three terms of the Cornish-Fisher series are right to a thousandth of it. */
static double student(int64_t freedom)
{
    static const double few[] = {0, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    if (freedom < (int64_t)COUNT_OF(few)) {
        return few[freedom];
    }
    const double n = (double)freedom;
    return normal + 2.372271 / n + 2.822499 / (n * n) + 2.555850 / (n * n * n);
}

void sample_add(struct sample *sample, double number)
{
    const double distance = number - sample->mean;
    sample->count++;
    sample->mean += distance / (double)sample->count;
    sample->squares += distance * (number - sample->mean);
}

struct estimate estimate_mean(struct sample sample)
{
    if (sample.count < 2 || (sample.squares <= 0 && sample.count < FEWEST_ALIKE)) {
        return (struct estimate){sample.mean, -1};
    }
    const double variance = sample.squares / (double)(sample.count - 1);
    return (struct estimate){sample.mean,
                             student(sample.count - 1) * root_of(variance / (double)sample.count)};
}

struct estimate estimate_share(int64_t hits, int64_t count)
{
    const double n = (double)count;
    const double share = (double)hits / n;
    const double weight = normal * normal / n;
    const double shift = weight * (share < 0.5 ? 0.5 - share : share - 0.5);
    const double half = root_of(weight * (share * (1 - share) + weight / 4));
    return (struct estimate){share, (shift + half) / (1 + weight)};
}

bool estimate_is_clear(struct estimate estimate)
{
    return estimate.margin >= 0 &&
           (estimate.value > estimate.margin || -estimate.value > estimate.margin);
}
