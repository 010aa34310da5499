/* The editor's scene, as its own files see it. */
#ifndef UI_EDITOR_EDITOR_PRIVATE_H
#define UI_EDITOR_EDITOR_PRIVATE_H

#include "ui/editor/editor.h"
#include "ui/editor/model/paint.h"
#include "ui/editor/model/report.h"
#include "ui/play/play_private.h"
#include "ui/widgets/menu.h"

/* In the order of editor_actions. */
enum {
    EDIT_APPLY = ACTION_GAME,
    EDIT_ERASE,
    EDIT_PICK,
    EDIT_PAINT, /* these four are in the order of enum tool */
    EDIT_LINE,
    EDIT_RECTANGLE,
    EDIT_FILL,
    EDIT_PREVIOUS,
    EDIT_NEXT,
    EDIT_FIND,
    EDIT_LESS,
    EDIT_MORE,
    EDIT_NUMBER,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_SIZE,
    EDIT_SHEET,
    EDIT_KEYS,
    EDIT_VERDICT,
    EDIT_PLAY,
    EDIT_SAVE,
    EDIT_CODE,
};

/* Regions that have no key of their own. */
enum {
    REGION_BOARD = ACTION_SCENE,
    REGION_BRUSH,   /* its value is the brush's place */
    REGION_BRUSHES, /* the list's scroll bar */
    REGION_GROUP,   /* the heading above that brush */
    REGION_NUMBER,  /* a step, for the hand alone */
    REGION_TOOL,    /* the next one */
    REGION_GROW,    /* the value of these three is a side */
    REGION_SHRINK,
    REGION_SCROLL,
    REGION_ADD, /* a new sheet, by the place of its kind */
};

/* A load by name, which outlasts the brushes. Without an id it erases. */
struct hand {
    char id[BRUSH_ID_SIZE];
    int32_t number;
};

/* A shape that is being drawn, and is no edit yet. */
struct stroke {
    struct grid cover; /* without cells when there is none */
    enum tool tool;
    struct hand hand;
    struct point from;
    struct point to;
    bool is_held; /* the button is down; otherwise it waits for a second point */
};

/* A list of brushes that scrolls. */
struct tray {
    int32_t top;
    bool follows; /* the brush in hand is to be brought into sight */
    bool folds;   /* a long group shows only its first brushes, and those in use */
    struct rect area;
};

/* Where the sheet was drawn last. It stays there while these do, so no cell leaves the pointer. */
struct placement {
    const struct sheet_kind *kind;
    struct rect room;
    struct point pitch;
    struct point size; /* in cells; a handle keeps it in step, and a list's does not count */
    struct point corner;
};

struct editor {
    struct play *play; /* of the menu that it was opened from */
    struct stage *stage;
    const struct editor_look *look;
    struct work *work;

    enum tool tool;
    struct hand hand;
    struct stroke stroke;
    struct point cursor;
    enum direction rim; /* the side that the cursor has stepped off, or DIRECTION_COUNT */
    struct rect shown;  /* the cells that were drawn last */
    struct placement placement;
    bool follows; /* the cursor is to be brought into sight */
    struct tray tray;

    struct buffer verdict; /* the last that was known, which stays up until there is a new one */
    enum tone tone;
    bool is_judged; /* it is about the text as it is now */
    int64_t judge_from;
    bool wants_code;
    bool publishes;             /* in place of showing that code */
    struct buffer pending_name; /* that waits for leave to replace another level */

    struct play *trial;
    struct store *trial_store;
};

/* Whether the present sheet can be shown. */
static inline bool editor_has_cells(const struct editor *editor)
{
    return editor->work->sheet.cells.cells != NULL;
}

/* Whether a shape is being drawn. */
static inline bool editor_is_stroking(const struct editor *editor)
{
    return editor->stroke.cover.cells != NULL;
}

/* Brings the cursor and the hand into line with the sheet and its brushes. */
void editor_fit(struct editor *editor);

/* Takes note of an edit, or says why it failed. `error` is read only without `ok`. */
void editor_edited(struct editor *editor, bool ok, const struct game_error *error);

/* Goes on with the verdict and with any writing, and returns the next deadline. */
int64_t editor_work(struct editor *editor, int64_t now);

#endif
