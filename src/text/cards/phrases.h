/* Cards, goals and events as phrases and sentences, for the screen and the plain mode alike. */
#ifndef TEXT_CARDS_PHRASES_H
#define TEXT_CARDS_PHRASES_H

#include "game/cards.h"
#include "game/session.h"

enum { CARDS_NUMBER_SIZE = 24 };

/* The number on a card, with the sign of what it does to health; "" when it has none. */
void cards_spell_number(const struct cards_kind *kind, int64_t value, char text[CARDS_NUMBER_SIZE]);

/* Appends a card's name and number: "Monster -3". */
void cards_add_card(struct buffer *out, struct cards_card card);

/* Appends a puzzle's goal as a sentence. */
void cards_add_goal(struct buffer *out, const struct cards_view *view);

/* Appends what could have saved a lost game, as a sentence. */
void cards_add_verdict(struct buffer *out, const struct cards_review *review);

/* The sentence for an event, or nothing. */
void cards_tell(const struct session *session, const struct game_event *event, struct buffer *out);

/* Appends a line that lists up to `count` of the cards to come, if any is known. */
void cards_add_upcoming(struct buffer *out, const void *state, int32_t count);

#endif
