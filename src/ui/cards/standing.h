/* How an adventure stands: the way through the act, the boss, the ability and the relics. */
#ifndef UI_CARDS_STANDING_H
#define UI_CARDS_STANDING_H

#include "ui/cards/table.h"

enum { STANDING_STRIP_ROWS = 2 };

/* Each of these takes its rows off the top of `*area`, and none where there is no such thing. */

/* An adventure's act, and a road with the shop and the boss on it. */
void standing_add_act(const struct table *table, struct canvas *canvas, struct rect *area);

/* The boss: its name from the start, and its health once it is on the board. */
void standing_add_boss(const struct table *table, struct canvas *canvas, struct rect *area);

/* The ability with its charge, as a button. */
void standing_add_ability(const struct table *table, struct canvas *canvas, struct rect *area);

/* The relics: by name, a row each, or else as marks on one row. */
void standing_add_relics(const struct table *table, struct canvas *canvas, struct rect *area,
                         bool by_name);

/* Draws the relics as marks on one row. */
void standing_draw_relics(const struct table *table, struct canvas *canvas, struct rect row);

/* Draws all the figures of an adventure in the rows above the board of a narrow window. */
void standing_draw_strip(const struct table *table, struct canvas *canvas, struct rect area);

#endif
