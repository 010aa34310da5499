/* What a composed level adds to a save: [parts], [cells] and [owners]; for a run, [run], [pile] and
 * [wares]. */
#ifndef GAME_CARDS_SAVE_PARTS_H
#define GAME_CARDS_SAVE_PARTS_H

#include "game/cards/play/game.h"

/* Writes those sections. */
void cards_save_parts(const struct game *game, struct buffer *out);

/* Reads them into a game that has its board, and refuses what play could not reach. */
bool cards_load_parts(struct game *game, const struct ini *ini, struct game_error *error);

/* Fails for a save that play could not have led to. */
bool cards_load_refuse(struct game_position at, struct game_error *error);

#endif
