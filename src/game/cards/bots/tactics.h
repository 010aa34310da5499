/* Looking ahead in a level of composed cards, where only playing a move tells what it does. */
#ifndef GAME_CARDS_BOTS_TACTICS_H
#define GAME_CARDS_BOTS_TACTICS_H

#include "game/cards/play/game.h"

/* The best move or use of the ability, judged after `depth` moves on the game as a player sees it.
 */
struct game_command cards_tactics_choose(const struct game *game, int32_t depth);

/* What a card is worth to the player, in twenty-fourths of a point of health. */
int64_t cards_tactics_appraise(const struct game *game, const struct cards_kind *kind,
                               int64_t value);

#endif
