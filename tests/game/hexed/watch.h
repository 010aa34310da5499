/* A bot's run with every move checked: against its preview, and against the floor's plan. */
#ifndef TESTS_GAME_HEXED_WATCH_H
#define TESTS_GAME_HEXED_WATCH_H

#include "game/bot.h"

struct watch_report {
    struct game_status status;
    int32_t moves;
    int32_t refused;
    int32_t ambushes;  /* wounds from out of sight, which no preview may show */
    const char *fault; /* the first thing that was wrong, or NULL */
};

/* Plays one run on a fresh profile. */
struct watch_report watch_run(struct level *level, const struct game_bot *bot, uint32_t seed);

#endif
