/* What is about to happen, in words: what cards will do, and what a move would leave. */
#ifndef TEXT_CARDS_OUTLOOK_H
#define TEXT_CARDS_OUTLOOK_H

#include "game/cards.h"

/* Whether a card blasts its row and column after the next move. */
bool cards_is_about_to_blast(struct cards_card card);

/* Appends a sentence for each thing that the card in a cell will do by itself. */
void cards_add_intents(struct buffer *out, const void *state, struct point cell);

/* Appends what a command would leave, in a few words. False when it would be refused. */
bool cards_add_forecast(struct buffer *out, const void *state, const struct game_command *command);

/* Appends lines for the blasts and blows to come, the boss, and the cards that are about to act. */
void cards_add_dangers(struct buffer *out, const void *state, bool only_urgent);

#endif
