/* What the hero sees and remembers. */
#ifndef GAME_HEXED_WORLD_VISION_H
#define GAME_HEXED_WORLD_VISION_H

#include "game/hexed/world/turn.h"

/* Casts the hero's sight again if it is stale, and settles which enemies are in it. */
void hexed_look(struct turn *turn);

/* Settles whether one enemy is in sight. */
void hexed_spot(struct turn *turn, struct hexed_enemy *enemy);

/* Shows the whole floor. */
void hexed_reveal(struct turn *turn);

/* Ends a command: the cells that it showed now count as seen before. */
void hexed_settle_sight(struct turn *turn);

#endif
