/* A bot's run with every move checked: against its preview, and against the floor's plan. */
#ifndef TESTS_GAME_HEXED_BOTS_WATCH_H
#define TESTS_GAME_HEXED_BOTS_WATCH_H

#include "game/bot.h"
#include "game/hexed/bots/steer.h"

/* One move, as an observer is shown it. */
struct watch_move {
    const struct hexed_state *before;
    const struct hexed_state *after;
    const struct game_command *command;
    const struct game_events *events;
    bool arrival; /* `after` is the first state on a floor */
};

/* All but the bot may be left out. */
struct watch_orders {
    const struct game_bot *bot;
    struct course course;
    int32_t last_floor; /* the run stops on leaving it; 0 for none */
    int32_t lives;      /* how often a dead hero is raised again */
    bool quick;         /* previews and floors go unchecked */
    void (*observe)(void *observer, const struct watch_move *move);
    void *observer;
};

struct watch_report {
    struct game_status status;
    bool through; /* it was won, or got past the last floor */
    bool hung;    /* the bot gave up, or met the move limit */
    int32_t moves;
    int32_t refused;
    int32_t ambushes;  /* wounds from out of sight, which no preview may show */
    int32_t gold;      /* at the end */
    int32_t relics;    /* likewise */
    int32_t hexes;     /* likewise */
    int32_t kinds_met; /* of enemies */
    const char *fault; /* the last thing that was wrong, or NULL */
};

/* Plays one run on a fresh profile. */
struct watch_report watch_run(struct level *level, const struct watch_orders *orders,
                              uint32_t seed);

#endif
