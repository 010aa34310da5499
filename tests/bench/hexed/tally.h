/* What many runs of a bot came to. */
#ifndef TESTS_BENCH_HEXED_TALLY_H
#define TESTS_BENCH_HEXED_TALLY_H

#include "bench/hexed/crew.h"

enum tally_kill { KILL_SHOVE, KILL_TERRAIN, KILL_ENEMY, KILL_OTHER, KILL_COUNT };

/* Sums over the visits to one floor of one region. */
struct tally_floor {
    int64_t entered;
    int64_t deaths;
    int64_t health; /* on arrival */
    int64_t wounds;
    int64_t enemies;
    int64_t time;
    int64_t candle;
};

/* What one definition did in one region. */
struct tally_kind {
    int64_t placed;
    int64_t wounds;
    int64_t deaths;
};

struct tally_region {
    int64_t entered;
    int64_t deaths;
    int64_t kills[KILL_COUNT];
    struct tally_floor floors[HEXED_FLOOR_LIMIT + 1];
    struct tally_kind kinds[HEXED_DEFINITION_LIMIT];
};

struct tally_boss {
    int64_t fights;
    int64_t deaths;
    int64_t time;
    int64_t wounding;   /* fights in which it or its helpers wounded the hero */
    int64_t own_wounds; /* what they did */
    int64_t wounds;     /* what anything did meanwhile */
};

/* The runs of one call of tally_play. */
struct tally_outcome {
    int64_t runs;
    int64_t through;
    int64_t past_first; /* got off floor 1 */
};

struct tally {
    int64_t runs;
    int64_t hung;
    int64_t faults; /* other than those */
    int64_t moves;
    int64_t refused;
    int64_t ambushes;
    int64_t gold;
    int64_t relics;
    int64_t hexes;
    int64_t kinds_met;
    int64_t most_met;
    struct tally_boss bosses[HEXED_DEFINITION_LIMIT];
    int32_t region_count; /* the level's, and one more for floors that have none */
    struct tally_region regions[];
};

/* An empty one, which the caller frees. */
struct tally *tally_create(const struct crew *crew);

/* Plays the crew's seeds under some orders, and adds the runs to a tally. Prints each fault. */
struct tally_outcome tally_play(const struct crew *crew, const struct watch_orders *orders,
                                struct tally *tally);

/* `part` as a percentage of `whole`; 0 of nothing. */
double tally_percent(int64_t part, int64_t whole);

/* The id of a region of a tally. */
const char *tally_region_id(const struct crew *crew, int32_t region);

/* The kind of enemy, bosses aside, that was placed most often, and its percentage of them all. */
int32_t tally_commonest(const struct crew *crew, const struct tally_region *region, double *share);

/* The percentage of kills that came of shoves, terrain and enemies' blows. */
double tally_indirect(const int64_t kills[KILL_COUNT]);

/* Sums the kills of all regions. */
void tally_kills(const struct tally *tally, int64_t kills[KILL_COUNT]);

/* How many kinds of enemy the level has. */
int32_t tally_bestiary(const struct crew *crew);

#endif
