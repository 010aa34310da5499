/* What happens when the hero handles an item or object on the floor, or steps on one. */
#ifndef GAME_HEXED_FIGHT_TOUCH_H
#define GAME_HEXED_FIGHT_TOUCH_H

#include "game/hexed/world/turn.h"

/* Takes, uses or talks to what is on a cell. */
void hexed_touch(struct turn *turn, struct point cell);

/* Lets the hero meet what lies underfoot. */
void hexed_touch_underfoot(struct turn *turn);

#endif
