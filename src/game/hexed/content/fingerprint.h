/* A hash of what a run of a level can meet. */
#ifndef GAME_HEXED_CONTENT_FINGERPRINT_H
#define GAME_HEXED_CONTENT_FINGERPRINT_H

#include "game/rules.h"

/* The table's fingerprint. */
uint64_t hexed_fingerprint(const void *level);

#endif
