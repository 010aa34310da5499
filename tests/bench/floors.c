/* Generates 100,000 floors of Hexed, with every route and surprise, and floods each. */
#include "game/hexed/flood.h"
#include "support/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COUNT = 100000, LARGEST_COUNT = 50 };

static int sweep(const struct hexed_level *level, uint32_t count, int32_t side)
{
    size_t case_count = 0;
    struct flood_case *cases = flood_list_cases(level, &case_count);
    clock_t spent = 0;
    int faults = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        const struct flood_case *next = &cases[seed % case_count];
        const clock_t start = clock();
        struct floor_plan plan = floor_plan_create(level, seed, next->number, side, &next->orders);
        spent += clock() - start;
        const char *fault = flood_find_fault(level, &plan);
        fault = fault != NULL ? fault : flood_find_lack(level, &next->orders, &plan);
        if (fault != NULL) {
            printf("seed %u, floor %d in %s: %s\n", seed, next->number,
                   level->floors->regions.ids[next->orders.region], fault);
            faults++;
        }
        floor_plan_free(&plan);
    }
    free(cases);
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
