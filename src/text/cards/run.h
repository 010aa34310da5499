/* An adventure in words: its acts, bosses, shops, deck and relics. */
#ifndef TEXT_CARDS_RUN_H
#define TEXT_CARDS_RUN_H

#include "text/cards/phrases.h"

/* The cell of the first boss on the board. False when there is none. */
bool cards_find_boss(const void *state, struct point *cell);

/* What a first run has to say now, translated, or NULL. */
const char *cards_lesson(const struct session *session);

/* Appends what the act brings next, in a few words: "shop in 4". */
void cards_add_milestone(struct buffer *out, const void *state);

/* Appends the name and health of the act's boss, as a sentence. */
void cards_add_boss_ahead(struct buffer *out, const struct cards_view *view);

/* How far a relic has counted, as "2/5"; "" for one that does not count. */
void cards_spell_relic_count(const void *state, size_t index, char text[CARDS_NUMBER_SIZE]);

/* Appends what an entry of a pending choice does. */
void cards_add_option_detail(struct buffer *out, const void *state,
                             const struct cards_option *option);

/* Each of the rest appends whole lines, or nothing where the game has no such thing. */

/* The act, the charge and the relics' counts. */
void cards_add_progress(struct buffer *out, const void *state);

/* The entries of the pending choice, by number. */
void cards_add_options(struct buffer *out, const void *state, bool with_details);

/* The deck, with what is still in the pile. */
void cards_add_deck(struct buffer *out, const void *state);

/* The relics held, and what they do. */
void cards_add_relics(struct buffer *out, const void *state);

#endif
