/* Hexed in words. */
#ifndef TEXT_HEXED_WORDS_H
#define TEXT_HEXED_WORDS_H

#include "text/words.h"

extern const struct game_words hexed_words;

#endif
