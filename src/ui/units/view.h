/* What the Units screen keeps beside the game. */
#ifndef UI_UNITS_VIEW_H
#define UI_UNITS_VIEW_H

#include "game/units.h"
#include "ui/screen.h"
#include "ui/units/camera.h"
#include "ui/units/lab/view.h"
#include "ui/units/mosaic.h"

enum units_action {
    UNITS_GATHER = ACTION_GAME,
    UNITS_SOLID,
    UNITS_OWN_GOALS,
    UNITS_NEXT_TOOL,
    UNITS_PUT_CUBE,
    UNITS_PUT_MARK,
    UNITS_PUT_UNIT,
    UNITS_PUT_MUD,
    UNITS_PUT_WATER,
    UNITS_PEN,
    UNITS_UNDO,
    UNITS_CLEAR,
    UNITS_PAUSE,
    UNITS_STEP,
    UNITS_SLOWER,
    UNITS_FASTER,
    UNITS_PATHS,
    UNITS_FOLLOW,
    UNITS_SEARCH,
    UNITS_ZOOM_IN,
    UNITS_ZOOM_OUT,
    UNITS_ZOOM_FIT,
    UNITS_SCROLL_UP, /* these four are in the order of enum direction */
    UNITS_SCROLL_DOWN,
    UNITS_SCROLL_LEFT,
    UNITS_SCROLL_RIGHT,
    UNITS_NEW_FIELD,
    UNITS_KEEP_FIELD,
    UNITS_MORE,
    UNITS_ADVICE,
    UNITS_SUBMIT,
    UNITS_STEP_BACK,
    UNITS_REWIND,
    UNITS_SKIP,
    UNITS_DIAGONALS,
    UNITS_ACTION_END,

    UNITS_BOARD = ACTION_LOCAL,
    UNITS_MINIMAP,
    UNITS_PICK_TOOL,
};

/* What the left button and Enter place. */
enum units_tool { TOOL_CUBE, TOOL_MARK, TOOL_UNIT, TOOL_MUD, TOOL_WATER, TOOL_COUNT };

enum { UNITS_SPEEDS = 5 };

struct units_view {
    struct play *play;
    struct camera camera;
    struct mosaic minimap; /* as last drawn, without its pixels: for clicks */

    enum units_tool tool;
    struct point cursor; /* also the last cell of a stroke */
    bool shows_cursor;
    bool dragging; /* a button that began a stroke is still down */
    bool pen_down; /* the same for the keys */
    bool shows_paths;
    bool shows_own_walk; /* of a puzzle that was handed in, instead of the best */
    bool is_browsed;     /* an onlooker has moved the camera, so it no longer goes to each edit */
    int32_t chosen;      /* the id of the unit that the camera follows, or 0 */

    int32_t speed;
    bool paused;
    bool resting;   /* nobody can move until something is changed */
    bool owes_step; /* one was asked for before the plan was ready */
    bool gives_up;  /* as soon as there is a solution to show */
    bool had_input; /* since the clock last ran */
    int64_t next_tick;
    int64_t busy_since; /* when the pending work began, or TIME_NEVER */
    int32_t progress;
    /* Apart from the play's tweens, so that painting does not make walkers jump. In order of id. */
    struct timeline glides;

    struct lab_view lab;
};

/* The game in play. */
static inline const struct units *units_of(const struct units_view *view)
{
    return session_state(play_session(view->play));
}

/* The lab in play, or NULL. */
static inline const struct lab *lab_of(const struct units_view *view)
{
    return units_lab(units_of(view));
}

/* Plays a command, and shows any refusal. True if it was accepted. */
static inline bool units_play(struct units_view *view, struct game_command command)
{
    const struct game_refusal *refusal = play_apply(view->play, &command);
    play_complain(view->play, refusal);
    return refusal == NULL;
}

#endif
