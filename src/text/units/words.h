/* Units in words. */
#ifndef TEXT_UNITS_WORDS_H
#define TEXT_UNITS_WORDS_H

#include "text/words.h"

extern const struct game_words units_words;

#endif
