/* Short texts that several of the host's scenes use. Each is appended, translated. */
#ifndef HOST_SCENES_PHRASES_H
#define HOST_SCENES_PHRASES_H

#include "text/words.h"

/* An error as a sentence. */
void phrase_error(struct buffer *out, const struct game_error *error);

/* How far a game has come: "floor 3", or its score; nothing for a score of 0. */
void phrase_progress(struct buffer *out, const struct game_words *words, int64_t score,
                     int64_t reached);

/* How long ago a time in seconds since 1970 was: "5 min", "3 h". */
void phrase_age(struct buffer *out, int64_t then);

/* The most columns that an age takes. */
enum { PHRASE_AGE_WIDTH = 7 };

#endif
