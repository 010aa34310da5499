/* Reads a level: names everything first, so that sections may refer to each other in any order. */
#ifndef GAME_HEXED_CONTENT_PARSE_H
#define GAME_HEXED_CONTENT_PARSE_H

#include "game/core/trigger.h"
#include "game/rules.h"

/* Reads a level whose effects and triggers are in the words of `grammar`. */
void *hexed_content_parse(const struct ini *ini, const struct trigger_grammar *grammar,
                          struct game_level_info *info, struct game_error *error);

/* The table's free_level. */
void hexed_content_free(void *level);

#endif
