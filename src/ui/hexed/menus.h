/* The screen's dialogs. */
#ifndef UI_HEXED_MENUS_H
#define UI_HEXED_MENUS_H

#include "ui/hexed/desk.h"

/* Each opens a dialog. */
void desk_open_inventory(struct desk *desk);
void desk_open_actions(struct desk *desk);
void desk_open_cell(struct desk *desk);
void desk_open_hero(struct play *play);
void desk_open_bestiary(struct play *play);
void desk_open_deeds(struct play *play);

#endif
