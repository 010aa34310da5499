/* The search for a few commands that, repeated, kill a boss with the hero unhurt. */
#ifndef TESTS_GAME_HEXED_BOTS_LOOP_H
#define TESTS_GAME_HEXED_BOTS_LOOP_H

#include "game/hexed/bots/steer.h"

enum { LOOP_LENGTH_LIMIT = 3 };

struct loop {
    int32_t distance; /* from the boss at the start, in its lane; 0 for a corner */
    bool alone;       /* those that began with the boss are gone */
    struct game_command commands[LOOP_LENGTH_LIMIT];
    int32_t length;
    int32_t moves; /* until the boss died */
    int32_t best;  /* the greatest percentage of its health that any loop took, found or not */
};

/*
 * Makes `arena`, which is zeroed, a run that has come down to a kind of boss with nothing gained on
 * the way. Only the boss and those with it are left on the floor. False when no run meets it.
 */
bool loop_find_arena(const struct hexed_level *level, int32_t boss, struct hexed_state *arena);

/*
 * Tries every loop from every start, with the gifts of a course and any hex among them `broken` or
 * not: with the boss's company, and as if that had been dealt with first. False when none kills it.
 */
bool loop_search(const struct hexed_state *arena, const struct course *course, bool broken,
                 struct loop *loop);

/* Adds where a loop starts and its commands. */
void loop_describe(const struct loop *loop, struct buffer *out);

#endif
