/* Cards, goals and wares as phrases and sentences, for the screen and the plain mode alike. */
#ifndef TEXT_CARDS_PHRASES_H
#define TEXT_CARDS_PHRASES_H

#include "game/cards.h"
#include "game/session.h"

enum { CARDS_NUMBER_SIZE = 24 };

/* The cell at a place of the board, counted along the rows. */
static inline struct point cards_cell(const struct cards_view *view, int32_t place)
{
    return (struct point){place % view->width, place / view->width};
}

/* "up", "down", translated. */
const char *cards_direction_word(enum direction direction);

/* The number on a card, with the sign of what it does to health; "" when it has none. */
void cards_spell_number(const struct cards_kind *kind, int64_t value, char text[CARDS_NUMBER_SIZE]);

/* Appends a card's name and number: "Monster -3". */
void cards_add_card(struct buffer *out, struct cards_card card);

/* Appends a puzzle's goal as a sentence. */
void cards_add_goal(struct buffer *out, const struct cards_view *view);

/* Appends what could have saved a lost game, as a sentence. */
void cards_add_verdict(struct buffer *out, const struct cards_review *review);

/* Appends the name of an entry of a pending choice. */
void cards_add_option(struct buffer *out, const struct cards_option *option);

/* Appends how many cards of a stack are still to be dealt, as sentences. */
void cards_add_stack(struct buffer *out, const struct cards_stack *stack);

/* Appends a line that lists up to `count` of the cards to come, if any is known. */
void cards_add_upcoming(struct buffer *out, const void *state, int32_t count);

#endif
