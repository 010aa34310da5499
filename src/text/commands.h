/* The words of the plain mode's commands in the player's language. English always works too. */
#ifndef TEXT_COMMANDS_H
#define TEXT_COMMANDS_H

#include "text/words.h"

/* The English for a verb or a direction, in any letter case. Any other word comes back as it is. */
struct ini_span command_word_in_english(const struct game_words *game, struct ini_span word);

/* The usual translation of one. It is empty where there is none, as in English. */
struct ini_span command_word_translated(const char *english);

#endif
