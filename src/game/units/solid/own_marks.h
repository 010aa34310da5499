/* Gathering in which each walker has a mark of its own. */
#ifndef GAME_UNITS_SOLID_OWN_MARKS_H
#define GAME_UNITS_SOLID_OWN_MARKS_H

#include "game/units/play/state.h"

/*
 * Drafts each walker for its own mark, unless a cube covers that or cuts it off. One whose cell is
 * not marked, or is an earlier walker's, is dealt a mark that nobody owns.
 */
void own_marks_hand_out(struct units *units);

#endif
