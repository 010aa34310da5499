/* Terrain: what it does to those on it, and how it changes. */
#ifndef GAME_HEXED_PLAY_GROUND_H
#define GAME_HEXED_PLAY_GROUND_H

#include "game/hexed/play/blow.h"

/* Brings a cell's BAR_ bits into line with its terrain and marks. */
void hexed_ground_refresh(struct hexed_state *state, struct point cell);

/* Changes a cell's terrain. */
void hexed_ground_change(struct turn *turn, struct point cell, int32_t terrain);

/* Lays terrain on a cell, if that is plain ground, and lets it act on whoever stands there. */
void hexed_ground_cover(struct turn *turn, struct point cell, int32_t terrain);

/* Breaks, or with a fiery blow burns, what is on a cell. */
void hexed_ground_hit(struct turn *turn, struct point cell, const struct blow *blow);

/* Lets the terrain of a cell act on a body that enters it or is thrown against it. */
void hexed_ground_meet(struct turn *turn, struct point cell, struct hexed_enemy *body, bool shoved);

/* Lets the hero's action wear on the terrain that fades. */
void hexed_ground_age(struct turn *turn);

/* Finds the nearest safe cell with none of these CELL_ bits and, for CELL_ENEMY, no hero. */
bool hexed_ground_find(const struct hexed_state *state, struct point near, unsigned taken,
                       struct point *cell);

#endif
