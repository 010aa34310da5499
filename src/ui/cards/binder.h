/* Cards to leaf through under tabs: what a run holds, and what all runs have found. */
#ifndef UI_CARDS_BINDER_H
#define UI_CARDS_BINDER_H

#include "ui/play/play.h"

enum binder_page { BINDER_DECK, BINDER_RELICS, BINDER_RULES, BINDER_PAGE_COUNT };

/* Opens the deck, the relics and the rules of the game in play, at one card of a page. */
void binder_open_run(struct play *play, enum binder_page page, int32_t chosen);

/* Opens the collection of the adventure in play, or else of the built-in one. */
void binder_open_collection(struct play *play);

#endif
