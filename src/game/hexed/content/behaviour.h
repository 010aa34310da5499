/* Reads what a definition does: its effects, its traits and its triggers. */
#ifndef GAME_HEXED_CONTENT_BEHAVIOUR_H
#define GAME_HEXED_CONTENT_BEHAVIOUR_H

#include "game/hexed/content/sections.h"

/* Reads the triggers that traits stand for. Call it before any definition has its id. */
void hexed_behaviour_begin(struct hexed_level *level, const struct trigger_grammar *grammar);

/* Fills in a definition of the level from the keys of its draft. */
bool hexed_behaviour_read(struct hexed_level *level, const struct draft *draft,
                          struct hexed_definition *definition, struct game_error *error);

/* The grammar's `find`. */
bool hexed_behaviour_find(const void *level, int32_t kind, struct ini_span id, int32_t *found,
                          struct game_error *error);

/* The grammar's `name`. */
const char *hexed_behaviour_name(const void *level, int32_t found);

#endif
