/* Generates 100,000 floors of Hexed, and checks each by flood fill. */
#include "game/hexed/flood.h"
#include "support/play.h"

#include <stdio.h>
#include <time.h>

enum { COUNT = 100000, LARGEST_COUNT = 50 };

static int sweep(const struct hexed_level *level, uint32_t count, int32_t side)
{
    clock_t spent = 0;
    int faults = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        const int32_t number = 1 + (int32_t)seed % level->tuning.floors;
        const struct floor_orders orders = floor_orders_plain(-1);
        const clock_t start = clock();
        struct floor_plan plan = floor_plan_create(level, seed, number, side, &orders);
        spent += clock() - start;
        const char *fault = flood_find_fault(level, &plan);
        if (fault != NULL) {
            printf("seed %u, floor %d: %s\n", seed, number, fault);
            faults++;
        }
        floor_plan_free(&plan);
    }
    printf("%u floors of %dx%d: %d faulty, %.3f ms each\n", count, side, side, faults,
           1000.0 * (double)spent / CLOCKS_PER_SEC / count);
    return faults;
}

int main(void)
{
    struct level *level = play_shipped_level(&hexed_rules, hexed_rules.default_level);
    const struct hexed_level *content = level_data(level);
    int faults = sweep(content, COUNT, content->tuning.size);
    faults += sweep(content, LARGEST_COUNT, HEXED_SIDE_LIMIT);
    level_release(level);
    return faults != 0;
}
