/* What the editor needs to know of Hexed. */
#ifndef GAME_HEXED_DRAWING_DRAWING_H
#define GAME_HEXED_DRAWING_DRAWING_H

#include "game/core/drawing.h"

extern const struct game_drawing hexed_drawing;

#endif
