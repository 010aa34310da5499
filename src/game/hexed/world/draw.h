/* What chance brings to a choice: hexes, relics and people. */
#ifndef GAME_HEXED_WORLD_DRAW_H
#define GAME_HEXED_WORLD_DRAW_H

#include "game/hexed/state.h"

/* Draws up to HEXED_OFFER_SIZE hexes into a cleared list. Returns whether there is any. */
bool hexed_draw_hexes(struct hexed_state *state, int16_t offers[HEXED_OFFER_SIZE]);

/* The same for relics. */
bool hexed_draw_relics(struct hexed_state *state, int16_t offers[HEXED_OFFER_SIZE]);

/* One relic that is not carried, on this floor or in the last offer; or HEXED_NONE. */
int32_t hexed_draw_relic(struct hexed_state *state);

/* Adds somebody who is not yet in the camp to those freed. HEXED_NONE when there is nobody. */
int32_t hexed_draw_captive(struct hexed_state *state);

#endif
