/* The words of an operator's or a visitor's command, matched against a list. */
#ifndef HOST_REQUEST_H
#define HOST_REQUEST_H

#include "game/buffer.h"

enum { REQUEST_MOST_WORDS = 32 };

enum flag {
    FLAG_DIR,
    FLAG_USER,
    FLAG_PORT,
    FLAG_LISTEN,
    FLAG_KEY,
    FLAG_ADDRESS,
    FLAG_LEVEL,
    FLAG_HERO,
    FLAG_TIER,
    FLAG_DAILY,
    FLAG_WEEK,
    FLAG_OPEN,
    FLAG_POPULAR,
    FLAG_PAGE,
    FLAG_FILE,
    FLAG_JSON,
    FLAG_PLAIN,
    FLAG_LANG, /* from here on they go with every command */
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
};

#define WITH(flag) (UINT32_C(1) << FLAG_##flag)

/* What a command takes. */
struct syntax {
    const char *name;
    const char *usage; /* what follows the name */
    const char *help;
    uint32_t flags;
    int32_t fewest; /* operands */
    int32_t most;
};

/* The words are borrowed. */
struct request {
    const char *name;            /* the first word that is no option, or NULL */
    const char *const *operands; /* those after it; ends with NULL */
    int32_t operand_count;
    const char *flags[FLAG_COUNT]; /* NULL when it was not given, "" when it has no value */
    const char *words[REQUEST_MOST_WORDS + 1];
};

/* Cuts a line, in place, into words at blanks outside quotes. `words` ends with NULL. */
bool request_split(char *line, const char *words[REQUEST_MOST_WORDS + 1], struct game_error *error);

/* Sorts words, which end with NULL, into options and the rest. It knows only `allowed` options. */
bool request_parse(const char *const *words, uint32_t allowed, struct request *request,
                   struct game_error *error);

/* Whether a request has what its command takes, and nothing else. */
bool request_check(const struct request *request, const struct syntax *syntax,
                   struct game_error *error);

/* Appends a command's lines in the help. */
void request_explain(const struct syntax *syntax, struct buffer *out);

#endif
