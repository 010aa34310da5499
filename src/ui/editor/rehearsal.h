/* The level as others will meet it: in play, on a store with no files, and as a code. */
#ifndef UI_EDITOR_REHEARSAL_H
#define UI_EDITOR_REHEARSAL_H

#include "ui/editor/editor_private.h"

/* Begins a game on the level as it stands, or says why there can be none. */
void rehearsal_begin(struct editor *editor);

/* Shows the level's code, or says why it can have none. */
void rehearsal_share(struct editor *editor);

/* Lets go of that game once its scenes are closed. Harmless without one. */
void rehearsal_end(struct editor *editor);

#endif
