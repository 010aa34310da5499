/* The lab's dialogs. */
#ifndef UI_UNITS_LAB_MENUS_H
#define UI_UNITS_LAB_MENUS_H

#include "ui/units/view.h"

struct lab_choice {
    enum units_verb verb;
    const char *title; /* these two are GAME_TEXT */
    const char *hint;
    void (*open)(struct units_view *view);
};

/* What the key for methods offers here, or NULL. */
const struct lab_choice *lab_choice(const struct units_view *view);

/* Appends what the screen shows and what the mouse does, in lines. */
void lab_explain(struct buffer *out);

/* Opens the dialog of an action: methods, heuristics, more commands, advice or help. */
void lab_open_menu(struct units_view *view, int32_t action);

#endif
