/* The grids that say what is on each cell, and the ways across them. */
#ifndef GAME_HEXED_WORLD_MAP_H
#define GAME_HEXED_WORLD_MAP_H

#include "game/hexed/world/query.h"

/* Brings a cell's BAR_ bits into line with its terrain and marks. */
void hexed_map_refresh(struct hexed_state *state, struct point cell);

/* Marks a cell as having an enemy on it, or none. */
void hexed_map_mark_enemy(struct hexed_state *state, struct point cell, bool present);

/* Marks the cell of an item or object as holding it. */
void hexed_map_mark_object(struct hexed_state *state, const struct hexed_object *object);

/* Finds the nearest safe cell with none of these CELL_ bits and, for CELL_ENEMY, no hero. */
bool hexed_map_find_room(const struct hexed_state *state, struct point near, unsigned taken,
                         struct point *cell);

/* After path_spread: the steps to a cell that need not itself be open, or PATH_NONE. */
int32_t hexed_map_steps_to(const struct hexed_state *state, struct point cell);

/* Whether one of a cell's four neighbours has not been seen. */
bool hexed_map_borders_the_unseen(const struct hexed_state *state, struct point cell);

/* Whether a boss keeps the exit shut. */
bool hexed_map_has_boss(const struct hexed_state *state);

/* Whether the exit would let the hero through. */
bool hexed_map_exit_is_open(const struct hexed_state *state);

#endif
