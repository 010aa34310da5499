/* What a bot's games came to. */
#ifndef CLI_COMMANDS_SIM_H
#define CLI_COMMANDS_SIM_H

#include "cli/cli.h"

/* The games that were lost to one thing. */
struct sim_loss {
    const char *cause; /* the level's, or a constant */
    int64_t count;
    int64_t *reached; /* one for each game */
    size_t capacity;
};

struct sim {
    const struct game_words *words;
    struct level *level;
    const struct game_bot *bot;
    struct game_outset outset;
    struct profile profile; /* a fresh one, with that choice */
    uint32_t seed;          /* of the first game */
    int64_t *results;
    size_t games;
    int64_t wins;
    int64_t stopped; /* games that did not end */
    int64_t moves;
    int64_t milliseconds;
    struct sim_loss *losses;
    size_t loss_count;
    size_t loss_capacity;
};

/* Appends the report for programs. */
void sim_report_json(const struct sim *sim, struct buffer *out);

/* Appends the report for people. It sorts the results and the losses. */
void sim_report(struct sim *sim, bool ascii, struct buffer *out);

#endif
