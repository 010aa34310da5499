/* A hash of what a run of a level can meet. */
#ifndef GAME_HEXED_CONTENT_FINGERPRINT_H
#define GAME_HEXED_CONTENT_FINGERPRINT_H

#include "game/hexed/content/content.h"

/* The table's fingerprint. */
uint64_t hexed_fingerprint(const void *level);

/*
 * Works that out. Sets `is_met`, `dealt` on just the enemies and terrain that a run can meet, and
 * then `enemies_haggle`.
 */
void hexed_fingerprint_deal(struct hexed_level *level);

#endif
