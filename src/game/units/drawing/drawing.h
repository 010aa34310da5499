/* What the editor needs to know of Units. */
#ifndef GAME_UNITS_DRAWING_DRAWING_H
#define GAME_UNITS_DRAWING_DRAWING_H

#include "game/core/drawing.h"

extern const struct game_drawing units_drawing;

#endif
