/* What keys and clicks do in the lab. */
#ifndef UI_UNITS_LAB_CONTROLS_H
#define UI_UNITS_LAB_CONTROLS_H

#include "ui/units/view.h"

/* Some of the field's keys have other jobs here. */
enum {
    LAB_KEY_METHOD = UNITS_PUT_MARK,
    LAB_KEY_HEURISTIC = UNITS_GATHER,
    LAB_KEY_PANES = UNITS_PUT_UNIT,
    LAB_KEY_NEXT_PANE = UNITS_FOLLOW,
    LAB_KEY_LABEL = UNITS_PATHS,
};

/* Opens the lab on the walk of the unit that is followed, or else the most telling one. */
void lab_enter(struct units_view *view);

/*
 * Whether the lab is open. Readies the view if that has changed, which a bot or a watched player
 * may have done.
 */
bool lab_follow(struct units_view *view);

/* The screen's `input`, `advance` and `hint` while the lab is open. */
bool lab_input(struct units_view *view, const struct intent *intent);
int64_t lab_tick(struct units_view *view, int64_t now);
void lab_hint(const struct units_view *view, struct hints *hints);

#endif
