/* What the first act says to a player who has never beaten a boss. */
#ifndef GAME_CARDS_RUN_LESSON_H
#define GAME_CARDS_RUN_LESSON_H

#include "game/cards/play/game.h"

/* The lesson that fits how the game stands, in English, or NULL. */
const char *cards_run_lesson(const struct game *game);

#endif
