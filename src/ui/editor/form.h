/* The level's keys as a form. */
#ifndef UI_EDITOR_FORM_H
#define UI_EDITOR_FORM_H

#include "ui/editor/editor_private.h"

/* Opens it over the editor, whose verdict goes on following it. */
void editor_open_form(struct editor *editor);

#endif
