/* The [board] and [deck] sections, whose words are cards: `@`, `?`, `+3`, `-`, `blade4`. */
#ifndef GAME_CARDS_LEVEL_LAYOUT_H
#define GAME_CARDS_LEVEL_LAYOUT_H

#include "game/cards/level/level.h"

/* Reads the board, the deck and the refill. */
bool cards_layout_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

/* The dashes that a word processor may put in place of `-`. Ends with NULL. */
extern const char *const cards_other_minuses[];

/* The word for a kind, or for KIND_ANY, less its number: a sign or an id. */
const char *cards_layout_word(const struct cards_level *level, int32_t kind);

/* Appends the word for a card. False if that leaves something to chance. */
bool cards_layout_spell(const struct cards_level *level, struct pattern pattern,
                        struct buffer *out);

#endif
