/*
 * Gives every seeker a prize of its own, so that the dearest pair is as cheap as it can be, and
 * then the total is least. Costs are asked for only as far as they matter, and the work comes in
 * small steps whose result does not depend on when they are taken.
 */
#ifndef GAME_SEARCH_MATCH_ASSIGN_H
#define GAME_SEARCH_MATCH_ASSIGN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ASSIGN_ALL = INT32_MAX, ASSIGN_NOBODY = -1 };

struct assign_offer {
    int32_t prize;
    int32_t cost;
};

/* A seeker's offers, cheapest first. */
struct assign_offers {
    struct assign_offer *items;
    size_t count;
    size_t capacity;
    int32_t reach; /* every offer that costs this much or less is listed; ASSIGN_ALL for all */
};

struct assign_problem {
    int32_t seekers; /* there must be a way to serve them all */
    int32_t prizes;
    /*
     * Lists a seeker's offers up to `offers->reach`, in the same order every time, and raises that
     * to ASSIGN_ALL when no other could matter. Adds to `*work`. It may stop short and return
     * false, and is then called again for the same seeker before anything else.
     */
    bool (*list)(void *context, int32_t seeker, struct assign_offers *offers, size_t *work);
    void *context;
};

struct assignment;

struct assignment *assign_create(const struct assign_problem *problem);

/* Takes NULL. */
void assign_destroy(struct assignment *assignment);

/* Goes on for about `budget` units of work. True once it is solved. */
bool assign_advance(struct assignment *assignment, size_t budget);

/* The work done so far. */
int64_t assign_work(const struct assignment *assignment);

/* How far it has come, from 0 to `scale`. */
int32_t assign_progress(const struct assignment *assignment, int32_t scale);

/* What a seeker got, once it is solved. */
struct assign_offer assign_result(const struct assignment *assignment, int32_t seeker);

#endif
