/* What the editor needs to know of Cards. */
#ifndef GAME_CARDS_DRAWING_DRAWING_H
#define GAME_CARDS_DRAWING_DRAWING_H

#include "game/core/drawing.h"

extern const struct game_drawing cards_drawing;

#endif
