/* Bots' games on seeds N, N+1, ..., and what they came to. */
#ifndef CLI_SIM_SIM_H
#define CLI_SIM_SIM_H

#include "cli/bots/entrant.h"

enum sim_end { SIM_LOST, SIM_GAVE_UP, SIM_SURVIVED, SIM_WON, SIM_END_COUNT };

struct sim_game {
    int64_t reached;
    const char *cause; /* of a loss: the level's, a constant or NULL */
    int32_t moves;
    enum sim_end end;
};

/* The level with one value of the key that is varied. */
struct sim_variant {
    char *value; /* NULL when none is */
    struct level *level;
    struct profile profile; /* a fresh one, with the hero and the tier */
};

/* One bot's games of one variant. */
struct sim_row {
    const struct entrant *entrant;
    const struct sim_variant *variant;
    struct sim_game *games; /* in the order of their seeds */
    int64_t ends[SIM_END_COUNT];
    int64_t moves;
};

struct sim {
    const struct game_words *words;
    struct game_outset outset;
    uint32_t seed; /* of the first game */
    size_t games;  /* in each row */
    struct entrants entrants;
    char *key; /* the one that is varied, as it was written; or NULL */
    struct sim_variant *variants;
    size_t variant_count;
    struct sim_row *rows; /* each bot's together, in the order of the variants */
    size_t row_count;
    int64_t milliseconds;
};

/* Makes the variants of a level that `[SECTION.]KEY=V,V...` asks for. NULL asks for it as it is. */
bool sim_vary(struct sim *sim, struct level *level, const char *wish, struct game_error *error);

/* Plays every row's games, on all cores. Returns an exit status, having said what failed. */
int sim_play(const struct cli *cli, struct sim *sim);

/* Appends the report for programs: an object a row. */
void sim_report_json(const struct sim *sim, struct buffer *out);

/* Appends the report for people on a single row. */
void sim_report(const struct sim *sim, bool ascii, struct buffer *out);

/* Appends the table for people that compares several. */
void sim_compare(const struct sim *sim, bool ascii, struct buffer *out);

#endif
