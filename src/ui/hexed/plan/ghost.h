/* Trying moves as a ghost. Meanwhile the whole screen shows the ghost's game. */
#ifndef UI_HEXED_PLAN_GHOST_H
#define UI_HEXED_PLAN_GHOST_H

#include "ui/hexed/desk.h"

/* Calls the ghost up, or drops it with its moves. */
void desk_ghost_toggle(struct desk *desk);

/* Has the ghost make a move, or says why it cannot. */
bool desk_ghost_try(struct desk *desk, struct game_command command);

/* The keys that play, take back and drop its moves. False for any other. */
bool desk_ghost_input(struct desk *desk, int32_t action);

/* Its moves on the first row, and under them what the last one did. */
void desk_draw_ghost(const struct desk *desk, struct canvas *canvas, struct rect area);

#endif
