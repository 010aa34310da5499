/* The messages. Nothing here ever waits for a key. */
#ifndef UI_HEXED_LOG_H
#define UI_HEXED_LOG_H

#include "ui/hexed/desk.h"

/* Keeps a command's sentences, and what a character says. */
void desk_record(struct desk *desk, const struct game_events *events);

/* Says why nothing happened. */
void desk_complain(struct desk *desk, const char *text);

/* The last messages. */
void desk_draw_log(const struct desk *desk, struct canvas *canvas, struct rect area);

/* What the last command of a game that is only imagined did. */
void desk_draw_retold(const struct session *session, struct canvas *canvas, struct rect area);

/* Wraps as much of a text as fits, and marks it when there is more. Returns the rows used. */
int32_t desk_draw_lines(struct canvas *canvas, struct rect area, const char *text, uint32_t colour);

/* The same for several lines, which take `colours` in turn. */
int32_t desk_draw_paragraphs(struct canvas *canvas, struct rect area, const char *text,
                             const uint32_t *colours, size_t count);

/* Releases the messages. */
void desk_forget_log(struct desk *desk);

/* Opens all the messages. */
void desk_open_history(struct play *play);

#endif
