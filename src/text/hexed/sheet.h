/* What the hero carries, and what holds on this floor. Each function appends whole lines. */
#ifndef TEXT_HEXED_SHEET_H
#define TEXT_HEXED_SHEET_H

#include "game/hexed.h"
#include "text/hexed/phrases.h"

/* The hero with weapon, abilities and prices, the floor, relics, hexes, and last their triggers. */
void hexed_sheet_hero(const void *state, struct hexed_layout layout, struct buffer *out);

/* The floor's rule, route and surprise, briefly. */
void hexed_sheet_floor(const void *state, struct buffer *out);

/* The same, and then the hexes whose curses hold, each after an empty line. */
void hexed_sheet_burdens(const void *state, struct buffer *out);

/* Only the names of the hero and the relics. */
void hexed_sheet_names(const void *state, struct buffer *out);

/* The pack, slot by slot. */
void hexed_sheet_pack(const void *state, struct buffer *out);

#endif
