/* A Moving AI map and scenario as the text of a level. */
#ifndef GAME_UNITS_LEVEL_IMPORT_H
#define GAME_UNITS_LEVEL_IMPORT_H

#include "game/units.h"

/* The table's import. */
bool units_import(const struct game_import *import, struct buffer *out, struct game_error *error);

#endif
