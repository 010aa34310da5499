/* The screen in sentences, for the plain mode. Each function appends whole lines. */
#ifndef TEXT_HEXED_LOOK_H
#define TEXT_HEXED_LOOK_H

#include "game/session.h"

/* What is in sight, where, what is about to happen, and what each move would bring. */
void hexed_glance(const struct session *session, struct buffer *out);

/* The same with the floor, the hexes, the terrain and all that is remembered. */
void hexed_look_around(const struct session *session, struct buffer *out);

/* The known floor as rows of characters. */
void hexed_chart(const struct session *session, struct buffer *out);

#endif
