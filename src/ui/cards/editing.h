/* How Cards looks in the editor. */
#ifndef UI_CARDS_EDITING_H
#define UI_CARDS_EDITING_H

#include "ui/editor/editor.h"

extern const struct editor_look cards_editor_look;

#endif
