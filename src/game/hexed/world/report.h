/* Events. One that the player cannot witness is left out; one that a preview may not show is
 * secret. */
#ifndef GAME_HEXED_WORLD_REPORT_H
#define GAME_HEXED_WORLD_REPORT_H

#include "game/hexed/world/turn.h"

/* Adds an event about the run. */
void hexed_report(struct turn *turn, struct game_event event);

/* Adds an event about a body, with its id, kind and cell, unless it happens out of sight. */
void hexed_report_body(struct turn *turn, const struct hexed_enemy *body, struct game_event event);

/* Adds an event about the cell `event.to`, unless it is out of sight. */
void hexed_report_cell(struct turn *turn, struct game_event event);

/* Whether the player had seen a cell before this command. */
bool hexed_was_seen(const struct hexed_state *state, struct point cell);

/* Adds an event about a definition, at the hero's cell. */
void hexed_report_thing(struct turn *turn, enum hexed_event type, int32_t place);

#endif
