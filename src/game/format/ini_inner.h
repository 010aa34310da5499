/* A file inside another, as a level is inside a save. */
#ifndef GAME_FORMAT_INI_INNER_H
#define GAME_FORMAT_INI_INNER_H

#include "game/ini.h"

/*
 * Takes the sections of one kind out of a file, as a file of their own in which `[KIND map 1]` is
 * `[map 1]`. The two share their text, and may be freed in either order. NULL on an error.
 */
struct ini *ini_take_inner(struct ini *file, const char *kind, struct game_error *error);

/* Leaves a file with no sections. Copies of them stay good until ini_free. */
void ini_drop_sections(struct ini *ini);

#endif
