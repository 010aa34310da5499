/* Hexed's events as sentences, for the message log and the plain mode alike. */
#ifndef TEXT_HEXED_TELL_H
#define TEXT_HEXED_TELL_H

#include "game/session.h"

/* Appends the sentence for an event; nothing when it is not worth one. */
void hexed_tell(const struct session *session, const struct game_event *event, struct buffer *out);

/* Appends the sentences for all that the last command did, with spaces between. */
void hexed_tell_all(const struct session *session, struct buffer *out);

#endif
