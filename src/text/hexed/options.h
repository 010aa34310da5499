/* The options of a pending choice in words. */
#ifndef TEXT_HEXED_OPTIONS_H
#define TEXT_HEXED_OPTIONS_H

#include "text/hexed/examine.h"

/* Appends the name of an option, or what the last one does. */
void hexed_option_name(enum hexed_choice choice, const struct hexed_option *option,
                       struct buffer *out);

/* Appends lines of what it brings, and of how to unlock it. */
void hexed_option_explain(const void *state, enum hexed_choice choice,
                          const struct hexed_option *option, enum hexed_depth depth,
                          struct buffer *out);

/* Appends lines of what any option would replace or make room for: in a swap, or at a smith's. */
void hexed_option_compare(const void *state, const struct hexed_choice_view *choice,
                          struct buffer *out);

#endif
