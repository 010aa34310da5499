/* What somebody may do who only watches: change what is in sight. */
#ifndef UI_UNITS_BROWSE_H
#define UI_UNITS_BROWSE_H

#include "ui/units/view.h"

/* The `browse` of struct game_screen. */
void units_browse(void *self, const struct intent *intent);

#endif
