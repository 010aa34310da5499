/* The enemies and marks that have been met, in this run or an earlier one. */
#ifndef TEXT_HEXED_BESTIARY_H
#define TEXT_HEXED_BESTIARY_H

#include "game/hexed.h"

/* The next one of a kind that has been met, or NULL. Start `*cursor` at 0. */
const struct hexed_entry *hexed_bestiary_next(const void *state, enum hexed_kind kind,
                                              int32_t *cursor);

/* Appends how many those are, out of all that this level can bring. */
void hexed_bestiary_count(const void *state, struct buffer *out);

/* Appends lines for each of them, and then the count. */
void hexed_bestiary_tell(const void *state, struct buffer *out);

#endif
