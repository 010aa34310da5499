/* A level with one of everything that a deep run has, whatever the shipped content becomes. */
#ifndef UI_HEXED_DEPTHS_H
#define UI_HEXED_DEPTHS_H

#include "ui/hexed/arena.h"

enum depths_variant {
    DEPTHS_PLAIN,
    DEPTHS_ELITE, /* an enemy is an Heir */
    DEPTHS_FORK,  /* there is a second floor, behind a fork */
};

/*
 * The text of a level whose first floor has these rows and is ruled by the Ebb. The hero is the
 * Borrower. On it, g is a guard and B a boss; H offers heroes, S is a smith, V a vault, R gives a
 * relic, W trades candle, and T teaches abilities. Good until the next call.
 */
const char *depths_level(const char *rows, enum depths_variant variant);

/* Starts that level on Hexed's screen, with the floor's announcement still open. */
struct driver *depths_start(struct driver_setup setup, const char *rows,
                            enum depths_variant variant);

#endif
