/* The legend under a floor of `troika map`. */
#ifndef CLI_COMMANDS_MAP_LEGEND_H
#define CLI_COMMANDS_MAP_LEGEND_H

#include "game/hexed_floor.h"

/* Appends the glyph, name and id of all that the floor shows, and then a blank line. */
void map_legend_add(struct buffer *text, const struct hexed_floor *floor);

#endif
