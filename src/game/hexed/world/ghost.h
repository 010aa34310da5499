/* The hero's last moves, kept for a ghost to play back. */
#ifndef GAME_HEXED_WORLD_GHOST_H
#define GAME_HEXED_WORLD_GHOST_H

#include "game/hexed/world/turn.h"

/* One of them. Anything but a step or a strike counts as a wait. */
struct ghost_move {
    enum hexed_verb verb;
    enum direction direction;
};

/* Adds a move to those kept, and forgets the oldest. */
void hexed_ghost_record(struct hexed_hero *hero, struct ghost_move move);

/* Where the hero stood before the moves that are kept, had each been a plain step. */
struct point hexed_ghost_origin(const struct hexed_hero *hero);

/* Those moves, as the `script` of an enemy. */
int32_t hexed_ghost_script(const struct hexed_hero *hero);

/* The next move of an enemy's script. False when it has no script, or has played it out. */
bool hexed_ghost_next(const struct hexed_enemy *enemy, struct ghost_move *move);

/* Takes that move off the script, if there is one. */
void hexed_ghost_advance(struct hexed_enemy *enemy);

/* Whether an enemy had a script, and has played it out. */
bool hexed_ghost_is_done(const struct hexed_enemy *enemy);

#endif
