/* One tick of solid walkers. */
#ifndef GAME_UNITS_SOLID_JOSTLE_H
#define GAME_UNITS_SOLID_JOSTLE_H

#include "game/units/play/state.h"

/*
 * Those on the schedule keep to it, those that wade stay, and the rest share out the cells that are
 * left. The errands must be committed. False when nobody moved, and nobody ever will.
 */
bool jostle(struct units *units);

#endif
