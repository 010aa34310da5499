/* What the lab's screen keeps beside the game. The camera and the cursor are the field's. */
#ifndef UI_UNITS_LAB_VIEW_H
#define UI_UNITS_LAB_VIEW_H

#include "game/units/lab/lab.h"
#include "ui/input/action.h"
#include "ui/units/camera.h"

/* Regions. The field's own come before them. */
enum {
    LAB_BOARD = ACTION_LOCAL + 100, /* one for each pane */
    LAB_TIMELINE = LAB_BOARD + LAB_PANE_LIMIT,
    LAB_PICK_TOOL,
    LAB_PICK_PANE,
    LAB_PICK_METHOD,
    LAB_PICK_HEURISTIC,
};

enum lab_tool { LAB_CUBE, LAB_MUD, LAB_WATER, LAB_START, LAB_GOAL, LAB_INSPECT, LAB_TOOL_COUNT };

/* What a cell with room for one thing shows. Until one is chosen, that depends on its width. */
enum lab_label { LABEL_FITTING, LABEL_ARROW, LABEL_G, LABEL_H, LABEL_F, LABEL_COUNT };

enum { LAB_AT_END = INT32_MAX }; /* the step that stays last, however the searches change */

struct lab_view {
    bool is_open; /* the rest is set only then */
    enum lab_tool tool;
    enum lab_tool stroke; /* what a drag or the pen is doing */
    enum lab_label label;
    int32_t pane; /* the one that the keys are for */

    int32_t step;
    bool paused;
    int32_t speed;
    int64_t next_frame;
    bool is_untouched; /* held on the first step since this revision of the game */
    uint64_t revision;

    struct point scope;         /* how many cells to show, until the player zooms */
    struct camera field_camera; /* to go back to */
    int32_t timeline_width;     /* these three as last drawn */
    int32_t cell_width;
    bool hides_task;
    bool has_told_task;
};

#endif
