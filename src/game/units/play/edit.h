/* Changes to the field, and taking them back. */
#ifndef GAME_UNITS_PLAY_EDIT_H
#define GAME_UNITS_PLAY_EDIT_H

#include "game/units/play/state.h"

/* The edit that gives a cell the thing of this bit, or takes away the one that it has. */
struct edit edit_toggle(const struct units *units, uint8_t bit, struct point cell);

/* Why nothing can stand on a cell, or NULL. */
const struct game_refusal *edit_check_open(const struct units *units, struct point cell);

/* Why an edit cannot be made, or NULL. */
const struct game_refusal *edit_check(const struct units *units, struct edit edit);

/* The same for a new one, which unlike an undoing must also suit solid units. */
const struct game_refusal *edit_refusal(const struct units *units, struct edit edit);

/* The nearest cell without a cube that is at least `radius` away. There must be one. */
struct point edit_find_refuge(const struct grid *field, struct point from, int32_t radius);

/* Makes an edit that passes edit_check, and nothing that follows from it. */
void edit_perform(struct units *units, struct edit edit, struct game_events *events);

/* Checks an edit, makes it with all that follows, and remembers it. */
const struct game_refusal *edit_apply(struct units *units, struct edit edit,
                                      struct game_events *events);

/* The commands of those names. */
const struct game_refusal *edit_undo(struct units *units, struct game_events *events);
const struct game_refusal *edit_clear(struct units *units, struct game_events *events);

/* How many things edit_clear would take away. */
int32_t edit_clearable(const struct units *units);

/* How many edits a state remembers. */
size_t edit_history_limit(const struct units *units);

#endif
