/* The sections that define kinds: [card], [boss], [relic], [hero], [tier] and [act]. */
#ifndef GAME_CARDS_LEVEL_KINDS_H
#define GAME_CARDS_LEVEL_KINDS_H

#include "game/cards/level/level.h"

/* Reads them all, and finds the level's hero. */
bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

/* The place of the card or boss with this id, in any letter case, or -1. */
int32_t cards_kind_find(const struct cards_level *level, struct ini_span id);

/* The same for an id that a level names, which must exist and cannot be the player's. */
bool cards_kind_read(const struct cards_level *level, struct ini_span id, int32_t *kind,
                     struct game_error *error);

/* The place of the kind with this role and id, or -1. */
int32_t cards_kind_find_role(const struct cards_level *level, enum cards_role role,
                             struct ini_span id);

/* The place of anything with this id, a card first, or -1. */
int32_t cards_kind_find_any(const struct cards_level *level, const char *id);

/* Reads a list of cards, which may have to carry a number. The caller frees its items. */
bool cards_kind_read_list(const struct cards_level *level, struct ini_span text, bool needs_value,
                          struct kind_list *list, struct game_error *error);

/* Where a key of a kind's section stands, for an error about it. */
struct game_position cards_kind_locate(const struct kind *kind, const struct ini *ini,
                                       const char *key);

#endif
