/* Cards in words. */
#ifndef TEXT_CARDS_WORDS_H
#define TEXT_CARDS_WORDS_H

#include "text/words.h"

#define ADVENTURE_LEVEL "adventure"

extern const struct game_words cards_words;

#endif
