/* Messages and speech. Nothing here ever waits for a key. */
#ifndef UI_HEXED_LOG_H
#define UI_HEXED_LOG_H

#include "ui/hexed/desk.h"

/* Keeps a command's sentences, and what a character says. */
void desk_record(struct desk *desk, const struct game_events *events);

/* Puts the floor's features into the box of speech, once the floor has begun, and only once. */
void desk_announce(struct desk *desk);

/* Closes that box. */
void desk_hush(struct desk *desk);

/* Whether what is in it was said aloud, and does not stand on a sign or in the level's greeting. */
bool desk_is_spoken(const struct desk *desk);

/* Says why nothing happened. */
void desk_complain(struct desk *desk, const char *text);

/* The last messages. */
void desk_draw_log(const struct desk *desk, struct canvas *canvas, struct rect area);

/* The height of the box for `speech`, which must not be NULL. */
int32_t desk_speech_rows(const struct desk *desk, int32_t columns);

/* What a character said: under the floor, which takes `used` of `area`, or else over it. */
void desk_draw_speech(const struct desk *desk, struct canvas *canvas, struct rect area,
                      struct rect used);

/* Wraps as much of a text as fits, and marks it when there is more. Returns the rows used. */
int32_t desk_draw_lines(struct canvas *canvas, struct rect area, const char *text, uint32_t colour);

/* The same for several lines, which take `colours` in turn. */
int32_t desk_draw_paragraphs(struct canvas *canvas, struct rect area, const char *text,
                             const uint32_t *colours, size_t count);

/* Opens all the messages. */
void desk_open_history(struct play *play);

#endif
