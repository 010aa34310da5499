/* Painting the lab's field and carrying its ends, by mouse and by keys. */
#ifndef UI_UNITS_LAB_HAND_H
#define UI_UNITS_LAB_HAND_H

#include "ui/units/view.h"

struct lab_tool_entry {
    const char *name; /* GAME_TEXT */
    enum units_verb verb;
};

extern const struct lab_tool_entry lab_tools[LAB_TOOL_COUNT];

/* Takes the next tool that may be used here. */
void hand_next_tool(struct units_view *view);

/* Enter, the pen, or a key that places something at the cursor. A hidden one only shows. */
void hand_press_key(struct units_view *view, int32_t action);

/* Moves the cursor, and with it whatever the pen is doing. */
void hand_move(struct units_view *view, enum direction direction);

/* Adds what Enter and the pen would do at the cursor. */
void hand_hint(const struct units_view *view, struct hints *hints);

/* The mouse on a pane. */
void hand_point(struct units_view *view, const struct intent *intent);

#endif
