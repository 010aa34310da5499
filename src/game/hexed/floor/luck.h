/* The random draws that floors are made with. */
#ifndef GAME_HEXED_FLOOR_LUCK_H
#define GAME_HEXED_FLOOR_LUCK_H

#include "game/random.h"

/* Each purpose has a stream of its own, so that no draw shifts those of another. */
enum floor_stream {
    FLOOR_STREAM_BLOCKS,
    FLOOR_STREAM_REGIONS,
    FLOOR_STREAM_ROUTES,
    FLOOR_STREAM_SURPRISES,
    FLOOR_STREAM_TURNS, /* the order in which a run meets the objects of a list */
    FLOOR_STREAM_OBJECTS,
    FLOOR_STREAM_SPECIES,
    FLOOR_STREAM_ELITES,
};

/* A draw by weight among entrants that come one at a time. */
struct floor_raffle {
    struct random *random;
    int32_t winner; /* stays as it was set until one with a weight enters */
    int32_t total;
};

/* The stream for one purpose on one floor, or with 0 for the whole run. */
struct random floor_stream(uint32_t seed, enum floor_stream purpose, int32_t number);

/* Gives an entrant its chance. A weight of 0 draws nothing. */
void floor_raffle_enter(struct floor_raffle *raffle, int32_t entrant, int32_t weight);

#endif
