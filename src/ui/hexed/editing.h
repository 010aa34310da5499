/* How Hexed looks in the editor. */
#ifndef UI_HEXED_EDITING_H
#define UI_HEXED_EDITING_H

#include "ui/editor/editor.h"

extern const struct editor_look hexed_editor_look;

#endif
