/* The result of a daily game, as one line to paste. */
#ifndef TEXT_DAILY_H
#define TEXT_DAILY_H

#include "text/words.h"

/* Appends "Troika Cards 2031-04-05: 126 points (streak: 3 days)", without a newline. */
void daily_line(const struct game_words *words, const struct session *session, int32_t streak,
                bool is_repeat, struct buffer *out);

#endif
