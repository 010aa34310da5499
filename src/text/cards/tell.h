/* Events as sentences, for the screen and the plain mode alike. */
#ifndef TEXT_CARDS_TELL_H
#define TEXT_CARDS_TELL_H

#include "game/cards.h"

/* The sentence for an event, or nothing. */
void cards_tell(const struct session *session, const struct game_event *event, struct buffer *out);

/* Appends a command's events, less those that the picture explains by itself. */
void cards_add_story(struct buffer *out, const struct session *session,
                     const struct game_events *events);

#endif
