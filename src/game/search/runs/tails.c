#include "game/search/runs/tails.h"

/* Leaves lone runs by their doors while their zones come after `limit`. Returns the zone then. */
static uint32_t climb(struct tail *tail, const struct zone *zones, uint32_t zone, uint32_t limit)
{
    struct tail own = *tail; /* a copy, which the compiler can keep in registers */
    for (; zone > limit && zones[zone].is_lone; zone = zones[zone].parent) {
        const int32_t x = path_nearest(own.place.x, zones[zone].left, zones[zone].right);
        own.length += abs(x - own.place.x) + 1;
        own.place = (struct run_cell){zones[zone].hook, x};
        own.zones[own.count++] = zone;
    }
    *tail = own;
    return zone;
}

void tails_grow(struct path_finder *finder, const struct path_regions *regions, struct tail *one,
                struct tail *other)
{
    const struct zone *zones = regions->zones;
    struct tail *tails[] = {one, other};
    uint32_t at[] = {regions->runs[one->place.run].zone, regions->runs[other->place.run].zone};
    bool has_ended[] = {false, false};
    while (at[0] != at[1]) {
        const size_t deeper = at[1] > at[0];
        if (!has_ended[deeper] && zones[at[deeper]].is_lone) {
            at[deeper] = climb(tails[deeper], zones, at[deeper], at[1 - deeper]);
        } else {
            has_ended[deeper] = true;
            finder->passes[at[deeper]] = finder->top;
            at[deeper] = zones[at[deeper]].parent;
        }
    }
    /* The run that a zone hangs from belongs to its parent, yet may be the short way across. */
    finder->passes[zones[at[0]].parent] = finder->top;
    finder->passes[at[0]] = finder->top;
}

void tail_write_start(const struct tail *tail, const struct zone *zones, struct pen *pen)
{
    struct pen own = *pen;
    for (const uint32_t *next = tail->zones, *end = next + tail->count; next < end; next++) {
        const struct zone zone = zones[*next];
        pen_hop(&own, path_nearest(own.x, zone.left, zone.right), zone.way);
    }
    *pen = own;
}

void tail_write_end(const struct tail *tail, const struct zone *zones, struct pen *pen)
{
    struct pen own = *pen;
    for (const uint32_t *end = tail->zones, *next = end + tail->count; next > end;) {
        const struct zone zone = zones[*--next];
        pen_hop(&own, path_nearest(own.x, zone.left, zone.right), direction_opposite(zone.way));
    }
    *pen = own;
}
