/* The verdict on a work, which starts again after each edit and is worked out in slices. */
#ifndef UI_EDITOR_MODEL_JUDGE_H
#define UI_EDITOR_MODEL_JUDGE_H

#include "ui/editor/model/work.h"

/* Forgets the verdict. */
void judge_restart(struct work *work);

/* Does a few milliseconds of it. False when nothing is left to do. */
bool judge_step(struct work *work);

/* Does the first steps at once, so that the work's level is that of its text if it can be. */
void judge_read_now(struct work *work);

/* What is known of mistakes, warnings and the answer. Never NULL. */
const struct appraisal *judge_appraisal(const struct work *work);

/* Whether the text has a par, which no edit has made stale. */
bool judge_trusts_par(struct work *work);

/* Whether nothing more is to be learnt that would go into the file. */
bool judge_has_par(struct work *work);

/* Appends the text without any par that may be stale, and with the one found so far. */
void judge_add_text(struct work *work, struct buffer *out);

/* Brings the par in the work's own text up to date, as an edit. */
bool judge_record(struct work *work, struct game_error *error);

#endif
