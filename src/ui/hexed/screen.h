/* Hexed's screen. */
#ifndef UI_HEXED_SCREEN_H
#define UI_HEXED_SCREEN_H

#include "ui/screen.h"

extern const struct game_screen hexed_screen;

#endif
