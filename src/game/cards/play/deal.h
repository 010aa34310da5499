/* Difficulty and the deal. Outside an adventure both follow from the seed and the number of moves
 * alone. */
#ifndef GAME_CARDS_PLAY_DEAL_H
#define GAME_CARDS_PLAY_DEAL_H

#include "game/cards/play/game.h"

/* The points that so many moves earn. */
int64_t cards_points(const struct cards_level *level, int64_t moves);

/* The difficulty after so many moves. */
int64_t cards_difficulty(const struct cards_level *level, int64_t moves);

/* The chance that a plain card is red. */
int32_t cards_red_chance(const struct cards_level *level, int64_t difficulty);

/* How far above its base the value of a plain card can be. */
int32_t cards_spread(const struct cards_level *level, int64_t difficulty);

/* What the level asks to be dealt after so many moves. */
struct pattern cards_pattern_after(const struct cards_level *level, int64_t moves);

/* A card of this kind and value, fuse lit. */
struct card cards_make(const struct cards_level *level, int32_t kind, int32_t value);

/* An id for a card that a trigger or an adventure's deck makes. */
int32_t cards_new_id(struct game *game);

/* Fills the board of a new game or act. */
void cards_draw_board(struct game *game);

/* Draws `next`, the card that the coming move will leave behind. */
void cards_draw_next(struct game *game);

#endif
