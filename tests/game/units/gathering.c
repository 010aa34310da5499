#include "game/units/gathering.h"

bool gathering_is_better(struct gathering a, struct gathering b)
{
    if (a.filled != b.filled) {
        return a.filled > b.filled;
    }
    return a.last != b.last ? a.last < b.last : a.total < b.total;
}

struct gathering gathering_with(struct gathering outcome, int32_t cost)
{
    return (struct gathering){outcome.filled + 1, cost > outcome.last ? cost : outcome.last,
                              outcome.total + cost};
}

/* Every way to give each unit a mark or none. */
static struct gathering try_all(const struct gathering_table *table, size_t unit, uint32_t taken,
                                struct gathering so_far)
{
    if (unit == table->units) {
        return so_far;
    }
    struct gathering best = try_all(table, unit + 1, taken, so_far);
    for (size_t mark = 0; mark < table->marks; mark++) {
        const int32_t cost = table->costs[unit][mark];
        if (cost != PATH_NONE && (taken >> mark & 1) == 0) {
            const struct gathering other =
                try_all(table, unit + 1, taken | 1U << mark, gathering_with(so_far, cost));
            best = gathering_is_better(other, best) ? other : best;
        }
    }
    return best;
}

struct gathering gathering_best(const struct gathering_table *table)
{
    return try_all(table, 0, 0, (struct gathering){0});
}
