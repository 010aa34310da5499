/* The editor in lines: what its commands work on, and how one is declared. */
#ifndef CLI_EDIT_DESK_H
#define CLI_EDIT_DESK_H

#include "cli/cli.h"
#include "ui/editor/model/work.h"

struct edit_desk {
    const struct cli *cli;
    const struct game_words *words;
    struct work *work;
    struct session *trial; /* NULL while editing */
    struct buffer said;    /* the plain answer to the present command */
    bool is_done;
};

struct edit_verb {
    const char *name;
    const char *arguments; /* as the help shows them; words in brackets may be left out */
    const char *help;
    /* `rest` follows the name, and has as many words as `arguments` asks for. */
    bool (*run)(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
    /* May be NULL. Adds what was asked for to the JSON answer. */
    void (*describe)(struct edit_desk *desk, struct json *json);
    /* In place of `run`, for a command that has no arguments and cannot fail. */
    void (*tell)(struct edit_desk *desk);
};

/* Ends with `{0}`. */
extern const struct edit_verb edit_verbs[];

/* Edits by lines until `quit` or the end of input. Returns the exit status. */
int edit_desk_run(struct edit_desk *desk);

/* Works the verdict out to its end, or with `puzzle_only` up to the bot's games. A signal stops it.
 */
void edit_desk_judge(struct edit_desk *desk, bool puzzle_only);

#endif
