/* What the Units screen keeps beside the game, and the parts that share it. */
#ifndef UI_UNITS_VIEW_H
#define UI_UNITS_VIEW_H

#include "game/units.h"
#include "ui/screen.h"
#include "ui/units/camera.h"
#include "ui/units/mosaic.h"

enum units_action {
    UNITS_GATHER = ACTION_GAME,
    UNITS_NEXT_TOOL,
    UNITS_PUT_CUBE,
    UNITS_PUT_MARK,
    UNITS_PUT_UNIT,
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
    UNITS_ACTION_END,

    UNITS_BOARD = ACTION_LOCAL,
    UNITS_MINIMAP,
    UNITS_PICK_TOOL,
};

/* What the left button and Enter place. */
enum units_tool { TOOL_CUBE, TOOL_MARK, TOOL_UNIT, TOOL_COUNT };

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
    int32_t chosen; /* the id of the unit that the camera follows, or 0 */

    int32_t speed;
    bool paused;
    bool resting; /* nobody can move until something is changed */
    int64_t next_tick;
    int64_t busy_since; /* when the pending work began, or TIME_NEVER */
    int32_t progress;
    /* Apart from the play's tweens, so that painting does not make walkers jump. In order of id. */
    struct timeline glides;
};

extern const struct action units_actions[];

static inline const struct units *units_of(const struct units_view *view)
{
    return session_state(play_session(view->play));
}

/* clock.c: ticks at a steady rate, and pending work between them. */
int64_t units_advance(void *self, int64_t now);
void units_animate(void *self, const struct game_events *events, struct timeline *timeline);
void units_play_tick(struct units_view *view);

/* controls.c: what keys and buttons do. */
bool units_input(void *self, const struct intent *intent);
void units_hint(void *self, struct hints *hints);

/* edit.c: clicks, strokes and the cursor. */
void units_point(struct units_view *view, const struct intent *intent);
void units_use_tool(struct units_view *view, enum units_tool tool);
void units_move_cursor(struct units_view *view, enum direction direction);

/* field.c and overview.c: the field in cells, in half blocks, and all of it at once. */
void units_draw_cells(const struct units_view *view, struct canvas *canvas);
void units_draw_half_blocks(const struct units_view *view, struct canvas *canvas);
void units_draw_minimap(struct units_view *view, struct canvas *canvas, struct rect room);

/* panel.c: figures and buttons. Returns the room that is left under them. */
struct rect units_draw_panel(const struct units_view *view, struct canvas *canvas,
                             struct rect area);

/* recipes.c, search.c, preview.c */
void units_ask_for_field(struct play *play);
void units_keep_field(struct play *play);
void units_open_search(struct units_view *view);
void units_draw_preview(struct canvas *canvas, struct rect area, struct rect focus, int32_t frame);

enum { UNITS_PREVIEW_FRAMES = 90 };

#endif
