/* What it takes to compare one player's games with another's: the `referee` of a game's table. */
#ifndef GAME_CORE_REFEREE_H
#define GAME_CORE_REFEREE_H

#include "game/rules.h"

/* The strings belong to the level. Both are NULL where there is no such thing. */
struct referee_name {
    const char *id;
    const char *name;
};

struct referee_class {
    struct referee_name hero;
    struct referee_name tier;
};

struct game_referee {
    /* Whom a game is played with, and how hard it is. */
    struct referee_class (*classify)(const void *state);
    /* Whether earlier runs could have left all that a level takes from this profile. */
    bool (*is_earned)(const void *level, const struct profile *profile);
    /* The name of the boss whose defeat an event tells, or NULL. */
    const char *(*beaten_boss)(const void *state, const struct game_event *event);
};

#endif
