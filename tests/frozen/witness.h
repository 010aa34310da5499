/*
 * What can be seen of a game from outside, as hashes. The corpus's maker records them with a
 * released libgame and the tests compare them with today's, so this uses public headers only.
 */
#ifndef FROZEN_WITNESS_H
#define FROZEN_WITNESS_H

#include "game/session.h"

/*
 * Words, each between newlines. A later release may add members, events and verbs, so only those
 * that the frozen one used are hashed. `{0}` with `learns` set takes in every word that it meets.
 */
struct vocabulary {
    struct buffer words;
    bool learns;
};

/* Whether a word is there, after adding it if the vocabulary learns. */
bool vocabulary_has(struct vocabulary *vocabulary, const char *word, size_t length);

/* A hash of the protocol's state, the legal commands and the status. */
uint16_t witness_state(struct session *session, struct vocabulary *names);

/* A hash of the last command's events, with which of them a preview would keep secret. */
uint16_t witness_events(const struct session *session, struct vocabulary *names);

/* Teaches `ids` the content that the last command used, or that the player carries or stands by. */
void witness_content(const struct session *session, struct vocabulary *ids);

#endif
