/* Arriving on a floor: it is laid and peopled, and made ready for the hero. */
#ifndef GAME_HEXED_PLAY_ARRIVAL_H
#define GAME_HEXED_PLAY_ARRIVAL_H

#include "game/hexed/floor/orders.h"
#include "game/hexed/world/turn.h"

/* Lays the state's floor as it was ordered, and puts the hero at its entry. */
void hexed_arrival_enter(struct turn *turn, struct floor_orders orders);

/* The same with nothing on it, to stand on while the route is chosen. */
void hexed_arrival_wait(struct turn *turn, struct floor_orders orders);

/* Sets the candle, the shield and the enemies' health by the hero's traits. */
void hexed_arrival_prepare(struct turn *turn);

/* Fires what is written for a new floor: once, when any hex for it has been chosen. */
void hexed_arrival_open(struct turn *turn);

#endif
