/* The ghost in the plain mode: `try left, strike up` and `play left, strike up`. */
#ifndef TEXT_HEXED_PLAN_SCRIPT_H
#define TEXT_HEXED_PLAN_SCRIPT_H

#include "text/words.h"

/* Tries the moves of a list, and appends what each would bring and how things would then stand. */
void hexed_script_try(const struct session *session, const char *moves, struct buffer *out);

/* Has them played for as long as all goes as it did for the ghost, or appends why not. */
void hexed_script_play(const struct session *session, const char *moves, struct words_player player,
                       struct buffer *out);

#endif
