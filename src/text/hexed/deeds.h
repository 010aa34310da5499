/* What deeds have opened for later runs, and what they still can. */
#ifndef TEXT_HEXED_DEEDS_H
#define TEXT_HEXED_DEEDS_H

#include "text/hexed/phrases.h"

/* Appends the page: for each kind, what is open, and how to open the rest. */
void hexed_deeds_tell(const void *state, struct hexed_layout layout, struct buffer *out);

/* Appends a line for each kind of thing that this run has opened. */
void hexed_deeds_tell_new(const void *state, struct buffer *out);

#endif
