/*
 * Shops, offers and hexes. A pending choice is part of the state, so it is drawn from the state
 * instead of opened as a dialog: it survives a restart and shows in a replay.
 */
#ifndef UI_HEXED_CHOICE_H
#define UI_HEXED_CHOICE_H

#include "ui/hexed/desk.h"

/* The pending choice, in the middle of `area`. */
void desk_draw_choice(const struct desk *desk, struct canvas *canvas, struct rect area);

/* Whether its last option only goes away, and so is what Esc means. */
bool desk_choice_can_be_left(const struct desk *desk);

/* Input while a choice is pending. */
bool desk_choice_input(struct desk *desk, const struct intent *intent);

#endif
