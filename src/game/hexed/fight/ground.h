/* Terrain: what it does to those on it, and how it changes. */
#ifndef GAME_HEXED_FIGHT_GROUND_H
#define GAME_HEXED_FIGHT_GROUND_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

/* Changes a cell's terrain. */
void hexed_ground_change(struct turn *turn, struct point cell, int32_t terrain);

/* Lays terrain on a cell, if that is plain ground, and lets it act on whoever stands there. */
void hexed_ground_cover(struct turn *turn, struct point cell, int32_t terrain);

/* Breaks, or with a fiery blow burns, what is on a cell. */
void hexed_ground_hit(struct turn *turn, struct point cell, const struct blow *blow);

/* Lets the terrain of a cell act on a body that enters it or is thrown against it. */
void hexed_ground_meet(struct turn *turn, struct point cell, struct hexed_enemy *body, bool shoved);

/* Takes the price of the hero's action off the time left to terrain that fades. */
void hexed_ground_age(struct turn *turn);

/*
 * Turns all ground that shifts into its next form, which acts on whoever stands there. A pit opens
 * under any enemy that could be shoved into it, but not under the hero.
 */
void hexed_ground_shift(struct turn *turn);

#endif
