/*
 * An adventure's deck. It has no order to hide: a card is drawn at random from those that have not
 * been dealt since the last shuffle, which are the pile.
 */
#ifndef GAME_CARDS_RUN_DECK_H
#define GAME_CARDS_RUN_DECK_H

#include "game/cards/play/turn.h"

/* Puts a card into the pile. False when the deck is full. */
bool cards_deck_add(struct run *run, struct pattern card, bool is_of_act);

/* The number on the card of a kind that a shop sells, or a trigger adds. */
int32_t cards_deck_stock(const struct kind *kind);

/* Adds such a card for good, if there is room. */
void cards_deck_gain(struct turn *turn, int32_t kind);

/* Takes out the card in a place. */
void cards_deck_remove(struct run *run, int32_t place);

/* How many cards the pile holds. */
int32_t cards_deck_pile(const struct run *run);

/* Finds like cards, counted from 0. Returns the place of one, in the pile if any is, or -1. */
int32_t cards_deck_stack(const struct game *game, size_t index, struct cards_stack *stack);

/* What monsters gain for the boss being kept waiting. */
int32_t cards_deck_fury(const struct game *game);

/* Draws from the pile, after a shuffle if it is empty. */
struct pattern cards_deck_draw(struct game *game);

/* Adds an event if the next draw will shuffle. */
void cards_deck_report_shuffle(struct turn *turn);

/* The merchant or the boss when its move has come, else KIND_ANY. */
struct pattern cards_deck_schedule(struct game *game);

#endif
