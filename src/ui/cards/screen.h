/* The screen of Cards. */
#ifndef UI_CARDS_SCREEN_H
#define UI_CARDS_SCREEN_H

#include "ui/screen.h"

extern const struct game_screen cards_screen;

#endif
