/* What adventures leave behind, in words: the collection, and how a run ended. */
#ifndef TEXT_CARDS_FINDS_H
#define TEXT_CARDS_FINDS_H

#include "game/cards.h"

enum { CARDS_SHELF_COUNT = 5 };

/* A part of the collection. */
struct cards_shelf {
    enum cards_role role;
    const char *name; /* GAME_TEXT */
};

extern const struct cards_shelf cards_shelves[CARDS_SHELF_COUNT];

/* Whether the collection shows an entry's face and name. */
bool cards_is_shown(const struct cards_entry *entry);

/* Counts a shelf: returns how many are found, of `*total`. */
int32_t cards_count_found(const struct level *level, const struct profile *profile,
                          enum cards_role role, int32_t *total);

/* Appends what is known of an entry, or how to open it. */
void cards_add_entry(struct buffer *out, struct level *level, const struct cards_entry *entry);

/* A copy of a profile, with what a run has found and earned so far. A daily adds nothing. */
struct profile cards_profile_after(const struct session *session, const struct profile *before);

/* Appends the whole collection, in lines. */
void cards_add_collection(struct buffer *out, const struct session *session);

/* Fills in up to `limit` kinds that a finished run has opened, and returns how many. */
size_t cards_list_opened(const struct session *session, const struct cards_kind **kinds,
                         size_t limit);

/* Appends how an adventure ended, in lines. */
void cards_add_ending(struct buffer *out, const struct session *session);

#endif
