/* What a cell can see, by symmetric shadowcasting: between clear cells, sight is mutual. */
#ifndef GAME_CORE_SIGHT_H
#define GAME_CORE_SIGHT_H

#include "game/grid.h"

struct sight {
    const struct grid *map;
    uint8_t opaque; /* a cell of the map with any of these bits hides what is behind it */
    struct grid *lit;
    uint8_t light; /* the bits to set in `lit`, which is as large as the map */
};

/* Lights every cell that can be seen from `eye` within a circle, the eye's own included. */
void sight_cast(const struct sight *sight, struct point eye, int32_t radius);

#endif
