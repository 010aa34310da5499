/* Reads a level: names everything first, so that sections may refer to each other in any order. */
#ifndef GAME_HEXED_CONTENT_PARSE_H
#define GAME_HEXED_CONTENT_PARSE_H

#include "game/rules.h"

/* The table's parse_level. */
void *hexed_content_parse(const struct ini *ini, struct game_level_info *info,
                          struct game_error *error);

/* The table's free_level. */
void hexed_content_free(void *level);

#endif
