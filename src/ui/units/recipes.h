/* New fields, and keeping one as a level. */
#ifndef UI_UNITS_RECIPES_H
#define UI_UNITS_RECIPES_H

#include "ui/units/view.h"

/* Offers kinds and sizes of field, and starts the one picked. */
void units_ask_for_field(struct play *play);

/* Asks for a name, and saves the field in play under it. */
void units_keep_field(struct play *play);

#endif
