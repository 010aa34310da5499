/* The plain mode's own commands, and its help. */
#ifndef CLI_LINES_PLAIN_H
#define CLI_LINES_PLAIN_H

#include "cli/lines/line_mode.h"

enum plain_verb { PLAIN_LOOK, PLAIN_HELP, PLAIN_NEW, PLAIN_LEVELS, PLAIN_LEVEL, PLAIN_CODE };

/* Ends with `{0}`. A game's own verbs and short forms come before these. */
extern const struct game_verb plain_verbs[];

/* Replaces `command` with a line whose short forms are written out, and returns its text. */
const char *plain_expand(const struct game_words *words, const char *line, struct buffer *command);

/* Appends the answer to `help`. A level that cannot end has no use for `restart`. */
void plain_help(const struct game_words *words, bool is_endless, struct buffer *out);

#endif
