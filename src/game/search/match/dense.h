/*
 * The problem of assign.h on a full table of costs. That pays when many seekers want the same
 * prizes, and it can start from the answer to a similar problem. The work comes in small steps
 * whose result does not depend on when they are taken.
 */
#ifndef GAME_SEARCH_MATCH_DENSE_H
#define GAME_SEARCH_MATCH_DENSE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DENSE_FAR = INT16_MAX,       /* the cost of a prize that cannot be had */
    DENSE_PRICE_LIMIT = 1 << 26, /* of a price that is given or returned, either side of 0 */
    DENSE_UNKNOWN = 0,           /* no price that is returned */
};

struct dense_problem {
    int32_t seekers; /* 1 or more */
    int32_t prizes;  /* at least as many, and there must be a way to serve all seekers */
    /*
     * Writes a seeker's costs over DENSE_FAR, and adds to `*work`. It may stop short and return
     * false, and is then called again for the same seeker before anything else.
     */
    bool (*measure)(void *context, int32_t seeker, int16_t *costs, size_t *work);
    void *context;
};

/* A seeker and its prize. Prices are what competition adds to costs. */
struct dense_pair {
    int32_t seeker;
    int32_t prize;
    int32_t outlay; /* the prize's cost and price together, which no other prize would beat */
    int32_t price;
};

enum dense_status {
    DENSE_WORKING,
    DENSE_SOLVED,
    DENSE_OUT_OF_RANGE, /* costs or prices grew too large for the table's numbers */
};

struct dense *dense_create(const struct dense_problem *problem);

/* Takes NULL. */
void dense_destroy(struct dense *dense);

/*
 * Before any work: suggests a pair, with its outlay or its price or neither. Good suggestions save
 * work and are kept where they can be. Bad ones never make the answer worse.
 */
void dense_suggest(struct dense *dense, struct dense_pair pair);

/* Goes on for about `budget` units of work. */
enum dense_status dense_advance(struct dense *dense, size_t budget);

/* A guess at how far it has come, below `scale`. */
int32_t dense_progress(const struct dense *dense, int32_t scale);

/* Once solved: who got a prize. The seeker is negative if nobody did. */
struct dense_pair dense_result(const struct dense *dense, int32_t prize);

#endif
