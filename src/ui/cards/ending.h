/* The end of an adventure, in pictures: the hero, what the run has opened, and its relics. */
#ifndef UI_CARDS_ENDING_H
#define UI_CARDS_ENDING_H

#include "ui/cards/table.h"

/* Draws as much as fits under a title, and returns the rows of `area` that are left below. */
struct rect ending_draw(const struct table *table, struct canvas *canvas, struct rect area,
                        int32_t kept_rows);

#endif
