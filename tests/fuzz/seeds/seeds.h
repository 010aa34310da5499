/* Inputs to start from, made out of what is shipped so that they keep up with it. */
#ifndef FUZZ_SEEDS_SEEDS_H
#define FUZZ_SEEDS_SEEDS_H

#include "fuzz/fuzz.h"

/* Writes a seed, and empties `text`. The lines of "TARGET.words" go only into its dictionary. */
void seeds_add(const char *target, struct buffer *text);

/* Adds the seeds that come of a level's text: for `level`, and a save and a replay of it. */
void seeds_add_level(const struct game_words *words, struct buffer *text, bool is_played);

/* Adds a small level for each section of a game's content, and its triggers. */
void seeds_add_content(const struct game_words *words);

#endif
