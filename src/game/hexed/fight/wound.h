/* Damage, the beat, and death. */
#ifndef GAME_HEXED_FIGHT_WOUND_H
#define GAME_HEXED_FIGHT_WOUND_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Deals damage to a body, with all that follows. */
void hexed_wound(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 int32_t amount);

/* Ends an enemy. One that is `lost` leaves no gold and has no last act. */
void hexed_kill(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow, bool lost);

/* Cancels the action that an enemy has announced, as a hit on the beat does. */
void hexed_reel(struct turn *turn, struct hexed_enemy *enemy);

#endif
