/* The best way to give marks to units, found by trying them all. */
#ifndef UNITS_GATHERING_H
#define UNITS_GATHERING_H

#include "game/path.h"

enum { GATHERING_LIMIT = 12 };

struct gathering {
    int32_t filled;
    int32_t last;
    int32_t total;
};

/* The ticks from each unit to each mark, or PATH_NONE. */
struct gathering_table {
    int32_t costs[GATHERING_LIMIT][GATHERING_LIMIT];
    size_t units;
    size_t marks;
};

/* More marks filled, then an earlier last arrival, then fewer ticks in all. */
bool gathering_is_better(struct gathering a, struct gathering b);

/* With one more unit, which arrives after `cost` ticks. */
struct gathering gathering_with(struct gathering outcome, int32_t cost);

/* Only for a few of each. */
struct gathering gathering_best(const struct gathering_table *table);

#endif
