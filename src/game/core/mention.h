/* The words of a value that may be the ids of other sections. */
#ifndef GAME_CORE_MENTION_H
#define GAME_CORE_MENTION_H

#include "game/field.h"

/* Start it as `{field, value}`. */
struct mentions {
    const struct field *field;
    struct ini_span rest; /* the items of the list that are still to come */
    struct ini_span item; /* what is left of the current one */
    bool begun;
};

/* Takes the next such word. False when none is left, or the field holds no ids. */
bool mention_next(struct mentions *mentions, struct ini_span *word);

/* Takes the next word of any sort off one item of such a value. False when none is left. */
bool mention_next_word(struct ini_span *item, struct ini_span *word);

#endif
