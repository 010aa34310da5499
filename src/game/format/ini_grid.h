/* Sections of rows, for those who judge them. */
#ifndef GAME_FORMAT_INI_GRID_H
#define GAME_FORMAT_INI_GRID_H

#include "game/ini.h"

/* Where a cell of a section that ini_grid has read is written. */
struct game_position ini_locate_cell(const struct ini_section *section, struct point cell);

#endif
