#include "game/hexed/floor/orders.h"

#include "game/hexed/floor/floor.h"

/* The features of one role that a draw may give. */
struct deck {
    const struct hexed_level *level;
    enum hexed_feature_role role;
    const int32_t *barred; /* some may be HEXED_NONE */
    int32_t barred_count;
};

static bool deck_has(const struct deck *deck, int32_t feature)
{
    bool has = deck->level->definitions[feature].entry.feature_role == deck->role;
    for (int32_t i = 0; i < deck->barred_count; i++) {
        has = has && deck->barred[i] != feature;
    }
    return has;
}

static int32_t draw_route(const struct deck *deck, int32_t number, struct random *random)
{
    const struct hexed_level *level = deck->level;
    struct floor_raffle raffle = {random, HEXED_NONE};
    for (int32_t i = level->first[HEXED_KIND_FEATURE]; i < level->first[HEXED_KIND_FEATURE + 1];
         i++) {
        if (deck_has(deck, i)) {
            floor_raffle_enter(&raffle, i, hexed_content_weight(&level->definitions[i], number));
        }
    }
    return raffle.winner;
}

/* Replaces the routes of the last descent with those of this one. */
static void draw_routes(const struct hexed_level *level, uint32_t seed, int32_t number,
                        int32_t routes[FLOOR_FORK_LIMIT])
{
    struct random random = floor_stream(seed, FLOOR_STREAM_ROUTES, number);
    int32_t barred[] = {HEXED_NONE, routes[0], routes[1]};
    const struct deck fresh = {level, HEXED_FEATURE_ROUTE, barred, 1 + FLOOR_FORK_LIMIT};
    const struct deck any = {level, HEXED_FEATURE_ROUTE, barred, 1};
    for (int32_t i = 0; i < FLOOR_FORK_LIMIT; i++) {
        routes[i] = draw_route(&fresh, number, &random);
        routes[i] = routes[i] != HEXED_NONE ? routes[i] : draw_route(&any, number, &random);
        barred[0] = routes[i];
    }
}

/* Whether a floor is generated, is not the first, and has no boss on any route. */
static bool takes_surprise(const struct hexed_level *level, int32_t number)
{
    const struct floor_regions *regions = &level->floors->regions;
    bool takes = number > 1 && level->floors->drawn[number] == NULL;
    for (int32_t i = 0; i < regions->count; i++) {
        takes = takes &&
                !(regions->items[i].boss_floor == number && floor_library_offers(level, i, number));
    }
    return takes;
}

/* One of the free floors on which a surprise may fall, or 0. */
static int32_t draw_floor(const struct hexed_level *level, int32_t surprise, const bool *is_free,
                          struct random *random)
{
    struct floor_raffle raffle = {random, 0};
    for (int32_t number = 1; number <= level->tuning.floors; number++) {
        floor_raffle_enter(&raffle, number,
                           is_free[number] &&
                               hexed_content_weight(&level->definitions[surprise], number) > 0);
    }
    return raffle.winner;
}

/* Plans all the surprises of a run, and returns that of one floor. */
static int32_t find_surprise(const struct hexed_level *level, uint32_t seed, int32_t number)
{
    const struct hexed_tuning *tuning = &level->tuning;
    struct random random = floor_stream(seed, FLOOR_STREAM_SURPRISES, 0);
    int32_t planned[HEXED_FLOOR_LIMIT];
    struct deck deck = {level, HEXED_FEATURE_SURPRISE, planned};
    bool is_free[HEXED_FLOOR_LIMIT + 1] = {false};
    for (int32_t floor = 1; floor <= tuning->floors; floor++) {
        is_free[floor] = takes_surprise(level, floor);
    }
    const int32_t count = tuning->surprises + random_between(&random, 0, tuning->more_surprises);
    while (deck.barred_count < count) {
        struct floor_raffle raffle = {&random, HEXED_NONE};
        for (int32_t i = level->first[HEXED_KIND_FEATURE]; i < level->first[HEXED_KIND_FEATURE + 1];
             i++) {
            if (deck_has(&deck, i) && draw_floor(level, i, is_free, &random) != 0) {
                floor_raffle_enter(&raffle, i, level->definitions[i].weight);
            }
        }
        if (raffle.winner == HEXED_NONE) {
            break;
        }
        const int32_t floor = draw_floor(level, raffle.winner, is_free, &random);
        if (floor == number) {
            return raffle.winner;
        }
        is_free[floor] = false;
        planned[deck.barred_count++] = raffle.winner;
    }
    return HEXED_NONE;
}

/* One of the regions that can generate a floor, other than `taken` if there is a choice. */
static int32_t draw_region(const struct hexed_level *level, int32_t number, int32_t taken,
                           struct random *random)
{
    struct floor_raffle raffle = {random, taken};
    for (int32_t i = 0; i < level->floors->regions.count; i++) {
        floor_raffle_enter(&raffle, i, i != taken && floor_library_offers(level, i, number));
    }
    return raffle.winner;
}

int32_t floor_forks(const struct hexed_level *level, uint32_t seed, int32_t number,
                    int32_t region_so_far, struct floor_orders forks[FLOOR_FORK_LIMIT])
{
    const struct floor_info info = floor_info(level, number, -1);
    forks[0] = floor_orders_plain(info.region);
    if (info.drawn || info.region < 0) {
        return 1;
    }
    forks[0].surprise = find_surprise(level, seed, number);
    if (!level->tuning.routes) {
        return 1;
    }
    forks[1] = forks[0];
    struct random random = floor_stream(seed, FLOOR_STREAM_REGIONS, number);
    const bool stays = number > level->floors->regions.items[info.region].from &&
                       region_so_far >= 0 && floor_library_offers(level, region_so_far, number);
    forks[0].region = stays ? region_so_far : draw_region(level, number, -1, &random);
    forks[1].region = stays ? region_so_far : draw_region(level, number, forks[0].region, &random);
    if (number == 1) {
        return 1;
    }
    int32_t routes[FLOOR_FORK_LIMIT] = {HEXED_NONE, HEXED_NONE};
    for (int32_t floor = 2; floor <= number; floor++) {
        if (level->floors->drawn[floor] == NULL) {
            draw_routes(level, seed, floor, routes);
        }
    }
    forks[0].route = routes[0];
    forks[1].route = routes[1];
    return forks[0].region != forks[1].region || routes[0] != routes[1] ? FLOOR_FORK_LIMIT : 1;
}
