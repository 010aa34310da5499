/* The editor's commands that work on sheets. Each is the `run` of a struct edit_verb. */
#ifndef CLI_EDIT_DRAWING_VERBS_H
#define CLI_EDIT_DRAWING_VERBS_H

#include "cli/edit/desk.h"

bool edit_paint(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_line(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_rectangle(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_fill(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_cell(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_resize(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_grow(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_turn(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_add(struct edit_desk *desk, struct ini_span rest, struct game_error *error);
bool edit_remove(struct edit_desk *desk, struct ini_span rest, struct game_error *error);

#endif
