/* The lab's figures: the comparison, a lesson's aims, and the legend. */
#ifndef UI_UNITS_LAB_TABLE_H
#define UI_UNITS_LAB_TABLE_H

#include "ui/units/view.h"

/* A row for each pane; under headings, and with bars and remarks, if there is a row to spare. */
void lab_draw_table(const struct units_view *view, struct canvas *canvas, struct rect area);

/* The rows that a lesson's aims take at a width; 0 outside lessons. */
int32_t lab_aims_height(const struct units_view *view, int32_t width);

void lab_draw_aims(const struct units_view *view, struct canvas *canvas, struct rect area);

/* As many entries as fit on a row, the most needed first. */
void lab_draw_legend(const struct units_view *view, struct canvas *canvas, struct rect row);

#endif
