/* Triggers in a player's words, put together from the sentences of a game's tables. */
#ifndef TEXT_TRIGGER_H
#define TEXT_TRIGGER_H

#include "game/core/trigger.h"

/* Appends a sentence for each trigger that is not silent, with a space where it follows a word. */
void trigger_tell(const struct trigger_list *list, struct buffer *out);

#endif
