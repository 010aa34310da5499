/* An appraisal in words. */
#ifndef TEXT_VERDICT_H
#define TEXT_VERDICT_H

#include "game/core/check/appraiser.h"

/* Appends "par 7, 2 solutions", with "at least" where that is all that is known. Par is above 0. */
void verdict_add_answer(struct buffer *out, const struct answer *answer);

#endif
