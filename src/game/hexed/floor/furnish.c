#include "game/hexed/floor/furnish.h"

#include "game/hexed/floor/floor.h"
#include "game/hexed/floor/spot.h"
#include "game/hexed/floor/squad.h"
#include "game/memory.h"

enum { TURN_LIMIT = HEXED_FLOOR_LIMIT + HEXED_HOLD_LIMIT };

/*
 * The object of a list whose turn it is on a floor. A run takes them in an order of its own, after
 * the list has been padded with HEXED_NONE to `least`; none comes again until all have come.
 */
static int32_t take_turn(const struct hexed_level *level, const int32_t *objects, int32_t count,
                         int32_t least, uint32_t seed, int32_t number)
{
    struct random random = floor_stream(seed, FLOOR_STREAM_TURNS, 0);
    int32_t order[TURN_LIMIT] = {0};
    int32_t length = 0;
    for (int32_t i = 0; i < count || length < least; i++) {
        if (i >= count || level->definitions[objects[i]].entry.dealt) {
            const int32_t other = random_below(&random, length + 1);
            order[length++] = order[other];
            order[other] = i < count ? objects[i] : HEXED_NONE;
        }
    }
    return order[number % length];
}

void floor_furnish(const struct hexed_level *level, uint32_t seed, int32_t number,
                   const struct floor_orders *orders, const struct floor_layout *layout,
                   struct floor_plan *plan)
{
    const struct hexed_tuning *tuning = &level->tuning;
    const struct floor_info info = floor_info(level, number, orders->region);
    const int32_t features[] = {orders->route, orders->surprise, info.rule};
    struct random random = floor_stream(seed, FLOOR_STREAM_OBJECTS, number);
    bool has_event = false;
    int32_t elites = orders->elites;
    if (!info.drawn) {
        const struct floor_region *region = &level->floors->regions.items[info.region];
        has_event = random_chance(&random, region->events);
        elites += random_chance(&random, region->elites);
    }
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i] == HEXED_NONE) {
            continue;
        }
        const struct hexed_definition *feature = &level->definitions[features[i]];
        const int32_t held = take_turn(level, feature->holds, feature->hold_count, 1, seed, number);
        if (held != HEXED_NONE) {
            const int32_t guards = feature->guarded ? floor_squad_largest(level, plan) : 0;
            floor_spot_place(level, layout, held, guards, &random, plan);
        }
        if (feature->species) {
            struct random kinds = floor_stream(seed, FLOOR_STREAM_SPECIES, number);
            floor_squad_make_alike(level, &kinds, plan);
        }
        elites += feature->elites;
    }
    /* The corpse comes last, so that all else is where it would be without it. */
    const int32_t quiet[] = {
        has_event ? take_turn(level, tuning->event_objects, tuning->event_count, tuning->floors,
                              seed, number)
                  : HEXED_NONE,
        orders->corpse,
    };
    for (size_t i = 0; i < COUNT_OF(quiet); i++) {
        if (quiet[i] != HEXED_NONE) {
            floor_spot_place(level, layout, quiet[i], 0, &random, plan);
        }
    }
    if (elites > 0) {
        struct random marks = floor_stream(seed, FLOOR_STREAM_ELITES, number);
        floor_squad_mark(level, number, elites, &marks, plan);
    }
}
