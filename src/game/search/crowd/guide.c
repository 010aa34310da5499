#include "game/search/crowd/guide.h"

#include "game/search/crowd/corridor.h"

/* A wish's cost: ticks lost, then how much it troubles others, then luck. */
enum { LUCK_BITS = 8, LUCK_MASK = (1 << LUCK_BITS) - 1, TROUBLE_BITS = 4 };

/* In a packed crowd these decide whether it ever settles: a push must end after a few units. */
enum {
    TROUBLE_OF_A_MEETING = 1,
    TROUBLE_OF_AN_EVICTION = 2,
    TROUBLE_OF_A_CHAIN = 3,
    TROUBLE_OF_STAYING_AHEAD = 6,
};

static bool is_on_the_way(const struct district *district, int32_t unit, uint32_t from, uint32_t to)
{
    const uint8_t *distances = district->residents[unit].distances;
    return distances != NULL && district_loss(district, distances, from, to) == 0;
}

/* Whether a cell is empty or being left, and nobody has claimed it. */
static bool is_vacant(const struct pibt *pibt, uint32_t cell)
{
    const int32_t occupant = pibt_occupant(pibt, cell);
    return cell != 0 && pibt->claimants[cell] == 0 &&
           (occupant == PIBT_NOBODY || pibt->next[occupant] != PIBT_UNDECIDED);
}

/* Whether whoever stands on a cell could step aside without pushing in turn. */
static bool has_way_out(const struct guide *guide, uint32_t cell)
{
    const uint32_t *next = guide->district->cells[cell].next;
    return is_vacant(guide->pibt, next[0]) || is_vacant(guide->pibt, next[1]) ||
           is_vacant(guide->pibt, next[2]) || is_vacant(guide->pibt, next[3]);
}

static uint32_t trouble(const struct guide *guide, int32_t pusher, uint32_t from, uint32_t to)
{
    const struct district *district = guide->district;
    const int32_t occupant = pibt_occupant(guide->pibt, to);
    uint32_t sum = 0;
    if (pusher != PIBT_NOBODY && is_on_the_way(district, pusher, from, to)) {
        sum += TROUBLE_OF_STAYING_AHEAD;
    }
    if (occupant != PIBT_NOBODY && !is_vacant(guide->pibt, to)) {
        sum += district->residents[occupant].goal == to ? TROUBLE_OF_AN_EVICTION
                                                        : TROUBLE_OF_A_MEETING;
        sum += has_way_out(guide, to) ? 0 : TROUBLE_OF_A_CHAIN;
    }
    return sum;
}

static void reverse(struct wishes *wishes)
{
    for (size_t low = 0, high = wishes->count - 1; low < high; low++, high--) {
        const uint32_t cell = wishes->cells[low];
        wishes->cells[low] = wishes->cells[high];
        wishes->cells[high] = cell;
    }
}

void guide_wish(void *context, int32_t unit, int32_t pusher, struct wishes *wishes)
{
    struct guide *guide = context;
    const struct district *district = guide->district;
    const struct resident *resident = &district->residents[unit];
    const uint32_t here = guide->pibt->now[unit];
    const bool is_content = resident->goal == 0 || resident->goal == here;
    wishes_add(wishes, here, is_content ? 0 : 1U << (TROUBLE_BITS + LUCK_BITS));
    if (is_content && guide->pibt->claimants[here] == 0) {
        return;
    }
    uint64_t luck = random_next(&guide->random);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++, luck >>= LUCK_BITS) {
        const uint32_t next = district->cells[here].next[way];
        if (next != 0) {
            const uint32_t loss = resident->goal == 0
                                      ? district->prices[next]
                                      : district_loss(district, resident->distances, here, next);
            const uint32_t cost = loss << TROUBLE_BITS | trouble(guide, pusher, here, next);
            wishes_add(wishes, next, cost << LUCK_BITS | (uint32_t)(luck & LUCK_MASK));
        }
    }
    wishes->follower = corridor_follower(district, guide->pibt, unit, wishes->cells[0]);
    if (wishes->follower != PIBT_NOBODY) {
        reverse(wishes);
    }
}
