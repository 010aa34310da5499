/* The choice of a hero, and then of a tier, before an adventure. */
#ifndef UI_CARDS_OUTSET_H
#define UI_CARDS_OUTSET_H

#include "ui/play/play.h"

/* Opens it. False when the level has no heroes to choose from. */
bool outset_open(struct play *play, struct level *level);

#endif
