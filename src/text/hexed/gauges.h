/* The numbers that keep changing in a fight, each in two or three words. */
#ifndef TEXT_HEXED_GAUGES_H
#define TEXT_HEXED_GAUGES_H

#include "game/hexed.h"

/* What there may be to note about an enemy, the most urgent first. */
enum hexed_note {
    HEXED_NOTE_COUNTDOWN,
    HEXED_NOTE_CHARGE,
    HEXED_NOTE_PHASE,
    HEXED_NOTE_HARDNESS,
    HEXED_NOTE_COUNT,
};

/* Appends "Debt 4", "Metronome 2/3" or "Tide in 6". */
void hexed_add_gauge(struct buffer *out, const struct hexed_gauge *gauge);

/* Whether it has run out for this floor, and so is not worth showing. */
bool hexed_gauge_is_spent(const struct hexed_gauge *gauge);

/* Appends a line of all the gauges, if there are any. */
void hexed_add_gauges(struct buffer *out, const void *state);

/* Fills in the first gauge that an entry keeps. False when it keeps none. Takes NULL. */
bool hexed_gauge_of(const void *state, const struct hexed_entry *entry, struct hexed_gauge *gauge);

/* What an enemy does when its countdown ends: "tolls", or just "due". */
const char *hexed_countdown_name(const struct hexed_enemy_view *enemy);

/* Appends "tolls in 7", "Debt 2", "phase 2/3" or "resists 1"; nothing where it does not apply. */
void hexed_add_note(struct buffer *out, const struct hexed_enemy_view *enemy, enum hexed_note note);

/* Appends all of those in brackets, after a space, if there are any. */
void hexed_add_notes(struct buffer *out, const struct hexed_enemy_view *enemy);

/* Appends the name of what lies on a cell, with any prize and time: "Vault (Anvil, 18 AP)". */
void hexed_add_find(struct buffer *out, const struct hexed_cell_view *cell);

#endif
