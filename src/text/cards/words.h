/* Cards in words. */
#ifndef TEXT_CARDS_WORDS_H
#define TEXT_CARDS_WORDS_H

#include "text/words.h"

extern const struct game_words cards_words;

#endif
