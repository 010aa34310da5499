/* The box with what somebody says, or what holds on a new floor. It never waits for a key. */
#ifndef UI_HEXED_SPEECH_H
#define UI_HEXED_SPEECH_H

#include "ui/hexed/desk.h"

/* Appends what is in the box. */
void desk_add_speech(const struct desk *desk, struct buffer *out);

/* Time has passed: an announcement goes, while a sign's words may stay under the floor. */
void desk_age_speech(struct desk *desk);

/* Puts the floor's features into the box, once the floor has begun, and only once. */
void desk_announce(struct desk *desk);

/* Closes the box. */
void desk_hush(struct desk *desk);

/* Whether what is in it was said aloud, and does not stand on a sign or in the level's greeting. */
bool desk_is_spoken(const struct desk *desk);

/* The height of the box for `speech`, which must not be NULL. */
int32_t desk_speech_rows(const struct desk *desk, int32_t columns);

/* What a character said: under the floor, which takes `used` of `area`, or else over it. */
void desk_draw_speech(const struct desk *desk, struct canvas *canvas, struct rect area,
                      struct rect used);

#endif
