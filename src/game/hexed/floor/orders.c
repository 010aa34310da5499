#include "game/hexed/floor/orders.h"

#include "game/hexed/floor/floor.h"

int32_t floor_forks(const struct hexed_level *level, uint32_t seed, int32_t number,
                    int32_t region_so_far, struct floor_orders forks[FLOOR_FORK_LIMIT])
{
    (void)seed;
    (void)region_so_far;
    forks[0] = floor_orders_plain(floor_info(level, number, -1).region);
    return 1;
}
