/* A hash of what a run of a level can meet. */
#ifndef GAME_HEXED_CONTENT_FINGERPRINT_H
#define GAME_HEXED_CONTENT_FINGERPRINT_H

#include "game/hexed/content/content.h"

/* The table's fingerprint. */
uint64_t hexed_fingerprint(const void *level);

/* Sets `dealt` on just those enemies that a run can meet, which are the bestiary's. */
void hexed_fingerprint_deal_enemies(struct hexed_level *level);

#endif
