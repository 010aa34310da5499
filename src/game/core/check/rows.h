/* The ways to mend a mistake in a section of rows. */
#ifndef GAME_CORE_CHECK_ROWS_H
#define GAME_CORE_CHECK_ROWS_H

#include "game/core/check/mends.h"

/* For a row of the wrong length: reports the row that is to blame, and makes it fit. */
bool rows_mend_length(struct bench *bench, const struct mistake *mistake);

/* Puts the filler in place of a cell, or leaves out the row or the whole section. */
void rows_mend(struct bench *bench, const struct mistake *mistake);

#endif
