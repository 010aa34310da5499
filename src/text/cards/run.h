/* An adventure in words: its acts, bosses, shops, deck and relics, and what a move would leave. */
#ifndef TEXT_CARDS_RUN_H
#define TEXT_CARDS_RUN_H

#include "game/cards.h"

/* The cell of the first boss on the board. False when there is none. */
bool cards_find_boss(const void *state, struct point *cell);

/* What a first run has to say now, translated, or NULL. */
const char *cards_lesson(const struct session *session);

/* Appends what the act brings next, in a few words: "shop in 4". */
void cards_add_milestone(struct buffer *out, const void *state);

/* Appends the name and health of the act's boss, as a sentence. */
void cards_add_boss_ahead(struct buffer *out, const struct cards_view *view);

/* Appends a sentence for each thing that the card in a cell will do by itself. */
void cards_add_intents(struct buffer *out, const void *state, struct point cell);

/* Appends what a command would leave, in a few words. False when it would be refused. */
bool cards_add_forecast(struct buffer *out, const void *state, const struct game_command *command);

/* Appends what an entry of a pending choice does. */
void cards_add_option_detail(struct buffer *out, const void *state,
                             const struct cards_option *option);

/* Each of the rest appends whole lines, or nothing where the game has no such thing. */

/* The act, the coins, the charge and the relics' counts. */
void cards_add_progress(struct buffer *out, const void *state);

/* The boss, the cards that are about to act, and the blows that are about to land. */
void cards_add_dangers(struct buffer *out, const void *state, bool only_urgent);

/* The entries of the pending choice, by number. */
void cards_add_options(struct buffer *out, const void *state, bool with_details);

/* The deck, with what is still in the pile. */
void cards_add_deck(struct buffer *out, const void *state);

/* The relics held, and what they do. */
void cards_add_relics(struct buffer *out, const void *state);

#endif
