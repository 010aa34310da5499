/* The pack, and the things that lie or stand on the floor. */
#ifndef GAME_HEXED_WORLD_OBJECT_H
#define GAME_HEXED_WORLD_OBJECT_H

#include "game/hexed/world/turn.h"

/* Puts an item or object on a cell that has none. There must be room. */
struct hexed_object *hexed_object_add(struct hexed_state *state, int32_t kind, struct point at);

/* Takes one that is not solid off the floor. */
void hexed_object_remove(struct hexed_state *state, struct hexed_object *object);

/* Whether an item could be put down, and where. */
bool hexed_object_find_room(const struct hexed_state *state, struct point *cell);

/* Whether interacting with what is on a cell would do anything. */
bool hexed_object_is_live(const struct hexed_state *state, struct point cell);

/* Whether stepping on a cell would take or read something new. */
bool hexed_object_is_wanted(const struct hexed_state *state, struct point cell);

/* Hands the hero an item, which falls nearby when the pack is full. */
void hexed_pack_give(struct turn *turn, int32_t item, struct point from);

/* Empties a slot, counted from 0. */
void hexed_pack_remove(struct turn *turn, int32_t slot);

/* Puts down what is in a slot. There must be room. */
void hexed_pack_drop(struct turn *turn, int32_t slot);

#endif
