/* The editor's dialogs that ask for a line of text. */
#ifndef UI_EDITOR_QUESTIONS_H
#define UI_EDITOR_QUESTIONS_H

#include "ui/editor/editor_private.h"

/* Sets `name` to one that no level or draft of the player's has. */
void editor_choose_name(const struct play *play, struct buffer *name);

/* Asks for a name and saves the level under it, asking before it replaces another. */
void editor_ask_for_name(struct editor *editor);

/* Asks for the sheet's new size. */
void editor_ask_for_size(struct editor *editor);

/* Asks for the number of the brush in hand. */
void editor_ask_for_number(struct editor *editor);

#endif
