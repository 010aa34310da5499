/* The command line. The help, the manual and the completions follow its two tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "store/settings.h"
#include "text/words.h"

enum option {
    OPTION_NEW,
    OPTION_CONTINUE,
    OPTION_RESTORE,
    OPTION_SEED,
    OPTION_LEVEL,
    OPTION_DAILY,
    OPTION_HERO,
    OPTION_TIER,
    OPTION_SCEN,
    OPTION_COUNT,
    OPTION_PLAIN,
    OPTION_JSON,
    OPTION_BOT,
    OPTION_BOT_COMMAND,
    OPTION_BOT_TIMEOUT,
    OPTION_GAMES,
    OPTION_VARY,
    OPTION_JOBS,
    OPTION_FLOOR,
    OPTION_REGION,
    OPTION_SIZE,
    OPTION_STAGES,
    OPTION_VERIFY,
    OPTION_STRICT,
    OPTION_SCORE,
    OPTION_METHOD,
    OPTION_HEURISTIC,
    OPTION_OCTILE,
    OPTION_STATS,
    OPTION_GOALS,
    OPTION_DATA_DIR, /* from here on they go with every command */
    OPTION_SETTINGS, /* the first of the settings' flags, which are in the order of enum setting */
    OPTION_HELP = OPTION_SETTINGS + SETTING_COUNT,
    OPTION_VERSION,
    OPTION_TOTAL,
};

_Static_assert(OPTION_TOTAL <= 64, "a subcommand has a bit for each option");

enum option_type {
    OPTION_IS_FLAG,
    OPTION_IS_TEXT,
    OPTION_IS_NUMBER,  /* from `low` to `high` */
    OPTION_IS_DATE,    /* only after `=`; today without one */
    OPTION_IS_SETTING, /* a choice of `setting`; with no `value` it is a flag for the last */
};

struct option_entry {
    const char *name;  /* without its dashes */
    const char *value; /* as the help shows it, or NULL */
    const char *help;
    enum option_type type;
    int64_t low;
    int64_t high;
    enum setting setting;
};

/* Whether a subcommand's first operand is the name of a game. */
enum takes_game {
    TAKES_NO_GAME,
    TAKES_ANY_GAME,   /* it is, if there is one */
    TAKES_ONE_GAME,   /* it must be */
    TAKES_MAYBE_GAME, /* it is if a game has that name, and else it is a level or a file */
};

struct cli;

struct subcommand {
    const char *name;
    const char *usage; /* what follows the name */
    const char *help;
    int (*run)(const struct cli *cli); /* returns the exit status */
    uint64_t options;                  /* a bit for each that it takes, beside the common ones */
    enum takes_game game;
    int32_t fewest; /* other operands */
    int32_t most;
};

/* By enum option. */
extern const struct option_entry option_table[OPTION_TOTAL];

/* What a game's name takes, a file or a code in its place, and nothing at all. */
extern const struct subcommand game_subcommand;
extern const struct subcommand open_subcommand;
extern const struct subcommand launcher_subcommand;

/* Ends with `{0}`. */
extern const struct subcommand subcommand_table[];

struct options {
    const struct subcommand *subcommand;
    const struct game_words *game; /* NULL when none was named */
    const char **operands;         /* the rest */
    int32_t operand_count;
    struct buffer code; /* one that came in pieces */
    bool given[OPTION_TOTAL];
    const char *text[OPTION_TOTAL];      /* NULL unless it was given a value */
    int64_t number[OPTION_TOTAL];        /* a number, a date or the place of a choice; else 0 */
    const struct option_entry *at_fault; /* the one whose value was missing or wrong, or NULL */
};

/* Reads the arguments after the program's name, and borrows them. `games` ends with NULL. */
bool options_parse(const struct game_words *const *games, int count, const char *const *arguments,
                   struct options *options, struct game_error *error);

/* Whether the game has what the options need. */
bool options_suit_game(const struct options *options, struct game_error *error);

/* Releases what options_parse made, whether or not it failed. */
void options_free(struct options *options);

/* An option's number, or `otherwise` when it was not given. */
int64_t options_number(const struct options *options, enum option option, int64_t otherwise);

/* --seed, or a random one. */
uint32_t options_seed(const struct options *options);

/* The same, but a level's challenge comes before a random one. */
uint32_t options_seed_for(const struct options *options, const struct level *level);

#endif
