/* Breadth-first search and A* on one errand, replayed side by side at the same rate. */
#ifndef UI_UNITS_SEARCH_H
#define UI_UNITS_SEARCH_H

#include "ui/units/view.h"

/* Opens the scene, on the unit that shows the difference best. */
void units_open_search(struct units_view *view);

#endif
