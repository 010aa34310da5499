/* A work as a level to try. */
#ifndef UI_EDITOR_MODEL_TRIAL_H
#define UI_EDITOR_MODEL_TRIAL_H

#include "ui/editor/model/work.h"

/* The level as it stands, beginning at the present sheet. The caller releases it. NULL on an error.
 */
struct level *trial_level(struct work *work, struct game_error *error);

/* The level as a friend is to get it, with the par found so far. NULL if it has a mistake. */
struct level *trial_whole_level(struct work *work, struct game_error *error);

#endif
