/* The screen of Units. */
#ifndef UI_UNITS_SCREEN_H
#define UI_UNITS_SCREEN_H

#include "ui/screen.h"

extern const struct game_screen units_screen;

#endif
