/* The words on the table: what just happened, and what the cards at hand would do. */
#ifndef UI_CARDS_NOTES_H
#define UI_CARDS_NOTES_H

#include "ui/cards/table.h"

/* Explains as many of the cards at hand as fit whole. */
void notes_draw(const struct table *table, struct canvas *canvas, struct rect area);

/* Wraps a text into an area, and ends it in an ellipsis if the rows run out. */
void notes_draw_cut(struct canvas *canvas, struct rect area, const char *text, uint32_t colour);

/* What a newcomer is taught now, or NULL. An onlooker is taught nothing. */
const char *notes_lesson(const struct table *table);

#endif
