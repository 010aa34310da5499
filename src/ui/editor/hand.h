/* The brush in hand, and the strokes that are made with it. */
#ifndef UI_EDITOR_HAND_H
#define UI_EDITOR_HAND_H

#include "ui/editor/editor_private.h"

/* What a hand holds. */
struct load hand_load(const struct editor *editor, const struct hand *hand);

/* Takes up a brush, with a number that suits it. */
void hand_take(struct editor *editor, const struct brush *brush);

/* Takes up the brush so many places on, round the list. */
void hand_turn(struct editor *editor, int32_t step);

/* Takes up what a cell holds. */
void hand_pick(struct editor *editor, struct point cell);

/* Changes the number in hand. */
void hand_count(struct editor *editor, int32_t step);

/* Changes the number on a cell. False when it has none. */
bool hand_count_on(struct editor *editor, struct point cell, int32_t step);

/* Begins a stroke at the cursor. */
void stroke_begin(struct editor *editor, enum tool tool, struct hand hand, bool is_held);

/* Leads the stroke, if there is one, to the cursor. */
void stroke_follow(struct editor *editor);

/* Makes the stroke an edit, or without `keeps` drops it. False when there is none. */
bool stroke_end(struct editor *editor, bool keeps);

/* What a cell is to show, with the stroke laid over it. */
struct load stroke_load_at(const struct editor *editor, struct load carried, struct point cell);

#endif
