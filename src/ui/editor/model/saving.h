/* Saving a work: first its par is worked out, then a worker writes the file. */
#ifndef UI_EDITOR_MODEL_SAVING_H
#define UI_EDITOR_MODEL_SAVING_H

#include "ui/editor/model/work.h"

enum saving_news { SAVING_IDLE, SAVING_BUSY, SAVING_DONE, SAVING_FAILED };

/* Whether it has no file yet, so that saving takes a name. */
static inline bool saving_needs_name(const struct work *work)
{
    return work->origin.path.length == 0;
}

/* Begins to save it among the player's levels under a name, or with NULL to its own file. */
bool saving_begin(struct work *work, const char *name, struct game_error *error);

/* Goes on, as far as the verdict and the disk allow. BUSY also while a draft is being written. */
enum saving_news saving_step(struct work *work, struct game_error *error);

/* Saves with what is known of par by now, if a save has begun, and waits for the disk. */
enum saving_news saving_finish(struct work *work, struct game_error *error);

#endif
