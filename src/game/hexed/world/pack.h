/* The hero's pack. Slots count from 0, and like things that are used up share one. */
#ifndef GAME_HEXED_WORLD_PACK_H
#define GAME_HEXED_WORLD_PACK_H

#include "game/hexed/world/turn.h"

/* Some of one item: what a slot holds, or what lies on a cell. */
struct pile {
    int32_t item;
    int32_t amount;
};

/* What a slot holds. */
static inline struct pile hexed_pile_in(const struct hexed_state *state, int32_t slot)
{
    return (struct pile){state->hero.pack[slot], 1 + state->hero.spares[slot]};
}

/* What an item on the floor amounts to. */
static inline struct pile hexed_pile_of(const struct hexed_object *object)
{
    return (struct pile){object->kind, 1 + object->spares};
}

/* Whether several of an item can share a slot. */
bool hexed_pack_stacks(const struct hexed_state *state, int32_t item);

/* Whether a pile fits, whole, in one slot. */
bool hexed_pack_has_room(const struct hexed_state *state, struct pile pile);

/* Whether a pile does not fit, and the player may be asked what to put down for it. */
bool hexed_pack_needs_swap(const struct hexed_state *state, struct pile pile);

/* Hands the hero a pile. One that does not fit falls nearby, and is returned; else NULL. */
const struct hexed_object *hexed_pack_give(struct turn *turn, struct pile pile, struct point from);

/* Uses up one thing of a slot. */
void hexed_pack_spend(struct turn *turn, int32_t slot);

/* Puts down all that is in a slot. There must be room. */
void hexed_pack_drop(struct turn *turn, int32_t slot);

/* Takes an item off the floor, and leaves what was in a slot in its place. */
void hexed_pack_swap(struct turn *turn, int32_t slot, struct hexed_object *object);

#endif
