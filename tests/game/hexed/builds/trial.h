/* Short fights that show what something carried does: every price paid, and every wound dealt. */
#ifndef TESTS_GAME_HEXED_BUILDS_TRIAL_H
#define TESTS_GAME_HEXED_BUILDS_TRIAL_H

#include "game/hexed/arena.h"

/*
 * On the map are 1 straw (1 health), 2 dog (bites for 2 every 4 AP), 3 brute (slams all around for
 * 3 every 6), 4 bowman (shoots for 2 every 4), 5 sack (4 health), 6 a brute with 1 health and
 * 9 post. The sword deals 4 for 3 AP, and a collision 2. What is left NULL or 0 is not checked.
 */
struct trial {
    const char *carry; /* the first id is the thing on trial */
    const char *map;
    /* u, d, l and r move and w waits; x strikes, s shoves and a uses the ability, to the right. */
    const char *keys;
    const char *prices; /* of all the hero's actions */
    const char *wounds; /* all that enemies took */
    const char *log;    /* as a scene's `expected` */
    int32_t health;     /* to start with, instead of 40 of 50 */
    int32_t candle;     /* likewise, instead of 300 */
    bool asleep;
    bool third_edition;
};

/* The arena of a trial, before its keys. */
struct arena trial_open(const struct trial *trial);

/* Plays keys. A digit uses that slot of the pack. */
void trial_play(struct arena *arena, const char *keys);

/* Plays each trial and checks it. */
void trial_run(const struct trial *trials, size_t count);

/* Checks that each shipped entry of a kind that `wanted` accepts is the subject of some trial. */
void trial_cover(const struct trial *trials, size_t count, enum hexed_kind kind,
                 bool (*wanted)(const struct hexed_definition *definition));

#endif
