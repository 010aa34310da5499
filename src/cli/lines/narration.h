/* A game in sentences, whoever plays it: the player, a bot, another copy or a replay. */
#ifndef CLI_LINES_NARRATION_H
#define CLI_LINES_NARRATION_H

#include "text/words.h"

/* Finishes the work that a command has left pending, so that what is told of the game is final. */
void narration_settle(struct session *session);

/* Appends the sentences for some events, one to a line. */
void narration_tell(const struct game_words *words, const struct session *session,
                    const struct game_events *events, struct buffer *out);

/* Appends the game, the level and the seed, as a line. */
void narration_introduce(const struct game_words *words, const struct session *session,
                         struct buffer *out);

/* Ends the last line of a text, unless it is ended. */
void narration_end_line(struct buffer *out);

/* Appends that line and all that there is to see, for someone who only watches. */
void narration_open(const struct game_words *words, struct session *session, struct buffer *out);

/* Appends what the last command did, and how the game stands or has ended. */
void narration_go_on(const struct game_words *words, struct session *session, struct buffer *out);

#endif
