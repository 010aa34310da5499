/* Bodies on the move: steps, throws, leaps and swaps. */
#ifndef GAME_HEXED_FIGHT_MOTION_H
#define GAME_HEXED_FIGHT_MOTION_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Puts a body on a free cell, reporting an event of this type, and lets the cell act on it. */
void hexed_move_body(struct turn *turn, struct hexed_enemy *body, struct point to,
                     enum hexed_event type, bool shoved);

/* Throws a body. It hurts to hit something, unless the throw is `gentle`. */
void hexed_throw(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 enum direction direction, int32_t distance, bool gentle);

/* Takes the user of a blow along its line, up to `distance` cells, as far as there is room. */
void hexed_leap(struct turn *turn, const struct blow *blow, enum direction direction,
                int32_t distance);

/* Makes two bodies change places, reporting events of this type. */
void hexed_swap(struct turn *turn, struct hexed_enemy *one, struct hexed_enemy *other,
                enum hexed_event type);

#endif
