/* What in a level affects play. */
#ifndef GAME_UNITS_LEVEL_FINGERPRINT_H
#define GAME_UNITS_LEVEL_FINGERPRINT_H

#include "game/units/level/level.h"

/* The table's fingerprint. */
uint64_t units_fingerprint(const void *data);

#endif
