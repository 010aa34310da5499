/* The bots that --bot and --bot-command name. */
#ifndef CLI_BOTS_ENTRANT_H
#define CLI_BOTS_ENTRANT_H

#include "cli/bots/outside.h"
#include "cli/cli.h"

enum { ENTRANT_LIMIT = 16 };

struct entrant {
    const char *name;           /* for an outside one, its command */
    const struct game_bot *bot; /* NULL for an outside one */
    struct outside outside;
};

struct entrants {
    struct entrant items[ENTRANT_LIMIT];
    size_t count;
};

/*
 * Reads the options; there is at least one unless it fails. With `owns_terminal`, the standard
 * error of an outside bot is kept from a terminal.
 */
bool entrants_read(const struct cli *cli, bool owns_terminal, struct entrants *entrants,
                   struct game_error *error);

/* Seats one for the game of a seed. */
struct seat entrant_seat(const struct entrant *entrant, uint32_t seed);

/* Prints why a bot was stopped. Returns CLI_FAILURE. */
int entrant_fail(const struct cli *cli, uint32_t seed, const char *trouble);

#endif
