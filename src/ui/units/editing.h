/* How Units looks in the editor. */
#ifndef UI_UNITS_EDITING_H
#define UI_UNITS_EDITING_H

#include "ui/editor/editor.h"

extern const struct editor_look units_editor_look;

#endif
