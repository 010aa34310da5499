/* The [card] and [hero] sections. */
#ifndef GAME_CARDS_LEVEL_KINDS_H
#define GAME_CARDS_LEVEL_KINDS_H

#include "game/cards/level/level.h"

/* Reads them all, and makes the level's hero its player. */
bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

/* The place of the kind with this id, in any letter case, or -1. */
int32_t cards_kind_find(const struct cards_level *level, struct ini_span id);

/* The same for an id that a level names, which must exist and cannot be the player's. */
bool cards_kind_read(const struct cards_level *level, struct ini_span id, int32_t *kind,
                     struct game_error *error);

/* Reads a list of kinds that carry a number. The caller frees its items. */
bool cards_kind_read_list(const struct cards_level *level, struct ini_span text,
                          struct kind_list *list, struct game_error *error);

#endif
