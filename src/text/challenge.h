/* What is said of a score to beat. */
#ifndef TEXT_CHALLENGE_H
#define TEXT_CHALLENGE_H

#include "game/session.h"

/* Appends a sentence: the score while the game goes on, then how it went. False without one. */
bool challenge_tell(const struct session *session, struct buffer *out);

#endif
