/* The choices that stop the game: hexes, purchases, swaps, bargains and the camp's gifts. */
#ifndef GAME_HEXED_WORLD_CHOICE_H
#define GAME_HEXED_WORLD_CHOICE_H

#include "game/hexed/world/turn.h"

/* By enum hexed_choice, then NULL. */
extern const char *const hexed_choice_names[];

/* Leaves no choice pending. */
void hexed_choice_close(struct hexed_state *state);

/* Whether the thing that a pending swap is for is there, and does not fit. */
bool hexed_choice_can_swap(const struct hexed_state *state);

/* Makes a choice pending. */
void hexed_choice_open(struct turn *turn, enum hexed_choice kind, struct point at);

/* Offers three hexes, if the level has any to offer. */
void hexed_choice_offer_hexes(struct turn *turn);

/* The choice that an object of this role opens. */
enum hexed_choice hexed_choice_of_role(enum hexed_role role);

/* Why an option, counted from 1, cannot be taken; or NULL. */
const struct game_refusal *hexed_choice_check(const struct hexed_state *state, int32_t number);

#endif
